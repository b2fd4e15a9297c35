//! The four fonts, and fitting text to a width.

use std::borrow::Cow;

use super::glyphs::{self, Glyph};
use crate::accents::composed;

/// A typeface. Each has Latin-1 and Latin Extended-A, and spells other scripts out in them.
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

impl Font {
    pub(super) fn glyphs(self, text: &str) -> impl Iterator<Item = &'static Glyph> {
        composed(text).flat_map(move |(_, letter)| self.glyphs_of(letter))
    }

    fn glyphs_of(self, letter: char) -> impl Iterator<Item = &'static Glyph> {
        let own = glyphs::find(self, letter);
        let spelling =
            if own.is_some() { "" } else { deunicode::deunicode_char(letter).unwrap_or("?") };
        own.into_iter().chain(spelling.chars().filter_map(move |plain| glyphs::find(self, plain)))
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
        let overflow = composed(text).find(|&(_, letter)| {
            used += self.glyphs_of(letter).map(|glyph| glyph.advance).sum::<i32>();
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

    const FONTS: [Font; 4] = [Font::Big, Font::Small, Font::Bold, Font::Tiny];

    fn ink(font: Font, text: &str) -> Vec<[u16; glyphs::CELL]> {
        font.glyphs(text).map(|glyph| glyph.rows).collect()
    }

    fn printable() -> impl Iterator<Item = char> {
        let latin = ('!'..='~').chain('¡'..='ſ').filter(|&character| character != '\u{AD}');
        latin.chain("ȘșȚțẞ‘’‚“”„–—…€".chars())
    }

    #[test]
    fn every_font_has_one_glyph_with_ink_for_each_latin_letter_and_mark() {
        for font in FONTS {
            for character in printable() {
                let has_ink = |glyph: &Glyph| glyph.rows != [0; glyphs::CELL];
                assert!(glyphs::find(font, character).is_some_and(has_ink), "{font:?} {character}");
            }
        }
    }

    #[test]
    fn no_two_letters_of_a_font_are_alike_but_those_that_are_in_print() {
        for font in FONTS {
            let mut seen = std::collections::BTreeMap::new();
            for letter in printable().filter(|letter| letter.is_alphabetic()) {
                if let Some(twin) = seen.insert(ink(font, &letter.to_string()), letter) {
                    let is_known =
                        matches!((font, twin, letter), (_, 'Ð', 'Đ') | (Font::Bold, 'I', 'l'));
                    assert!(is_known, "{font:?} {twin} {letter}");
                }
            }
        }
    }

    #[test]
    fn the_usual_accents_on_capitals_keep_within_a_row_above_the_line() {
        for font in [Font::Big, Font::Small, Font::Bold] {
            for rows in ink(font, "ÀÁÄÈÉËÍÓÖÙÚÜ") {
                assert_eq!(rows[..2], [0, 0], "{font:?}");
            }
        }
    }

    #[test]
    fn a_combining_accent_is_drawn_on_its_letter_and_never_cut_from_it() {
        let apart = "Dvor\u{30C}a\u{301}k O\u{30B}sz I\u{307}pek S\u{326}i\u{308}";
        for font in FONTS {
            assert_eq!(ink(font, apart), ink(font, "Dvořák Ősz İpek Șï"));
        }
        assert_eq!(Font::Small.fitting_len("i\u{308}i\u{308}", Font::Small.width("ïi")), 3);
    }

    #[test]
    fn no_break_spaces_are_blank_and_hold_their_words_together() {
        for font in FONTS {
            assert_eq!(ink(font, "\u{A0}\u{202F}"), ink(font, "  "));
            assert_eq!(font.width("\u{A0}"), font.width(" "));
            assert!((1..font.width(" ")).contains(&font.width("\u{202F}")));
            assert_eq!(font.wrap("a b\u{202F}!", font.width("a b ")), ["a", "b\u{202F}!"]);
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
