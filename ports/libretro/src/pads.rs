//! Two RetroPads. Buttons go by their place, so B is south.

use std::ffi::c_uint;

use mode4::{Console, PadButton, PadInput, Stick};

use crate::api::Device;
use crate::front_end::FrontEnd;
use crate::words::{Phrase, lasting, phrase};

const PORTS: usize = 2;

/// In the order of their ids.
const BUTTONS: [(PadButton, Phrase); 12] = [
    (PadButton::South, phrase!("Left click, confirm")),
    (PadButton::West, phrase!("Right click")),
    (PadButton::Select, phrase!("System menu")),
    (PadButton::Start, phrase!("Game menu")),
    (PadButton::Up, phrase!("what a pad's button does" => "Up")),
    (PadButton::Down, phrase!("what a pad's button does" => "Down")),
    (PadButton::Left, phrase!("what a pad's button does" => "Left")),
    (PadButton::Right, phrase!("what a pad's button does" => "Right")),
    (PadButton::East, phrase!("what a pad's button does" => "Back")),
    (PadButton::North, phrase!("The game's extra")),
    (PadButton::L, phrase!("Undo, rewind, page up")),
    (PadButton::R, phrase!("Redo, page down")),
];
/// In the order of their indices, with the two axes of each.
const STICKS: [(Stick, [Phrase; 2]); 2] = [
    (Stick::Left, [phrase!("Left and right"), phrase!("Up and down")]),
    (Stick::Right, [phrase!("Pointer left and right"), phrase!("Pointer up and down")]),
];

#[derive(Default)]
pub(crate) struct Pads([Pad; PORTS]);

#[derive(Default)]
struct Pad {
    buttons: [bool; BUTTONS.len()],
    sticks: [[i16; 2]; STICKS.len()],
}

impl Pads {
    pub(crate) fn plug_in(front_end: FrontEnd) -> Self {
        let phrasebook = front_end.phrasebook();
        let worded = |name: Phrase| lasting(name.text(&phrasebook));
        let buttons =
            (0..).zip(BUTTONS).map(|(id, (_, name))| (Device::Joypad, 0, id, worded(name)));
        let axes = (0..).zip(STICKS).flat_map(|(index, (_, [x, y]))| {
            [(Device::Analog, index, 0, worded(x)), (Device::Analog, index, 1, worded(y))]
        });
        front_end.describe_pads(PORTS as c_uint, &Vec::from_iter(buttons.chain(axes)));
        Self::default()
    }

    /// Tells the console what has changed, and returns whether a button has gone down.
    pub(crate) fn pass_on(&mut self, front_end: FrontEnd, console: &mut Console) -> bool {
        let mut has_pressed = false;
        for (port, pad) in self.0.iter_mut().enumerate() {
            let read = |device, index: usize, id: usize| {
                front_end.input(port as c_uint, device, index as c_uint, id as c_uint)
            };
            for (id, (button, _)) in BUTTONS.into_iter().enumerate() {
                let is_down = read(Device::Joypad, 0, id) != 0;
                if std::mem::replace(&mut pad.buttons[id], is_down) != is_down {
                    console.pad(port, PadInput::Button(button, is_down));
                    has_pressed |= is_down;
                }
            }
            for (index, (stick, _)) in STICKS.into_iter().enumerate() {
                let axes = [0, 1].map(|axis| read(Device::Analog, index, axis));
                if std::mem::replace(&mut pad.sticks[index], axes) != axes {
                    let lean = axes.map(|axis| f32::from(axis) / 32_768.0);
                    console.pad(port, PadInput::Stick(stick, lean));
                }
            }
        }
        has_pressed
    }
}
