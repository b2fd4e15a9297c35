//! Careful reading and writing of files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::names;
use crate::language::tr;
use crate::services::{FileInfo, FileKind, Files, Place, Reader};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) struct Disk;

impl Files for Disk {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let metadata = fs::metadata(path)?;
        let modified = metadata.modified().ok().and_then(|at| at.duration_since(UNIX_EPOCH).ok());
        Ok(FileInfo {
            kind: kind(metadata.file_type()),
            bytes: metadata.len(),
            modified: modified.unwrap_or_default().as_secs(),
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileKind)>> {
        let entries = fs::read_dir(folder)?.flatten().map(|entry| {
            let own = entry.file_type().ok().filter(|own| !own.is_symlink());
            let followed = own.or_else(|| Some(fs::metadata(entry.path()).ok()?.file_type()));
            (entry.file_name(), followed.map_or(FileKind::Special, kind))
        });
        Ok(entries.collect())
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        write(path, contents)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        // On Windows the standard function puts `\\?\` before the drive's letter.
        dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }

    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn places(&self) -> Vec<Place> {
        super::places::places()
    }
}

fn kind(file_type: fs::FileType) -> FileKind {
    if file_type.is_dir() {
        FileKind::Folder
    } else if file_type.is_file() {
        FileKind::File
    } else {
        FileKind::Special
    }
}

/// Writes beside, syncs and renames, so that a crash leaves the old file or the new one.
pub(super) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    names::check(path.file_name().unwrap_or_default())?;
    // A pipe or device is written to, and a link is written through: neither is replaced.
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let path = link_target(path)?;
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut beside = tempfile::Builder::new()
        .prefix(".mode4-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        beside.as_file().set_permissions(old.permissions())?;
    }
    beside.as_file_mut().write_all(contents)?;
    beside.as_file().sync_all()?;
    beside.persist(&path)?;
    Ok(())
}

/// Where links lead from `path`, even if nothing is there yet.
pub(super) fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(tr!("its links lead in a circle")))
}

pub(crate) fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
