//! A cartridge's folder of art, sounds and other data.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use include_dir::{Dir, DirEntry, include_dir};
use serde::Deserialize;

use crate::audio::{Sample, Sound};
use crate::plain_text;
use crate::video::{Folding, Sheet};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/roms");

/// Files by their path within the ROM, with `/` between folders.
pub(crate) type RomFiles = BTreeMap<String, Cow<'static, [u8]>>;

pub(crate) struct Rom {
    /// What it is launched by, and what its states are filed under.
    pub(crate) name: String,
    pub(crate) manifest: Manifest,
    pub(crate) files: RomFiles,
    /// The files that differ from the built-in ROM's.
    replaced: BTreeSet<String>,
    sounds: RefCell<BTreeMap<String, Option<Sound>>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Manifest {
    /// The id of the program that plays this ROM.
    pub(crate) cartridge: String,
    pub(crate) title: String,
    pub(crate) year: Option<u16>,
    pub(crate) machine: String,
    /// Who wrote the original.
    pub(crate) author: Option<String>,
    pub(crate) blurb: String,
    pub(crate) palette: String,
    pub(crate) folding: Folding,
}

/// `rom.toml` as it is written: all but the cartridge may be left out.
#[derive(Deserialize)]
struct WrittenManifest {
    cartridge: String,
    title: Option<String>,
    year: Option<u16>,
    machine: Option<String>,
    author: Option<String>,
    blurb: Option<String>,
    palette: Option<String>,
    folding: Option<Folding>,
}

impl WrittenManifest {
    fn read(files: &RomFiles) -> Result<Self, String> {
        let text = plain_text::decode(files.get(Rom::MANIFEST).ok_or("it has no rom.toml")?);
        let written: Self = toml_edit::de::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            format!("rom.toml, line {}: {}", before.matches('\n').count() + 1, error.message())
        })?;
        let folds_too_far = |Folding { four, two }: &Folding| {
            four.iter().any(|&to| to > 3) || two.iter().any(|&to| to > 1)
        };
        if written.folding.as_ref().is_some_and(folds_too_far) {
            return Err(
                "rom.toml: `four` takes numbers from 0 to 3, and `two` takes 0 and 1".to_owned()
            );
        }
        Ok(written)
    }

    fn over(self, base: Manifest) -> Manifest {
        Manifest {
            cartridge: self.cartridge,
            title: self.title.unwrap_or(base.title),
            year: self.year.or(base.year),
            machine: self.machine.unwrap_or(base.machine),
            author: self.author.or(base.author),
            blurb: self.blurb.unwrap_or(base.blurb),
            palette: self.palette.unwrap_or(base.palette),
            folding: self.folding.unwrap_or(base.folding),
        }
    }
}

impl Rom {
    pub(crate) const MANIFEST: &str = "rom.toml";

    pub(crate) fn built_in(id: &str) -> Self {
        fn collect(folder: &'static Dir, files: &mut RomFiles) {
            for entry in folder.entries() {
                match entry {
                    DirEntry::Dir(inner) => collect(inner, files),
                    DirEntry::File(file) => {
                        let parts: Vec<_> =
                            file.path().iter().skip(1).map(|part| part.to_string_lossy()).collect();
                        files.insert(parts.join("/"), file.contents().into());
                    }
                }
            }
        }
        let mut files = RomFiles::new();
        BUILT_IN.get_dir(id).into_iter().for_each(|folder| collect(folder, &mut files));
        Self::new(files).expect("each built-in cartridge has its ROM")
    }

    pub(crate) fn new(files: RomFiles) -> Result<Self, String> {
        let written = WrittenManifest::read(&files)?;
        let name = written.cartridge.clone();
        let plain = Manifest {
            cartridge: name.clone(),
            title: name.clone(),
            year: None,
            machine: "mode4".to_owned(),
            author: None,
            blurb: String::new(),
            palette: "cga16".to_owned(),
            folding: Folding {
                four: [0, 1, 1, 2, 1, 1, 1, 2, 1, 1, 2, 2, 2, 2, 3, 3],
                two: [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1],
            },
        };
        Ok(Self {
            name,
            manifest: written.over(plain),
            files,
            replaced: BTreeSet::new(),
            sounds: RefCell::default(),
        })
    }

    /// The id of the cartridge that a player's ROM is for.
    pub(crate) fn cartridge_of(files: &RomFiles) -> Result<String, String> {
        WrittenManifest::read(files).map(|written| written.cartridge)
    }

    /// A player's ROM, which falls back on this one for whatever it leaves out.
    pub(crate) fn overlaid(&self, name: String, own: RomFiles) -> Result<Self, String> {
        let manifest = WrittenManifest::read(&own)?.over(self.manifest.clone());
        let mut rom = Self {
            name,
            manifest,
            files: self.files.clone(),
            replaced: BTreeSet::new(),
            sounds: RefCell::default(),
        };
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

    /// The files under `folder` in order, each with the rest of its path.
    pub(crate) fn folder(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().filter_map(move |(path, contents)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?, &**contents))
        })
    }

    /// Whether a player's ROM has changed anything under `folder`.
    pub(crate) fn replaces(&self, folder: &str) -> bool {
        self.replaced.iter().any(|path| path.starts_with(&format!("{folder}/")))
    }

    pub(crate) fn sheet(&self, name: &str) -> Result<Sheet, String> {
        let path = format!("{name}.png");
        let png = self.file(&path).ok_or_else(|| format!("the ROM has no {path}"))?;
        Sheet::from_png(png).map_err(|cause| format!("{path}: {cause}"))
    }

    pub(crate) fn sound(&self, name: &str) -> Option<Sound> {
        let read = || {
            let mut paths = ["wav", "tune"].map(|extension| format!("sounds/{name}.{extension}"));
            paths.sort_by_key(|path| !self.replaced.contains(path));
            paths.iter().find_map(|path| read_sound(path, self.file(path)?)?.ok())
        };
        self.sounds.borrow_mut().entry(name.to_owned()).or_insert_with(read).clone()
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
impl Rom {
    pub(crate) fn all_built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.dirs().map(|folder| Self::built_in(&folder.path().to_string_lossy()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_sheet_and_sound_can_be_read() {
        for rom in Rom::all_built_in() {
            for (path, contents) in &rom.files {
                assert_eq!(rom.check_replacement(path, contents), Ok(()), "{}/{path}", rom.name);
            }
        }
    }
}
