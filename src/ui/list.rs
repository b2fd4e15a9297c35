//! A scrolling list with one row selected.

use super::Theme;
use super::scrollbar::Scrollbar;
use crate::geometry::{Point, Rect};
use crate::input::{Button, Event, Key, KeyPress};
use crate::video::Frame;

const ROW_HEIGHT: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListEvent {
    Selected,
    /// The selected row was clicked again.
    Activated,
}

/// Rows may have two columns, with a tab between.
#[derive(Clone, Debug)]
pub(super) struct List {
    pub(super) rows: Vec<String>,
    pub(super) selected: Option<usize>,
    bar: Scrollbar,
}

impl List {
    pub(super) fn new(rows: Vec<String>, shown: usize) -> Self {
        Self { bar: Scrollbar::new(rows.len(), shown), rows, selected: None }
    }

    pub(super) fn set_rows(&mut self, rows: Vec<String>) {
        let top = self.bar.top;
        *self = Self::new(rows, self.bar.shown);
        self.bar.scroll(top as isize);
    }

    pub(super) fn height(&self) -> i32 {
        self.bar.shown as i32 * ROW_HEIGHT + 3
    }

    pub(super) fn select(&mut self, row: usize) {
        self.selected = self.rows.len().checked_sub(1).map(|last| row.min(last));
        self.bar.reveal(self.selected.unwrap_or(0));
    }

    fn row_area(&self, area: Rect, row: usize) -> Rect {
        let width = area.width - self.bar.strip(area).width.max(1) - 1;
        Rect::new(
            area.x + 1,
            area.y + 1 + (row - self.bar.top) as i32 * ROW_HEIGHT,
            width,
            ROW_HEIGHT,
        )
    }

    fn rows_in_view(&self) -> std::ops::Range<usize> {
        self.bar.top..self.rows.len().min(self.bar.top + self.bar.shown)
    }

    pub(super) fn row_at(&self, area: Rect, at: Point) -> Option<usize> {
        self.rows_in_view().find(|&row| self.row_area(area, row).contains(at))
    }

    pub(super) fn event(&mut self, event: Event, area: Rect) -> Option<ListEvent> {
        let row = match event {
            _ if self.bar.event(event, area) => return None,
            Event::KeyDown(press) => self.row_for_key(press)?,
            Event::Press(click) if click.button == Button::Left => {
                match self.row_at(area, click.at)? {
                    row if Some(row) == self.selected => return Some(ListEvent::Activated),
                    row => row,
                }
            }
            _ => return None,
        };
        let before = self.selected;
        self.select(row);
        (self.selected != before).then_some(ListEvent::Selected)
    }

    fn row_for_key(&self, press: KeyPress) -> Option<usize> {
        let (current, next) = self.selected.map_or((0, 0), |row| (row, row + 1));
        match press.key {
            Key::Up | Key::Keypad(8) => Some(current.saturating_sub(1)),
            Key::Down | Key::Keypad(2) => Some(next),
            Key::PageUp => Some(current.saturating_sub(self.bar.shown)),
            Key::PageDown => Some(current + self.bar.shown),
            Key::Home => Some(0),
            Key::End => Some(usize::MAX),
            _ => {
                let initial: String = press.typed()?.to_lowercase().collect();
                (next..self.rows.len())
                    .chain(0..next)
                    .find(|&row| self.rows[row].to_lowercase().starts_with(&initial))
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, theme: &Theme, area: Rect, pointer: Point) {
        theme.well(frame, area);
        for row in self.rows_in_view() {
            let place = self.row_area(area, row);
            let mut ink = if place.contains(pointer) { theme.link } else { theme.ink };
            if Some(row) == self.selected {
                frame.fill(Rect { height: ROW_HEIGHT + 1, ..place }, theme.accent);
                ink = theme.on_accent;
            }
            let (left, right) = self.rows[row].split_once('\t').unwrap_or((&self.rows[row], ""));
            frame.targets.offer(left, place);
            let right = theme.body.shortened(right, place.width / 2);
            let left = theme.body.shortened(left, place.width - theme.body.width(&right) - 6);
            frame.text(&left, place.corner().offset(3, 2), theme.body, ink);
            frame.text_right(&right, Point::new(place.right() - 3, place.y + 2), theme.body, ink);
        }
        self.bar.draw(frame, theme, area);
    }
}
