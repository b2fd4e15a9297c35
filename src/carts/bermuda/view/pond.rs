//! Draws the tutorial's corner of the sea.

use super::chart::{draw_lattice, draw_pointer_square, draw_scan_lines};
use super::{Art, sink};
use crate::carts::bermuda::rules::Field;
use crate::carts::bermuda::sea::Shape;
use crate::carts::bermuda::settings::Lines;
use crate::geometry::{Grid, Point, Rect};
use crate::video::{Colour, Frame};

pub(in crate::carts::bermuda) struct Pond<'a> {
    pub(in crate::carts::bermuda) area: Rect,
    pub(in crate::carts::bermuda) grid: Grid,
    pub(in crate::carts::bermuda) fields: &'a [(Point, Field)],
    pub(in crate::carts::bermuda) lines_from: Option<Point>,
    pub(in crate::carts::bermuda) pointed_at: Option<Point>,
}

impl Pond<'_> {
    pub(in crate::carts::bermuda) fn draw(&self, frame: &mut Frame, art: &Art) {
        sink(frame, self.area.inset(-1), Colour::BLUE);
        frame.clipped(self.area, |frame| {
            draw_lattice(frame, Shape::Rectangle, self.grid, Lines::All);
            if let Some(origin) = self.lines_from {
                draw_scan_lines(frame, Shape::Rectangle, self.grid, origin);
            }
            if let Some(field) = self.pointed_at {
                draw_pointer_square(frame, self.grid.rect(field), false);
            }
            for &(at, field) in self.fields {
                if let Some(sprite) = art.field(field) {
                    frame.sprite_centred(sprite, self.grid.rect(at));
                }
            }
        });
    }
}
