//! Services that need no operating system.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{FileInfo, FileKind, Files, Lock, Pasted, Reader, Storage, System, Workers};

/// The folder in which the storage's blobs are found as files.
const STORAGE_FOLDER: &str = "/mode4";

/// Files, storage, a clock, a clipboard and a log, all in memory. Clones share them, as two consoles would.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, Vec<u8>>,
    claims: BTreeSet<String>,
    log: Vec<String>,
    clipboard: Option<String>,
    now: Duration,
    seeds: u64,
}

impl Memory {
    /// Sets the clock, which otherwise moves a microsecond each time it is read.
    pub fn set_time(&self, now: Duration) {
        self.contents().now = now;
    }

    /// The lines logged since the last call.
    pub fn take_log(&self) -> Vec<String> {
        std::mem::take(&mut self.contents().log)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn file(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.contents().files.get(&self.resolve(path)).cloned().ok_or_else(missing)
    }
}

fn missing() -> io::Error {
    io::Error::new(ErrorKind::NotFound, "no such file or directory")
}

impl Files for Memory {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let bytes = self.contents().files.get(&self.resolve(path)).map(Vec::len);
        match bytes {
            Some(bytes) => Ok(FileInfo { kind: FileKind::File, bytes: bytes as u64, modified: 0 }),
            None => Files::list(self, path).map(|_| FileInfo {
                kind: FileKind::Folder,
                bytes: 0,
                modified: 0,
            }),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(Cursor::new(self.file(path)?)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileKind)>> {
        let (folder, contents) = (self.resolve(folder), self.contents());
        let inside = contents.files.range(folder.clone()..);
        let mut names: Vec<_> = inside
            .map_while(|(path, _)| {
                let mut parts = path.strip_prefix(&folder).ok()?.iter();
                let name = parts.next()?.to_owned();
                Some((name, if parts.next().is_some() { FileKind::Folder } else { FileKind::File }))
            })
            .collect();
        names.dedup();
        if names.is_empty() && folder.parent().is_some() { Err(missing()) } else { Ok(names) }
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.contents().files.insert(self.resolve(path), contents.to_vec());
        Ok(())
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let mut resolved = PathBuf::from("/");
        for part in path.components() {
            match part {
                Component::Normal(name) => resolved.push(name),
                Component::ParentDir => _ = resolved.pop(),
                _ => {}
            }
        }
        resolved
    }
}

struct Claim(Memory, String);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.contents().claims.remove(&self.1);
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.file(&self.path(name))
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        Files::write(self, &self.path(name), contents)
    }

    fn append(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.contents().files.get_mut(&self.path(name)).ok_or_else(missing)?.extend(contents);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let contents = self.contents().files.remove(&self.path(from)).ok_or_else(missing)?;
        Storage::write(self, to, &contents)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.contents().files.remove(&self.path(name)).map(drop).ok_or_else(missing)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let names = Files::list(self, &self.path(folder)).unwrap_or_default();
        names.into_iter().filter_map(|(name, _)| name.into_string().ok()).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        Path::new(STORAGE_FOLDER).join(name)
    }

    fn claim(&self, name: &str) -> Option<Lock> {
        let is_free = self.contents().claims.insert(name.to_owned());
        is_free.then(|| Box::new(Claim(self.clone(), name.to_owned())) as Lock)
    }
}

impl System for Memory {
    fn now(&self) -> Duration {
        let now = &mut self.contents().now;
        *now += Duration::from_micros(1);
        *now
    }

    fn seed(&self) -> u64 {
        let seeds = &mut self.contents().seeds;
        *seeds += 1;
        *seeds
    }

    fn log(&self, line: &str) {
        self.contents().log.push(line.to_owned());
    }

    fn copy(&self, text: &str) -> bool {
        self.contents().clipboard = Some(text.to_owned());
        true
    }

    fn clipboard(&self) -> Option<Pasted> {
        self.contents().clipboard.clone().map(Pasted::Text)
    }
}

impl Workers for Memory {
    fn start(&self, job: Box<dyn FnOnce() + Send>) {
        job();
    }
}
