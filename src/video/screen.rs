//! A finished picture, as a window or a file receives it.

use super::{HEIGHT, Rgb, WIDTH};

/// A finished picture of 320x200 pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    /// 320x200 indices into `colours`, row by row.
    pub(crate) pixels: Vec<u8>,
    /// At most 256, and enough for every index in `pixels`.
    pub(crate) colours: Vec<Rgb>,
}

impl Screen {
    /// The red, green and blue of every pixel, row by row.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = [u8; 3]> {
        self.pixels.iter().map(|&index| self.colours[usize::from(index)])
    }

    pub(crate) fn filled(colour: Rgb) -> Self {
        Self { pixels: vec![0; (WIDTH * HEIGHT) as usize], colours: vec![colour] }
    }

    pub(crate) fn png(&self) -> Vec<u8> {
        indexed_png(WIDTH as u32, &self.pixels, &self.colours)
    }
}

/// A PNG file of rows of `width` indices into `colours`.
pub(crate) fn indexed_png(width: u32, pixels: &[u8], colours: &[Rgb]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colours.as_flattened());
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels));
    written.expect("whole rows make a valid picture, and memory takes any write");
    file
}
