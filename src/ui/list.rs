//! A scrolling list with one row selected.

use super::Theme;
use super::scrollbar::{self, Scrollbar};
use crate::geometry::{Point, Rect};
use crate::input::{Button, Event, Key, KeyPress};
use crate::video::{Font, Frame};

const ROW_HEIGHT: i32 = 10;
/// The room in a row that its words leave free.
const PADDING: i32 = 6;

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
    /// Its rows are names, such as those of files, and not words of ours.
    pub(super) has_names: bool,
    bar: Scrollbar,
}

impl List {
    pub(super) fn new(rows: Vec<String>, shown: usize) -> Self {
        Self { bar: Scrollbar::new(rows.len(), shown), rows, selected: None, has_names: false }
    }

    pub(super) fn set_rows(&mut self, rows: Vec<String>) {
        let top = self.bar.top;
        *self = Self { has_names: self.has_names, ..Self::new(rows, self.bar.shown) };
        self.bar.scroll(top as isize);
    }

    /// The width at which every row is whole.
    pub(super) fn width(&self, font: Font) -> i32 {
        let widest = self.rows.iter().map(|row| font.width(row)).max().unwrap_or(0);
        widest + PADDING + 1 + if self.rows.len() > self.bar.shown { scrollbar::WIDTH } else { 1 }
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
            let room = place.width - PADDING;
            let holds_row = |font: &Font| font.width(left) + font.width(right) <= room;
            let font = theme.body.and_narrower().find(holds_row).filter(|_| !self.has_names);
            let font = font.unwrap_or(theme.body);
            let right = font.shortened(right, (place.width / 2).max(room - font.width(left)));
            let left = font.shortened(left, room - font.width(&right));
            let y = place.y + 2 + (theme.body.height() - font.height()) / 2;
            frame.text(&left, Point::new(place.x + 3, y), font, ink);
            frame.text_right(&right, Point::new(place.right() - 3, y), font, ink);
        }
        self.bar.draw(frame, theme, area);
    }
}
