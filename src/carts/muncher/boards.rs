//! Keeps the library in step with the board files.

use std::path::PathBuf;

use super::board::Board;
use super::library::{Folder, Library, Slot};
use super::settings::BOARDS;
use crate::cartridge::{Context, typed_path};

/// The folder of boards, both in the ROM and among the player's files.
const FOLDER: &str = "boards";

/// Where the player's own boards are.
enum Place {
    Home,
    /// A folder from the command line, which is used instead of all others.
    Given(PathBuf),
}

impl Place {
    /// The board files there, with upper-case names first.
    fn list(&self, ctx: &Context) -> Result<Vec<(Slot, String)>, String> {
        let mut names = match self {
            Self::Home => ctx.kept_names(FOLDER),
            Self::Given(folder) => {
                let entries = ctx.read_folder(folder);
                let entries = entries.map_err(|cause| format!("{}: {cause}", folder.display()))?;
                entries.into_iter().map(|entry| entry.name).collect()
            }
        };
        names.sort();
        Ok(names.into_iter().filter_map(|name| Some((Slot::of_file(&name)?, name))).collect())
    }

    fn names_of(&self, slot: Slot, ctx: &Context) -> impl Iterator<Item = String> + use<> {
        let files = self.list(ctx).unwrap_or_default().into_iter();
        files.filter_map(move |(numbered, name)| (numbered == slot).then_some(name))
    }

    fn read(&self, name: &str, ctx: &mut Context) -> Option<Vec<u8>> {
        match self {
            Self::Home => ctx.read_kept(&format!("{FOLDER}/{name}")),
            Self::Given(folder) => (ctx.read_file(&folder.join(name)))
                .map_err(|cause| ctx.warn(format!("Cannot read {name}: {cause}.")))
                .ok(),
        }
    }

    fn write(&self, name: &str, contents: Vec<u8>, ctx: &mut Context) -> Result<(), String> {
        match self {
            Self::Home => {
                ctx.keep(&format!("{FOLDER}/{name}"), contents);
                Ok(())
            }
            Self::Given(folder) => (ctx.write_file(&folder.join(name), &contents))
                .map_err(|cause| format!("Cannot save {name}: {cause}.")),
        }
    }
}

pub(super) struct Boards {
    pub(super) library: Library,
    place: Place,
    /// Whether the boards that the player's own shadow are the ones that the game comes with.
    has_standard_base: bool,
}

impl Boards {
    pub(super) fn open(ctx: &mut Context) -> Result<Self, String> {
        let mut boards = if ctx.is_given(&BOARDS) {
            let place = Place::Given(typed_path(&ctx.get(&BOARDS)));
            place.list(ctx)?;
            Self { library: Library::default(), place, has_standard_base: false }
        } else {
            let library = Library::new(ctx.rom().folder(FOLDER));
            report_misprints(&library.built_in, &Folder::new(), ctx);
            Self { library, place: Place::Home, has_standard_base: !ctx.rom().replaces(FOLDER) }
        };
        boards.reread(ctx);
        Ok(boards)
    }

    /// Reads the player's files again, which another program may have changed.
    pub(super) fn reread(&mut self, ctx: &mut Context) {
        let mut own = Folder::new();
        for (slot, name) in self.place.list(ctx).unwrap_or_default() {
            if let Some(bytes) = self.place.read(&name, ctx) {
                own.entry(slot).or_insert_with(|| Board::parse(&bytes));
            }
        }
        report_misprints(&own, &self.library.own, ctx);
        self.library.own = own;
    }

    pub(super) fn are_standard(&self) -> bool {
        self.has_standard_base && !self.library.is_altered()
    }

    pub(super) fn are_for_one_run(&self) -> bool {
        matches!(self.place, Place::Given(_))
    }

    pub(super) fn save(
        &mut self,
        slot: Slot,
        board: &Board,
        ctx: &mut Context,
    ) -> Result<(), String> {
        let name = self.place.names_of(slot, ctx).next().unwrap_or_else(|| slot.file_name());
        self.copy_if_misprinted(slot, &name, ctx)?;
        self.place.write(&name, board.to_string().into_bytes(), ctx)?;
        self.library.own.insert(slot, Ok(board.clone()));
        Ok(())
    }

    /// Lets the built-in board of that number show again.
    pub(super) fn restore(&mut self, slot: Slot, ctx: &mut Context) -> Result<(), String> {
        for name in self.place.names_of(slot, ctx) {
            self.copy_if_misprinted(slot, &name, ctx)?;
            ctx.discard(&format!("{FOLDER}/{name}"));
        }
        self.library.own.remove(&slot);
        Ok(())
    }

    /// The editor cannot show a misprinted file, so the player has not seen what would be lost.
    fn copy_if_misprinted(&self, slot: Slot, name: &str, ctx: &mut Context) -> Result<(), String> {
        if matches!(self.library.own.get(&slot), Some(Err(_)))
            && let Some(contents) = self.place.read(name, ctx)
        {
            self.place.write(&format!("{name}.damaged"), contents, ctx)?;
            ctx.notify(format!("The old file is kept as {name}.damaged."));
        }
        Ok(())
    }
}

fn report_misprints(folder: &Folder, reported: &Folder, ctx: &mut Context) {
    for (slot, file) in folder.iter().filter(|&(slot, file)| reported.get(slot) != Some(file)) {
        if let Err(misprint) = file {
            ctx.warn(format!("{}, {misprint}. Play skips it.", slot.file_name()));
        }
    }
}
