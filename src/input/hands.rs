//! Where the player's hands are.

use serde::{Deserialize, Serialize};

use super::{Chord, Click, Event, Key, KeyPress};
use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Device {
    Mouse,
    Keyboard,
    Pad,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hands {
    /// The keys that are down, the latest last.
    held: Vec<KeyPress>,
    pub(crate) pointer: Point,
    /// What was used last, and so what prompts speak of.
    pub(crate) device: Device,
}

impl Default for Hands {
    fn default() -> Self {
        Self { held: Vec::new(), pointer: Point::new(-1, -1), device: Device::Mouse }
    }
}

impl Hands {
    pub(crate) fn observe(&mut self, event: Event) {
        match event {
            Event::KeyDown(press) if !press.repeat => {
                self.held.retain(|held| held.source != press.source);
                self.held.push(press);
                self.device = match press.source {
                    Key::Pad(..) => Device::Pad,
                    // Whoever plays by mouse still does so after F12.
                    Key::Function(_) if self.device == Device::Mouse => Device::Mouse,
                    _ => Device::Keyboard,
                };
            }
            Event::KeyUp(key) => self.held.retain(|held| held.source != key),
            Event::FocusLost => self.held.clear(),
            Event::Move(at) | Event::Press(Click { at, .. }) => {
                self.pointer = at;
                self.device = Device::Mouse;
            }
            Event::Release(click) => self.pointer = click.at,
            Event::KeyDown(_) | Event::Wheel(_) | Event::Answer(_) => {}
        }
    }

    /// The presses of the keys that are down, the latest first.
    pub(crate) fn held(&self) -> impl Iterator<Item = KeyPress> {
        self.held.iter().rev().copied()
    }

    pub(crate) fn hold_any(&self, keys: &[Chord]) -> bool {
        self.held.iter().any(|press| press.is_any(keys))
    }
}
