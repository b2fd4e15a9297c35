//! The first part of a WASM-4 game's memory, which it shares with the console.

use crate::video::Rgb;

const PALETTE: usize = 0x04;
const DRAW_COLOURS: usize = 0x14;
pub(super) const GAMEPADS: usize = 0x16;
const MOUSE: usize = 0x1A;
const MOUSE_BUTTONS: usize = 0x1E;
const SYSTEM_FLAGS: usize = 0x1F;
pub(super) const FRAMEBUFFER: std::ops::Range<usize> = 0xA0..0x19A0;

/// The picture's width and height.
pub(super) const SIDE: i32 = 160;
/// Where the mouse is until it first moves.
pub(super) const NOWHERE: [i16; 2] = [i16::MAX; 2];

const PRESERVE_FRAMEBUFFER: u8 = 1;
const FIRST_PALETTE: [u32; 4] = [0xE0F8CF, 0x86C06C, 0x306850, 0x071821];
const FIRST_DRAW_COLOURS: u16 = 0x1203;

fn put(memory: &mut [u8], at: usize, bytes: &[u8]) {
    memory[at..][..bytes.len()].copy_from_slice(bytes);
}

pub(super) fn switch_on(memory: &mut [u8]) {
    put(memory, PALETTE, FIRST_PALETTE.map(u32::to_le_bytes).as_flattened());
    put(memory, DRAW_COLOURS, &FIRST_DRAW_COLOURS.to_le_bytes());
    put_input(memory, [0; 4], NOWHERE, 0);
}

pub(super) fn put_input(memory: &mut [u8], pads: [u8; 4], mouse: [i16; 2], buttons: u8) {
    put(memory, GAMEPADS, &pads);
    put(memory, MOUSE, mouse.map(i16::to_le_bytes).as_flattened());
    memory[MOUSE_BUTTONS] = buttons;
}

pub(super) fn clear_unless_preserved(memory: &mut [u8]) {
    if memory[SYSTEM_FLAGS] & PRESERVE_FRAMEBUFFER == 0 {
        memory[FRAMEBUFFER].fill(0);
    }
}

pub(super) fn palette(memory: &[u8]) -> [Rgb; 4] {
    [0, 4, 8, 12].map(|entry| [2, 1, 0].map(|part| memory[PALETTE + entry + part]))
}

/// Each is 0 for none, or else counts the palette from 1.
pub(super) fn draw_colours(memory: &[u8]) -> [u8; 4] {
    let (low, high) = (memory[DRAW_COLOURS], memory[DRAW_COLOURS + 1]);
    [low & 15, low >> 4, high & 15, high >> 4]
}

/// The picture, row by row, as indices into the palette.
pub(super) fn pixels(memory: &[u8]) -> Vec<u8> {
    let fours = memory[FRAMEBUFFER].iter().map(|&b| [b & 3, b >> 2 & 3, b >> 4 & 3, b >> 6]);
    fours.collect::<Vec<_>>().into_flattened()
}
