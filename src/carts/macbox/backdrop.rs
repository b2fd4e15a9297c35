//! The background patterns: the built-in ones, then tiles cut from the player's own picture.

use std::path::PathBuf;
use std::rc::Rc;

use super::art::{Art, PATTERN_COUNT};
use super::settings::{PATTERN, PATTERN_FILE};
use crate::cartridge::{Context, Job};
use crate::geometry::Rect;
use crate::picture::{Fit, Framing, PictureError, Progress};
use crate::ui::Image;
use crate::video::{Bank, Frame, SCREEN};

/// A picture of this name in the console's folder is used unless another has been chosen.
const USUAL_FILE: &str = "MacBox Patterns";
/// Of a larger picture, the middle is used.
const LARGEST_FILE: Fit = Fit { width: 2048, height: 512, framing: Framing::Whole };
const LARGEST_TILE: i32 = 128;
const SHEET_TILE: i32 = 64;
const MOST_TILES: i32 = 256;

#[derive(Clone)]
pub(super) struct Patterns {
    art: Rc<Art>,
    own: Option<Rc<Image>>,
}

impl Patterns {
    pub(super) fn count(&self) -> usize {
        PATTERN_COUNT + self.own.as_ref().map_or(0, |own| tiles(own.sheet.bounds()).count())
    }

    /// Loads the colours of the player's tiles for this frame.
    pub(super) fn load(&self, frame: &mut Frame) -> Bank {
        self.own.as_ref().map_or(Bank::CARTRIDGE, |own| own.load(frame))
    }

    /// Covers `area` with a pattern, or with the first if there is no such one.
    pub(super) fn draw(&self, frame: &mut Frame, index: usize, bank: Bank, area: Rect) {
        let own = self.own.as_ref().zip(index.checked_sub(PATTERN_COUNT)).and_then(|(own, nth)| {
            Some(own.sheet.part(tiles(own.sheet.bounds()).nth(nth)?).in_bank(bank))
        });
        let built_in = self.art.pattern(if index < PATTERN_COUNT { index } else { 0 });
        frame.tile(own.unwrap_or(built_in), area);
    }
}

/// A small picture is one tile, a strip is a row of squares, and any other is a sheet of them.
fn tiles(picture: Rect) -> impl Iterator<Item = Rect> {
    let Rect { width, height, .. } = picture;
    let (short, long) = (width.min(height), width.max(height));
    let (across, down) = match short {
        _ if long <= LARGEST_TILE && long < 2 * short => (width, height),
        ..=LARGEST_TILE => (short, short),
        _ => (SHEET_TILE, SHEET_TILE),
    };
    let places = Rect::new(0, 0, width / across, height / down).points().take(MOST_TILES as usize);
    places.map(move |place| Rect::new(place.x * across, place.y * down, across, down))
}

/// A pattern file that has been read, or why it could not be.
pub(super) struct Loaded {
    pub(super) path: PathBuf,
    pub(super) image: Result<Image, PictureError>,
    /// Whether the player has just picked it in the file requester.
    pub(super) is_picked: bool,
}

pub(super) struct Backdrop {
    pub(super) patterns: Patterns,
    /// The pattern being tried out, while Change Background is open.
    pub(super) trial: Option<usize>,
    loading: Option<Job<Loaded>>,
}

impl Backdrop {
    pub(super) fn new(art: Rc<Art>, ctx: &Context) -> Self {
        let mut backdrop =
            Self { patterns: Patterns { art, own: None }, trial: None, loading: None };
        backdrop.reload(ctx);
        backdrop
    }

    /// Reads the remembered file, for the palette now in use.
    pub(super) fn reload(&mut self, ctx: &Context) {
        let chosen = Some(ctx.get(&PATTERN_FILE)).filter(|path| !path.is_empty());
        let usual = || {
            let is_usual = |name: &String| name.split('.').next() == Some(USUAL_FILE);
            ctx.store.path(&ctx.store.list("").into_iter().find(is_usual)?)
        };
        if let Some(path) = chosen.map(|path| ctx.platform.files.typed_path(&path)).or_else(usual) {
            self.start(path, false, ctx);
        }
    }

    pub(super) fn try_file(&mut self, path: PathBuf, ctx: &Context) {
        self.start(path, true, ctx);
    }

    fn start(&mut self, path: PathBuf, is_picked: bool, ctx: &Context) {
        let (palette, pictures) = (ctx.palette.clone(), ctx.platform.pictures.clone());
        self.loading = Some(Job::start(&ctx.platform, move || {
            let image = pictures
                .load_unscaled(&path, LARGEST_FILE, &Progress::default())
                .map(|photo| Image::of(&photo, &palette));
            Loaded { path, image, is_picked }
        }));
    }

    pub(super) const fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub(super) fn finish_loading(&mut self) -> Option<Loaded> {
        let loaded = Job::finish(&mut self.loading)?;
        if let Ok(image) = &loaded.image {
            self.patterns.own = Some(Rc::new(image.clone()));
        }
        Some(loaded)
    }

    pub(super) fn chosen(&self, ctx: &Context) -> usize {
        self.trial.unwrap_or_else(|| usize::from(ctx.get(&PATTERN)) - 1)
    }

    pub(super) fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let bank = self.patterns.load(frame);
        self.patterns.draw(frame, self.chosen(ctx), bank, SCREEN);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_cut_by_its_shape() {
        let cut = |width, height| {
            let tiles: Vec<Rect> = tiles(Rect::new(0, 0, width, height)).collect();
            (tiles.len(), tiles[0].width, tiles[0].height)
        };
        assert_eq!(cut(1, 1), (1, 1, 1));
        assert_eq!(cut(48, 32), (1, 48, 32));
        assert_eq!(cut(96, 32), (3, 32, 32));
        assert_eq!(cut(16, 330), (20, 16, 16));
        assert_eq!(cut(320, 200), (15, 64, 64));
        assert_eq!(cut(2048, 1), (256, 1, 1));
    }
}
