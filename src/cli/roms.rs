//! Packing and unpacking ROMs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Tools, about};
use crate::cartridge::RomFiles;
use crate::host::native::files::make_parent;
use crate::host::native::names;
use crate::library::pack;
use crate::services::cause;
use crate::store::Store;

pub(super) fn pack(folder: &Path, output: &Path, tools: &Tools) -> Result<(), String> {
    let files = &*tools.services.files;
    let checked = tools.library.open(folder, &mut Store::default());
    let rom = checked.and_then(|_| pack::read(files, folder)).map_err(|why| about(folder, &why))?;
    files.save(output, &pack::pack(&rom)).map_err(|cause| about(output, &cause))
}

pub(super) fn unpack(rom: &Path, folder: &Path, tools: &mut Tools) -> Result<(), String> {
    let Tools { services, library, store } = tools;
    // A pack that cannot run is unpacked all the same, so that it can be mended.
    let files = if library.has(&rom.to_string_lossy(), store) || !rom.exists() {
        library.find(rom, store)?.rom.files.clone()
    } else {
        pack::read(&*services.files, rom).map_err(|why| about(rom, &why))?
    };
    write_folder(&files, folder).map_err(|error| about(folder, &cause(&error)))
}

/// Writes the files into a new or empty folder, where there is no work to lose and no link to follow.
pub(super) fn write_folder(files: &RomFiles, folder: &Path) -> io::Result<()> {
    let about = |name: &str, error| io::Error::other(format!("{name}: {}", cause(&error)));
    for name in files.keys() {
        Path::new(name).iter().try_for_each(names::check).map_err(|error| about(name, error))?;
    }
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err(io::Error::other("it is not empty"));
    }
    files.iter().try_for_each(|(name, contents)| {
        let path = folder.join(name);
        // On some disks two names that differ in case are one file.
        let file = make_parent(&path).and_then(|()| File::create_new(&path));
        file.and_then(|mut file| file.write_all(contents)).map_err(|error| about(name, error))
    })
}
