//! What the player does, as events. A window and a script produce the same ones.

mod key;

pub(crate) use key::{Chord, Key, KeyPress, Modifiers};

use crate::geometry::Point;

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down. [`Context::pressed`](crate::Context::pressed) tells which action it is.
    KeyDown(KeyPress),
    /// A key came up.
    KeyUp(Key),
    /// The pointer is now at this pixel, which may be off the frame.
    Move(Point),
    /// A mouse button went down.
    Press(Click),
    /// A mouse button came up.
    Release(Click),
    /// Notches of the wheel; positive scrolls down.
    Wheel(i32),
    /// Input goes elsewhere now, so every key and button counts as up.
    FocusLost,
}

impl Event {
    /// Whether a key or button has just gone down.
    pub(crate) fn is_fresh_press(self) -> bool {
        matches!(self, Self::Press(_) | Self::KeyDown(KeyPress { repeat: false, .. }))
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// The main button.
    Left,
    /// The other button.
    Right,
    /// The wheel, pressed.
    Middle,
}

/// A mouse button going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    /// Which button.
    pub button: Button,
    /// The pixel under the pointer.
    pub at: Point,
    pub(crate) modifiers: Modifiers,
}
