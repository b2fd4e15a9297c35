//! Finding, packing and unpacking ROMs.

use std::path::Path;

use crate::cartridge::Entry;
use crate::console::library::Library;
use crate::console::rom_pack;
use crate::store::disk;

/// The cartridge of that name, or else the ROM at that path.
pub(super) fn find(library: &Library, name: &Path) -> Result<Entry, String> {
    match shelved(library, name)? {
        Some(entry) => Ok(entry.clone()),
        None => library.open(name).map_err(|why| about(name, &why)),
    }
}

/// None if `name` is a path.
fn shelved<'a>(library: &'a Library, name: &Path) -> Result<Option<&'a Entry>, String> {
    match library.find(&name.to_string_lossy()) {
        None if !name.exists() => {
            Err(about(name, &format!("no such ROM or cartridge; there are {}", library.names())))
        }
        found => Ok(found),
    }
}

pub(super) fn pack(library: &Library, folder: &Path, output: &Path) -> Result<(), String> {
    let files = library
        .open(folder)
        .and_then(|_| rom_pack::read(folder))
        .map_err(|why| about(folder, &why))?;
    disk::write(output, &rom_pack::pack(&files))
        .map_err(|error| about(output, &disk::cause(&error)))
}

pub(super) fn unpack(library: &Library, rom: &Path, folder: &Path) -> Result<(), String> {
    // A pack that cannot run is unpacked all the same, so that it can be mended.
    let files = match shelved(library, rom)? {
        Some(entry) => entry.rom.files.clone(),
        None => rom_pack::read(rom).map_err(|why| about(rom, &why))?,
    };
    rom_pack::unpack(&files, folder).map_err(|error| about(folder, &disk::cause(&error)))
}

fn about(path: &Path, cause: &str) -> String {
    format!("{}: {cause}", path.display())
}
