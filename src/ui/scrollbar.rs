//! The bar beside anything that has more rows than it can show.

use super::paint::arrowhead;
use super::{Press, Theme};
use crate::geometry::{Direction, Rect};
use crate::input::{Button, Event, Use};
use crate::video::Frame;

pub(super) const WIDTH: i32 = 9;
const ROWS_PER_NOTCH: isize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Scrollbar {
    /// The first row in view.
    pub(super) top: usize,
    pub(super) rows: usize,
    pub(super) shown: usize,
    /// How far down the thumb it is being held.
    grip: Option<i32>,
}

impl Scrollbar {
    pub(super) fn new(rows: usize, shown: usize) -> Self {
        Self { rows, shown, ..Self::default() }
    }

    pub(super) fn last_top(&self) -> usize {
        self.rows.saturating_sub(self.shown)
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows).min(self.last_top());
    }

    pub(super) fn reveal(&mut self, row: usize) {
        self.top = self.top.min(row).max((row + 1).saturating_sub(self.shown));
    }

    /// The strip that the bar takes from the right of `area`: none if all rows fit.
    pub(super) fn strip(&self, area: Rect) -> Rect {
        let width = if self.last_top() > 0 { WIDTH } else { 0 };
        Rect { x: area.right() - width, width, ..area }
    }

    fn track(&self, area: Rect) -> Rect {
        Rect { y: area.y + WIDTH, height: area.height - 2 * WIDTH, ..self.strip(area) }
    }

    fn thumb(&self, area: Rect) -> Rect {
        let track = self.track(area);
        let height = (track.height * self.shown as i32 / self.rows.max(1) as i32).max(WIDTH - 2);
        let y = track.y
            + ((track.height - height).max(0) as usize * self.top / self.last_top().max(1)) as i32;
        Rect { y, height, ..track }
    }

    /// Returns whether the event was the bar's.
    pub(super) fn event(&mut self, event: Event, area: Rect) -> bool {
        let (track, thumb) = (self.track(area), self.thumb(area));
        match (event, self.grip) {
            (Event::Wheel(notches), _) => self.scroll(notches as isize * ROWS_PER_NOTCH),
            (Event::Press(click), _)
                if click.button == Button::Left && self.strip(area).contains(click.at) =>
            {
                let step = if track.contains(click.at) { self.shown as isize } else { 1 };
                match click.at.y {
                    y if y < thumb.y => self.scroll(-step),
                    y if y >= thumb.bottom() => self.scroll(step),
                    y => self.grip = Some(y - thumb.y),
                }
            }
            (Event::Move(at), Some(grip)) => {
                let travel = (track.height - thumb.height).max(1);
                let along = (at.y - grip - track.y).clamp(0, travel) as usize;
                self.top = (along * self.last_top() + travel as usize / 2) / travel as usize;
            }
            (Event::Release(_) | Event::FocusLost, Some(_)) => self.grip = None,
            _ => return false,
        }
        true
    }

    pub(super) fn draw(&self, frame: &mut Frame, theme: &Theme, area: Rect) {
        let strip = self.strip(area);
        if strip.is_empty() {
            return;
        }
        frame.targets.add(area, Use::Scroll);
        frame.targets.add(strip, Use::Drag);
        frame.fill(strip, theme.face);
        if !theme.is_dark() {
            frame.stipple(self.track(area), theme.dim);
        }
        frame.outline(strip, theme.edge());
        // On a dark ground, a hollow thumb would read as the track.
        let is_solid = self.grip.is_some() || theme.is_dark();
        theme.button_face(
            frame,
            self.thumb(area),
            if is_solid { Press::Down } else { Press::Idle },
        );
        for (y, direction) in [(strip.y, Direction::Up), (strip.bottom() - WIDTH, Direction::Down)]
        {
            let button = Rect { y, height: WIDTH, ..strip };
            frame.outline(button, theme.edge());
            arrowhead(frame, button.centre(), direction, theme.ink);
        }
    }
}
