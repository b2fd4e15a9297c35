//! The mouse's buttons as bits, which are the same in both interfaces.

use crate::input::{Button, Event};

fn bit_of(button: Button) -> u8 {
    match button {
        Button::Left => 1,
        Button::Right => 2,
        Button::Middle => 4,
    }
}

pub(super) fn pressed_by(event: Event) -> u8 {
    if let Event::Press(click) = event { bit_of(click.button) } else { 0 }
}

pub(super) fn held_after(event: Event, held: u8) -> u8 {
    match event {
        Event::Release(click) => held & !bit_of(click.button),
        Event::FocusLost => 0,
        _ => held | pressed_by(event),
    }
}
