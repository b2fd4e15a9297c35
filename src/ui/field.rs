//! One line of text to type in.

use super::Theme;
use crate::geometry::{Point, Rect};
use crate::input::{Key, KeyPress, Use};
use crate::video::{Font, Frame, TextEntry, Typing};

const MARGIN: i32 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    text: String,
    /// A byte offset into `text`.
    caret: usize,
    longest: usize,
    /// All of the text is selected, and typing replaces it.
    selected: bool,
}

impl Field {
    /// A field for up to `longest` characters.
    pub(crate) fn new(text: &str, longest: usize) -> Self {
        let text: String = text.chars().take(longest).collect();
        Self { caret: text.len(), text, longest, selected: true }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn before_caret(&self) -> &str {
        &self.text[..self.caret]
    }

    pub(crate) fn set_text(&mut self, text: &str) {
        *self = Self::new(text, self.longest);
    }

    pub(super) fn select_all(&mut self) {
        (self.selected, self.caret) = (true, self.text.len());
    }

    /// Takes a key, and returns whether the text changed.
    pub(crate) fn key(&mut self, press: KeyPress) -> bool {
        let before = self.text.clone();
        let previous = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let next = self.text.ceil_char_boundary(self.caret + 1);
        match (press.typed(), press.key) {
            (Some(character), _) => self.insert(character),
            (_, Key::Backspace | Key::Delete) if self.selected => self.set_text(""),
            (_, Key::Backspace) => self.erase(previous, self.caret),
            (_, Key::Delete) => self.erase(self.caret, next),
            (_, Key::Left) => self.caret = previous,
            (_, Key::Right) => self.caret = next,
            (_, Key::Home) => self.caret = 0,
            (_, Key::End) => self.caret = self.text.len(),
            _ => return false,
        }
        self.selected = false;
        self.text != before
    }

    fn insert(&mut self, character: char) {
        if self.selected {
            self.set_text("");
        }
        if self.text.chars().count() < self.longest {
            self.text.insert(self.caret, character);
            self.caret += character.len_utf8();
        }
    }

    fn erase(&mut self, start: usize, end: usize) {
        self.text.replace_range(start..end, "");
        self.caret = start;
    }

    /// Where the text starts, which is left of the field if that keeps the caret in view.
    fn origin(&self, area: Rect, font: Font) -> Point {
        let overflow = (font.width(&self.text[..self.caret]) + 2 * MARGIN - area.width).max(0);
        Point::new(area.x + MARGIN - overflow, area.y + (area.height - font.height()) / 2)
    }

    pub(super) fn place_caret(&mut self, x: i32, area: Rect, font: Font) {
        self.caret = font.fitting_len(&self.text, x + 2 - self.origin(area, font).x);
        self.selected = false;
    }

    /// `typing` is None for a field without the focus.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        theme: &Theme,
        area: Rect,
        typing: Option<Typing>,
    ) {
        theme.well(frame, area);
        frame.targets.add(area, Use::Plain);
        if let Some(typing) = typing {
            frame.text_entry = Some(TextEntry { area, typing });
        }
        let focused = typing.is_some();
        let (font, origin) = (theme.body, self.origin(area, theme.body));
        frame.clipped(area.inset(1), |frame| {
            let highlighted = focused && self.selected && !self.text.is_empty();
            if highlighted {
                frame.fill(
                    Rect::new(
                        origin.x - 1,
                        area.y + 2,
                        font.width(&self.text) + 1,
                        area.height - 3,
                    ),
                    theme.accent,
                );
            } else if focused {
                let caret = origin.x + font.width(&self.text[..self.caret]) - 1;
                frame.fill(Rect::new(caret, area.y + 2, 1, area.height - 4), theme.alert);
            }
            frame.text(
                &self.text,
                origin,
                font,
                if highlighted { theme.on_accent } else { theme.ink },
            );
            frame.labels.mark_scrolling(&self.text);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Chord;

    fn edited(start: &str, keys: &str) -> String {
        let mut field = Field::new(start, 4);
        for key in keys.split(' ') {
            field.key(key.parse::<Chord>().unwrap().press());
        }
        field.text
    }

    #[test]
    fn typing_replaces_the_first_text_until_the_caret_moves() {
        assert_eq!(edited("old", "n é"), "né");
        assert_eq!(edited("äö", "left x end backspace home delete"), "x");
        assert_eq!(edited("", "backspace delete 1 2 3 4 5 ctrl+z"), "1234");
    }
}
