//! ROMs that bring their own code. A bare `.wasm` file is one, with nothing else in it.

use std::path::Path;

use super::names::FOLDER;
use super::{Library, pack};
use crate::cartridge::manifest::{self, Manifest};
use crate::cartridge::{Entry, LARGEST_CODE_BYTES, Rom, RomFiles, WASM4_ID};
use crate::language::{phrase, tr};
use crate::services::{Files, cause, file_name};
use crate::store::{Store, plain_file_name, with_numbers};
#[cfg(feature = "webassembly")]
pub(super) use crate::wasm::{entry, label};

const MAGIC: &[u8] = b"\0asm";
pub(super) const CODE_FILE: &str = "game.wasm";

type AnyFiles = dyn Files + 'static;

#[cfg(not(feature = "webassembly"))]
fn entry(_: Rom) -> Result<Entry, String> {
    Err(tr!("this build of mode4 runs no WebAssembly").to_owned())
}

#[cfg(not(feature = "webassembly"))]
pub(super) fn label(_: &[u8]) -> Option<crate::cartridge::Label> {
    None
}

/// Whether `path` is meant as a module, be it good or not.
pub(super) fn is_bare(files: &AnyFiles, path: &Path) -> bool {
    let head = files.head(path, crate::codec::ENVELOPE_BYTES);
    let is_named_so = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("wasm"));
    head.starts_with(MAGIC)
        || is_named_so && !crate::codec::is_sealed(&head) && !files.is_folder(path)
}

/// The ROM that a bare module stands for. Its name is no part of it, and so of no replay.
pub(super) fn read_bare(files: &AnyFiles, path: &Path) -> Result<RomFiles, String> {
    let code = files.read_at_most(path, LARGEST_CODE_BYTES).map_err(|error| cause(&error))?;
    if !code.starts_with(MAGIC) {
        return Err(tr!("it is no WebAssembly").to_owned());
    }
    let manifest = format!("cartridge = \"{WASM4_ID}\"\n").into_bytes();
    Ok([(manifest::FILE.to_owned(), manifest.into()), (CODE_FILE.to_owned(), code.into())].into())
}

/// All that can be told of a bare module without reading it.
pub(super) fn bare_manifest(path: &Path) -> Manifest {
    Manifest {
        title: title_of(&path.file_stem().unwrap_or_default().to_string_lossy()),
        machine: "WASM-4".to_owned(),
        blurb: phrase!("A game for the WASM-4 fantasy console.").english.to_owned(),
        ..Manifest::plain(WASM4_ID)
    }
}

/// `Tiny Dot` for `tiny-dot`.
pub(crate) fn title_of(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let name = crate::plain_text::excerpt(name);
    let words = name.split(['-', '_', ' ']).filter(|word| !word.is_empty());
    words.map(capitalised).collect::<Vec<_>>().join(" ")
}

impl Library {
    /// Whether that id is one of the console's own, which no ROM's code may take.
    pub(crate) fn keeps_id(&self, id: &str) -> bool {
        self.built_in(id).is_some() || id == super::SHELF_ID
    }

    /// The error is the cause alone.
    pub(super) fn open_code(
        &self,
        path: &Path,
        own: RomFiles,
        store: &mut Store,
    ) -> Result<Entry, String> {
        let manifest = if is_bare(&*self.files, path) {
            bare_manifest(path)
        } else {
            self.manifest_for_code(&own)?
        };
        let mut rom = Rom::with_manifest(manifest, own);
        (rom.name, rom.scores_name) = self.name(path, &rom.manifest.cartridge, store);
        entry(rom)
    }

    pub(super) fn manifest_for_code(&self, own: &RomFiles) -> Result<Manifest, String> {
        let written = Rom::written_manifest(own)?;
        let id = written.own_id()?;
        if self.keeps_id(&id) {
            return Err(format!(
                "it brings its own code, so its id cannot be the console's `{id}`"
            ));
        }
        written.for_program(&id)
    }

    /// Opens a ROM that the player has brought. A bare module is copied to the shelf, if it is good.
    pub(crate) fn take_in(&self, path: &Path, store: &mut Store) -> Result<Entry, String> {
        let entry = self.open(path, store)?;
        let Some(code) = entry.rom.file(CODE_FILE).filter(|_| is_bare(&*self.files, path)) else {
            return Ok(entry);
        };
        let is_same = |other: &Path| {
            self.files.info(other).is_ok_and(|info| info.bytes == code.len() as u64)
                && self.files.read(other).is_ok_and(|own| own == code)
        };
        let mut shelved = self.installed(store).into_iter().map(|rom| rom.path);
        let place = shelved.find(|other| is_same(other)).or_else(|| self.shelve(path, code, store));
        match place.filter(|place| place != path && pack::is_rom(&*self.files, place)) {
            Some(place) => self.open(&place, store).or(Ok(entry)),
            None => Ok(entry),
        }
    }

    fn shelve(&self, path: &Path, code: &[u8], store: &mut Store) -> Option<std::path::PathBuf> {
        let name = plain_file_name(&file_name(&path.with_extension("wasm")));
        let taken = store.list(FOLDER);
        let is_free = |name: &String| !taken.iter().any(|other| other.eq_ignore_ascii_case(name));
        let stored_as = format!("{FOLDER}/{}", with_numbers(name).find(is_free)?);
        let place = store.path(&stored_as)?;
        self.forget_listings();
        store.write_surely(&stored_as, code.to_vec()).then_some(place)
    }
}
