//! What a player's ROM is run by, and what its states are filed under.
//!
//! States go under the ROM's name, a `~` and a fingerprint of its cartridge and its place: the file's
//! name for an installed one, and the whole path for any other. States from before that, which went
//! by the file's stem alone, are carried over by the first ROM to ask that could have made them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Library, Listing, pack};
use crate::cartridge::CODE_STATES;
use crate::codec;
use crate::journal::SavedGame;
use crate::store::Store;

pub(super) const FOLDER: &str = "roms";
const EXTENSIONS: [&str; 2] = [".rom", ".wasm"];
const MARK: char = '~';
const LONGEST_STEM: usize = 40;
const STATE_FILES: [&str; 5] = ["resume", "1", "2", "3", "4"];

/// Something in the player's `roms/`.
pub(super) struct Installed {
    pub(super) name: String,
    /// Its name in the store.
    pub(super) stored_as: String,
    pub(super) path: PathBuf,
}

/// Hands out names, each once.
struct Names(BTreeSet<String>);

impl Names {
    fn take(&mut self, mut name: String) -> String {
        while !self.0.insert(name.clone()) {
            name += "-own";
        }
        name
    }
}

impl Library {
    pub(super) fn installed(&self, store: &Store) -> Vec<Installed> {
        let mut names = self.names_in_use();
        let installed = store.list(FOLDER).into_iter().filter_map(|file| {
            let stored_as = format!("{FOLDER}/{file}");
            let path = store.path(&stored_as)?;
            Some(Installed { name: names.take(bare_name(&path)), stored_as, path })
        });
        installed.collect()
    }

    /// Finds a ROM by its name, or else by its stem.
    pub(super) fn find_installed(&self, name: &str, store: &Store) -> Option<Installed> {
        let (name, mut installed) = (name.to_lowercase(), self.installed(store));
        let is_it = |rom: &Installed| rom.name == name && pack::is_rom(&*self.files, &rom.path);
        let index = installed.iter().position(is_it).or_else(|| {
            let by_stem = self.stems(&installed).0;
            by_stem.into_iter().find(|(_, stem)| *stem == name).map(|(index, _)| index)
        })?;
        Some(installed.swap_remove(index))
    }

    /// The name and the states' name of the ROM at `path`, which has its old states from now on.
    pub(super) fn name(&self, path: &Path, cartridge: &str, store: &mut Store) -> (String, String) {
        let installed = self.installed(store);
        self.carry_saves_over(&installed, store);
        let resolved = self.files.resolve(path);
        let is_it = |rom: &&Installed| {
            rom.path == path
                || rom.path.file_name() == resolved.file_name()
                    && self.files.resolve(&rom.path) == resolved
        };
        if let Some(rom) = installed.iter().find(is_it) {
            return (rom.name.clone(), states_name(rom.stored_as.as_ref(), cartridge));
        }
        let states_name = states_name(&resolved, cartridge);
        if !self.old_stems(store).is_empty() {
            let old = self.stems(&installed).1.take(stem(&resolved));
            carry_over(&old, &states_name, cartridge, store);
        }
        (self.names_in_use().take(bare_name(&resolved)), states_name)
    }

    /// What the states of a ROM on the shelf are filed under, unless it can have none waiting.
    pub(crate) fn states_name(&self, rom: &Listing, store: &mut Store) -> Option<String> {
        let cartridge = &rom.manifest.cartridge;
        let Some(path) = &rom.path else { return Some(cartridge.clone()) };
        if rom.base.is_some() {
            let stored_as = format!("{FOLDER}/{}", path.file_name()?.display());
            return Some(states_name(stored_as.as_ref(), cartridge));
        }
        // Code goes by its hash, for which all of it has to be read.
        let is_waiting = |file: &String| file.starts_with(CODE_STATES) && file.ends_with(".resume");
        store.list("states").into_iter().find(is_waiting)?;
        let mut known = self.hashed_names.borrow_mut();
        let open = || Some(self.open(path, store).ok()?.rom.states_name.clone());
        known.entry(rom.name.clone()).or_insert_with(open).clone()
    }

    pub(super) fn carry_saves_over(&self, installed: &[Installed], store: &mut Store) {
        let old_stems = self.old_stems(store);
        if old_stems.is_empty() {
            return;
        }
        for (index, old) in self.stems(installed).0 {
            let rom = &installed[index];
            if old_stems.contains(&old)
                && let Ok(written) = self.written_manifest(&rom.path)
                && let Ok(base) = self.base_of(&written)
            {
                carry_over(&old, &states_name(rom.stored_as.as_ref(), base.id()), base.id(), store);
            }
        }
    }

    /// What the states that have yet to be carried over are filed under.
    fn old_stems(&self, store: &Store) -> BTreeSet<String> {
        let files = store.list("states");
        let parts = files.iter().filter_map(|file| file.rsplit_once('.'));
        let stems = parts.filter(|(_, kind)| STATE_FILES.contains(kind)).map(|(stem, _)| stem);
        let is_old = |stem: &&str| {
            stem.rsplit_once(MARK).is_none_or(|(_, print)| print.len() < 16)
                && self.built_in(stem).is_none()
        };
        stems.filter(is_old).map(str::to_owned).collect()
    }

    /// The index and the stem of each installed ROM, and the names then in use.
    fn stems(&self, installed: &[Installed]) -> (Vec<(usize, String)>, Names) {
        let mut names = self.names_in_use();
        let roms = (0..).zip(installed).filter(|(_, rom)| pack::is_rom(&*self.files, &rom.path));
        let stems =
            roms.map(|(index, rom)| (index, names.take(stem(&self.files.resolve(&rom.path)))));
        (stems.collect(), names)
    }

    fn names_in_use(&self) -> Names {
        Names(self.built_in.iter().map(|entry| entry.id().to_lowercase()).collect())
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn bare_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let bare = EXTENSIONS.iter().find_map(|extension| name.strip_suffix(extension));
    bare.unwrap_or(&name).to_owned()
}

fn states_name(place: &Path, cartridge: &str) -> String {
    let identity = [cartridge.as_bytes(), b":", place.as_os_str().as_encoded_bytes()].concat();
    let plain = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let stem: String = bare_name(place).chars().map(plain).take(LONGEST_STEM).collect();
    format!("{stem}{MARK}{:016x}", codec::fingerprint(&identity))
}

fn carry_over(old: &str, new: &str, cartridge: &str, store: &mut Store) {
    for kind in STATE_FILES {
        let [from, to] = [old, new].map(|name| format!("states/{name}.{kind}"));
        let saved = store.read(&from).and_then(|file| SavedGame::read(&file).ok());
        if saved.is_some_and(|saved| saved.cartridge == cartridge) && !store.has(&to) {
            store.rename(&from, &to);
        }
    }
}
