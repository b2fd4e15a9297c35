//! Sprites and letters on the 160x160 picture.

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

use super::canvas::{Area, Canvas, visible};
use crate::wasm::sandbox::Fault;

const TWO_BITS: u32 = 1;
const FLIP_X: u32 = 2;
const FLIP_Y: u32 = 4;
const ROTATE: u32 = 8;

const LETTER: i64 = 8;

/// A picture in the memory, with the first pixel of each byte in its highest bits.
pub(super) struct Atlas {
    pub(super) pointer: u32,
    pub(super) stride: i32,
}

impl Canvas<'_> {
    /// Draws the `source` part of an atlas. It is flipped first, and then turned to the left.
    pub(super) fn blit(
        &mut self,
        atlas: Atlas,
        source: Area,
        [left, top]: [i32; 2],
        flags: u32,
    ) -> Result<(), Fault> {
        if atlas.pointer as usize > self.memory.len() {
            return Err(Fault::outside_memory());
        }
        let has = |flag| flags & flag != 0;
        let (is_turned, bits) = (has(ROTATE), if has(TWO_BITS) { 2 } else { 1 });
        let (left, top, stride) = (i64::from(left), i64::from(top), i128::from(atlas.stride));
        let Area { width, height, .. } = source;
        let (columns, rows) = if is_turned {
            (visible(left, height), visible(top, width))
        } else {
            (visible(left, width), visible(top, height))
        };
        if columns.is_empty() {
            return Ok(());
        }
        // Where in the memory the pixel for a place on the picture begins, in bits.
        let bit_for = |x: i64, y: i64| {
            let (u, v) =
                if is_turned { (width - 1 - (y - top), x - left) } else { (x - left, y - top) };
            let u = source.x + if has(FLIP_X) { width - 1 - u } else { u };
            let v = source.y + if has(FLIP_Y) { height - 1 - v } else { v };
            i128::from(atlas.pointer) * 8 + (i128::from(v) * stride + i128::from(u)) * bits
        };
        let memory = 0..self.memory.len() as i128 * 8;
        for y in rows {
            let [first, second, last] =
                [columns.start, columns.start + 1, columns.end - 1].map(|x| bit_for(x, y));
            if !memory.contains(&first) || !memory.contains(&last) {
                return Err(Fault::outside_memory());
            }
            let (mut bit, step, bits) = (first as i64, (second - first) as i64, bits as i64);
            *self.work += 8 + 2 * (columns.end - columns.start) as u64;
            for x in columns.clone() {
                let index =
                    self.memory[(bit >> 3) as usize] >> (8 - bits - (bit & 7)) & ((1 << bits) - 1);
                if let Some(colour) = self.inks[usize::from(index)] {
                    self.set(x, y, colour);
                }
                bit += step;
            }
        }
        Ok(())
    }

    /// Writes Latin-1 up to any zero. Other characters leave a gap.
    pub(super) fn text(&mut self, text: &[u16], left: i32, top: i32) {
        let (mut x, mut y) = (i64::from(left), i64::from(top));
        *self.work += 4 * text.len() as u64;
        for &code in text.iter().take_while(|&&code| code != 0) {
            match u8::try_from(code) {
                Ok(b'\n') => {
                    (x, y) = (left.into(), y + LETTER);
                    continue;
                }
                Ok(code @ b' '..) => self.letter(code, x, y),
                _ => {}
            }
            x += LETTER;
        }
    }

    fn letter(&mut self, code: u8, left: i64, top: i64) {
        let (rows, [ink, paper, ..]) = (glyph(code), self.inks);
        for y in visible(top, LETTER) {
            *self.work += 16;
            for x in visible(left, LETTER) {
                let is_inked = rows[(y - top) as usize] >> (x - left) & 1 == 1;
                if let Some(colour) = if is_inked { ink } else { paper } {
                    self.set(x, y, colour);
                }
            }
        }
    }
}

/// The console's 8x8 font, and the pad's buttons. The lowest bit is the leftmost pixel.
fn glyph(code: u8) -> [u8; 8] {
    const CAP: [u8; 8] = [0x3E, 0x7F, 0x7F, 0x7F, 0x7F, 0x7F, 0x3E, 0];
    let cut_from_cap = |[a, b, c, d, e]: [u8; 5]| {
        let sign = [0, a, b, c, d, e, 0, 0];
        std::array::from_fn(|row| CAP[row] & !(sign[row] << 1))
    };
    match code {
        ..0x80 => BASIC_LEGACY[usize::from(code)],
        0x80 => cut_from_cap([0b10001, 0b01010, 0b00100, 0b01010, 0b10001]),
        0x81 => cut_from_cap([0b01110, 0b01000, 0b00100, 0b00010, 0b01110]),
        0x84 => cut_from_cap([0b01000, 0b01100, 0b01110, 0b01100, 0b01000]),
        0x85 => cut_from_cap([0b00010, 0b00110, 0b01110, 0b00110, 0b00010]),
        0x86 => cut_from_cap([0, 0b00100, 0b01110, 0b11111, 0]),
        0x87 => cut_from_cap([0, 0b11111, 0b01110, 0b00100, 0]),
        0xA0.. => LATIN_LEGACY[usize::from(code - 0xA0)],
        _ => [0; 8],
    }
}
