//! A cartridge's folder of art, sounds and other data.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use include_dir::{Dir, DirEntry, include_dir};

use super::manifest::{self, Manifest, Written};
use crate::audio::{Sample, Sound};
use crate::language::{self, Catalogue};
use crate::services::System;
use crate::video::Sheet;
use crate::{codec, plain_text};

/// The console's own ROM, whose sounds and help pages every other may use.
pub(crate) static CONSOLE_FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/roms/shelf");

/// Files by their path within the ROM, with `/` between folders.
pub(crate) type RomFiles = BTreeMap<String, Cow<'static, [u8]>>;

pub(crate) const LARGEST_CODE_BYTES: usize = 2 << 20;
/// How the name of the states of a ROM with its own code starts.
pub(crate) const CODE_STATES: &str = "wasm~";
/// The cartridge that plays the games of WASM-4.
pub(crate) const WASM4_ID: &str = "wasm4";

/// Whether the files include a program.
pub(crate) fn has_code(files: &RomFiles) -> bool {
    files.keys().any(|path| is_code(path))
}

fn is_code(path: &str) -> bool {
    !path.contains('/') && path.to_lowercase().ends_with(".wasm")
}

pub(crate) struct Rom {
    /// What it is launched by.
    pub(crate) name: String,
    /// What its states are filed under, which no other ROM's are.
    pub(crate) states_name: String,
    /// What its scores and replays are filed under.
    pub(crate) scores_name: String,
    pub(crate) manifest: Manifest,
    pub(crate) files: RomFiles,
    /// The files that differ from the built-in ROM's.
    replaced: BTreeSet<String>,
    sounds: RefCell<BTreeMap<String, Option<Sound>>>,
}

impl Rom {
    pub(crate) fn built_in(folder: &'static Dir) -> Self {
        fn collect(folder: &'static Dir, files: &mut RomFiles) {
            for entry in folder.entries() {
                match entry {
                    DirEntry::Dir(inner) => collect(inner, files),
                    DirEntry::File(file) => {
                        let parts: Vec<_> =
                            file.path().iter().map(|part| part.to_string_lossy()).collect();
                        files.insert(parts.join("/"), file.contents().into());
                    }
                }
            }
        }
        let mut files = RomFiles::new();
        collect(folder, &mut files);
        Self::new(files).expect("each built-in ROM has a manifest")
    }

    /// A ROM that comes with its program.
    pub(crate) fn new(files: RomFiles) -> Result<Self, String> {
        let written = Self::written_manifest(&files)?;
        Ok(Self::with_manifest(written.for_program(&written.cartridge()?)?, files))
    }

    pub(crate) fn with_manifest(manifest: Manifest, files: RomFiles) -> Self {
        Self {
            name: manifest.cartridge.clone(),
            states_name: manifest.cartridge.clone(),
            scores_name: manifest.cartridge.clone(),
            manifest,
            files,
            replaced: BTreeSet::new(),
            sounds: RefCell::default(),
        }
    }

    pub(crate) fn written_manifest(files: &RomFiles) -> Result<Written, String> {
        Written::parse(files.get(manifest::FILE).ok_or("it has no rom.toml")?)
    }

    /// A player's ROM, which falls back on this one for whatever it leaves out.
    pub(crate) fn overlaid(&self, own: RomFiles) -> Result<Self, String> {
        let manifest = Self::written_manifest(&own)?.over(self.manifest.clone())?;
        let mut rom = Self::with_manifest(manifest, self.files.clone());
        for (path, contents) in own {
            let path = self.spelling_of(&path);
            if self.files.get(&path) != Some(&contents) {
                self.check_replacement(&path, &contents)
                    .map_err(|cause| format!("{path}: {cause}"))?;
                rom.files.insert(path.clone(), contents);
                rom.replaced.insert(path);
            }
        }
        Ok(rom)
    }

    /// Tells this ROM from any other, whatever either is called.
    pub(crate) fn fingerprint(&self) -> u64 {
        let sums: Vec<_> =
            self.files.iter().map(|(path, file)| (path, crc32fast::hash(file))).collect();
        codec::fingerprint(&codec::encode(&sums))
    }

    /// Editors and other systems change the case of names.
    fn spelling_of(&self, path: &str) -> String {
        let known = self.files.keys().find(|known| known.eq_ignore_ascii_case(path)).cloned();
        let lower = path.to_lowercase();
        known.unwrap_or_else(|| if lower.starts_with("sounds/") { lower } else { path.to_owned() })
    }

    fn check_replacement(&self, path: &str, contents: &[u8]) -> Result<(), String> {
        if let Some(sound) = read_sound(path, contents) {
            return sound.map(drop);
        }
        let is_sheet = path.ends_with(".png") && !path.contains('/');
        let Some(original) = self.files.get(path).filter(|_| is_sheet) else { return Ok(()) };
        let size = |png| {
            Sheet::from_png(png)
                .map(|sheet| format!("{}x{}", sheet.bounds().width, sheet.bounds().height))
        };
        match (size(contents)?, size(original)?) {
            (found, wanted) if found != wanted => {
                Err(format!("this sheet must be {wanted}, but is {found}"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(|contents| &**contents)
    }

    /// Its one WebAssembly module. The error is the cause alone.
    pub(crate) fn code(&self) -> Result<&[u8], String> {
        let modules: Vec<_> = self.files.iter().filter(|(path, _)| is_code(path)).collect();
        match modules[..] {
            [(_, code)] if code.len() <= LARGEST_CODE_BYTES => Ok(code),
            [_] => Err(format!("its code is larger than {} MB", LARGEST_CODE_BYTES >> 20)),
            _ => Err(format!("it must hold one .wasm file, and has {}", modules.len())),
        }
    }

    /// Names the first sound that cannot be read. Those that can are kept for playing.
    pub(crate) fn check_sounds(&self) -> Result<(), String> {
        for (file, contents) in self.folder("sounds") {
            let Some((sound, (name, _))) = read_sound(file, contents).zip(file.rsplit_once('.'))
            else {
                continue;
            };
            let about = |cause| format!("sounds/{}: {cause}", plain_text::excerpt(file));
            // A WAV file sorts after the tune of its name, and so takes its place.
            self.sounds.borrow_mut().insert(name.to_owned(), Some(sound.map_err(about)?));
        }
        Ok(())
    }

    /// The files under `folder` in order, each with the rest of its path.
    pub(crate) fn folder(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().filter_map(move |(path, contents)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?, &**contents))
        })
    }

    /// Its own translation for the first of `codes` that it has one for, with that file's path.
    pub(crate) fn translation(&self, codes: &[String]) -> Option<(&str, &'static Catalogue)> {
        let (path, file) = codes.iter().find_map(|code| self.translation_file(code))?;
        Some((path, Catalogue::kept(file)))
    }

    pub(crate) fn translation_file(&self, code: &str) -> Option<(&str, &[u8])> {
        let code_of = |path: &str| language::code_of_file(path.strip_prefix("languages/")?);
        let is_for_code = |path: &str| code_of(&path.to_lowercase()).as_deref() == Some(code);
        let (path, file) = self.files.iter().find(|(path, _)| is_for_code(path))?;
        Some((path, file))
    }

    pub(crate) fn sheet(&self, name: &str) -> Result<Sheet, String> {
        let path = format!("{name}.png");
        let png = self.file(&path).ok_or_else(|| format!("the ROM has no {path}"))?;
        Sheet::from_png(png).map_err(|cause| format!("{path}: {cause}"))
    }

    pub(crate) fn sound(&self, name: &str, system: &dyn System) -> Option<Sound> {
        if let Some(known) = self.sounds.borrow().get(name) {
            return known.clone();
        }
        let mut paths = ["wav", "tune"].map(|extension| format!("sounds/{name}.{extension}"));
        if self.replaced.contains(&paths[1]) && !self.replaced.contains(&paths[0]) {
            paths.reverse();
        }
        let is_left_out = cfg!(target_arch = "wasm32") && self.file(&paths[0]) == Some(&[]);
        let own = if is_left_out {
            // The host is asked again until it has fetched it.
            let wav = system.recording(&format!("{}/{}", self.manifest.cartridge, paths[0]))?;
            read_sound(&paths[0], &wav).and_then(Result::ok)
        } else {
            paths.iter().find_map(|path| read_sound(path, self.file(path)?)?.ok())
        };
        let common = |path| read_sound(path, CONSOLE_FOLDER.get_file(path)?.contents())?.ok();
        let sound = own.or_else(|| paths.iter().map(String::as_str).find_map(common));
        self.sounds.borrow_mut().insert(name.to_owned(), sound.clone());
        sound
    }
}

/// None if `path` names no kind of sound.
fn read_sound(path: &str, contents: &[u8]) -> Option<Result<Sound, String>> {
    match path.rsplit_once('.')?.1 {
        "wav" => Some(Sample::from_wav(contents).map(Sound::Sample)),
        "tune" => Some(plain_text::decode(contents).parse().map(Sound::Tune)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {

    #[test]
    fn every_built_in_sheet_and_sound_can_be_read() {
        for rom in crate::testing::built_in_roms() {
            for (path, contents) in &rom.files {
                assert_eq!(rom.check_replacement(path, contents), Ok(()), "{}/{path}", rom.name);
            }
        }
    }
}
