//! Turns clicks, drags and keys into moves.

use super::Bermuda;
use super::gesture::Controls;
use super::keys::SCAN_LINES;
use super::rules::Move;
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::geometry::Point;
use crate::input::{Event, Key, KeyPress};

impl Bermuda {
    pub(super) fn read_move(&mut self, event: Event, ctx: &Context) -> Option<Move> {
        let mut action = None;
        if ctx.pressed(SCAN_LINES, event) {
            self.controls.lines_from = self.desk.cursor.cell();
        } else if matches!(event, Event::KeyDown(KeyPress { key: Key::Escape, .. })) {
            self.controls = Controls::default();
        } else if let Some(meaning) = self.grid_event(event, ctx) {
            action = self.controls.follow(meaning, self.desk.cursor.keyboard_cell().is_some());
        }
        self.controls.lines_from = self.scan_lines_origin();
        action
    }

    /// Scan lines last only while the cursor stays on their field.
    pub(super) fn scan_lines_origin(&self) -> Option<Point> {
        self.controls.lines_from.filter(|&from| self.desk.cursor.cell() == Some(from))
    }
}
