//! The palettes on offer, and which is in force.

use std::path::Path;

use super::Console;
use super::settings::PALETTE;
use crate::cartridge::{Context, Rom};
use crate::language::tr;
use crate::services::Files;
use crate::store::{Store, plain_file_name, with_numbers};
use crate::video::Palette;

const FOLDER: &str = "palettes";

/// The built-in palettes, then the player's.
pub(crate) struct Palettes(Vec<Palette>);

impl Palettes {
    pub(crate) fn gather(store: &mut Store) -> Self {
        let mut all = Palette::built_in();
        for file in store.list(FOLDER) {
            let (path, stem) = (
                format!("{FOLDER}/{file}"),
                Path::new(&file).file_stem().unwrap_or_default().to_string_lossy(),
            );
            let name = if all.iter().any(|other| other.name.eq_ignore_ascii_case(&stem)) {
                &file
            } else {
                &*stem
            };
            match store.read(&path).map(|bytes| Palette::parse(name, &bytes)) {
                Some(Ok(palette)) => all.push(palette),
                Some(Err(why)) => store.leave_untouched(&path, &why.to_string()),
                None => {}
            }
        }
        Self(all)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|palette| palette.name.clone())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|palette| palette.name.eq_ignore_ascii_case(name))
    }

    /// The palette of that name, or else the one in that file.
    pub(crate) fn find(
        &self,
        name_or_file: &str,
        files: &(dyn Files + 'static),
    ) -> Result<Palette, String> {
        if let Some(known) = self.position(name_or_file) {
            return Ok(self.0[known].clone());
        }
        let bytes = files.read(&files.typed_path(name_or_file)).map_err(|cause| {
            let names = self.names().collect::<Vec<_>>().join(", ");
            format!("palette {name_or_file}: {cause}, and it is none of {names}")
        })?;
        Palette::parse(name_or_file, &bytes).map_err(|why| format!("palette {name_or_file}: {why}"))
    }

    /// Adds the palette that the player has chosen, if it is a file. On the command line it must be good.
    pub(super) fn with_chosen(mut self, ctx: &mut Context) -> Result<Self, String> {
        let chosen = ctx.get(&PALETTE);
        if !chosen.is_empty() && self.position(&chosen).is_none() {
            match self.find(&chosen, &*ctx.platform.files) {
                Ok(palette) => self.0.push(palette),
                Err(why) if ctx.settings.is_given(&PALETTE) => return Err(why),
                Err(why) => ctx.warn(format!(
                    "{}: display.{why}. Using the default.",
                    ctx.store.describe_settings()
                )),
            }
        }
        Ok(self)
    }

    /// Adds a palette to the player's own, unless it is among them, and chooses it. It never takes
    /// the place of another of its name.
    pub(super) fn install(&mut self, mut palette: Palette, ctx: &mut Context) {
        let stored_as = |name: &str| format!("{FOLDER}/{name}.hex");
        let is_fit = |name: &String| match self.position(name) {
            Some(known) => self.0[known].colours() == palette.colours(),
            None => !ctx.store.has(&stored_as(name)),
        };
        let name = with_numbers(plain_file_name(&palette.name)).find(is_fit).unwrap_or_default();
        if self.position(&name).is_none() {
            let line = |[red, green, blue]: &[u8; 3]| format!("{red:02x}{green:02x}{blue:02x}\n");
            let file: String = palette.colours().iter().map(line).collect();
            ctx.store.write(&stored_as(&name), file.into_bytes());
            palette.name = name.clone();
            self.0.push(palette);
        }
        ctx.notify(tr!("Palette: {name}", name));
        ctx.set(&PALETTE, name);
    }

    fn in_force(&self, rom: &Rom, ctx: &Context) -> usize {
        self.position(&ctx.get(&PALETTE)).or(self.position(&rom.manifest.palette)).unwrap_or(0)
    }

    pub(super) fn apply(&self, ctx: &mut Context) {
        ctx.palette = self.0[self.in_force(ctx.rom(), ctx)].clone();
    }
}

impl Console {
    pub(super) fn apply_palette(&mut self) {
        self.palettes.apply(&mut self.ctx);
        self.front.program.refresh(&mut self.ctx);
        if let Some(watch) = &mut self.watch {
            let palette = self.palettes.in_force(&watch.tape.parts().0.rom, &self.ctx);
            watch.refresh(self.palettes.0[palette].clone(), &self.ctx);
        }
    }

    /// Coming round to the ROM's own palette again gives every ROM its own back.
    pub(super) fn next_palette(&mut self) {
        let rom = self.shown().0.rom.clone();
        let next = (self.palettes.in_force(&rom, &self.ctx) + 1) % self.palettes.0.len();
        let next = self.palettes.0[next].name.clone();
        self.ctx.notify(tr!("Palette: {name}", name = next));
        self.ctx.set(&PALETTE, if next == rom.manifest.palette { String::new() } else { next });
        self.apply_palette();
    }
}
