//! Fitting words of any language into the game's fixed places.

use super::layout::HOT;
use crate::geometry::{Point, Rect};
use crate::video::{Colour, Font, Frame};

/// The font that a set of lines shares: this one, or a narrower one if any line needs that.
pub(super) fn shared_font<'a>(
    font: Font,
    lines: impl IntoIterator<Item = &'a str>,
    width: i32,
) -> Font {
    lines.into_iter().fold(font, |font, line| font.fitting(line, width))
}

/// Writes a board's title, which may be of any length, from the left.
pub(super) fn draw_title(frame: &mut Frame, title: &str, at: Point, width: i32, ink: Colour) {
    let font = if Font::Bold.width(title) <= width { Font::Bold } else { Font::Small };
    frame.text(&font.shortened(title, width), at, font, ink);
}

/// Writes a key at the left of `area`, and what it does at the right. The key gives way first.
pub(super) fn draw_key_line(frame: &mut Frame, area: Rect, key: &str, label: &str, ink: Colour) {
    const GAP: i32 = 2;
    let least_for_key = Font::Tiny.width(key).min(area.width / 2) + GAP;
    let font = Font::Small.fitting(label, area.width - least_for_key);
    let room = area.width - font.width(label) - GAP;
    let key_font = Font::Bold.fitting(key, room);
    let top = |font: Font| area.corner().offset(0, 8 - font.height());
    frame.text(&key_font.shortened(key, room + 1), top(key_font), key_font, HOT);
    frame.text_right(label, top(font).offset(area.width, 0), font, ink);
}
