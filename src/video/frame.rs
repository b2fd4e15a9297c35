//! The framebuffer and its shapes.

use std::collections::BTreeSet;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::primitives::{Circle, Line, PointsIter, Primitive, PrimitiveStyle};
use embedded_graphics::{Pixel, prelude as eg};

use super::labels::Labels;
use super::{Bank, Colour, HEIGHT, Rgb, SCREEN, Screen, WIDTH};
use crate::geometry::{Point, Rect};
use crate::input::Targets;

/// A field on the frame that has the focus, for keyboards that are not always there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextEntry {
    /// Where it is.
    pub area: Rect,
    /// What it is for.
    pub typing: Typing,
}

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Typing {
    /// One control among others, which the focus may only be passing.
    Field,
    /// A name, and nothing else, is being asked for.
    Name,
    /// Likewise a number.
    Digits,
}

/// The 320x200 colour indices that a cartridge draws on. Drawing off its edge is harmless.
pub struct Frame {
    pub(super) screen: Screen,
    pub(super) clip: Rect,
    pub(crate) labels: Labels,
    pub(crate) text_entry: Option<TextEntry>,
    pub(crate) targets: Targets,
    banks_loaded: u8,
    pointer_hidden: bool,
    /// False for a screen that is played or watched without a mouse.
    pub(crate) needs_pointer: bool,
    /// What a notice may hide, if the foot of the screen is needed.
    pub(crate) notice_room: Option<Rect>,
}

impl Frame {
    pub(crate) fn new() -> Self {
        let screen = Screen { colours: vec![[0; 3]; Bank::COUNT * 16], ..Screen::filled([0; 3]) };
        Self {
            screen,
            clip: SCREEN,
            labels: Labels::default(),
            text_entry: None,
            targets: Targets::default(),
            banks_loaded: 0,
            pointer_hidden: false,
            needs_pointer: true,
            notice_room: None,
        }
    }

    /// Starts a new picture in black, with the colours of the two standing banks.
    pub(crate) fn begin(&mut self, cartridge: &[Rgb; 16], console: &[Rgb; 16]) {
        self.screen.pixels.fill(0);
        self.screen.colours.fill(console[0]);
        self.colour_bank(Bank::CARTRIDGE, cartridge);
        self.colour_bank(Bank::CONSOLE, console);
        self.labels.clear();
        self.text_entry = None;
        self.targets.clear();
        (self.clip, self.banks_loaded, self.pointer_hidden) = (SCREEN, 0, false);
        self.needs_pointer = true;
        self.notice_room = None;
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Loads up to 16 colours of the game's own, as red, green and blue, for the rest of this
    /// frame. They are drawn as given, whatever the palette. A frame has room for six such banks.
    pub fn load_bank(&mut self, colours: &[[u8; 3]]) -> Bank {
        self.banks_loaded = (self.banks_loaded + 1).min(Bank::CONSOLE.0 - 1);
        self.colour_bank(Bank(self.banks_loaded), colours);
        Bank(self.banks_loaded)
    }

    fn colour_bank(&mut self, bank: Bank, colours: &[Rgb]) {
        let slots = &mut self.screen.colours[usize::from(bank.0) * 16..][..16];
        slots.iter_mut().zip(colours).for_each(|(slot, colour)| *slot = *colour);
    }

    /// Says that this frame has a pointer drawn on it, so that the system's stays away.
    pub(crate) fn hide_system_pointer(&mut self) {
        self.pointer_hidden = true;
    }

    pub(crate) fn shows_system_pointer(&self) -> bool {
        !self.pointer_hidden
    }

    /// Starts a window or menu above everything drawn so far.
    pub(crate) fn begin_layer(&mut self) {
        self.labels.begin_layer();
        self.text_entry = None;
        self.targets.clear();
        self.pointer_hidden = false;
        self.needs_pointer = true;
        self.notice_room = None;
    }

    /// Runs `draw` with everything outside `area` masked off.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// Fills the whole frame.
    pub fn clear(&mut self, colour: Colour) {
        self.fill(SCREEN, colour);
    }

    /// Sets one pixel.
    #[inline]
    pub fn plot(&mut self, at: Point, colour: Colour) {
        if self.clip.contains(at) {
            self.screen.pixels[(at.y * WIDTH + at.x) as usize] = colour.0;
        }
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        self.labels.cover(area);
        self.labels.note_box(area);
        for y in area.y..area.bottom() {
            self.row(area.x, y, area.width).fill(colour.0);
        }
    }

    pub(super) fn row(&mut self, x: i32, y: i32, width: i32) -> &mut [u8] {
        debug_assert!(y < HEIGHT);
        &mut self.screen.pixels[(y * WIDTH + x) as usize..][..width as usize]
    }

    /// Sets every other pixel, like a chessboard.
    pub(crate) fn stipple(&mut self, area: Rect, colour: Colour) {
        let area = area.intersection(self.clip);
        for y in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
            let row = self.row(area.x, y, area.width);
            row.iter_mut()
                .skip(((area.x + y) % 2) as usize)
                .step_by(2)
                .for_each(|pixel| *pixel = colour.0);
        }
    }

    /// Where the palette has no grey to spare, turns the `dim` pixels of `area` into a chessboard
    /// of two others.
    pub(crate) fn make_faint(&mut self, area: Rect, dim: Colour, chessboard: [Colour; 2]) {
        if BTreeSet::from_iter(&self.screen.colours[..16]).len() > 4 {
            return;
        }
        for Point { x, y } in area.intersection(self.clip).points() {
            let pixel = &mut self.screen.pixels[(y * WIDTH + x) as usize];
            if *pixel == dim.0 {
                *pixel = chessboard[(x + y) as usize % 2].0;
            }
        }
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        self.bevel(area, colour, colour);
    }

    /// An outline that is `lit` along the top and left, and `shaded` along the bottom and right.
    pub(crate) fn bevel(&mut self, area: Rect, lit: Colour, shaded: Colour) {
        self.labels.note_box(area.intersection(self.clip));
        self.fill(Rect { height: 1, ..area }, lit);
        self.fill(Rect { width: 1, ..area }, lit);
        self.fill(Rect::new(area.x + 1, area.bottom() - 1, area.width - 1, 1), shaded);
        self.fill(Rect::new(area.right() - 1, area.y + 1, 1, area.height - 1), shaded);
    }

    /// Fills a rectangle with `cut` pixels taken off each corner.
    pub(crate) fn fill_rounded(&mut self, area: Rect, cut: i32, colour: Colour) {
        for step in 0..=cut {
            let inset = cut - step;
            self.fill(
                Rect::new(
                    area.x + inset,
                    area.y + step,
                    area.width - 2 * inset,
                    area.height - 2 * step,
                ),
                colour,
            );
        }
    }

    /// Draws a line, with both its ends.
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        line_points(from, to).for_each(|at| self.plot(at, colour));
    }

    /// Fills the circle that fits the width of `area`.
    pub(crate) fn disc(&mut self, area: Rect, colour: Colour) {
        circle(area).points().for_each(|at| self.plot(Point::new(at.x, at.y), colour));
    }

    /// Outlines the circle that fits the width of `area`.
    pub(crate) fn ring(&mut self, area: Rect, colour: Colour) {
        let ring = circle(area).into_styled(PrimitiveStyle::with_stroke(BinaryColor::On, 1));
        ring.pixels().for_each(|Pixel(at, _)| self.plot(Point::new(at.x, at.y), colour));
    }
}

fn circle(area: Rect) -> Circle {
    Circle::new(eg::Point::new(area.x, area.y), area.width.max(0) as u32)
}

/// The pixels of a line in order, for drawing one that is dotted or still growing.
pub(crate) fn line_points(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let line = Line::new(eg::Point::new(from.x, from.y), eg::Point::new(to.x, to.y));
    line.points().map(|at| Point::new(at.x, at.y))
}

#[cfg(test)]
impl Frame {
    /// The pixels of `area` as rows of hexadecimal digits, with `.` for black.
    pub(crate) fn picture(&self, area: Rect) -> Vec<String> {
        let digit = |x, y| match self.screen.pixels[(y * WIDTH + x) as usize] {
            0 => '.',
            index => char::from_digit(u32::from(index % 16), 16).unwrap(),
        };
        (area.y..area.bottom())
            .map(|y| (area.x..area.right()).map(|x| digit(x, y)).collect())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_stop_at_the_clip_and_at_the_edge() {
        let mut frame = Frame::new();
        frame.fill(Rect::new(-5, -5, 7, 6), Colour::BLUE);
        frame.clipped(Rect::new(2, 1, 2, 1), |frame| frame.clear(Colour::RED));
        frame.stipple(Rect::new(400, 0, 9, 9), Colour::WHITE);
        frame.line(Point::new(-3, 2), Point::new(1, 2), Colour::GREEN);
        assert_eq!(frame.picture(Rect::new(0, 0, 5, 3)), ["11...", "..44.", "22..."]);
    }
}
