//! Files that came as bytes. Each gets a path, so that it opens as any other file does.
//!
//! It is in memory at first, and goes to that same path in the storage once it is worth keeping.

use std::ffi::OsString;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Store, plain_file_name, with_numbers};
use crate::codec::{self, Record};
use crate::language::{Phrase, phrase};
use crate::services::{FileInfo, FileKind, Files, Place, Reader};

pub(crate) const FOLDER: &str = "pasted";
const INDEX: &str = "pasted.index";
const MOST_FILES: usize = 12;
const MOST_BYTES: u64 = 96 << 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Label {
    name: String,
    bytes: u64,
    fingerprint: u64,
}

/// What is in the storage, the newest first.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct InboxIndex(Vec<Label>);

impl Record for InboxIndex {
    const KIND: [u8; 4] = *b"PAST";
    const NOT_ONE: Phrase = phrase!("it is no list of pasted files");
    const VERSION: u16 = 1;
}

struct Arrival {
    label: Label,
    path: PathBuf,
    contents: Arc<[u8]>,
}

/// The host's files, and with them those that have been pasted in this run.
pub(crate) struct Inbox {
    host: Arc<dyn Files>,
    /// The newest first.
    arrivals: Mutex<Vec<Arrival>>,
}

impl Inbox {
    pub(crate) fn over(host: Arc<dyn Files>) -> Self {
        Self { host, arrivals: Mutex::default() }
    }

    /// Gives the file a path. The same name and contents get the same one again.
    pub(crate) fn receive(&self, name: &str, contents: Vec<u8>, store: &mut Store) -> PathBuf {
        let InboxIndex(mut known) = store.load(INDEX).unwrap_or_default();
        let mut arrivals = self.arrivals();
        known.extend(arrivals.iter().map(|arrival| arrival.label.clone()));
        let (bytes, fingerprint) = (contents.len() as u64, codec::fingerprint(&contents));
        let is_free = |label: &Label| {
            let is_namesake = |other: &&Label| other.name.eq_ignore_ascii_case(&label.name);
            known.iter().filter(is_namesake).all(|other| other == label)
        };
        let label = with_numbers(plain_file_name(name))
            .map(|name| Label { name, bytes, fingerprint })
            .find(is_free)
            .expect("numbers do not run out");
        let path = self.folder(store).join(&label.name);
        arrivals.retain(|arrival| arrival.label != label);
        arrivals.insert(0, Arrival { label, path: path.clone(), contents: contents.into() });
        let count = count_within_bounds(arrivals.iter().map(|arrival| &arrival.label));
        arrivals.truncate(count);
        path
    }

    pub(crate) fn folder(&self, store: &Store) -> PathBuf {
        self.host.lasting_path(&store.path(FOLDER).unwrap_or_else(|| Path::new("/").join(FOLDER)))
    }

    /// Keeps the file at `path` for later runs, if it was pasted. The oldest make room for it.
    pub(crate) fn keep(&self, path: &Path, store: &mut Store) {
        let Some((label, contents)) = self.find(path) else { return };
        let stored_as = |label: &Label| format!("{FOLDER}/{}", label.name);
        if !store.has(&stored_as(&label)) {
            store.write(&stored_as(&label), contents.to_vec());
        }
        let displaced = store.update(INDEX, |InboxIndex(labels)| {
            labels.retain(|other| other.name != label.name);
            labels.insert(0, label);
            labels.split_off(count_within_bounds(labels.iter()))
        });
        let is_inside = |label: &&Label| label.name == plain_file_name(&label.name);
        displaced.iter().filter(is_inside).for_each(|label| store.remove(&stored_as(label)));
    }

    /// Keeps another console's file, unless one of the player's own would have to make room.
    pub(crate) fn adopt(&self, name: &str, contents: Vec<u8>, store: &mut Store) -> bool {
        let InboxIndex(mut labels) = store.load(INDEX).unwrap_or_default();
        labels.push(Label { name: name.to_owned(), bytes: contents.len() as u64, fingerprint: 0 });
        let has_room = count_within_bounds(labels.iter()) == labels.len();
        if has_room {
            self.keep(&self.receive(name, contents, store), store);
        }
        has_room
    }

    fn arrivals(&self) -> MutexGuard<'_, Vec<Arrival>> {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, path: &Path) -> Option<(Label, Arc<[u8]>)> {
        let arrivals = self.arrivals();
        let arrival = arrivals.iter().find(|arrival| arrival.path == path)?;
        Some((arrival.label.clone(), arrival.contents.clone()))
    }
}

fn count_within_bounds<'a>(newest_first: impl Iterator<Item = &'a Label>) -> usize {
    let totals = newest_first.scan(0, |total: &mut u64, label| {
        *total = total.saturating_add(label.bytes);
        Some(*total)
    });
    totals.take(MOST_FILES).take_while(|&total| total <= MOST_BYTES).count()
}

#[deny(clippy::missing_trait_methods, reason = "a default would hide the host's own")]
impl Files for Inbox {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        match self.find(path) {
            Some((Label { bytes, .. }, _)) => {
                Ok(FileInfo { kind: FileKind::File, bytes, modified: 0 })
            }
            None => self.host.info(path),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        match self.find(path) {
            Some((_, contents)) => Ok(Box::new(Cursor::new(contents))),
            None => self.host.open(path),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileKind)>> {
        self.host.list(folder)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.host.write(path, contents)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.host.resolve(path)
    }

    fn home(&self) -> Option<PathBuf> {
        self.host.home()
    }

    fn places(&self) -> Vec<Place> {
        self.host.places()
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::services::Memory;

    fn run_in(memory: &Memory) -> (Inbox, Store) {
        (Inbox::over(Arc::new(memory.clone())), Store::new(Some(Rc::new(memory.clone()))))
    }

    #[test]
    fn a_kept_file_has_its_path_in_later_runs_and_a_namesake_gets_another() {
        let memory = Memory::default();
        let (inbox, mut store) = run_in(&memory);
        let cat = inbox.receive("../up/cat.png", vec![1], &mut store);
        assert_eq!(cat, Path::new("/mode4/pasted/cat.png"));
        assert!(inbox.info(&cat).is_ok() && memory.info(&cat).is_err());
        inbox.keep(&cat, &mut store);

        let (inbox, mut store) = run_in(&memory);
        let other = inbox.receive("cat.png", vec![2], &mut store);
        assert_eq!(other, Path::new("/mode4/pasted/cat 2.png"));
        assert_eq!((&inbox as &dyn Files).read(&cat), Ok(vec![1]));
        assert_eq!(inbox.receive("cat.png", vec![1], &mut store), cat);
    }

    #[test]
    fn the_oldest_files_make_room() {
        let (inbox, mut store) = run_in(&Memory::default());
        let mut paste = |number: u8| {
            let path = inbox.receive(&format!("{number}.png"), vec![number], &mut store);
            inbox.keep(&path, &mut store);
            path
        };
        let paths = Vec::from_iter((0..=MOST_FILES as u8).map(&mut paste));
        assert!(inbox.info(&paths[0]).is_err() && inbox.info(&paths[1]).is_ok());
        assert_eq!(store.list(FOLDER).len(), MOST_FILES);

        let large = Label { name: String::new(), bytes: MOST_BYTES / 2, fingerprint: 0 };
        assert_eq!(count_within_bounds([&large; 3].into_iter()), 2);
    }
}
