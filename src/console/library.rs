//! The cartridges on the shelf: the built-in ones, and players' ROMs for them.

use std::path::Path;
use std::rc::Rc;

use super::shelf::Shelf;
use super::{keys, rom_pack, settings};
use crate::cartridge::settings::SHARED;
use crate::cartridge::{AnySetting, Entry, Rom};
use crate::store::Store;

const FOLDER: &str = "roms";

pub(crate) struct Library {
    pub(crate) entries: Vec<Entry>,
    pub(super) shelf: Entry,
}

impl Library {
    pub(crate) fn new(entries: Vec<Entry>) -> Self {
        Self { entries, shelf: Entry::built_in::<Shelf>("shelf") }
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.rom.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn names(&self) -> String {
        self.entries.iter().map(|entry| &*entry.rom.name).collect::<Vec<_>>().join(", ")
    }

    /// Every setting and key that there is.
    pub(crate) fn settings(&self) -> Vec<&'static dyn AnySetting> {
        let entries = || self.entries.iter().chain([&self.shelf]);
        let actions = entries()
            .flat_map(|entry| entry.key_sets)
            .flatten()
            .chain(keys::ALL)
            .map(|action| action as &dyn AnySetting);
        entries()
            .flat_map(|entry| entry.settings)
            .chain(SHARED)
            .chain(settings::ALL)
            .copied()
            .chain(actions)
            .collect()
    }

    /// Shelves what is in the player's `roms/`. The store tells the player of any that is unusable.
    pub(crate) fn add_players_roms(&mut self, store: &mut Store) {
        for name in store.list(FOLDER).into_iter().map(|name| format!("{FOLDER}/{name}")) {
            let Some(path) = store.path(&name).filter(|path| rom_pack::is_rom(path)) else {
                continue;
            };
            match self.open(&path) {
                Ok(entry) => self.entries.push(entry),
                Err(why) => store.leave_untouched(&name, &why),
            }
        }
    }

    /// Reads a ROM folder or pack. The error is the cause alone.
    pub(crate) fn open(&self, path: &Path) -> Result<Entry, String> {
        let files = rom_pack::read(path)?;
        let id = Rom::cartridge_of(&files)?;
        let base = self.entries.iter().find(|entry| entry.id() == id);
        let base = base.ok_or_else(|| {
            format!("it is for the cartridge `{id}`, which is none of {}", self.names())
        })?;
        let whole_path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut name = whole_path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        while self.find(&name).is_some() {
            name += "-own";
        }
        Ok(Entry { rom: Rc::new(base.rom.overlaid(name, files)?), ..base.clone() })
    }
}
