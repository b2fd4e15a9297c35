//! What the player does, as events. A window and a script produce the same ones.

mod key;

pub(crate) use key::{Chord, Key, KeyPress, Modifiers};

use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    KeyDown(KeyPress),
    KeyUp(Key),
    /// The pointer is now at this pixel, which may be off the frame.
    Move(Point),
    Press(Click),
    Release(Click),
    /// Notches of the wheel; positive scrolls down.
    Wheel(i32),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Click {
    pub(crate) button: Button,
    pub(crate) at: Point,
    pub(crate) modifiers: Modifiers,
}
