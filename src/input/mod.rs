//! What the player does, as events. A window and a script produce the same ones.

mod chord;
mod hands;
mod key;
mod pad;
mod stand_ins;
mod targets;

use serde::{Deserialize, Serialize};

pub(crate) use self::chord::Chord;
pub(crate) use self::hands::{Device, Hands};
pub use self::key::{Key, KeyPress, Modifiers};
pub use self::pad::{PADS, PadButton, PadInput, Stick};
pub(crate) use self::stand_ins::StandIns;
pub(crate) use self::targets::{Targets, Use};

use crate::geometry::Point;

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The answer to [`Context::ask`](crate::Context::ask): true for yes.
    Answer(bool),
}

impl Event {
    /// The character that the event types, in the player's own layout.
    pub fn typed(self) -> Option<char> {
        if let Self::KeyDown(press) = self { press.typed() } else { None }
    }

    /// Whether a key or button has just gone down.
    pub(crate) fn is_fresh_press(self) -> bool {
        matches!(self, Self::Press(_) | Self::KeyDown(KeyPress { repeat: false, .. }))
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Click {
    /// Which button.
    pub button: Button,
    /// The pixel under the pointer.
    pub at: Point,
    pub(crate) modifiers: Modifiers,
}

impl Click {
    /// A click for a host to send.
    pub fn new(button: Button, at: Point, modifiers: Modifiers) -> Self {
        Self { button, at, modifiers }
    }
}
