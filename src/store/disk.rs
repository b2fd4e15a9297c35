//! Careful reading and writing of whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::codec::LARGEST_BYTES;

/// Reads a file, unless it is far too large to be one of ours.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    File::open(path)?.take(LARGEST_BYTES as u64 + 1).read_to_end(&mut contents)?;
    if contents.len() > LARGEST_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MB", LARGEST_BYTES >> 20)));
    }
    Ok(contents)
}

/// Writes beside, syncs and renames, so that a crash leaves the old file or the new one.
pub(crate) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A link is written through, and a pipe or device is written to: neither is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(&path, contents);
    }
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

pub(crate) fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Waits until no other console holds `path`, and holds it until the file is dropped.
pub(super) fn lock(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    let file = File::create(path)?;
    file.lock()?;
    Ok(file)
}

/// An error in words alone, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

pub(crate) fn home_folder() -> Option<PathBuf> {
    std::env::home_dir()
}

/// The path that a player means by `typed`, which may be in quotes or start with `~`.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| typed.trim().strip_prefix(quote)?.strip_suffix(quote));
    let path = Path::new(unquoted.unwrap_or(typed));
    match (path.strip_prefix("~"), home_folder()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
