//! The folders that hold the console's own files.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR_STR, PathBuf};

use super::files::{self, Disk, make_parent};
use crate::services::{Files, LARGEST_FILE_BYTES, Lock, Storage};

const SETTINGS: &str = "settings.toml";
/// People look for this folder beside the settings, so it is read there too.
const PALETTES: &str = "palettes";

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

    /// None where no lock can be made, and so nothing can be changed either.
    pub(super) fn locked_file(&self) -> Option<File> {
        let file = self.lock_file(".lock").ok()?;
        file.lock().ok().map(|()| file)
    }

    fn lock_file(&self, name: &str) -> io::Result<File> {
        let path = self.data.join(name);
        make_parent(&path)?;
        File::options().write(true).create(true).truncate(false).open(path)
    }
}

impl Storage for Home {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        (&Disk as &dyn Files).read_at_most(&self.path(name), LARGEST_FILE_BYTES)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        make_parent(&files::link_target(&path)?)?;
        files::write(&path, contents)
    }

    fn append(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        File::options().append(true).open(self.path(name))?.write_all(contents)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from), self.path(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let roots = [Some(&self.data), Some(&self.settings).filter(|_| folder == PALETTES)];
        let folders = roots.into_iter().flatten().flat_map(|root| fs::read_dir(root.join(folder)));
        let entries = folders.flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        let own = name.replace('/', MAIN_SEPARATOR_STR);
        let (data, beside_settings) = (self.data.join(&own), self.settings.join(&own));
        let is_stray_palette =
            || name.starts_with(PALETTES) && !data.exists() && beside_settings.exists();
        if name.starts_with(SETTINGS) || is_stray_palette() { beside_settings } else { data }
    }

    fn lock(&self) -> Lock {
        Box::new(self.locked_file())
    }

    fn claim(&self, name: &str) -> Option<Lock> {
        let file = self.lock_file(&format!(".locks/{}", name.replace('/', "-"))).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Box::new(file)),
        }
    }
}
