//! What the console keeps for the player, under names like `scores/macmines.scores`.
//!
//! Nothing here fails. What cannot be written stays in memory for the run, and trouble is collected
//! as warnings for the console to show.

pub(crate) mod disk;
mod settings_file;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{fs, io};

pub(crate) use settings_file::Value;

use crate::codec::{self, Record, Unreadable};

/// The OS keeps settings apart from other data; `MODE4_HOME` has them together.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    settings: PathBuf,
    data: PathBuf,
}

impl Home {
    pub(crate) fn at(folder: PathBuf) -> Self {
        Self { settings: folder.clone(), data: folder }
    }

    pub(crate) fn usual() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "mode4")?;
        Some(Self { settings: folders.config_dir().into(), data: folders.data_dir().into() })
    }
}

#[derive(Default)]
pub(crate) struct Store {
    home: Option<Home>,
    /// What differs from the disk. None is a file that should be gone.
    unwritten: BTreeMap<String, Option<Vec<u8>>>,
    /// Names that are never written, such as those of files that could not be understood.
    untouchable: BTreeSet<String>,
    warnings: Vec<String>,
    told_of_failure: bool,
}

impl Store {
    /// With no home, everything stays in memory.
    pub(crate) fn new(home: Option<Home>) -> Self {
        Self { home, ..Self::default() }
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        let home = self.home.as_ref()?;
        Some(
            if name.starts_with(settings_file::NAME) { &home.settings } else { &home.data }
                .join(name),
        )
    }

    /// The file's full path if it has one, for messages.
    pub(crate) fn describe(&self, name: &str) -> String {
        self.path(name).map_or(name.to_owned(), |path| path.display().to_string())
    }

    /// The names of what is in `folder`, sorted.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = self
            .path(folder)
            .and_then(|path| fs::read_dir(path).ok())
            .into_iter()
            .flatten()
            .flatten();
        let mut names: BTreeSet<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        for (name, contents) in &self.unwritten {
            match name.strip_prefix(&format!("{folder}/")) {
                Some(name) if contents.is_some() => names.insert(name.to_owned()),
                Some(name) => names.remove(name),
                None => continue,
            };
        }
        names.into_iter().filter(|name| !name.starts_with('.')).collect()
    }

    pub(crate) fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        if let Some(contents) = self.unwritten.get(name) {
            return contents.clone();
        }
        let error = match disk::read(&self.path(name)?) {
            Ok(contents) => return Some(contents),
            Err(error) => error,
        };
        if !matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) {
            self.leave_untouched(name, &disk::cause(&error));
        }
        None
    }

    /// Returns whether the file reached the disk.
    pub(crate) fn write(&mut self, name: &str, contents: Vec<u8>) -> bool {
        self.put(name, Some(contents))
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.put(name, None);
    }

    fn put(&mut self, name: &str, contents: Option<Vec<u8>>) -> bool {
        if let Some(path) = self.path(name).filter(|_| !self.untouchable.contains(name)) {
            let outcome = match &contents {
                Some(contents) => {
                    disk::make_parent(&path).and_then(|()| disk::write(&path, contents))
                }
                None if path.exists() => fs::remove_file(&path),
                None => Ok(()),
            };
            match outcome {
                Ok(()) => {
                    self.unwritten.remove(name);
                    return true;
                }
                Err(error) if !std::mem::replace(&mut self.told_of_failure, true) => {
                    let (path, cause) = (path.display(), disk::cause(&error));
                    self.warnings.push(format!(
                        "Cannot save {path}: {cause}. Play goes on, but is not kept."
                    ));
                }
                Err(_) => {}
            }
        }
        self.unwritten.insert(name.to_owned(), contents);
        false
    }

    /// Reads a record. A damaged file is set aside, and one from a newer version is left alone.
    pub(crate) fn load<T: Record>(&mut self, name: &str) -> Option<T> {
        let unreadable = match codec::unseal(&self.read(name)?) {
            Ok(record) => return Some(record),
            Err(unreadable) => unreadable,
        };
        match unreadable {
            Unreadable::Newer => self.leave_untouched(name, &unreadable.to_string()),
            _ => self.set_aside(name, &unreadable.to_string()),
        }
        None
    }

    pub(crate) fn save<T: Record>(&mut self, name: &str, record: &T) -> bool {
        // Loading first protects whatever a newer version has put there.
        self.load::<T>(name);
        self.write(name, codec::seal(record))
    }

    /// Changes a record as it is on disk right now, so that two consoles lose none of each other's.
    pub(crate) fn update<T: Record + Default, R>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let _lock = self.lock();
        let mut record = self.load(name).unwrap_or_default();
        let result = change(&mut record);
        self.write(name, codec::seal(&record));
        result
    }

    fn lock(&self) -> Option<fs::File> {
        disk::lock(&self.path(".lock")?).ok()
    }

    /// Makes `name` a file of this run alone, which never reaches the disk.
    pub(crate) fn keep_in_memory(&mut self, name: &str) {
        self.untouchable.insert(name.to_owned());
    }

    pub(crate) fn leave_untouched(&mut self, name: &str, why: &str) {
        if self.untouchable.insert(name.to_owned()) {
            self.warnings
                .push(format!("Cannot use {}: {why}. It is left untouched.", self.describe(name)));
        }
    }

    pub(crate) fn set_aside(&mut self, name: &str, why: &str) {
        let aside = self.aside_name(name);
        if self
            .path(name)
            .zip(self.path(&aside))
            .is_some_and(|(from, to)| fs::rename(from, to).is_ok())
        {
            self.warnings.push(format!(
                "Cannot use {}: {why}. It is set aside as {aside}.",
                self.describe(name)
            ));
        } else {
            self.leave_untouched(name, why);
        }
    }

    fn aside_name(&self, name: &str) -> String {
        let mut aside = format!("{name}.damaged");
        for number in 2.. {
            if !self.path(&aside).is_some_and(|path| path.exists()) {
                break;
            }
            aside = format!("{name}.damaged-{number}");
        }
        aside
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::tests::Notes;

    pub(super) fn scratch() -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(Home::at(folder.path().into())));
        (folder, store)
    }

    fn add_note(store: &mut Store) -> usize {
        store.update("notes", |notes: &mut Notes<1>| {
            notes.0.push("la".into());
            notes.0.len()
        })
    }

    #[test]
    fn two_consoles_lose_none_of_each_others_changes() {
        let (_folder, mut store) = scratch();
        std::thread::scope(|scope| {
            for mut other in [Store::new(store.home.clone()), Store::new(store.home.clone())] {
                scope.spawn(move || (0..20).map(|_| add_note(&mut other)).max());
            }
        });
        assert_eq!(add_note(&mut store), 41);
    }

    #[test]
    fn each_damaged_file_is_set_aside_and_reported() {
        let (folder, mut store) = scratch();
        for (rubbish, aside) in [("first", "notes.damaged"), ("second", "notes.damaged-2")] {
            fs::write(folder.path().join("notes"), rubbish).unwrap();
            assert_eq!(add_note(&mut store), 1);
            assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), rubbish);
            assert!(
                store.take_warnings()[0]
                    .ends_with(&format!("it is no note. It is set aside as {aside}."))
            );
        }
    }

    #[test]
    fn a_file_from_a_newer_version_is_left_untouched_while_play_goes_on() {
        let (folder, mut store) = scratch();
        let newer = codec::seal(&Notes::<2>(vec!["ti".into()]));
        fs::write(folder.path().join("notes"), &newer).unwrap();
        assert_eq!([add_note(&mut store), add_note(&mut store)], [1, 2]);
        store.remove("notes");
        assert_eq!(fs::read(folder.path().join("notes")).unwrap(), newer);
        assert_eq!(store.take_warnings().len(), 1);
    }

    #[test]
    fn where_nothing_can_be_written_play_goes_on_and_the_player_is_told_once() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let mut store = Store::new(Some(Home::at(not_a_folder.path().into())));
        assert_eq!([add_note(&mut store), add_note(&mut store)], [1, 2]);
        assert!(!store.write("boards/one", vec![1]));
        assert_eq!(store.list("boards"), ["one"]);
        assert_eq!(store.take_warnings().len(), 1);
    }
}
