//! What is remembered of the player's pictures: which were played last, how they are framed, and
//! where their games are.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::pictures::{FIRST, Source};
use super::settings::PICTURE;
use crate::cartridge::{Context, Drawer};
use crate::codec::Record;
use crate::language::{Phrase, phrase};
use crate::picture::Crop;
use crate::plain_text;
use crate::services::path_text;

const RECENT_FILE: &str = "recent-pictures.txt";
const MOST_RECENT: usize = 8;
const MOST_FRAMES: usize = 500;

#[derive(Default, Serialize, Deserialize)]
struct Notes {
    /// The picture whose game is in the usual drawer: the one that was set before any was chosen.
    usual: Option<String>,
    /// The latest first.
    frames: Vec<Framed>,
    /// The folder that was last given to play through.
    folder: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Framed {
    address: String,
    /// The file's length, which tells when another picture has taken its name.
    bytes: u64,
    crop: Crop,
}

impl Record for Notes {
    const KIND: [u8; 4] = *b"PICS";
    const NOT_ONE: Phrase = phrase!("it is no file of notes on pictures");
    const VERSION: u16 = 1;
}

/// Pictures are known here by their address: a path from the root, or a name in the ROM.
pub(super) struct Album {
    /// The files last played, newest first.
    pub(super) recent: Vec<String>,
    folder: Option<PathBuf>,
    usual: String,
}

impl Album {
    pub(super) fn open(ctx: &mut Context) -> Self {
        let notes: Notes = ctx.store.load(&notes_name(ctx)).unwrap_or_default();
        let folder = notes.folder.map(|folder| ctx.platform.files.typed_path(&folder));
        let mut album = Self { recent: read_recent(ctx), folder, usual: FIRST.to_owned() };
        let set = Some(ctx.settings.get_stored(&PICTURE)).filter(|name| !name.is_empty());
        let set = set.map(|name| album.address(&Source::named(&name, ctx), ctx));
        if let Some(usual) = notes.usual.or(set) {
            album.usual = usual;
        }
        album
    }

    pub(super) fn address(&self, source: &Source, ctx: &Context) -> String {
        match source {
            // A recent one keeps its address even when its folder has gone.
            Source::File(path) if !self.recent.contains(&source.name()) => {
                path_text(&ctx.platform.files.lasting_path(path))
            }
            _ => source.name(),
        }
    }

    pub(super) fn drawer(&self, address: &str) -> Drawer {
        if address == self.usual {
            Drawer::Usual
        } else {
            Drawer::of("picture", address.as_bytes())
        }
    }

    pub(super) fn add_recent(&mut self, address: &str, ctx: &mut Context) {
        self.recent = read_recent(ctx);
        if self.recent.first().is_none_or(|newest| newest != address) {
            self.recent.retain(|other| other != address);
            self.recent.insert(0, address.to_owned());
            self.recent.truncate(MOST_RECENT);
            ctx.store.write(RECENT_FILE, (self.recent.join("\n") + "\n").into_bytes());
        }
    }

    /// Whether the picture is in the folder that is being played through.
    pub(super) fn is_in_folder(&self, address: &str, ctx: &Context) -> bool {
        let path = ctx.platform.files.typed_path(address);
        self.folder.as_deref().is_some_and(|folder| path.parent() == Some(folder))
    }

    pub(super) fn play_through(&mut self, folder: &Path, ctx: &mut Context) {
        let folder = ctx.platform.files.resolve(folder);
        ctx.store
            .update(&notes_name(ctx), |notes: &mut Notes| notes.folder = Some(path_text(&folder)));
        self.folder = Some(folder);
    }

    /// Makes it the picture that the cartridge starts with.
    pub(super) fn choose(&self, address: &str, ctx: &mut Context) {
        ctx.store.update(&notes_name(ctx), |notes: &mut Notes| {
            notes.usual.get_or_insert_with(|| self.usual.clone());
        });
        ctx.set(&PICTURE, address.to_owned());
    }
}

/// How the player has framed the picture.
pub(super) fn crop_of(address: &str, ctx: &mut Context) -> Option<Crop> {
    let (notes, bytes) = (ctx.store.load::<Notes>(&notes_name(ctx))?, length(address, ctx));
    let is_it = |framed: &&Framed| framed.address == address && framed.bytes == bytes;
    notes.frames.iter().find(is_it).map(|framed| framed.crop)
}

pub(super) fn set_crop(address: &str, crop: Option<Crop>, ctx: &mut Context) {
    let bytes = length(address, ctx);
    let framed = crop.map(|crop| Framed { address: address.to_owned(), bytes, crop });
    ctx.store.update(&notes_name(ctx), |Notes { frames, .. }| {
        frames.retain(|other| other.address != address);
        frames.splice(..0, framed);
        frames.truncate(MOST_FRAMES);
    });
}

fn length(address: &str, ctx: &Context) -> u64 {
    match Source::named(address, ctx) {
        Source::Rom { file, .. } => file.len() as u64,
        Source::File(path) => ctx.platform.files.info(&path).map_or(0, |info| info.bytes),
    }
}

fn notes_name(ctx: &Context) -> String {
    format!("states/{}.pictures", ctx.rom().states_name)
}

fn read_recent(ctx: &mut Context) -> Vec<String> {
    let text = plain_text::decode(&ctx.store.read(RECENT_FILE).unwrap_or_default());
    text.lines().filter(|line| !line.is_empty()).take(MOST_RECENT).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_notes_have_the_shape_of_their_version() {
        crate::formats::assert_record_unchanged::<super::Notes, ()>("multipuzzle-pictures");
    }
}
