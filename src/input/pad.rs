//! Gamepads: what a host reports of one, and the names of its buttons.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Key;
use crate::language::tr;

/// How many gamepads the console tells apart.
pub const PADS: usize = 4;

/// A gamepad's button, named by its place.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    Up,
    Right,
    Down,
    Left,
    South,
    West,
    North,
    East,
    L,
    R,
    Start,
    Select,
}

/// The key that each button is in menus and dialogs.
const STAND_INS: [(PadButton, Key); 8] = [
    (PadButton::Up, Key::Up),
    (PadButton::Right, Key::Right),
    (PadButton::Down, Key::Down),
    (PadButton::Left, Key::Left),
    (PadButton::South, Key::Enter),
    (PadButton::East, Key::Escape),
    (PadButton::L, Key::PageUp),
    (PadButton::R, Key::PageDown),
];

impl PadButton {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Up => tr!("pad button" => "Up"),
            Self::Right => tr!("pad button" => "Right"),
            Self::Down => tr!("pad button" => "Down"),
            Self::Left => tr!("pad button" => "Left"),
            Self::South => tr!("pad button" => "South"),
            Self::West => tr!("pad button" => "West"),
            Self::North => tr!("pad button" => "North"),
            Self::East => tr!("pad button" => "East"),
            // These are printed on the pad.
            Self::L | Self::R | Self::Start | Self::Select => self.into(),
        }
    }

    pub(super) fn stand_in(self) -> Option<Key> {
        STAND_INS.iter().find(|(button, _)| *button == self).map(|&(_, key)| key)
    }

    /// The button for an action that names only this key.
    pub(crate) fn usual_for(key: Key) -> Option<Self> {
        match key {
            Key::Space | Key::Char('z') => Some(Self::South),
            Key::Char('x') => Some(Self::West),
            _ => STAND_INS.iter().find(|(_, other)| *other == key).map(|&(button, _)| button),
        }
    }
}

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    /// It works as the direction buttons do.
    Left,
    /// It moves the pointer.
    Right,
}

/// A change in a gamepad, for [`Console::pad`](crate::Console::pad).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadInput {
    /// A button is down now, or up.
    Button(PadButton, bool),
    /// How far a stick leans right and down, each from -1 to 1, with no dead zone taken off.
    Stick(Stick, [f32; 2]),
    /// The pad has been unplugged.
    Lost,
}
