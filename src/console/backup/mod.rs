//! All of a player's data as one file, to carry to another console.

mod merging;
mod window;

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::palettes::Palettes;
use super::{Console, settings};
use crate::codec::{self, Record};
use crate::language::{self, Phrase, phrase, tr};
use crate::services::{Files, LARGEST_FILE_BYTES};
use crate::store::{PASTED_FOLDER, SETTINGS_FILE, Store, for_this_run, plain_file_name};

pub(super) const EXTENSION: &str = "mode4";
/// What it is made of. Captures are files of their own already.
const CONTENTS: [&str; 10] = [
    SETTINGS_FILE,
    "scores",
    "states",
    "boards",
    "palettes",
    language::FOLDER,
    "roms",
    "replays",
    "recent-pictures.txt",
    PASTED_FOLDER,
];
/// Deeper than any ROM's folders, and an end to links that lead in a circle.
const DEEPEST: usize = 8;
const MOST_FILES: usize = 20_000;
/// For each file's name and length, and for the envelope.
const SPARE_BYTES: usize = 32;

/// Files by their names in the storage.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Backup(BTreeMap<String, Vec<u8>>);

impl Record for Backup {
    const KIND: [u8; 4] = *b"DATA";
    const NOT_ONE: Phrase = phrase!("it is no export of a player's data");
    const VERSION: u16 = 1;
}

impl Backup {
    /// Copies of pasted pictures come last, and are left out once there is no room.
    fn of(store: &mut Store, disk: &(dyn Files + 'static)) -> Result<Self, String> {
        let mut names = Vec::new();
        CONTENTS.iter().for_each(|&name| gather(name.to_owned(), store, &mut names));
        let (mut files, mut room) = (BTreeMap::new(), LARGEST_FILE_BYTES - SPARE_BYTES);
        for name in names {
            let is_folder = store.path(&name).is_some_and(|path| disk.is_folder(&path));
            if is_folder || name.ends_with(&for_this_run("")) {
                continue;
            }
            let Some(contents) = store.read(&name) else { continue };
            match room.checked_sub(name.len() + contents.len() + SPARE_BYTES) {
                Some(left) if files.len() < MOST_FILES => room = left,
                _ if name.starts_with(PASTED_FOLDER) => continue,
                _ => return Err(too_much()),
            }
            files.insert(name, contents);
        }
        Ok(Self(files))
    }

    fn read(file: &[u8]) -> Result<Self, String> {
        let backup: Self = codec::unseal(file).map_err(|why| why.to_string())?;
        if backup.0.len() > MOST_FILES { Err(too_much()) } else { Ok(backup) }
    }
}

fn too_much() -> String {
    tr!(
        "it comes to more than {size} MB or {most} files",
        most = MOST_FILES,
        size = LARGEST_FILE_BYTES >> 20
    )
}

fn gather(name: String, store: &Store, names: &mut Vec<String>) {
    let inside = store.list(&name);
    if inside.is_empty() {
        names.push(name);
    } else if name.split('/').count() < DEEPEST {
        inside.iter().for_each(|inner| gather(format!("{name}/{inner}"), store, names));
    }
}

/// Whether a name from someone's file is one of the console's, and leads nowhere else.
fn is_plain(name: &str) -> bool {
    let parts = Vec::from_iter(name.split('/'));
    let is_in_its_place = parts[0].contains('.') == (parts.len() == 1);
    CONTENTS.contains(&parts[0])
        && is_in_its_place
        && parts.len() <= DEEPEST
        && parts.iter().all(|&part| plain_file_name(part) == part)
}

impl Console {
    /// Writes the settings, scores, games, replays, boards, palettes, languages and ROMs to one
    /// file, which [`Console::open`] merges into another console's.
    ///
    /// # Errors
    /// The cause, if there is too much or the file cannot be written.
    pub fn export(&mut self, path: impl AsRef<Path>) -> Result<(), String> {
        self.guarded(|console| console.front.put_away(&mut console.ctx));
        let backup = Backup::of(&mut self.ctx.store, &*self.ctx.platform.files)?;
        self.files().save(path.as_ref(), &codec::seal(&backup))
    }

    /// Gives a few sentences on what has come of it. The error is the cause alone.
    pub(crate) fn import(&mut self, path: &Path) -> Result<String, String> {
        let backup = Backup::read(&self.files().read(path)?)?;
        // The cartridge that is running would go on with the boards and games that it knew.
        self.clear_the_way();
        self.back_to_shelf();
        let report = merging::merge(backup, &self.library.built_in, &mut self.ctx);
        self.read_the_store_again()?;
        Ok(report.to_string())
    }

    fn read_the_store_again(&mut self) -> Result<(), String> {
        let ctx = &mut self.ctx;
        ctx.settings.read_again(&mut ctx.store);
        ctx.settings.admit(&settings::known(self.library.built_in.iter()), &ctx.store);
        self.palettes = Palettes::gather(&mut ctx.store).with_chosen(ctx)?;
        self.library.forget_listings();
        self.apply_language();
        self.back_to_shelf();
        self.transition = None;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_consoles_own_names_are_taken() {
        for name in ["settings.toml", "roms/my rom/sounds/é.wav", "states/a~1f.resume-2"] {
            assert!(is_plain(name), "{name}");
        }
        let strays =
            ["", "roms", "/roms/a", "roms/../../a", "roms//a", "roms/a\\..\\b", "roms/C:a"];
        for name in strays.into_iter().chain([".profile", "bin/a", "settings.toml/a", "roms/nul"]) {
            assert!(!is_plain(name), "{name}");
        }
    }
}
