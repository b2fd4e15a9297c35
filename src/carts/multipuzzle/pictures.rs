//! The picture in play, and where it came from.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::layout::TABLE;
use super::settings::OWN_COLOURS;
use crate::cartridge::Context;
use crate::language::{Phrase, phrase};
use crate::picture::{self, Fit, Framing, Indexed, Loader, Photo, PictureError, Progress, Sizing};
use crate::services::path_text;
use crate::video::{Font, Rgb};

const FOLDER: &str = "pictures";
pub(super) const FIRST: &str = "harbour";
const NAME_WIDTH: i32 = 150;
const BUILT_IN_TITLES: [Phrase; 5] = [
    phrase!("picture" => "Balloons"),
    phrase!("picture" => "Coast"),
    phrase!("picture" => "Harbour"),
    phrase!("picture" => "Peacock"),
    phrase!("picture" => "Spheres"),
];

pub(super) struct Picture {
    /// As in the `picture` setting.
    pub(super) name: String,
    /// What the album knows it by. A picture that stands in for another has that one's.
    pub(super) address: String,
    pub(super) photo: Photo,
    /// Slow to find, so it is kept.
    own_colours: OnceLock<Indexed>,
}

impl Picture {
    pub(super) fn new(name: String, photo: Photo) -> Self {
        Self { address: name.clone(), name, photo, own_colours: OnceLock::new() }
    }

    pub(super) fn in_own_colours(&self) -> &Indexed {
        self.own_colours.get_or_init(|| self.photo.in_own_colours())
    }

    /// The picture for a player who has chosen none.
    pub(super) fn first(framing: Framing, ctx: &Context) -> Result<Self, String> {
        let file = in_rom(ctx).find(|&(name, _)| name == FIRST).map_or(&[][..], |(_, file)| file);
        let photo = picture::from_bytes(file, fit(framing));
        Ok(Self::new(FIRST.to_owned(), photo.map_err(|why| format!("{FOLDER}/{FIRST}: {why}"))?))
    }

    /// In the colours that the palette and the settings call for.
    pub(super) fn indexed(&self, ctx: &Context) -> Indexed {
        let fixed = fixed_colours(ctx);
        fixed.map_or_else(|| self.in_own_colours().clone(), |fixed| self.photo.dithered_to(fixed))
    }
}

/// The colours that a picture must make do with, unless it may have its own.
pub(super) fn fixed_colours(ctx: &Context) -> Option<&[Rgb]> {
    (!ctx.palette.is_cga16() || !ctx.get(&OWN_COLOURS)).then(|| ctx.palette.colours())
}

pub(super) fn fit(framing: Framing) -> Fit {
    Fit { width: TABLE.width as u32, height: TABLE.height as u32, framing }
}

/// The ROM's pictures, each named without its extension.
pub(super) fn in_rom(ctx: &Context) -> impl Iterator<Item = (&str, &[u8])> {
    let files = ctx.rom().folder(FOLDER);
    files.map(|(name, file)| (name.rsplit_once('.').map_or(name, |(stem, _)| stem), file))
}

#[derive(Clone)]
pub(super) enum Source {
    Rom { name: String, file: Vec<u8> },
    File(PathBuf),
}

impl Source {
    /// What a value of the `picture` setting stands for.
    pub(super) fn named(name: &str, ctx: &Context) -> Self {
        match in_rom(ctx).find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((name, file)) => Self::Rom { name: name.to_owned(), file: file.to_vec() },
            None => Self::File(ctx.platform.files.typed_path(name)),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Rom { name, .. } => name.clone(),
            Self::File(path) => path_text(path),
        }
    }

    pub(super) fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub(super) fn read(
        &self,
        sizing: Sizing,
        loader: &Loader,
        progress: &Progress,
    ) -> Result<Photo, PictureError> {
        match self {
            Self::Rom { file, .. } => picture::from_bytes_as(file, sizing),
            Self::File(path) => loader.load_as(path, sizing, progress),
        }
    }
}

/// A picture's name for the player: a file's own, or one of the ROM's with a capital.
pub(super) fn title(name: &str, ctx: &Context) -> String {
    let path = ctx.platform.files.typed_path(name);
    let mut title =
        path.file_name().map_or(name.into(), |file| file.to_string_lossy()).into_owned();
    if let Some(initial) = title.get_mut(..1).filter(|_| in_rom(ctx).any(|(own, _)| own == name)) {
        initial.make_ascii_uppercase();
        let built_in = BUILT_IN_TITLES.iter().find(|known| known.english == title);
        title = built_in.map_or(title, Phrase::to_string);
    }
    Font::Bold.shortened(&title.replace(char::is_control, "?"), NAME_WIDTH).into_owned()
}
