//! Gamepads, through gilrs. It runs on a thread, so that the launch never waits for it.

use std::sync::mpsc::{self, Receiver};

use super::window::Waker;
use crate::input::PadInput;

/// A change, and the console's number for the pad.
type Change = (usize, PadInput);

/// A stick that leans less may only be worn.
const DELIBERATE_LEAN: f32 = 0.3;

pub(super) fn listen(waker: Waker) -> Receiver<Change> {
    let (sender, changes) = mpsc::channel();
    let pass_on = move |change| sender.send(change).ok().map(|()| waker.wake());
    #[cfg(feature = "gamepads")]
    std::thread::Builder::new().name("pads".to_owned()).spawn(|| devices::watch(pass_on)).ok();
    #[cfg(not(feature = "gamepads"))]
    drop(pass_on);
    changes
}

/// Whether somebody must be playing.
pub(super) fn is_deliberate(input: PadInput) -> bool {
    match input {
        PadInput::Button(_, is_down) => is_down,
        PadInput::Stick(_, [x, y]) => x.hypot(y) >= DELIBERATE_LEAN,
        PadInput::Lost => false,
    }
}

#[cfg(feature = "gamepads")]
mod devices {
    use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};

    use super::{Change, is_deliberate};
    use crate::input::{PADS, PadButton, PadInput, Stick};

    /// Ends when nobody is listening, or at once on a machine that can have no pads.
    pub(super) fn watch(pass_on: impl Fn(Change) -> Option<()>) -> Option<()> {
        // Force feedback would wake a thread twenty times a second.
        let mut gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        let mut seats = [None; PADS];
        loop {
            if let Some(event) = gilrs.next_event_blocking(None)
                && let Some(input) = input(&gilrs, event)
                && let Some(number) = seat(&mut seats, event.id, input)
            {
                pass_on((number, input))?;
            }
        }
    }

    /// A pad gets its number when it is first played, so one that lies in a drawer is never first.
    fn seat(seats: &mut [Option<GamepadId>], pad: GamepadId, input: PadInput) -> Option<usize> {
        let find = |wanted| seats.iter().position(|&seat| seat == wanted);
        let number = find(Some(pad)).or(find(None).filter(|_| is_deliberate(input)))?;
        seats[number] = (input != PadInput::Lost).then_some(pad);
        Some(number)
    }

    fn input(gilrs: &Gilrs, event: Event) -> Option<PadInput> {
        let pad = gilrs.gamepad(event.id);
        let lean = |stick, x, y| PadInput::Stick(stick, [pad.value(x), -pad.value(y)]);
        Some(match event.event {
            EventType::ButtonPressed(pressed, _) => PadInput::Button(button(pressed)?, true),
            EventType::ButtonReleased(released, _) => PadInput::Button(button(released)?, false),
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                lean(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
            }
            EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                lean(Stick::Right, Axis::RightStickX, Axis::RightStickY)
            }
            EventType::Disconnected => PadInput::Lost,
            _ => return None,
        })
    }

    fn button(button: Button) -> Option<PadButton> {
        Some(match button {
            Button::DPadUp => PadButton::Up,
            Button::DPadRight => PadButton::Right,
            Button::DPadDown => PadButton::Down,
            Button::DPadLeft => PadButton::Left,
            Button::South => PadButton::South,
            Button::West => PadButton::West,
            Button::North => PadButton::North,
            Button::East => PadButton::East,
            Button::LeftTrigger => PadButton::L,
            Button::RightTrigger => PadButton::R,
            Button::Start => PadButton::Start,
            Button::Select => PadButton::Select,
            _ => return None,
        })
    }
}
