//! A gamepad that is a pipe, which `fake_pad.c` passes off as the kernel's device. The cost
//! benchmark uses it too.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use crate::desktop::Desktop;

/// The kernel's type and code for each control.
type Control = [u16; 2];
pub(crate) const EAST: Control = [1, 0x131];
pub(crate) const SELECT: Control = [1, 0x13A];
pub(crate) const STICK_Y: Control = [3, 1];
pub(crate) const HAT_X: Control = [3, 0x10];
pub(crate) const HAT_Y: Control = [3, 0x11];

pub(crate) struct Pad(File);

impl Pad {
    pub(crate) fn plug_in(desktop: &Desktop, number: u8) -> Self {
        desktop.run("mkdir -p input");
        desktop.run(&format!("mkfifo input/event{number}"));
        let path = desktop.path(&format!("input/event{number}"));
        Self(File::options().read(true).write(true).open(path).unwrap())
    }

    /// Lets the program find the pads that are plugged in.
    pub(crate) fn show_all_to(program: &mut Command, desktop: &Desktop) {
        desktop.preload(program, include_str!("fake_pad.c"));
        program.env("GILRS_DISABLE_UDEV", "1");
    }

    /// Moves a control to `value`, and lets it go.
    pub(crate) fn tap(&mut self, control: Control, value: i32) {
        let (time, control) = ([0; 2 * size_of::<usize>()], control.map(u16::to_ne_bytes));
        let event = |value: i32| [&time[..], control.as_flattened(), &value.to_ne_bytes()].concat();
        // In one piece, or a stall between the two would make it a hold that repeats.
        self.0.write_all(&[event(value), event(0)].concat()).unwrap();
    }
}
