//! X11's button events as clicks and turns of the wheel.
//!
//! A window manager holds each click back while it decides about the focus, and the server then
//! stamps it with wherever the pointer has got to. The mouse's own copy of the event comes earlier
//! and has the true place, but it also comes for clicks that the desktop keeps. So the pointer's
//! copy says whether there was a click, and the mouse's says where.

use std::collections::VecDeque;

use x11rb::protocol::xinput::{ButtonPressEvent, Fp1616};

use super::keyboard;
use crate::geometry::Point;
use crate::host::window::news::Input;
use crate::input::Button;

const MOST_AWAITED: usize = 1024;
/// The server may stamp the pointer's copy a little later than the mouse's.
const LONGEST_RESTAMP_MS: u32 = 250;

#[derive(Default)]
pub(super) struct Buttons {
    /// What mice have sent that the pointer has yet to pass on.
    awaited: VecDeque<ButtonPressEvent>,
}

impl Buttons {
    pub(super) fn input(&mut self, event: ButtonPressEvent, down: bool) -> Option<Input> {
        if event.deviceid == event.sourceid {
            self.awaited.drain(..self.awaited.len().saturating_sub(MOST_AWAITED));
            self.awaited.push_back(event);
            return None;
        }
        let first = self.awaited.iter().position(|own| is_copy_of(&event, own));
        let own = first.and_then(|index| self.awaited.drain(..=index).next_back());
        let placed = own.as_ref().unwrap_or(&event);
        let button = match event.detail {
            1 => Button::Left,
            2 => Button::Middle,
            3 => Button::Right,
            // A notch of the wheel is a press and a release, and counts once.
            4 if down => return Some(Input::Wheel { notches: -1.0 }),
            5 if down => return Some(Input::Wheel { notches: 1.0 }),
            _ => return None,
        };
        let at = point(placed.event_x, placed.event_y);
        Some(Input::Button { button, down, at, modifiers: keyboard::modifiers(event.mods) })
    }
}

fn is_copy_of(event: &ButtonPressEvent, own: &ButtonPressEvent) -> bool {
    (event.event_type, event.detail, event.sourceid) == (own.event_type, own.detail, own.sourceid)
        && event.time.wrapping_sub(own.time) <= LONGEST_RESTAMP_MS
}

pub(super) fn point(x: Fp1616, y: Fp1616) -> Point {
    Point::new(x >> 16, y >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    const POINTER: u16 = 2;
    const MOUSE: u16 = 4;

    /// The places of the clicks that come of presses given as device, time and place.
    fn clicks(presses: &[(u16, u32, i32)]) -> Vec<i32> {
        let mut buttons = Buttons::default();
        let click = |&(deviceid, time, x): &(u16, u32, i32)| {
            let press = ButtonPressEvent {
                deviceid,
                sourceid: MOUSE,
                time,
                detail: 1,
                event_x: x << 16,
                ..Default::default()
            };
            match buttons.input(press, true)? {
                Input::Button { at, .. } => Some(at.x),
                _ => None,
            }
        };
        presses.iter().filter_map(click).collect()
    }

    #[test]
    fn clicks_that_were_held_back_land_where_they_were_made() {
        let presses = [(MOUSE, 1, 10), (MOUSE, 2, 20), (POINTER, 2, 99), (POINTER, 2, 99)];
        assert_eq!(clicks(&presses), [10, 20]);
    }

    #[test]
    fn a_click_that_the_desktop_kept_leaves_no_trace() {
        assert_eq!(clicks(&[(MOUSE, 1, 10), (MOUSE, 900, 20), (POINTER, 900, 20)]), [20]);
    }
}
