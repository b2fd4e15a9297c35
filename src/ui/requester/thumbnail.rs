//! A thumbnail. A frame has too few banks to give each its own colours, so all share 64.

use crate::geometry::Rect;
use crate::picture::Photo;
use crate::video::{Bank, Colour, Frame, Palette, Rgb};

/// Of each of red, green and blue.
const LEVELS: u8 = 4;
const LEVEL_STEP: u8 = u8::MAX / (LEVELS - 1);

pub(super) struct Thumbnail {
    width: i32,
    height: i32,
    /// Indices into [`colours`].
    pixels: Vec<u8>,
}

fn colours(palette: &Palette) -> Vec<Rgb> {
    let mixed =
        |index: u8| [LEVELS * LEVELS, LEVELS, 1].map(|unit| index / unit % LEVELS * LEVEL_STEP);
    if palette.is_cga16() {
        (0..LEVELS.pow(3)).map(mixed).collect()
    } else {
        palette.colours().to_vec()
    }
}

/// Loads the colours that thumbnails are drawn in.
pub(super) fn load_banks(frame: &mut Frame, palette: &Palette) -> Vec<Bank> {
    colours(palette).chunks(16).map(|bank| frame.load_bank(bank)).collect()
}

impl Thumbnail {
    pub(super) fn of(photo: &Photo, palette: &Palette) -> Self {
        let pixels = if palette.is_cga16() {
            diffused(photo)
        } else {
            photo.dithered_to(palette.colours()).pixels
        };
        Self { width: photo.width as i32, height: photo.height as i32, pixels }
    }

    pub(super) fn draw(&self, frame: &mut Frame, room: Rect, banks: &[Bank]) {
        for (at, &index) in room.centred(self.width, self.height).points().zip(&self.pixels) {
            if let Some(&bank) = banks.get(usize::from(index / 16)) {
                frame.plot(at, Colour::nth(index).in_bank(bank));
            }
        }
    }
}

/// Takes each part to its nearest level, and hands what that leaves to the right and downward.
fn diffused(photo: &Photo) -> Vec<u8> {
    let (width, step) = (photo.width as usize, i32::from(LEVEL_STEP));
    let mut carried = vec![[0; 3]; photo.pixels.len() + width + 1];
    let index = |(at, pixel): (usize, &Rgb)| {
        (0..3).fold(0, |index, part| {
            let wanted = (i32::from(pixel[part]) + carried[at][part]).clamp(0, 255);
            let level = (wanted + step / 2) / step;
            let error = wanted - level * step;
            for (onward, eighths) in [(1, 3), (width - 1, 1), (width, 3)] {
                carried[at + onward][part] += error * eighths / 8;
            }
            index * LEVELS + level as u8
        })
    };
    photo.pixels.iter().enumerate().map(index).collect()
}
