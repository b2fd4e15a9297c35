//! What an update has drawn, as a list of shapes.
//!
//! A state holds it, so that a loaded game shows at once. It is far smaller than its pixels, and
//! its words stay words for scripts and screen readers.

use serde::{Deserialize, Serialize};

use super::assets::Assets;
use super::words;
use crate::geometry::{Point, Rect};
use crate::video::{Bank, Colour, Font, Frame, Rgb, SCREEN, Sheet, Sprite};
use crate::wasm::sandbox::Fault;

const MOST_SHAPES: usize = 16_384;
const MOST_TEXTS: usize = 512;
const MOST_BANKS: usize = 4;
/// Covering the frame 32 times.
const MOST_PIXELS: u64 = 32 * (SCREEN.width * SCREEN.height) as u64;
const FONTS: [Font; 4] = [Font::Big, Font::Small, Font::Bold, Font::Tiny];

/// Their numbers are small, so that no sum of them overflows.
pub(super) type Place = [i16; 2];
pub(super) type Area = [i16; 4];
/// A colour, and 16 more for each bank after the palette's.
pub(super) type Ink = u8;

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Shape {
    Bank(Vec<Rgb>),
    Recolour { from: u8, to: Ink },
    Fill(Area, Ink),
    Outline(Area, Ink),
    Line(Place, Place, Ink),
    Text { text: String, at: Place, font: u8, ink: Ink },
    Sprite { sheet: u8, source: Area, at: Place, is_mirrored: bool, is_flipped: bool },
    Pixels { indices: Vec<u8>, width: u16, at: Place },
}

impl Shape {
    /// How many pixels' worth of drawing it is.
    pub(super) fn pixels(&self) -> u64 {
        let shown = |area: Rect| {
            let part = area.intersection(SCREEN);
            if part.is_empty() { 0 } else { (part.width * part.height) as u64 }
        };
        match *self {
            Self::Bank(_) | Self::Recolour { .. } => 0,
            Self::Fill(area, _) => shown(rect(area)),
            Self::Outline(area, _) => {
                shown(rect(area)).min(2 * (SCREEN.width + SCREEN.height) as u64)
            }
            Self::Line(from, to, _) => from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).into(),
            Self::Text { ref text, font, .. } => {
                let width = font_numbered(font).map_or(0, |font| font.width(text));
                8 * (width as u64 + text.len() as u64)
            }
            Self::Sprite { source: [.., width, height], at: [x, y], .. } => {
                shown(rect([x, y, width, height]))
            }
            // These take room in a state as well.
            Self::Pixels { ref indices, .. } => 8 * indices.len() as u64,
        }
    }
}

pub(super) fn font_numbered(number: u8) -> Option<Font> {
    FONTS.get(usize::from(number)).copied()
}

fn point([x, y]: Place) -> Point {
    Point::new(x.into(), y.into())
}

fn rect([x, y, width, height]: Area) -> Rect {
    Rect::new(x.into(), y.into(), width.into(), height.into())
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Picture {
    shapes: Vec<Shape>,
    #[serde(skip)]
    used: Used,
}

#[derive(Clone, Default)]
struct Used {
    banks: usize,
    texts: usize,
    pixels: u64,
}

impl Picture {
    pub(super) fn add(&mut self, shape: Shape) -> Result<(), Fault> {
        let used = &mut self.used;
        used.banks += usize::from(matches!(shape, Shape::Bank(_)));
        used.texts += usize::from(matches!(shape, Shape::Text { .. }));
        used.pixels += shape.pixels();
        self.shapes.push(shape);
        let limit = if self.shapes.len() > MOST_SHAPES {
            format!("{MOST_SHAPES} shapes")
        } else if used.banks > MOST_BANKS {
            format!("{MOST_BANKS} sets of colours")
        } else if used.texts > MOST_TEXTS {
            format!("{MOST_TEXTS} texts")
        } else if used.pixels > MOST_PIXELS {
            format!("{MOST_PIXELS} pixels")
        } else {
            return Ok(());
        };
        Err(Fault(format!("went past the {limit} that one picture may have")))
    }

    /// The first ink that has no colour yet.
    pub(super) fn next_ink(&self) -> Ink {
        16 * (self.used.banks as u8 + 1)
    }

    /// For one from a file. None if no update could have drawn it.
    pub(super) fn checked(self) -> Option<Self> {
        let mut checked = Self::default();
        self.shapes.into_iter().try_for_each(|shape| checked.add(shape)).ok()?;
        Some(checked)
    }

    pub(super) fn draw(&self, frame: &mut Frame, assets: &Assets) {
        let mut brush = Brush { banks: Vec::new(), inks: std::array::from_fn(|ink| ink as Ink) };
        for shape in &self.shapes {
            brush.draw(shape, frame, assets);
        }
    }
}

/// What earlier shapes have set for later ones.
struct Brush {
    banks: Vec<Bank>,
    /// What each of a sheet's colours is drawn in.
    inks: [Ink; 16],
}

impl Brush {
    fn colour(&self, ink: Ink) -> Colour {
        let bank = usize::from(ink / 16).checked_sub(1).and_then(|index| self.banks.get(index));
        bank.map_or(Colour::nth(ink), |&bank| Colour::nth(ink).in_bank(bank))
    }

    fn recoloured<'a>(&self, mut sprite: Sprite<'a>) -> Sprite<'a> {
        for (from, to) in (0..).zip(self.inks).filter(|(from, to)| from != to) {
            sprite = sprite.recoloured(Colour::nth(from), self.colour(to));
        }
        sprite
    }

    fn draw(&mut self, shape: &Shape, frame: &mut Frame, assets: &Assets) {
        match *shape {
            Shape::Bank(ref colours) => self.banks.push(frame.load_bank(colours)),
            Shape::Recolour { from, to } => self.inks[usize::from(from % 16)] = to,
            Shape::Fill(area, ink) => frame.fill(rect(area), self.colour(ink)),
            Shape::Outline(area, _) if rect(area).is_empty() => {}
            Shape::Outline(area, ink) => frame.outline(rect(area), self.colour(ink)),
            Shape::Line(from, to, ink) => frame.line(point(from), point(to), self.colour(ink)),
            Shape::Text { ref text, at, font, ink } => {
                let font = font_numbered(font).unwrap_or(Font::Big);
                words::draw(frame, text, point(at), font, self.colour(ink));
            }
            Shape::Sprite { sheet, source, at, is_mirrored, is_flipped } => {
                let Some(sheet) = assets.sheet(sheet) else { return };
                let mut sprite = self.recoloured(sheet.part(rect(source)));
                if is_mirrored {
                    sprite = sprite.mirrored();
                }
                if is_flipped {
                    sprite = sprite.flipped();
                }
                frame.sprite(sprite, point(at));
            }
            Shape::Pixels { ref indices, width, at } => {
                let sheet = Sheet::from_indices(width.into(), indices);
                frame.sprite(self.recoloured(sheet.whole()), point(at));
            }
        }
    }
}
