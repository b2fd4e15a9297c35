//! The four Latin-1 fonts, and fitting text to a width.

use std::borrow::Cow;
use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::iso_8859_1::FONT_4X6;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{self as eg, OriginDimensions};
use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

use super::Sheet;
use crate::geometry::Point;

/// Rows above the capitals, for their accents.
pub(super) const ACCENT_ROWS: i32 = 3;
/// The side of a glyph's square, here and in the font sheets.
const CELL: usize = 12;

/// A typeface. Each has all of Latin-1, and spells other scripts out in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Font {
    /// The PC's 8x8.
    Big,
    /// Proportional, about 5 pixels a letter and 10 a line.
    Small,
    /// [`Font::Small`] with heavier strokes.
    Bold,
    /// 4x6.
    Tiny,
}

pub(super) struct Glyph {
    /// The lowest bit is the leftmost pixel.
    pub(super) rows: [u16; CELL],
    pub(super) advance: i32,
}

impl Glyph {
    /// Collects the pixels where `ink` says so, with `y` counting from the top of the capitals.
    fn traced(advance: i32, ink: impl Fn(i32, i32) -> bool) -> Self {
        let row = |y: usize| {
            (0..CELL as i32).filter(|&x| ink(x, y as i32 - ACCENT_ROWS)).map(|x| 1 << x).sum()
        };
        Self { rows: std::array::from_fn(row), advance }
    }
}

fn big(character: char) -> Glyph {
    // font8x8's own look-up by character has three entries under the wrong code.
    let rows = match character as usize {
        code @ ..0x80 => BASIC_LEGACY[code],
        code @ 0xA0..=0xFF => LATIN_LEGACY[code - 0xA0],
        _ => [0; 8],
    };
    Glyph::traced(8, |x, y| x < 8 && (0..8).contains(&y) && rows[y as usize] >> x & 1 == 1)
}

fn tiny(character: char) -> Glyph {
    let columns = FONT_4X6.image.size().width as i32 / 4;
    let index = FONT_4X6.glyph_mapping.index(character) as i32;
    let pixel = |x, y| {
        FONT_4X6.image.pixel(eg::Point::new(index % columns * 4 + x, index / columns * 6 + y))
    };
    Glyph::traced(4, |x, y| x < 4 && (0..6).contains(&y) && pixel(x, y) == Some(BinaryColor::On))
}

/// Reads a sheet of 16 by 16 squares. A glyph is as wide as its ink, but digits are all alike.
fn proportional(png: &[u8]) -> Vec<Glyph> {
    let sheet = Sheet::from_png(png).expect("the font sheets are built in");
    let mut glyphs = latin_1(|character| {
        let corner = Point::new(character as i32 % 16, character as i32 / 16) * CELL as i32;
        let glyph = Glyph::traced(0, |x, y| sheet.is_opaque_at(corner.offset(x, y + ACCENT_ROWS)));
        let width =
            glyph.rows.iter().map(|row| u16::BITS - row.leading_zeros()).max().unwrap_or(0) as i32;
        Glyph { advance: if width == 0 { 3 } else { width + 1 }, ..glyph }
    });
    let digits = &mut glyphs['0' as usize..='9' as usize];
    let advance = digits[0].advance;
    digits.iter_mut().for_each(|digit| digit.advance = advance);
    glyphs
}

fn latin_1(glyph: impl Fn(char) -> Glyph) -> Vec<Glyph> {
    (0..=u8::MAX).map(char::from).map(glyph).collect()
}

impl Font {
    pub(super) fn glyphs(self, text: &str) -> impl Iterator<Item = &'static Glyph> {
        static BIG: LazyLock<Vec<Glyph>> = LazyLock::new(|| latin_1(big));
        static TINY: LazyLock<Vec<Glyph>> = LazyLock::new(|| latin_1(tiny));
        static SMALL: LazyLock<Vec<Glyph>> =
            LazyLock::new(|| proportional(include_bytes!("../../fonts/small.png")));
        static BOLD: LazyLock<Vec<Glyph>> =
            LazyLock::new(|| proportional(include_bytes!("../../fonts/bold.png")));
        let glyphs: &[Glyph] = match self {
            Self::Big => &BIG,
            Self::Small => &SMALL,
            Self::Bold => &BOLD,
            Self::Tiny => &TINY,
        };
        text.chars().flat_map(move |character| {
            let own = u8::try_from(character).ok();
            let spelling = if own.is_some() {
                ""
            } else {
                deunicode::deunicode_char(character).unwrap_or("?")
            };
            own.into_iter().chain(spelling.bytes()).map(|code| &glyphs[usize::from(code)])
        })
    }

    /// The height of a capital letter.
    pub(crate) const fn height(self) -> i32 {
        if matches!(self, Self::Tiny) { 5 } else { 7 }
    }

    /// The distance from one line to the next.
    pub(crate) const fn line_height(self) -> i32 {
        if matches!(self, Self::Tiny) { 7 } else { 10 }
    }

    /// How many pixels `text` takes across, with the gap after its last letter.
    pub fn width(self, text: &str) -> i32 {
        self.glyphs(text).map(|glyph| glyph.advance).sum()
    }

    /// The length in bytes of the longest start of `text` that fits `width`.
    pub(crate) fn fitting_len(self, text: &str, width: i32) -> usize {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(start, character)| {
            used += self.width(&text[start..start + character.len_utf8()]);
            used > width
        });
        overflow.map_or(text.len(), |(start, _)| start)
    }

    /// `text`, cut short with dots if it is wider than `width`.
    pub(crate) fn shortened(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.width(text) <= width {
            return text.into();
        }
        format!("{}...", &text[..self.fitting_len(text, width - self.width("..."))]).into()
    }

    /// Breaks `text` into lines of at most `width`: at `\n`, at spaces, or failing that in a word.
    pub(crate) fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            loop {
                let fits = self
                    .fitting_len(rest, width)
                    .max(rest.chars().next().map_or(0, char::len_utf8));
                let ends_word = fits == rest.len() || rest[fits..].starts_with(' ');
                let end = if ends_word {
                    fits
                } else {
                    rest[..fits].rfind(' ').filter(|&at| at > 0).unwrap_or(fits)
                };
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_font_has_ink_for_all_of_latin_1() {
        let printable = ('!'..='~').chain('¡'..='ÿ').filter(|&character| character != '\u{AD}');
        for character in printable {
            for font in [Font::Big, Font::Small, Font::Bold, Font::Tiny] {
                let has_ink =
                    font.glyphs(&character.to_string()).all(|glyph| glyph.rows != [0; CELL]);
                assert!(has_ink, "{font:?} lacks {character}");
            }
        }
    }

    #[test]
    fn other_scripts_are_spelled_out() {
        assert_eq!(Font::Small.width("кот"), Font::Small.width("kot"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn wrapping_fits_the_width_and_loses_only_blanks(text in "[a-zé \n]{0,80}", width in 8..120) {
            let lines = Font::Small.wrap(&text, width);
            prop_assert!(lines.iter().all(|line| Font::Small.width(line) <= width));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
