//! Writing on the frame.

use std::borrow::Cow;

use super::glyphs::ACCENT_ROWS;
use super::{Colour, Font, Frame};
use crate::geometry::{Point, Rect};

impl Frame {
    /// Writes one line, with the top left of its first capital at `at`.
    pub fn text(&mut self, text: &str, at: Point, font: Font, colour: Colour) {
        let width = self.glyphs(text, at, font, colour);
        let whole = Rect::at(at, width, font.height());
        let seen = whole.intersection(self.clip);
        self.labels.add(text, seen, Some(font));
        if seen.width < whole.width - 1 || seen.height < whole.height {
            self.labels.mark_cut(text);
        }
    }

    /// Writes one line in the middle of `area`.
    pub fn text_centred(&mut self, text: &str, area: Rect, font: Font, colour: Colour) {
        self.text(text, font.centred(text, area), font, colour);
        if font.width(text) - 1 > area.width {
            self.labels.mark_cut(text);
        }
    }

    /// Writes one line, in a narrower font if it would take more than `width`.
    pub(crate) fn text_fitted(
        &mut self,
        text: &str,
        at: Point,
        width: i32,
        font: Font,
        colour: Colour,
    ) {
        let fitting = font.fitting(text, width);
        self.text(text, at.offset(0, font.height() - fitting.height()), fitting, colour);
        if fitting.width(text) - 1 > width {
            self.labels.mark_cut(text);
        }
    }

    /// Writes one line in the middle of `area`, in a narrower font if it needs one.
    pub(crate) fn text_fitted_in(&mut self, text: &str, area: Rect, font: Font, colour: Colour) {
        self.text_centred(text, area, font.fitting(text, area.width), colour);
    }

    /// As [`Self::text_fitted`], for text such as a name, which may have to be shortened.
    pub(crate) fn text_squeezed(
        &mut self,
        text: &str,
        at: Point,
        width: i32,
        font: Font,
        colour: Colour,
    ) {
        let (fitting, text) = font.squeezed(text, width);
        self.text(&text, at.offset(0, (font.height() - fitting.height()) / 2), fitting, colour);
    }

    /// Writes one line that ends at `top_right`.
    pub(crate) fn text_right(&mut self, text: &str, top_right: Point, font: Font, colour: Colour) {
        self.text(text, top_right.offset(1 - font.width(text), 0), font, colour);
    }

    /// Writes one line with an edge round it, to be read over any picture.
    pub(crate) fn text_outlined(
        &mut self,
        text: &str,
        at: Point,
        font: Font,
        colour: Colour,
        edge: Colour,
    ) {
        self.edge_of_text(text, at, font, edge);
        let width = self.glyphs(text, at, font, colour);
        self.labels.name(text, Rect::at(at, width, font.height()).intersection(self.clip));
    }

    /// Paints all that a line will cover, and a pixel round it.
    pub(crate) fn edge_of_text(&mut self, text: &str, at: Point, font: Font, colour: Colour) {
        for nudge in Rect::new(-1, -1, 3, 3).points() {
            self.glyphs(text, at + nudge, font, colour);
        }
    }

    /// Writes as many lines as `text` needs at the width of `area`, and returns their height.
    pub(crate) fn text_wrapped(
        &mut self,
        text: &str,
        area: Rect,
        font: Font,
        colour: Colour,
    ) -> i32 {
        let mut at = area.corner();
        for line in font.wrap(text, area.width) {
            self.text(line, at, font, colour);
            at.y += font.line_height();
        }
        at.y - area.y
    }

    /// Wraps `text` to `area`, in a narrower font if it would run over the bottom.
    pub(crate) fn text_wrapped_in(&mut self, text: &str, area: Rect, font: Font, colour: Colour) {
        let fits = |font: &Font| {
            let breaks = font.wrap(text, area.width).len() as i32 - 1;
            breaks * font.line_height() + font.height() <= area.height
        };
        let fitting = font.and_narrower().find(fits);
        self.text_wrapped(text, area, fitting.unwrap_or(Font::Tiny), colour);
        if fitting.is_none() {
            self.labels.mark_cut(Font::Tiny.wrap(text, area.width).last().unwrap_or(&text));
        }
    }

    /// Draws letters without noting them for scripts, as for a shadow, and returns their width.
    pub(crate) fn glyphs(&mut self, text: &str, at: Point, font: Font, colour: Colour) -> i32 {
        let mut x = at.x;
        for glyph in font.glyphs(text) {
            for (y, mut row) in (at.y - ACCENT_ROWS..).zip(glyph.rows) {
                while row != 0 {
                    self.plot(Point::new(x + row.trailing_zeros() as i32, y), colour);
                    row &= row - 1;
                }
            }
            x += glyph.advance;
        }
        x - at.x
    }
}

impl Font {
    /// This font, or else the first narrower one in which `text` fits, or else the narrowest.
    pub(crate) fn fitting(self, text: &str, width: i32) -> Self {
        match self.narrower() {
            Some(narrower) if self.width(text) - 1 > width => narrower.fitting(text, width),
            _ => self,
        }
    }

    /// For text that may be of any length: whole in a font that fits, or else shortened in this.
    pub(crate) fn squeezed(self, text: &str, width: i32) -> (Self, Cow<'_, str>) {
        let fitting = self.fitting(text, width - 1);
        if fitting.width(text) <= width {
            (fitting, text.into())
        } else {
            (self, self.shortened(text, width))
        }
    }

    /// This font and the narrower ones, the widest first.
    pub(crate) fn and_narrower(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |font| font.narrower())
    }

    pub(crate) fn narrower(self) -> Option<Self> {
        match self {
            Self::Big => Some(Self::Bold),
            Self::Bold => Some(Self::Small),
            Self::Small => Some(Self::Tiny),
            Self::Tiny => None,
        }
    }

    /// Where to write `text` for it to stand in the middle of `area`.
    pub(crate) fn centred(self, text: &str, area: Rect) -> Point {
        area.centred(self.width(text) - 1, self.height()).corner()
    }
}
