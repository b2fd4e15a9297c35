//! ROMs on disk: as a folder to edit, or as one `.rom` file to share.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::cartridge::{Record, Rom, RomFiles};
use crate::codec;
use crate::store::disk;

const DEEPEST_FOLDER: usize = 8;
const LARGEST_BYTES: usize = codec::LARGEST_BYTES / 2;

#[derive(Serialize, Deserialize)]
struct Pack(BTreeMap<String, Vec<u8>>);

impl Record for Pack {
    const KIND: [u8; 4] = *b"ROMP";
    const NOUN: &'static str = "ROM pack";
    const VERSION: u16 = 1;
}

/// Whether `path` is meant as a ROM, be it good or not.
pub(crate) fn is_rom(path: &Path) -> bool {
    let mut start = [0; 16];
    let is_sealed = path.is_file()
        && fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && codec::is_sealed(&start);
    is_sealed
        || path.join(Rom::MANIFEST).exists()
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rom"))
}

/// Reads a folder or a pack. The error is the cause alone.
pub(crate) fn read(path: &Path) -> Result<RomFiles, String> {
    let mut files = RomFiles::new();
    if path.is_dir() {
        // Without this, a wrong folder would be read from top to bottom first.
        if !path.join(Rom::MANIFEST).exists() {
            return Err(format!("it has no {}", Rom::MANIFEST));
        }
        read_folder(path, "", &mut files)?;
    } else {
        let bytes = disk::read(path).map_err(|error| disk::cause(&error))?;
        let Pack(packed) = codec::unseal(&bytes).map_err(|why| why.to_string())?;
        files.extend(packed.into_iter().map(|(name, contents)| (name, contents.into())));
    }
    match files.keys().find(|name| !stays_inside(name)) {
        Some(name) => {
            Err(format!("it holds a file with the unsafe name `{}`", name.escape_debug()))
        }
        None => Ok(files),
    }
}

fn read_folder(folder: &Path, prefix: &str, files: &mut RomFiles) -> Result<(), String> {
    for entry in fs::read_dir(folder).map_err(|error| disk::cause(&error))?.flatten() {
        let (path, own_name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let name = format!("{prefix}{own_name}");
        if own_name.starts_with('.') {
            continue;
        } else if path.is_dir() && name.matches('/').count() < DEEPEST_FOLDER {
            read_folder(&path, &format!("{name}/"), files)?;
        } else if path.is_file() {
            let contents =
                disk::read(&path).map_err(|error| format!("{name}: {}", disk::cause(&error)))?;
            files.insert(name, contents.into());
        }
        if files.values().map(|contents| contents.len()).sum::<usize>() > LARGEST_BYTES {
            return Err(format!("it holds more than {} MB", LARGEST_BYTES >> 20));
        }
    }
    Ok(())
}

/// Whether a name leads nowhere but into the folder that it is unpacked to, on every system.
fn stays_inside(name: &str) -> bool {
    name.split('/').all(|part| {
        !part.is_empty()
            && !part.starts_with('.')
            && !part.contains(['\\', ':'])
            && !part.contains(char::is_control)
    })
}

pub(crate) fn pack(files: &RomFiles) -> Vec<u8> {
    codec::seal(&Pack(
        files.iter().map(|(name, contents)| (name.clone(), contents.to_vec())).collect(),
    ))
}

/// Writes the files into a new or empty folder, where there is no work to lose and no link to follow.
pub(crate) fn unpack(files: &RomFiles, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err(io::Error::other("it is not empty"));
    }
    files.iter().try_for_each(|(name, contents)| {
        let path = folder.join(name);
        disk::make_parent(&path).and_then(|()| fs::write(&path, contents))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_with_a_name_that_leads_outside_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let read_with = |name: &str| {
            let path = folder.path().join("odd.rom");
            fs::write(&path, pack(&RomFiles::from([(name.to_owned(), vec![1].into())]))).unwrap();
            read(&path).map(drop)
        };
        for name in ["../up", "/root", "a/../../up", "a//b", "C:x", "a\\..\\b", "", "a/.", "nul\0"]
        {
            assert!(read_with(name).unwrap_err().contains("unsafe name"), "{name}");
        }
        assert_eq!(read_with("sounds/é 1.wav"), Ok(()));
    }
}
