//! The player's files.

use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

use crate::language::{phrase, tr};

/// Nothing larger is read whole.
pub(crate) const LARGEST_FILE_BYTES: usize = 64 << 20;
const URL_START: &str = "file://";
const URL_ESCAPES: &AsciiSet = &CONTROLS.add(b'%').add(b' ');

/// An open file.
pub trait Reader: Read + Seek + Send {}

impl<T: Read + Seek + Send> Reader for T {}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A folder.
    Folder,
    /// A device or a pipe, which might never answer.
    Special,
}

/// What can be known of a file without opening it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    /// What it is, once links are followed.
    pub kind: FileKind,
    /// Its length.
    pub bytes: u64,
    /// When it was last changed, in seconds since 1970.
    pub modified: u64,
}

/// A folder that the file requester can jump to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Where the player keeps pictures.
    Pictures(PathBuf),
    /// Where the browser puts files.
    Downloads(PathBuf),
    /// The desktop's own folder.
    Desktop(PathBuf),
    /// The top of a disk, a card or a stick.
    Drive(PathBuf),
}

/// The files that the player points at: pictures, ROMs, boards and exports.
pub trait Files: Send + Sync {
    /// Looks at a file or folder.
    fn info(&self, path: &Path) -> io::Result<FileInfo>;

    /// Opens a file to read it.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>>;

    /// The names in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileKind)>>;

    /// Makes or replaces a file.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// The one path from the root to the same place.
    fn resolve(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    /// The folder that `~` stands for.
    fn home(&self) -> Option<PathBuf> {
        None
    }

    /// The well-known folders and the drives that are there now.
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }
}

pub(crate) struct FolderEntry {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(crate) is_folder: bool,
}

/// An error here is the cause alone; the caller adds the file's name.
impl dyn Files {
    pub(crate) fn kind(&self, path: &Path) -> Option<FileKind> {
        self.info(path).ok().map(|info| info.kind)
    }

    pub(crate) fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    pub(crate) fn is_folder(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::Folder)
    }

    /// Up to `count` bytes from the start of an ordinary file, and none of anything else.
    pub(crate) fn head(&self, path: &Path, count: usize) -> Vec<u8> {
        let mut head = Vec::new();
        if self.kind(path) == Some(FileKind::File) {
            self.open(path).and_then(|file| file.take(count as u64).read_to_end(&mut head)).ok();
        }
        head
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        self.read_at_most(path, LARGEST_FILE_BYTES).map_err(|error| cause(&error))
    }

    /// Refuses a file of more than `limit` bytes, which is a whole number of megabytes.
    pub(crate) fn read_at_most(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let too_large = || io::Error::other(tr!("it is larger than {size} MB", size = limit >> 20));
        if self.info(path)?.bytes > limit as u64 {
            return Err(too_large());
        }
        let mut contents = Vec::new();
        self.open(path)?.take(limit as u64 + 1).read_to_end(&mut contents)?;
        if contents.len() > limit { Err(too_large()) } else { Ok(contents) }
    }

    pub(crate) fn save(&self, path: &Path, contents: &[u8]) -> Result<(), String> {
        self.write(path, contents).map_err(|error| cause(&error))
    }

    /// What is in a folder, but for hidden files: folders first, then by name, with
    /// `IMG_9` before `IMG_10`.
    pub(crate) fn read_folder(&self, folder: &Path) -> Result<Vec<FolderEntry>, String> {
        let names = self.list(folder).map_err(|error| cause(&error))?;
        let entries = names.into_iter().map(|(name, kind)| FolderEntry {
            path: folder.join(&name),
            name: name.to_string_lossy().into_owned(),
            is_folder: kind == FileKind::Folder,
        });
        let mut entries: Vec<_> = entries.filter(|entry| !entry.name.starts_with('.')).collect();
        entries.sort_by_cached_key(|entry| (!entry.is_folder, natural_key(&entry.name)));
        Ok(entries)
    }

    /// The path that a player means by `typed`, which may be in quotes, start with `~`, or be a
    /// `file://` address.
    pub(crate) fn typed_path(&self, typed: &str) -> PathBuf {
        let unquoted = ['"', '\'']
            .into_iter()
            .find_map(|quote| typed.trim().strip_prefix(quote)?.strip_suffix(quote));
        let typed = unquoted.unwrap_or(typed);
        if let Some(escaped) = typed.strip_prefix(URL_START) {
            return unescaped(escaped);
        }
        match (Path::new(typed).strip_prefix("~"), self.home()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => typed.into(),
        }
    }

    /// The path from the root, by the name that the file itself was given, be that a link's.
    pub(crate) fn lasting_path(&self, path: &Path) -> PathBuf {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        self.resolve(folder.unwrap_or(Path::new("."))).join(path.file_name().unwrap_or_default())
    }
}

/// The name in lower case, with zeros before each number to make all numbers as long.
fn natural_key(name: &str) -> Vec<u8> {
    const DIGITS: usize = 20;
    let mut key = Vec::new();
    let name = name.to_lowercase();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + DIGITS.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}

/// A file's own name, for the player.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// A path as one line of text, which `typed_path` reads back. One that is no Unicode, or that has
/// control characters, becomes a `file://` address.
pub(crate) fn path_text(path: &Path) -> String {
    match path.to_str().filter(|text| !text.contains(char::is_control)) {
        Some(text) => text.to_owned(),
        None => {
            let bytes = path.as_os_str().as_encoded_bytes();
            format!("{URL_START}{}", percent_encode(bytes, URL_ESCAPES))
        }
    }
}

#[cfg(unix)]
fn unescaped(address: &str) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;
    let local = address.strip_prefix("localhost").filter(|rest| rest.starts_with('/'));
    OsString::from_vec(percent_decode_str(local.unwrap_or(address)).collect()).into()
}

#[cfg(not(unix))]
fn unescaped(address: &str) -> PathBuf {
    let drive = address.strip_prefix('/').filter(|rest| rest.get(1..2) == Some(":"));
    percent_decode_str(drive.unwrap_or(address)).decode_utf8_lossy().into_owned().into()
}

/// An error in words alone, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let mut letters = words.chars();
    let own =
        String::from_iter(letters.next().into_iter().flat_map(char::to_lowercase).chain(letters));
    let usual = match error.kind() {
        io::ErrorKind::NotFound => phrase!("no such file or directory"),
        io::ErrorKind::PermissionDenied => phrase!("permission denied"),
        io::ErrorKind::StorageFull => phrase!("no space left on device"),
        io::ErrorKind::ReadOnlyFilesystem => phrase!("read-only file system"),
        io::ErrorKind::IsADirectory => phrase!("is a directory"),
        io::ErrorKind::NotADirectory => phrase!("not a directory"),
        _ => return own,
    };
    // The system's own words are the more exact, but they are English.
    if usual.text() == usual.english { own } else { usual.to_string() }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::ffi::OsStringExt;

    use proptest::prelude::*;

    use super::*;
    use crate::services::Memory;

    #[test]
    fn a_folder_is_read_with_its_numbers_in_order() {
        let files: &dyn Files = &Memory::default();
        let names = ["z", "2.png", "10.png", "img_9.jpg", "IMG_10.jpg", "img_10b.jpg", "é"];
        files.write("/in/z/deeper".as_ref(), b"").unwrap();
        names[1..].iter().for_each(|name| files.write(&Path::new("/in").join(name), b"").unwrap());
        let entries = files.read_folder("/in".as_ref()).unwrap();
        assert_eq!(Vec::from_iter(entries.iter().map(|entry| &entry.name)), names);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn any_path_goes_into_a_line_of_text_and_back(name in prop::collection::vec(1..=255_u8, 0..12)) {
            let path = PathBuf::from(OsString::from_vec([b"/a", &name[..]].concat()));
            let (text, files): (_, &dyn Files) = (path_text(&path), &Memory::default());
            prop_assert!(!text.contains(char::is_control));
            prop_assert_eq!(files.typed_path(&text), path);
        }
    }
}
