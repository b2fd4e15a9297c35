//! Files for cartridges: those in the console's own folder, and those that the player points at.

use std::fs;
use std::path::{Path, PathBuf};

use super::Context;
use crate::store::disk;
pub(crate) use crate::store::disk::typed_path;

pub(crate) struct FolderEntry {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(crate) is_folder: bool,
}

/// The console's own folder, by names like `boards/MBOARD.001`. What cannot be saved there is kept
/// for the run, and the console tells the player.
impl Context {
    pub(crate) fn kept_names(&self, folder: &str) -> Vec<String> {
        self.store.list(folder)
    }

    pub(crate) fn read_kept(&mut self, name: &str) -> Option<Vec<u8>> {
        self.store.read(name)
    }

    pub(crate) fn keep(&mut self, name: &str, contents: Vec<u8>) {
        self.store.write(name, contents);
    }

    pub(crate) fn discard(&mut self, name: &str) {
        self.store.remove(name);
    }

    /// Where a kept file is or would be. A headless run may have no folder at all.
    pub(crate) fn kept_path(&self, name: &str) -> Option<PathBuf> {
        self.store.path(name)
    }
}

/// The player's files. An error is the cause alone; the caller adds the file's name.
impl Context {
    pub(crate) fn read_file(&self, path: &Path) -> Result<Vec<u8>, String> {
        disk::read(path).map_err(|error| disk::cause(&error))
    }

    pub(crate) fn write_file(&self, path: &Path, contents: &[u8]) -> Result<(), String> {
        disk::write(path, contents).map_err(|error| disk::cause(&error))
    }

    /// What is in a folder, but for hidden files: folders first, then by name.
    pub(crate) fn read_folder(&self, path: &Path) -> Result<Vec<FolderEntry>, String> {
        let entries =
            fs::read_dir(path).map_err(|error| disk::cause(&error))?.flatten().map(|entry| {
                let path = entry.path();
                let is_folder = entry
                    .file_type()
                    .is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && path.is_dir());
                FolderEntry {
                    name: entry.file_name().to_string_lossy().into_owned(),
                    path,
                    is_folder,
                }
            });
        let mut entries: Vec<_> = entries.filter(|entry| !entry.name.starts_with('.')).collect();
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        Ok(entries)
    }
}
