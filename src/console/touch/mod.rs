//! A touch screen: what a finger has landed on, and so what it stands for.

mod aids;
mod finger;

pub use self::aids::{Choice, TouchAids};
pub(super) use self::finger::Finger;
use self::finger::{Manner, direction_of};
use super::Console;
use crate::cartridge::{Action, Surface, SurfaceKind};
use crate::geometry::{Point, Rect};
use crate::input::{Button, Chord, Device, Event, Use};
use crate::video::{SCREEN, WIDTH};

/// No finger is further from the frame, and sums of such distances stay small.
const FARTHEST_PIXELS: i32 = 10_000;

/// A change in the one finger that the console follows. Its pixels may be off the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Touch {
    /// It has landed.
    Down {
        /// The pixel under its middle.
        at: Point,
        /// The button that a tap on a game's board is. A long press is the other.
        button: Button,
        /// How many of the frame's pixels a fingertip covers on this display.
        width: i32,
    },
    /// It is now at this pixel.
    Move(Point),
    /// It has lifted.
    Up,
    /// The system has taken it for a gesture of its own.
    Cancel,
}

impl Console {
    /// Takes what a finger does, and reads taps, long presses, slides and swipes from it.
    pub fn touch(&mut self, touch: Touch) {
        let near = |at: Point| {
            let [x, y] = [at.x, at.y].map(|place| place.clamp(-FARTHEST_PIXELS, FARTHEST_PIXELS));
            Point::new(x, y)
        };
        let events = match (touch, self.finger.take()) {
            (Touch::Down { at, button, width }, old) => {
                let (at, width) = (near(at), width.clamp(1, WIDTH));
                let button = if self.is_on_board(at, width) { button } else { Button::Left };
                let (finger, events) = Finger::land(at, button, width, self.manner_at(at));
                self.finger = Some(finger);
                [old.map(Finger::cancel).unwrap_or_default(), events].concat()
            }
            (Touch::Move(at), Some(finger)) => self.finger.insert(finger).move_to(near(at)),
            (Touch::Up, Some(finger)) => {
                let target =
                    finger.pointing_at().map(|at| match self.target_near(at, finger.width) {
                        Some(area) => Rect::at(at, 1, 1).kept_within(area).corner(),
                        None => at,
                    });
                finger.lift(target)
            }
            (Touch::Cancel, Some(finger)) => finger.cancel(),
            (_, None) => Vec::new(),
        };
        self.send_for_finger(events);
    }

    /// Whatever keys a finger has pressed, prompts go on offering things to tap.
    fn send_for_finger(&mut self, events: Vec<Event>) {
        for event in events {
            self.event(event);
            self.ctx.hands.device = Device::Mouse;
        }
    }

    pub(super) fn tick_finger(&mut self) {
        let events: Vec<Event> = self.finger.as_mut().map(Finger::tick).unwrap_or_default();
        events.into_iter().for_each(|event| self.route(event));
    }

    fn surface(&self) -> Surface {
        if self.windows.modals.is_open() || self.watch.is_some() {
            Surface::of(SurfaceKind::Plain)
        } else {
            self.front.program.surface()
        }
    }

    fn manner_at(&self, at: Point) -> Manner {
        let keys = |actions: [Action; 4]| actions.map(|action| self.first_key(action));
        let targets = &self.frame.targets;
        match self.surface().kind {
            _ if targets.is_at(at, &Use::Drag) => Manner::Drag,
            _ if targets.is_at(at, &Use::Scroll) => Manner::Scroll,
            SurfaceKind::Maze(steering) => Manner::Steer(keys(steering)),
            _ if targets.nearest(at, 0).is_some() => Manner::Aim,
            SurfaceKind::Bricks { grid, gap, slides } => {
                let way = grid.cell_at(gap.corner()) - grid.cell_at(at);
                let is_in_line = SCREEN.contains(at) && (way.x == 0) != (way.y == 0);
                Manner::Slide(keys(slides), is_in_line.then(|| direction_of(way)))
            }
            SurfaceKind::Paint(_, board) if board.contains(at) => Manner::Paint,
            SurfaceKind::Unknown => Manner::Drag,
            _ => Manner::Aim,
        }
    }

    fn cell_at(&self, at: Point) -> Option<Rect> {
        match self.surface().kind {
            SurfaceKind::Cells(grid, board) | SurfaceKind::Paint(grid, board) => {
                board.contains(at).then(|| grid.rect(grid.cell_at(at)))
            }
            _ => None,
        }
    }

    /// What a finger of this width would press.
    fn target_near(&self, at: Point, width: i32) -> Option<Rect> {
        let targets = &self.frame.targets;
        targets.nearest(at, 0).or(self.cell_at(at)).or_else(|| targets.nearest(at, width / 3))
    }

    /// False on menus, buttons and windows, which take only the left button.
    fn is_on_board(&self, at: Point, width: i32) -> bool {
        self.surface().kind != SurfaceKind::Plain && self.target_near(at, width) == self.cell_at(at)
    }

    fn aim(&self) -> Option<(Rect, Button)> {
        let finger = self.finger.as_ref()?;
        let area = self.target_near(finger.pointing_at()?, finger.width)?;
        (area.width.min(area.height) < finger.width).then_some((area, finger.button))
    }

    fn first_key(&self, action: Action) -> Option<Chord> {
        let keys = self.ctx.settings.keys(action);
        keys.iter().find(|key| !key.is_on_a_pad()).or(keys.first()).copied()
    }
}
