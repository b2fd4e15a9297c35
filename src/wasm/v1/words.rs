//! A game's words in the player's language, by its ROM's own catalogue.
//!
//! They are translated only as they are shown, so the game and its states know nothing of it.

use std::borrow::Cow;

use crate::geometry::Point;
use crate::language::{filled, roms_line};
use crate::video::{Colour, Font, Frame, WIDTH};

/// How far from the middle of the screen a game's own rounding may leave a centred line.
const CENTRING_SLACK: i32 = 1;

pub(super) fn shown(text: &str) -> Cow<'_, str> {
    let whole = roms_line(text, None).map(Cow::Borrowed);
    whole.or_else(|| with_number(text).map(Cow::Owned)).unwrap_or(text.into())
}

/// Looks for the line that has `{n}` in place of the text's first number.
fn with_number(text: &str) -> Option<String> {
    let (before, rest) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
    let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = rest.strip_suffix(after)?;
    let line = roms_line(&format!("{before}{{n}}{after}"), digits.parse().ok())?;
    Some(filled(line, &[("n", &digits)]))
}

/// The game has made room for its own words. A translation starts where they do, unless they are in
/// the middle of the screen, where it stays.
pub(super) fn draw(frame: &mut Frame, text: &str, at: Point, font: Font, colour: Colour) {
    let words = shown(text);
    if words == text {
        return frame.text(text, at, font, colour);
    }
    let centred = |width: i32| (WIDTH - width) / 2;
    let is_centred = (at.x - centred(font.width(text))).abs() <= CENTRING_SLACK;
    let x = if is_centred { centred(font.fitting(&words, WIDTH).width(&words)) } else { at.x };
    let room = if is_centred { WIDTH } else { WIDTH - x };
    frame.text_fitted(&words, Point::new(x, at.y), room, font, colour);
}
