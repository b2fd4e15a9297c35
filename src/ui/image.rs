//! A picture that brings its own colours to the frame.

use crate::geometry::Rect;
use crate::picture::{Indexed, Photo};
use crate::video::{Bank, Frame, Palette, Rgb, Sheet};

#[derive(Clone, Debug)]
pub(crate) struct Image {
    pub(crate) sheet: Sheet,
    colours: Vec<Rgb>,
}

impl Image {
    pub(crate) fn new(picture: &Indexed) -> Self {
        Self {
            sheet: Sheet::from_indices(picture.width, &picture.pixels),
            colours: picture.colours.clone(),
        }
    }

    /// In its own 16 colours under `cga16`, and dithered to any other palette.
    pub(crate) fn of(photo: &Photo, palette: &Palette) -> Self {
        Self::new(&if palette.is_cga16() {
            photo.in_own_colours()
        } else {
            photo.dithered_to(palette.colours())
        })
    }

    /// Loads the colours. Parts of `sheet` are then drawn `in_bank`.
    pub(crate) fn load(&self, frame: &mut Frame) -> Bank {
        frame.load_bank(&self.colours)
    }

    /// Draws all of it in the middle of `area`.
    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect) {
        let bank = self.load(frame);
        frame.sprite_centred(self.sheet.whole().in_bank(bank), area);
    }
}
