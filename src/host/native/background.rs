//! Storage whose changes are made on a thread of their own, so that no tick waits for the disk.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};

use super::Home;
use crate::services::{Failure, Lock, Storage};

enum Edit {
    Write(Vec<u8>),
    Append(Vec<u8>),
    Remove,
}

struct Change {
    name: String,
    edit: Edit,
    /// A change made under the lock keeps it until it is on the disk.
    _lock: Option<Arc<File>>,
}

#[derive(Default)]
struct Backlog {
    /// The first is being made.
    changes: VecDeque<Arc<Change>>,
    failures: VecDeque<Failure>,
    is_closed: bool,
}

#[derive(Default)]
struct Shared {
    backlog: Mutex<Backlog>,
    changed: Condvar,
}

impl Shared {
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_until(&self, is_so: impl Fn(&Backlog) -> bool) -> MutexGuard<'_, Backlog> {
        let waited = self.changed.wait_while(self.backlog(), |backlog| !is_so(backlog));
        waited.unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Background {
    home: Home,
    shared: Arc<Shared>,
    lock: RefCell<Weak<File>>,
    writer: Option<JoinHandle<()>>,
}

impl Background {
    pub(super) fn new(home: Home) -> Self {
        let shared = Arc::<Shared>::default();
        let (its_home, its_share) = (home.clone(), shared.clone());
        let writer = thread::Builder::new().name("storage".to_owned());
        let writer = writer.spawn(move || make_changes(&its_home, &its_share)).ok();
        Self { home, shared, lock: RefCell::default(), writer }
    }

    fn change(&self, name: &str, edit: Edit) -> io::Result<()> {
        let change = Change { name: name.to_owned(), edit, _lock: self.lock.borrow().upgrade() };
        if self.writer.is_none() {
            return change.make(&self.home);
        }
        self.shared.backlog().changes.push_back(change.into());
        self.shared.changed.notify_all();
        Ok(())
    }

    fn waiting(&self) -> Vec<Arc<Change>> {
        self.shared.backlog().changes.iter().cloned().collect()
    }
}

impl Change {
    fn make(&self, home: &Home) -> io::Result<()> {
        match &self.edit {
            Edit::Write(contents) => home.write(&self.name, contents),
            Edit::Append(contents) => home.append(&self.name, contents),
            Edit::Remove => match home.remove(&self.name) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                outcome => outcome,
            },
        }
    }
}

fn make_changes(home: &Home, shared: &Shared) {
    // What is appended after a failure would land on an older file.
    let mut failed = BTreeSet::new();
    loop {
        let backlog = shared.wait_until(|backlog| backlog.is_closed || !backlog.changes.is_empty());
        let Some(change) = backlog.changes.front().cloned() else { return };
        drop(backlog);
        let outcome = match change.edit {
            Edit::Append(_) if failed.contains(&change.name) => Err(ErrorKind::NotFound.into()),
            _ => change.make(home),
        };
        let mut backlog = shared.backlog();
        backlog.changes.pop_front();
        let name = change.name.clone();
        backlog.failures.retain(|failure| failure.name != name || outcome.is_err());
        match outcome {
            Ok(()) => _ = failed.remove(&name),
            Err(error) => {
                let contents = match &change.edit {
                    Edit::Write(contents) => Some(contents.clone()),
                    Edit::Append(_) | Edit::Remove => None,
                };
                failed.insert(name.clone());
                backlog.failures.push_back(Failure { name, contents, error });
            }
        }
        shared.changed.notify_all();
    }
}

impl Storage for Background {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let last = self.waiting().into_iter().rfind(|change| change.name == name);
        match last.as_ref().map(|change| &change.edit) {
            Some(Edit::Write(contents)) => return Ok(contents.clone()),
            Some(Edit::Remove) => return Err(ErrorKind::NotFound.into()),
            Some(Edit::Append(_)) => self.flush(),
            None => {}
        }
        self.home.read(name)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.change(name, Edit::Write(contents.to_vec()))
    }

    fn append(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.change(name, Edit::Append(contents.to_vec()))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.flush();
        self.home.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(name, Edit::Remove)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        // Taken first, so that a change made meanwhile is in one of the two.
        let waiting = self.waiting();
        let mut names = self.home.list(folder);
        for change in waiting {
            let (its_folder, name) = change.name.rsplit_once('/').unwrap_or(("", &change.name));
            match change.edit {
                _ if its_folder != folder => {}
                Edit::Write(_) | Edit::Append(_) => names.push(name.to_owned()),
                Edit::Remove => names.retain(|other| other != name),
            }
        }
        names
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path(name)
    }

    fn lock(&self) -> Lock {
        let held = self.lock.borrow().upgrade();
        let lock = held.or_else(|| self.home.locked_file().map(Arc::new));
        self.lock.replace(lock.as_ref().map(Arc::downgrade).unwrap_or_default());
        Box::new(lock)
    }

    fn claim(&self, name: &str) -> Option<Lock> {
        self.home.claim(name)
    }

    fn flush(&self) {
        drop(self.shared.wait_until(|backlog| backlog.changes.is_empty()));
    }

    fn take_failure(&self) -> Option<Failure> {
        // One that a waiting change may yet make good is kept back.
        let mut backlog = self.shared.backlog();
        let is_final =
            |failure: &Failure| backlog.changes.iter().all(|next| next.name != failure.name);
        let first = backlog.failures.iter().position(is_final)?;
        backlog.failures.remove(first)
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.shared.backlog().is_closed = true;
        self.shared.changed.notify_all();
        if let Some(writer) = self.writer.take() {
            writer.join().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::codec::tests::Notes;
    use crate::store::Store;

    fn store(folder: &std::path::Path) -> Store {
        Store::new(Some(Rc::new(Background::new(Home::at(folder.into())))))
    }

    fn add_note(store: &mut Store) -> usize {
        store.update("notes", |notes: &mut Notes<1>| {
            notes.0.push("la".into());
            notes.0.len()
        })
    }

    #[test]
    fn two_consoles_lose_none_of_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| {
                    let mut store = store(folder.path());
                    (0..20).map(|_| add_note(&mut store)).max()
                });
            }
        });
        assert_eq!(add_note(&mut store(folder.path())), 41);
    }

    #[test]
    fn reads_and_lists_see_every_change_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = store(folder.path());
        for name in ["a/one", "a/two"] {
            store.write(name, vec![1]);
        }
        store.append("a/one", &[2]);
        store.remove("a/two");
        assert_eq!(store.list("a"), ["one"]);
        assert_eq!([store.read("a/one"), store.read("a/two")], [Some(vec![1, 2]), None]);
    }

    #[test]
    fn what_could_not_be_written_stays_for_the_run_and_the_player_is_told_once() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let mut store = store(not_a_folder.path());
        for count in 1..4 {
            assert_eq!(add_note(&mut store), count);
            store.flush();
        }
        assert_eq!(store.take_warnings().len(), 1);
    }
}
