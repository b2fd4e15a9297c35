//! The cartridges that can be run: the built-in ones, and players' ROMs for them.
//!
//! A ROM is read only as far as it is needed: not at all until the shelf is shown, then its
//! manifest, then its label and its translation, and the rest when it is run.

mod code;
mod names;
pub(crate) mod pack;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use self::code::title_of;
use self::names::Installed;
use crate::cartridge::manifest::{self, Manifest, Written};
use crate::cartridge::{Entry, LABEL_SIZE, Label, Rom, has_code};
use crate::language::{self, Catalogue};
use crate::services::Files;
use crate::store::Store;
use crate::video::Sheet;

const LABEL: &str = "label.png";
const SHELF_ID: &str = "shelf";
const MOST_NAMES_SHOWN: usize = 12;

pub(crate) struct Library {
    pub(crate) built_in: Vec<Entry>,
    files: Arc<dyn Files>,
    listings: RefCell<Option<Rc<[Listing]>>>,
    /// For each listing with its own code that has been asked after, what its states are filed under.
    hashed_names: RefCell<BTreeMap<String, Option<String>>>,
}

/// What the shelf knows of a cartridge.
pub(crate) struct Listing {
    pub(crate) name: String,
    pub(crate) manifest: Manifest,
    /// None for one with its own code.
    base: Option<Rc<Rom>>,
    /// None for a built-in one.
    path: Option<PathBuf>,
}

impl Listing {
    /// Whether running it might give the cartridge `id`, which for own code its imports decide.
    pub(crate) fn may_be(&self, id: &str) -> bool {
        self.base.is_none() || self.manifest.cartridge == id
    }

    /// Its own translation for the first of `codes` that it has one for. Nothing keeps this copy.
    pub(crate) fn translation(
        &self,
        files: &(dyn Files + 'static),
        codes: &[String],
    ) -> Option<Catalogue> {
        let path = self.path.as_ref().filter(|path| !code::is_bare(files, path));
        let file_for = |code: &String| {
            let name = format!("{}/{code}.po", language::FOLDER);
            let own = path.and_then(|path| pack::peek(files, path, &name).ok()?);
            let of_base = || self.base.as_ref()?.translation_file(code).map(|(_, file)| file);
            own.as_deref().or_else(of_base).map(Catalogue::read)
        };
        codes.iter().find_map(file_for)
    }

    pub(crate) fn label(&self, files: &(dyn Files + 'static)) -> Option<Label> {
        let own = self.path.as_ref().and_then(|path| pack::peek(files, path, LABEL).ok()?);
        let own = own.and_then(|png| Sheet::from_png_within(&png, LABEL_SIZE).ok());
        let drawn = own.or_else(|| self.base.as_ref()?.sheet("label").ok());
        drawn.map(Label::from).or_else(|| {
            let own = pack::read(files, self.path.as_ref()?).ok()?;
            code::label(Rom::with_manifest(self.manifest.clone(), own).code().ok()?)
        })
    }
}

impl Library {
    pub(crate) fn new(built_in: Vec<Entry>, files: Arc<dyn Files>) -> Self {
        Self { built_in, files, listings: RefCell::default(), hashed_names: RefCell::default() }
    }

    pub(crate) fn built_in(&self, id: &str) -> Option<&Entry> {
        self.built_in.iter().find(|entry| entry.id().eq_ignore_ascii_case(id))
    }

    /// The built-in cartridges, then the player's. The store tells of any that is unusable.
    pub(crate) fn listings(&self, store: &mut Store) -> Rc<[Listing]> {
        let gather = || {
            let mut listings = Vec::from_iter(self.built_in.iter().map(|entry| Listing {
                name: entry.rom.name.clone(),
                manifest: entry.rom.manifest.clone(),
                base: Some(entry.rom.clone()),
                path: None,
            }));
            let installed = self.installed(store);
            self.carry_saves_over(&installed, store);
            for rom in installed.into_iter().filter(|rom| pack::is_rom(&*self.files, &rom.path)) {
                match self.list(&rom) {
                    Ok(listing) => listings.push(listing),
                    Err(why) => store.leave_untouched(&rom.stored_as, &why),
                }
            }
            listings.into()
        };
        self.listings.borrow_mut().get_or_insert_with(gather).clone()
    }

    /// The player's ROMs have changed.
    pub(crate) fn forget_listings(&self) {
        self.listings.take();
        self.hashed_names.take();
    }

    /// Whether `name` is what a cartridge is run by.
    pub(crate) fn has(&self, name: &str, store: &Store) -> bool {
        self.built_in(name).is_some() || self.find_installed(name, store).is_some()
    }

    /// The cartridge of that name, or else the ROM at that path. The error names it.
    pub(crate) fn find(&self, name: &Path, store: &mut Store) -> Result<Entry, String> {
        let word = name.to_string_lossy();
        if let Some(entry) = self.built_in(&word) {
            return Ok(entry.clone());
        }
        let opened = match self.find_installed(&word, store) {
            Some(rom) => self.open(&rom.path, store),
            None if self.files.exists(name) => self.open(name, store),
            None => Err(format!("no such ROM or cartridge; there are {}", self.names(store))),
        };
        opened.map_err(|why| format!("{}: {why}", name.display()))
    }

    /// Reads a ROM folder or pack. The error is the cause alone.
    pub(crate) fn open(&self, path: &Path, store: &mut Store) -> Result<Entry, String> {
        let own = pack::read(&*self.files, path)?;
        if has_code(&own) {
            return self.open_code(path, own, store);
        }
        let base = self.base_of(&Rom::written_manifest(&own)?)?;
        let mut rom = base.rom.overlaid(own)?;
        (rom.name, rom.states_name) = self.name(path, base.id(), store);
        Ok(base.with_rom(rom))
    }

    fn list(&self, rom: &Installed) -> Result<Listing, String> {
        let (name, path) = (rom.name.clone(), Some(rom.path.clone()));
        if code::is_bare(&*self.files, &rom.path) {
            return Ok(Listing {
                name,
                manifest: code::bare_manifest(&rom.path),
                base: None,
                path,
            });
        }
        let written = self.written_manifest(&rom.path)?;
        match self.base_of(&written).map(|base| base.rom.clone()) {
            Ok(base) => {
                let manifest = written.over(base.manifest.clone())?;
                Ok(Listing { name, manifest, base: Some(base), path })
            }
            Err(why) => {
                let own = pack::read(&*self.files, &rom.path).ok().filter(has_code).ok_or(why)?;
                Ok(Listing { name, manifest: self.manifest_for_code(&own)?, base: None, path })
            }
        }
    }

    fn written_manifest(&self, path: &Path) -> Result<Written, String> {
        let file = pack::peek(&*self.files, path, manifest::FILE)?;
        Written::parse(&file.ok_or(format!("it has no {}", manifest::FILE))?)
    }

    fn base_of(&self, written: &Written) -> Result<&Entry, String> {
        let id = written.cartridge()?;
        self.built_in(&id).ok_or_else(|| {
            let ids: Vec<&str> = self.built_in.iter().map(Entry::id).collect();
            format!("it is for the cartridge `{id}`, which is none of {}", ids.join(", "))
        })
    }

    fn names(&self, store: &mut Store) -> String {
        let listings = self.listings(store);
        let names = listings.iter().take(MOST_NAMES_SHOWN).map(|listing| &*listing.name);
        let more = (listings.len() > MOST_NAMES_SHOWN).then_some("and more");
        names.chain(more).collect::<Vec<_>>().join(", ")
    }
}
