//! What the requester shows of a folder, and in what order.

use std::cmp::Reverse;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::Purpose;
use crate::calendar::Stamp;
use crate::cartridge::Context;
use crate::cartridge::settings::{ALL_FILES, BY_DATE};
use crate::language::tr;
use crate::picture::Guess;
use crate::services::{FolderEntry, Place, file_name};

/// So many files of a folder are looked into, where their names tell nothing. The rest are listed.
const MOST_LOOKED_INTO: usize = 300;

pub(super) struct Entry {
    pub(super) path: PathBuf,
    pub(super) is_folder: bool,
    /// Its name as it is shown and typed.
    pub(super) label: String,
    lower_case: String,
    /// When it was last changed, if the listing goes by that.
    modified: Option<u64>,
}

#[derive(Default)]
pub(super) struct Listing {
    pub(super) folder: PathBuf,
    pub(super) entries: Vec<Entry>,
}

impl Listing {
    /// The error is the cause alone.
    pub(super) fn read(folder: &Path, purpose: Purpose, ctx: &Context) -> Result<Self, String> {
        let (files, mut looks_left) = (&ctx.platform.files, 0..MOST_LOOKED_INTO);
        let folder = files.resolve(folder);
        let mut found = files.read_folder(&folder)?;
        let mut might_open = |path: &Path| match (purpose, Guess::by_name(path)) {
            (Purpose::Save, _) | (Purpose::Open, Guess::Unknown) => true,
            (Purpose::OpenPicture, Guess::Picture) => true,
            (Purpose::OpenPicture, Guess::Unknown) => {
                looks_left.next().is_none() || ctx.platform.pictures.recognise(path).is_ok()
            }
            _ => false,
        };
        if !ctx.get(&ALL_FILES) {
            found.retain(|entry| entry.is_folder || might_open(&entry.path));
        }
        let is_by_date = ctx.get(&BY_DATE);
        let entry = |FolderEntry { path, name, is_folder }| {
            let mut label = name.replace(char::is_control, "?");
            label.extend(is_folder.then_some(MAIN_SEPARATOR));
            let modified = is_by_date.then(|| files.info(&path).map_or(0, |info| info.modified));
            Entry { path, is_folder, lower_case: label.to_lowercase(), label, modified }
        };
        let mut entries: Vec<Entry> = found.into_iter().map(entry).collect();
        entries.sort_by_key(|entry| (!entry.is_folder, Reverse(entry.modified)));
        Ok(Self { folder, entries })
    }

    pub(super) fn rows(&self, ctx: &Context) -> Vec<String> {
        let offset = ctx.platform.system.utc_offset_seconds();
        let row = |entry: &Entry| match entry.modified {
            None | Some(0) => entry.label.clone(),
            Some(seconds) => {
                format!(
                    "{}\t{}",
                    entry.label,
                    Stamp(seconds.saturating_mul(1_000_000)).date(offset)
                )
            }
        };
        self.entries.iter().map(row).collect()
    }

    pub(super) fn first_starting_with(&self, typed: &str) -> Option<usize> {
        let typed = typed.to_lowercase();
        self.entries.iter().position(|entry| entry.lower_case.starts_with(&typed))
    }
}

/// The host's places, each with its name for the player.
pub(super) fn places(ctx: &Context) -> Vec<(String, PathBuf)> {
    let named = ctx.platform.files.places().into_iter().map(|place| match place {
        Place::Pictures(path) => (tr!("folder" => "Pictures").to_owned(), path),
        Place::Downloads(path) => (tr!("folder" => "Downloads").to_owned(), path),
        Place::Desktop(path) => (tr!("folder" => "Desktop").to_owned(), path),
        Place::Drive(path) if path == Path::new("/") => {
            (tr!("folder" => "Computer").to_owned(), path)
        }
        Place::Drive(path) => (file_name(&path).replace(char::is_control, "?"), path),
    });
    named.collect()
}
