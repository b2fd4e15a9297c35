//! Two RetroPads. Buttons go by their place, so B is south.

use std::ffi::{CStr, c_uint};

use mode4::{Console, PadButton, PadInput, Stick};

use crate::api::Device;
use crate::front_end::FrontEnd;

const PORTS: usize = 2;

/// In the order of their ids.
const BUTTONS: [(PadButton, &CStr); 12] = [
    (PadButton::South, c"Left click, confirm"),
    (PadButton::West, c"Right click"),
    (PadButton::Select, c"System menu"),
    (PadButton::Start, c"Game menu"),
    (PadButton::Up, c"Up"),
    (PadButton::Down, c"Down"),
    (PadButton::Left, c"Left"),
    (PadButton::Right, c"Right"),
    (PadButton::East, c"Back"),
    (PadButton::North, c"The game's extra"),
    (PadButton::L, c"Undo, rewind, page up"),
    (PadButton::R, c"Redo, page down"),
];
/// In the order of their indices, with the two axes of each.
const STICKS: [(Stick, [&CStr; 2]); 2] = [
    (Stick::Left, [c"Left and right", c"Up and down"]),
    (Stick::Right, [c"Pointer left and right", c"Pointer up and down"]),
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
        let buttons = (0..).zip(BUTTONS).map(|(id, (_, name))| (Device::Joypad, 0, id, name));
        let axes = (0..).zip(STICKS).flat_map(|(index, (_, [x, y]))| {
            [(Device::Analog, index, 0, x), (Device::Analog, index, 1, y)]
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
