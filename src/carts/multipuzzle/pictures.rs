//! The picture in play, where it came from, and those played before.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::layout::TABLE;
use super::rules::SIDES;
use super::settings::OWN_COLOURS;
use crate::cartridge::{Context, typed_path};
use crate::picture::{self, Fit, Framing, Indexed, Photo};
use crate::plain_text;
use crate::video::Font;

const FOLDER: &str = "pictures";
const FIRST: &str = "harbour";
const RECENT_FILE: &str = "recent-pictures.txt";
const MOST_RECENT: usize = 8;
const NAME_WIDTH: i32 = 150;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Picture {
    /// As in the `picture` setting.
    pub(super) name: String,
    photo: Photo,
    /// Slow to find, so it is kept.
    #[serde(skip)]
    own_colours: OnceLock<Indexed>,
}

impl Picture {
    pub(super) fn new(name: String, photo: Photo) -> Self {
        let own_colours = photo.in_own_colours().into();
        Self { name, photo, own_colours }
    }

    /// The picture for a player who has chosen none.
    pub(super) fn first(framing: Framing, ctx: &Context) -> Result<Self, String> {
        let file = in_rom(ctx).find(|&(name, _)| name == FIRST).map_or(&[][..], |(_, file)| file);
        let photo = picture::from_bytes(file, fit(framing));
        Ok(Self::new(FIRST.to_owned(), photo.map_err(|why| format!("{FOLDER}/{FIRST}: {why}"))?))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.photo.check()?;
        let is_thick_enough = self.photo.width.min(self.photo.height) >= *SIDES.end() as u32;
        if is_thick_enough { Ok(()) } else { Err("its picture is too small to cut".to_owned()) }
    }

    /// In the colours that the palette and the settings call for.
    pub(super) fn indexed(&self, ctx: &Context) -> Indexed {
        if ctx.palette.is_cga16() && ctx.get(&OWN_COLOURS) {
            self.own_colours.get_or_init(|| self.photo.in_own_colours()).clone()
        } else {
            self.photo.dithered_to(ctx.palette.colours())
        }
    }
}

pub(super) fn fit(framing: Framing) -> Fit {
    Fit { width: TABLE.width as u32, height: TABLE.height as u32, framing }
}

/// The ROM's pictures, each named without its extension.
pub(super) fn in_rom(ctx: &Context) -> impl Iterator<Item = (&str, &[u8])> {
    let files = ctx.rom().folder(FOLDER);
    files.map(|(name, file)| (name.rsplit_once('.').map_or(name, |(stem, _)| stem), file))
}

pub(super) enum Source {
    Rom { name: String, file: Vec<u8> },
    File(PathBuf),
}

impl Source {
    /// What a value of the `picture` setting stands for.
    pub(super) fn named(name: &str, ctx: &Context) -> Self {
        match in_rom(ctx).find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((name, file)) => Self::Rom { name: name.to_owned(), file: file.to_vec() },
            None => Self::File(typed_path(name)),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Rom { name, .. } => name.clone(),
            Self::File(path) => path.to_string_lossy().into_owned(),
        }
    }

    /// A file's path from the root, unless a line of text cannot hold it.
    pub(super) fn lasting_path(&self) -> Option<String> {
        let Self::File(path) = self else { return None };
        let text = std::path::absolute(path).ok()?.into_os_string().into_string().ok()?;
        (!text.contains(['\n', '\r'])).then_some(text)
    }
}

/// A picture's name for the player: a file's own, or one of the ROM's with a capital.
pub(super) fn title(name: &str, ctx: &Context) -> String {
    let mut title =
        Path::new(name).file_name().map_or(name.into(), |file| file.to_string_lossy()).into_owned();
    if let Some(initial) = title.get_mut(..1).filter(|_| in_rom(ctx).any(|(own, _)| own == name)) {
        initial.make_ascii_uppercase();
    }
    Font::Bold.shortened(&title.replace(char::is_control, "?"), NAME_WIDTH).into_owned()
}

/// The paths of the files last played, newest first.
pub(super) fn recent(ctx: &mut Context) -> Vec<String> {
    let text = plain_text::decode(&ctx.read_kept(RECENT_FILE).unwrap_or_default());
    text.lines().filter(|line| !line.is_empty()).take(MOST_RECENT).map(str::to_owned).collect()
}

pub(super) fn add_recent(path: String, ctx: &mut Context) {
    let mut paths = recent(ctx);
    if paths.first() != Some(&path) {
        paths.retain(|other| *other != path);
        paths.insert(0, path);
        paths.truncate(MOST_RECENT);
        ctx.keep(RECENT_FILE, (paths.join("\n") + "\n").into_bytes());
    }
}
