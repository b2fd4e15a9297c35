//! ROMs on disk: as a folder to edit, or as one `.rom` file to share.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::code;
use crate::cartridge::manifest::{self, Build, Written};
use crate::cartridge::{LARGEST_CODE_BYTES, RomFiles, has_code};
use crate::codec::{self, Record, Unreadable};
use crate::language::{Phrase, phrase};
use crate::plain_text::excerpt;
use crate::services::{FileKind, Files, cause};

const DEEPEST_FOLDER: usize = 8;
const LARGEST_BYTES: usize = 32 << 20;
const MOST_FILES: usize = 10_000;
/// A manifest, a label or a translation.
const LARGEST_PEEKED_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Pack(BTreeMap<String, Vec<u8>>);

impl Record for Pack {
    const KIND: [u8; 4] = *b"ROMP";
    const NOT_ONE: Phrase = phrase!("it is no ROM pack");
    const VERSION: u16 = 1;
}

type AnyFiles = dyn Files + 'static;

/// Whether `path` is meant as a ROM, be it good or not.
pub(crate) fn is_rom(files: &AnyFiles, path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rom"))
        || files.exists(&path.join(manifest::FILE))
        || codec::is_kind::<Pack>(&files.head(path, codec::ENVELOPE_BYTES))
        || code::is_bare(files, path)
}

/// Reads a folder, a pack or a bare module. The error is the cause alone.
pub(crate) fn read(files: &AnyFiles, path: &Path) -> Result<RomFiles, String> {
    let mut rom = RomFiles::new();
    if files.is_folder(path) {
        // Without this, a wrong folder would be read from top to bottom first.
        if !files.exists(&path.join(manifest::FILE)) {
            return Err(format!("it has no {}", manifest::FILE));
        }
        let build = build_of(files, path);
        read_folder(files, path, "", &build.leave_out, &mut rom, &mut 0)?;
        if let Some(code) = build.code {
            add_built_code(files, path, &code, &mut rom)?;
        }
    } else if code::is_bare(files, path) {
        rom = code::read_bare(files, path)?;
    } else {
        let Pack(packed) = codec::unseal(&files.read(path)?).map_err(|why| why.to_string())?;
        rom.extend(packed.into_iter().map(|(name, contents)| (name, contents.into())));
    }
    match rom.keys().find(|name| !stays_inside(name)) {
        Some(name) => Err(format!("it holds a file with the unsafe name `{}`", excerpt(name))),
        None => Ok(rom),
    }
}

/// What is wrong with a manifest is said when the ROM is opened.
fn build_of(files: &AnyFiles, folder: &Path) -> Build {
    let file = files.read_at_most(&folder.join(manifest::FILE), LARGEST_PEEKED_BYTES).ok();
    let written = file.and_then(|file| Written::parse(&file).ok());
    written.map(|written| written.build()).unwrap_or_default()
}

/// An unpacked ROM has its code already, and nothing at `place`.
fn add_built_code(
    files: &AnyFiles,
    folder: &Path,
    place: &str,
    rom: &mut RomFiles,
) -> Result<(), String> {
    let (path, quoted) = (folder.join(place), excerpt(place));
    if !stays_inside(place) {
        Err(format!("{}: build.code must be a path inside the folder", manifest::FILE))
    } else if files.kind(&path) == Some(FileKind::File) {
        let built = files.read_at_most(&path, LARGEST_CODE_BYTES);
        let built = built.map_err(|error| format!("{quoted}: {}", cause(&error)))?;
        rom.remove(place);
        rom.insert(code::CODE_FILE.to_owned(), built.into());
        Ok(())
    } else if has_code(rom) {
        Ok(())
    } else {
        Err(format!("it has not been built: there is no {quoted}"))
    }
}

fn read_folder(
    files: &AnyFiles,
    folder: &Path,
    prefix: &str,
    left_out: &[String],
    rom: &mut RomFiles,
    bytes: &mut usize,
) -> Result<(), String> {
    for entry in files.read_folder(folder)? {
        let name = format!("{prefix}{}", entry.name);
        if left_out.contains(&name) {
            continue;
        } else if entry.is_folder && name.matches('/').count() < DEEPEST_FOLDER {
            read_folder(files, &entry.path, &format!("{name}/"), left_out, rom, bytes)?;
        } else if files.kind(&entry.path) == Some(FileKind::File) {
            let contents = files.read(&entry.path).map_err(|cause| format!("{name}: {cause}"))?;
            *bytes += contents.len();
            rom.insert(name, contents.into());
        }
        if *bytes > LARGEST_BYTES {
            return Err(format!("it holds more than {} MB", LARGEST_BYTES >> 20));
        } else if rom.len() > MOST_FILES {
            return Err(format!("it holds more than {MOST_FILES} files"));
        }
    }
    Ok(())
}

/// Reads one small file of a ROM, and none of the rest. The error is the cause alone.
pub(super) fn peek(files: &AnyFiles, rom: &Path, wanted: &str) -> Result<Option<Vec<u8>>, String> {
    if !files.is_folder(rom) {
        let head = files.head(rom, codec::ENVELOPE_BYTES);
        let found = codec::is_present::<Pack>(&head).then(|| peek_into_pack(files, rom, wanted));
        return match found {
            Some(Ok(contents)) => Ok(contents),
            // Reading all of it says what is wrong.
            _ => Ok(read(files, rom)?.remove(wanted).map(Into::into)),
        };
    }
    let mut entries = files.read_folder(rom)?.into_iter();
    let (first, rest) = wanted.split_once('/').unwrap_or((wanted, ""));
    let path = entries.find(|entry| is_named(&entry.name, first)).map(|entry| entry.path);
    if !rest.is_empty() {
        let folder = path.filter(|path| files.is_folder(path));
        return folder.map_or(Ok(None), |folder| peek(files, &folder, rest));
    }
    let path = path.filter(|path| files.kind(path) == Some(FileKind::File));
    let contents = path.map(|path| files.read_at_most(&path, LARGEST_PEEKED_BYTES)).transpose();
    contents.map_err(|error| format!("{wanted}: {}", cause(&error)))
}

/// Editors and other systems change the case of names, and `pt_BR.po` is `pt-br.po`.
fn is_named(name: &str, wanted: &str) -> bool {
    name.replace('_', "-").eq_ignore_ascii_case(wanted)
}

/// Steps from name to name. The checksum is left until the ROM is run.
fn peek_into_pack(files: &AnyFiles, rom: &Path, wanted: &str) -> io::Result<Option<Vec<u8>>> {
    let mut pack = BufReader::new(files.open(rom)?);
    pack.seek_relative(codec::ENVELOPE_BYTES as i64)?;
    for _ in 0..length(&mut pack, MOST_FILES)? {
        if is_named(&String::from_utf8_lossy(&small_part(&mut pack)?), wanted) {
            return small_part(&mut pack).map(Some);
        }
        let skipped = length(&mut pack, 2 * LARGEST_BYTES)?;
        pack.seek_relative(skipped as i64)?;
    }
    Ok(None)
}

fn length(pack: &mut impl Read, most: usize) -> io::Result<usize> {
    let length = codec::read_length(pack).map_err(io::Error::other)?;
    if length > most as u64 {
        Err(io::Error::other(Unreadable::Damaged))
    } else {
        Ok(length as usize)
    }
}

fn small_part(pack: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut part = vec![0; length(pack, LARGEST_PEEKED_BYTES)?];
    pack.read_exact(&mut part).map(|()| part)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_with_a_name_that_leads_outside_is_refused() {
        let (files, path) = (crate::services::Memory::default(), Path::new("odd.rom"));
        let read_with = |name: &str| {
            files.write(path, &pack(&RomFiles::from([(name.to_owned(), vec![1].into())]))).unwrap();
            read(&files, path).map(drop)
        };
        for name in ["../up", "/root", "a/../../up", "a//b", "C:x", "a\\..\\b", "", "a/.", "nul\0"]
        {
            assert!(read_with(name).unwrap_err().contains("unsafe name"), "{name}");
        }
        assert_eq!(read_with("sounds/é 1.wav"), Ok(()));
    }
}
