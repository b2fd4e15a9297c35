//! Clicks and drags on the chart, from the press to the move that they make.

use super::rules::Move;
use crate::geometry::Point;
use crate::input::Button;
use crate::ui::GridEvent;

/// What a button that is down has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Scan(Point),
    Mark(Point),
    /// A mark whose cursor has left this field. Even back there, it no longer unmarks.
    Drag(Point),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Controls {
    pub(super) gesture: Option<Gesture>,
    /// The field whose scan lines are shown.
    pub(super) lines_from: Option<Point>,
}

impl Controls {
    pub(super) fn follow(&mut self, event: GridEvent, by_keys: bool) -> Option<Move> {
        match event {
            // At once, since a quick typist's next arrow may come before this key is up.
            GridEvent::Press { cell, button: Button::Left, .. } if by_keys => {
                return Some(Move::Scan(cell));
            }
            GridEvent::Press { cell, button, .. } => {
                self.gesture = match button {
                    Button::Left => Some(Gesture::Scan(cell)),
                    Button::Right => Some(Gesture::Mark(cell)),
                    Button::Middle => None,
                };
            }
            GridEvent::Moved(_) => {
                if let Some(Gesture::Mark(from)) = self.gesture {
                    self.gesture = Some(Gesture::Drag(from));
                }
            }
            GridEvent::Join | GridEvent::Part => {}
            GridEvent::Release { cell, .. } => return self.gesture.take()?.ending_on(cell?),
        }
        None
    }
}

impl Gesture {
    fn ending_on(self, to: Point) -> Option<Move> {
        match self {
            Self::Scan(from) => (from == to).then_some(Move::Scan(to)),
            Self::Mark(from) if from == to => Some(Move::ToggleMark(to)),
            Self::Mark(from) | Self::Drag(from) => Some(Move::MarkLine { from, to }),
        }
    }
}
