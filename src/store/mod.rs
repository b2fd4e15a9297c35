//! What the console keeps for the player, under names like `scores/macmines.scores`.
//!
//! Nothing here fails. What cannot be written stays in memory for the run, and trouble is collected
//! as warnings for the console to show.

mod claim;
mod inbox;
mod merging;
mod naming;
mod settings_file;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::rc::Rc;

pub(crate) use self::claim::{Claim, for_this_run};
pub(crate) use self::inbox::FOLDER as PASTED_FOLDER;
pub(crate) use self::inbox::Inbox;
#[cfg(test)]
pub(crate) use self::inbox::InboxIndex;
pub(crate) use self::merging::Mergeable;
pub(crate) use self::naming::{plain_file_name, with_numbers};
pub(crate) use self::settings_file::NAME as SETTINGS_FILE;
use crate::codec::{self, Record, Unreadable};
use crate::language::tr;
use crate::services::{Failure, Lock, Storage, cause};

#[derive(Default)]
pub(crate) struct Store {
    storage: Option<Rc<dyn Storage>>,
    is_read_only: bool,
    /// What differs from the storage. None is a file that should be gone.
    unwritten: BTreeMap<String, Option<Vec<u8>>>,
    /// Files that lack something that was appended.
    incomplete: BTreeSet<String>,
    /// Names that are never written, such as those of files that could not be understood.
    untouchable: BTreeSet<String>,
    /// The checksum of each file as it was last read.
    sums: BTreeMap<String, u32>,
    warnings: Vec<String>,
    told_of_failure: bool,
}

impl Store {
    /// With no storage, everything stays in memory.
    pub(crate) fn new(storage: Option<Rc<dyn Storage>>) -> Self {
        Self { storage, ..Self::default() }
    }

    /// A view of the same files, whose changes reach none of them.
    pub(crate) fn scratch_copy(&self) -> Self {
        Self {
            is_read_only: true,
            unwritten: self.unwritten.clone(),
            ..Self::new(self.storage.clone())
        }
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.note_failures();
        std::mem::take(&mut self.warnings)
    }

    /// Waits until all that was saved is safe.
    pub(crate) fn flush(&mut self) {
        if let Some(storage) = &self.storage {
            storage.flush();
        }
        self.note_failures();
    }

    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.storage.as_ref()?.path(name))
    }

    /// The file's full path if it has one, for messages.
    pub(crate) fn describe(&self, name: &str) -> String {
        self.path(name).map_or(name.to_owned(), |path| path.display().to_string())
    }

    /// The names of what is in `folder`, sorted.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let mut names: BTreeSet<String> =
            self.storage.iter().flat_map(|storage| storage.list(folder)).collect();
        for (name, contents) in &self.unwritten {
            match name.strip_prefix(&format!("{folder}/")) {
                Some(name) if contents.is_some() => names.insert(name.to_owned()),
                Some(name) => names.remove(name),
                None => continue,
            };
        }
        names.into_iter().filter(|name| !name.starts_with('.')).collect()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        let (folder, name) = name.rsplit_once('/').unwrap_or(("", name));
        self.list(folder).iter().any(|other| other == name)
    }

    pub(crate) fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        self.note_failures();
        if let Some(contents) = self.unwritten.get(name) {
            return contents.clone();
        }
        match self.storage.as_ref()?.read(name) {
            Ok(contents) => {
                // A file that has been replaced gets another hearing.
                let sum = crc32fast::hash(&contents);
                if self.sums.insert(name.to_owned(), sum).is_some_and(|before| before != sum) {
                    self.untouchable.remove(name);
                }
                return Some(contents);
            }
            Err(error) if is_absent(&error) => {}
            Err(error) => self.leave_untouched(name, &cause(&error)),
        }
        None
    }

    /// Returns whether the storage took the file. It may still fail to keep it, with a warning.
    pub(crate) fn write(&mut self, name: &str, contents: Vec<u8>) -> bool {
        self.note_failures();
        self.incomplete.remove(name);
        let is_taken = self.change(name, |storage| storage.write(name, &contents));
        if !is_taken {
            self.unwritten.insert(name.to_owned(), Some(contents));
        }
        is_taken
    }

    /// Waits for the storage, and returns whether the file is safe.
    pub(crate) fn write_surely(&mut self, name: &str, contents: Vec<u8>) -> bool {
        self.write(name, contents);
        self.flush();
        !self.unwritten.contains_key(name)
    }

    /// Adds to a file that this console has written. False means that it must be written anew.
    pub(crate) fn append(&mut self, name: &str, contents: &[u8]) -> bool {
        self.note_failures();
        match self.unwritten.get_mut(name) {
            Some(Some(unwritten)) => {
                unwritten.extend(contents);
                true
            }
            None if !self.incomplete.contains(name) => {
                self.writable(name).is_some_and(|storage| storage.append(name, contents).is_ok())
            }
            _ => false,
        }
    }

    pub(crate) fn remove(&mut self, name: &str) {
        let remove = |storage: &dyn Storage| match storage.remove(name) {
            Err(error) if is_absent(&error) => Ok(()),
            outcome => outcome,
        };
        if !self.change(name, remove) {
            self.unwritten.insert(name.to_owned(), None);
        }
    }

    /// Returns whether the storage did it.
    pub(crate) fn rename(&mut self, from: &str, to: &str) -> bool {
        self.writable(from).is_some_and(|storage| storage.rename(from, to).is_ok())
    }

    fn writable(&self, name: &str) -> Option<Rc<dyn Storage>> {
        self.storage.clone().filter(|_| !self.is_read_only && !self.untouchable.contains(name))
    }

    fn change(&mut self, name: &str, make: impl FnOnce(&dyn Storage) -> io::Result<()>) -> bool {
        let Some(storage) = self.writable(name) else { return false };
        match make(&*storage) {
            Ok(()) => {
                self.unwritten.remove(name);
                true
            }
            Err(error) => {
                self.tell_of_failure(name, &error);
                false
            }
        }
    }

    fn note_failures(&mut self) {
        let Some(storage) = self.storage.clone().filter(|_| !self.is_read_only) else { return };
        while let Some(Failure { name, contents, error }) = storage.take_failure() {
            if contents.is_some() {
                self.tell_of_failure(&name, &error);
                self.unwritten.insert(name, contents);
            } else if let Some(unwritten) = self.unwritten.get_mut(&name) {
                *unwritten = None;
            } else {
                self.incomplete.insert(name);
            }
        }
    }

    fn tell_of_failure(&mut self, name: &str, error: &io::Error) {
        if !std::mem::replace(&mut self.told_of_failure, true) {
            let (path, cause) = (self.describe(name), cause(error));
            self.warnings.push(tr!(
                "Cannot save {path}: {cause}. Play goes on, but is not kept.",
                path,
                cause
            ));
        }
    }

    /// Reads a record. A damaged file is set aside, and any other that cannot be read is left alone.
    pub(crate) fn load<T: Record>(&mut self, name: &str) -> Option<T> {
        let outcome = codec::unseal(&self.read(name)?);
        outcome.map_err(|why| self.reject(name, &why)).ok()
    }

    /// Changes a record as it is stored right now, so that two consoles lose none of each other's.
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

    fn lock(&self) -> Option<Lock> {
        Some(self.storage.as_ref().filter(|_| !self.is_read_only)?.lock())
    }

    /// Tells the player why a file is of no use, and keeps it from being overwritten.
    pub(crate) fn reject(&mut self, name: &str, why: &Unreadable) {
        if why.is_damage() {
            self.set_aside(name, &why.to_string());
        } else {
            self.leave_untouched(name, &why.to_string());
        }
    }

    pub(crate) fn leave_untouched(&mut self, name: &str, why: &str) {
        if self.untouchable.insert(name.to_owned()) {
            self.warnings.push(tr!(
                "Cannot use {file}: {why}. It is left untouched.",
                why,
                file = self.describe(name)
            ));
        }
    }

    pub(crate) fn set_aside(&mut self, name: &str, why: &str) {
        let aside = self.aside_name(name);
        if self.rename(name, &aside) {
            self.warnings.push(tr!(
                "Cannot use {file}: {why}. It is set aside as {aside}.",
                why,
                aside,
                file = self.describe(name)
            ));
        } else {
            self.leave_untouched(name, why);
        }
    }

    fn aside_name(&mut self, name: &str) -> String {
        let mut aside = format!("{name}.damaged");
        for number in 2.. {
            if self.read(&aside).is_none() && !self.untouchable.contains(&aside) {
                break;
            }
            aside = format!("{name}.damaged-{number}");
        }
        aside
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
