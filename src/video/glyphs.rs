//! The shapes of the fonts' letters, each read when it is first needed.
//!
//! A sheet in `fonts/` has 16 squares a row: U+0000 to U+017F, and then [`EXTRAS`]. Where those of
//! the two fixed fonts are blank, the glyph comes from a crate.

use std::sync::OnceLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::iso_8859_1::FONT_4X6;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{self as eg, OriginDimensions};
use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

use super::{Font, Sheet};
use crate::geometry::Point;

/// Rows above the capitals, for their accents.
pub(super) const ACCENT_ROWS: i32 = 3;
/// The side of a glyph's square, here and in the sheets.
pub(super) const CELL: usize = 12;
const COLUMNS: usize = 16;
const LATIN_SQUARES: usize = 0x180;
const NARROW_SPACE: char = '\u{202F}';
const EXTRAS: [char; COLUMNS] =
    ['Ș', 'ș', 'Ț', 'ț', 'ẞ', '‘', '’', '‚', '“', '”', '„', '–', '—', '…', '€', NARROW_SPACE];

pub(super) struct Glyph {
    /// The lowest bit is the leftmost pixel.
    pub(super) rows: Rows,
    pub(super) advance: i32,
}

type Rows = [u16; CELL];

/// None for a character that the fonts lack.
pub(super) fn find(font: Font, character: char) -> Option<&'static Glyph> {
    const SQUARES: usize = LATIN_SQUARES + EXTRAS.len();
    static GLYPHS: [[OnceLock<Glyph>; SQUARES]; 4] =
        [const { [const { OnceLock::new() }; SQUARES] }; 4];
    let square = match character as usize {
        code @ ..LATIN_SQUARES => code,
        _ => LATIN_SQUARES + EXTRAS.iter().position(|&extra| extra == character)?,
    };
    Some(GLYPHS[font as usize][square].get_or_init(|| read(font, character, square)))
}

fn read(font: Font, character: char, square: usize) -> Glyph {
    let space = match font {
        Font::Big => 8,
        Font::Small | Font::Bold => 3,
        Font::Tiny => 4,
    };
    if character == NARROW_SPACE {
        return Glyph { rows: Rows::default(), advance: (space + 1) / 2 };
    }
    let rows = from_sheet(font, square);
    let width = width_of(rows);
    let (rows, advance) = match font {
        Font::Big if width == 0 => (from_8x8(character), space),
        Font::Tiny if width == 0 => (from_4x6(character), space),
        Font::Big => (rows, space),
        // Three pixels cannot hold the likes of Œ.
        Font::Tiny => (rows, space.max(width + 1)),
        _ if width == 0 => (rows, space),
        _ if character.is_ascii_digit() => (rows, width_of(from_sheet(font, '0' as usize)) + 1),
        _ => (rows, width + 1),
    };
    Glyph { rows, advance }
}

fn width_of(rows: Rows) -> i32 {
    rows.iter().map(|row| u16::BITS - row.leading_zeros()).max().unwrap_or(0) as i32
}

/// Collects the pixels where `ink` says so, with `y` counting from the top of the capitals.
fn traced(ink: impl Fn(i32, i32) -> bool) -> Rows {
    std::array::from_fn(|y| {
        (0..CELL as i32).filter(|&x| ink(x, y as i32 - ACCENT_ROWS)).map(|x| 1 << x).sum()
    })
}

fn from_sheet(font: Font, square: usize) -> Rows {
    static SHEETS: [OnceLock<Sheet>; 4] = [const { OnceLock::new() }; 4];
    let png: &[u8] = match font {
        // These squares are blank, so English does without their sheets.
        Font::Big | Font::Tiny if square < 0x80 => return Rows::default(),
        Font::Big => include_bytes!("../../fonts/big.png"),
        Font::Small => include_bytes!("../../fonts/small.png"),
        Font::Bold => include_bytes!("../../fonts/bold.png"),
        Font::Tiny => include_bytes!("../../fonts/tiny.png"),
    };
    let sheet = SHEETS[font as usize]
        .get_or_init(|| Sheet::from_png(png).expect("the font sheets are built in"));
    let corner = Point::new((square % COLUMNS) as i32, (square / COLUMNS) as i32) * CELL as i32;
    traced(|x, y| sheet.is_opaque_at(corner.offset(x, y + ACCENT_ROWS)))
}

fn from_8x8(character: char) -> Rows {
    // font8x8's own look-up by character has three entries under the wrong code.
    let rows = match character as usize {
        code @ ..0x80 => BASIC_LEGACY[code],
        code @ 0xA0..=0xFF => LATIN_LEGACY[code - 0xA0],
        _ => [0; 8],
    };
    traced(|x, y| x < 8 && (0..8).contains(&y) && rows[y as usize] >> x & 1 == 1)
}

fn from_4x6(character: char) -> Rows {
    let columns = FONT_4X6.image.size().width as i32 / 4;
    let index = FONT_4X6.glyph_mapping.index(character) as i32;
    let pixel = |x, y| {
        FONT_4X6.image.pixel(eg::Point::new(index % columns * 4 + x, index / columns * 6 + y))
    };
    traced(|x, y| x < 4 && (0..6).contains(&y) && pixel(x, y) == Some(BinaryColor::On))
}
