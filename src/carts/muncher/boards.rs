//! Keeps the library in step with the board files.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::board::Board;
use super::library::{FOLDER, Folder, Library, Slot};
use super::settings::BOARDS;
use crate::cartridge::Context;
use crate::codec;
use crate::language::{Wording, tr};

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
            Self::Home => ctx.store.list(FOLDER),
            Self::Given(folder) => {
                let entries = ctx.platform.files.read_folder(folder);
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
            Self::Home => ctx.store.read(&format!("{FOLDER}/{name}")),
            Self::Given(folder) => (ctx.platform.files.read(&folder.join(name)))
                .map_err(|cause| ctx.warn(tr!("Cannot read {name}: {cause}.", name, cause)))
                .ok(),
        }
    }

    fn write(&self, name: &str, contents: Vec<u8>, ctx: &mut Context) -> Result<(), Wording> {
        match self {
            Self::Home => {
                ctx.store.write(&format!("{FOLDER}/{name}"), contents);
                Ok(())
            }
            Self::Given(folder) => (ctx.platform.files.save(&folder.join(name), &contents))
                .map_err(|cause| {
                    let (name, cause) = (name.to_owned(), cause.to_string());
                    Wording::new(move || tr!("Cannot save {name}: {cause}.", name, cause))
                }),
        }
    }
}

pub(super) struct Boards {
    pub(super) library: Library,
    place: Place,
    /// The slots whose files have changed since the editor last opened or saved them.
    pub(super) changed_elsewhere: BTreeSet<Slot>,
}

impl Boards {
    pub(super) fn open(ctx: &mut Context) -> Result<Self, String> {
        let new = |library, place| Self { library, place, changed_elsewhere: BTreeSet::new() };
        let mut boards = if ctx.session.is_replaying() {
            // A replay carries any other boards with it.
            return Ok(new(Library::standard().clone(), Place::Home));
        } else if ctx.settings.is_given(&BOARDS) {
            let place = Place::Given(ctx.platform.files.typed_path(&ctx.get(&BOARDS)));
            place.list(ctx)?;
            new(Library::default(), place)
        } else {
            let library = Library::new(ctx.rom().folder(FOLDER));
            report_misprints(&library.built_in, &Folder::new(), ctx);
            new(library, Place::Home)
        };
        boards.reread(ctx);
        boards.changed_elsewhere.clear();
        Ok(boards)
    }

    /// Reads the player's files again, which another program may have changed.
    pub(super) fn reread(&mut self, ctx: &mut Context) {
        self.reread_those(|_| true, ctx);
    }

    pub(super) fn reread_slot(&mut self, slot: Slot, ctx: &mut Context) {
        self.reread_those(|other| other == slot, ctx);
    }

    fn reread_those(&mut self, is_wanted: impl Fn(Slot) -> bool, ctx: &mut Context) {
        let before = self.library.own.clone();
        let own = &mut self.library.own;
        own.retain(|&slot, _| !is_wanted(slot));
        let files = self.place.list(ctx).unwrap_or_default();
        for (slot, name) in files.into_iter().filter(|&(slot, _)| is_wanted(slot)) {
            if let Some(bytes) = self.place.read(&name, ctx) {
                own.entry(slot).or_insert_with(|| Board::parse(&bytes));
            }
        }
        report_misprints(own, &before, ctx);
        let changed = own.iter().filter(|&(slot, file)| before.get(slot) != Some(file));
        self.changed_elsewhere.extend(changed.map(|(&slot, _)| slot));
    }

    /// What the editor's unsaved work on these boards is kept as.
    pub(super) fn work_name(&self, ctx: &Context) -> String {
        let rom = &ctx.rom().states_name;
        match &self.place {
            Place::Home => format!("states/{rom}.work"),
            Place::Given(folder) => {
                let folder = ctx.platform.files.resolve(folder);
                let fingerprint = codec::fingerprint(folder.as_os_str().as_encoded_bytes());
                format!("states/{rom}.{fingerprint:016x}.work")
            }
        }
    }

    pub(super) fn are_for_one_run(&self) -> bool {
        matches!(self.place, Place::Given(_))
    }

    pub(super) fn save(
        &mut self,
        slot: Slot,
        board: &Board,
        ctx: &mut Context,
    ) -> Result<(), Wording> {
        let name = self.place.names_of(slot, ctx).next().unwrap_or_else(|| slot.file_name());
        self.copy_if_misprinted(slot, &name, ctx)?;
        self.place.write(&name, board.to_string().into_bytes(), ctx)?;
        self.library.own.insert(slot, Ok(board.clone()));
        self.changed_elsewhere.remove(&slot);
        Ok(())
    }

    /// Lets the built-in board of that number show again.
    pub(super) fn restore(&mut self, slot: Slot, ctx: &mut Context) -> Result<(), Wording> {
        for name in self.place.names_of(slot, ctx) {
            self.copy_if_misprinted(slot, &name, ctx)?;
            ctx.store.remove(&format!("{FOLDER}/{name}"));
        }
        self.library.own.remove(&slot);
        Ok(())
    }

    /// The editor cannot show a misprinted file, so the player has not seen what would be lost.
    fn copy_if_misprinted(&self, slot: Slot, name: &str, ctx: &mut Context) -> Result<(), Wording> {
        if matches!(self.library.own.get(&slot), Some(Err(_)))
            && let Some(contents) = self.place.read(name, ctx)
        {
            let copy = format!("{name}.damaged");
            self.place.write(&copy, contents, ctx)?;
            ctx.notify(tr!("The old file is kept as {name}.", name = copy));
        }
        Ok(())
    }
}

fn report_misprints(folder: &Folder, reported: &Folder, ctx: &mut Context) {
    for (slot, file) in folder.iter().filter(|&(slot, file)| reported.get(slot) != Some(file)) {
        if let Err(misprint) = file {
            ctx.warn(tr!("{file}, {misprint}. Play skips it.", file = slot.file_name(), misprint));
        }
    }
}
