//! The page's blobs, as the console's storage and as the only files that there are.

use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use mode4::{FileInfo, FileKind, Files, Lock, Reader, Storage};

use crate::page::Question;

/// The folder in which the blobs are found as files.
const FOLDER: &str = "/mode4";

pub(crate) struct Blobs;

struct Claim(String);

impl Drop for Claim {
    fn drop(&mut self) {
        Question::Release(&self.0).tell();
    }
}

fn found<T>(answer: Option<T>) -> io::Result<T> {
    answer.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such file"))
}

fn blob_name(path: &Path) -> io::Result<&str> {
    found(path.strip_prefix(FOLDER).ok().and_then(Path::to_str))
}

fn entries(folder: &str) -> Vec<(String, FileKind)> {
    let entry = |name: String| match name.strip_suffix('/') {
        Some(folder) => (folder.to_owned(), FileKind::Folder),
        None => (name, FileKind::File),
    };
    Question::List(folder).value::<Vec<String>>().into_iter().map(entry).collect()
}

impl Storage for Blobs {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        found(Question::Read(name).bytes())
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        Question::Write(name).ask_with(contents);
        Ok(())
    }

    fn append(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        found(Question::Append(name).ask_with(contents)).map(drop)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        found(Question::Rename([from, to]).bytes()).map(drop)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        found(Question::Remove(name).bytes()).map(drop)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        entries(folder).into_iter().map(|(name, _)| name).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        Path::new(FOLDER).join(name)
    }

    fn claim(&self, name: &str) -> Option<Lock> {
        Question::Claim(name).value::<bool>().then(|| Box::new(Claim(name.to_owned())) as Lock)
    }
}

impl Files for Blobs {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let (kind, bytes) = match Question::Length(blob_name(path)?).value() {
            Some(bytes) => (FileKind::File, bytes),
            None => Files::list(self, path).map(|_| (FileKind::Folder, 0))?,
        };
        Ok(FileInfo { kind, bytes, modified: 0 })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(Cursor::new(Storage::read(self, blob_name(path)?)?)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileKind)>> {
        let entries = found(Some(entries(blob_name(folder)?)).filter(|all| !all.is_empty()))?;
        Ok(entries.into_iter().map(|(name, kind)| (name.into(), kind)).collect())
    }

    /// What is not the console's own is the player's, and becomes a download.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        if let Ok(name) = blob_name(path) {
            return Storage::write(self, name, contents);
        }
        Question::Download(&found(path.file_name())?.to_string_lossy()).ask_with(contents);
        Ok(())
    }
}
