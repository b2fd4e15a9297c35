//! A loaded picture, in true colour and in at most sixteen.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::{MAX_COLOURS, art, dither, quantise};
use crate::video::{HEIGHT, Rgb, WIDTH};

/// An upright, opaque, true-colour picture of about the frame's size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Photo {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<Rgb>,
}

/// A picture in at most 16 colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Indexed {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<u8>,
    pub(crate) colours: Vec<Rgb>,
}

/// An [`Indexed`] picture as it is stored, with two pixels to a byte.
#[derive(Serialize, Deserialize)]
pub(crate) struct Packed {
    width: u16,
    height: u16,
    colours: [Rgb; MAX_COLOURS],
    pairs: Vec<u8>,
}

impl Packed {
    /// It may be unsound, which [`Photo::check`] finds out.
    pub(crate) fn unpacked(&self) -> Photo {
        let (width, height) = (u32::from(self.width), u32::from(self.height));
        let indices = self.pairs.iter().flat_map(|pair| [pair >> 4, pair & 0xF]);
        let pixels = indices.map(|index| self.colours[usize::from(index)]);
        Photo { width, height, pixels: pixels.take((width * height) as usize).collect() }
    }
}

impl Photo {
    /// Whether a photo from a saved state is sound, and fits the frame.
    pub(crate) fn check(&self) -> Result<(), String> {
        let Self { width, height, pixels } = self;
        let fits = (1..=WIDTH as u32).contains(width) && (1..=HEIGHT as u32).contains(height);
        if fits && pixels.len() == (width * height) as usize {
            Ok(())
        } else {
            Err(format!("a picture of {width}x{height} with {} pixels", pixels.len()))
        }
    }

    /// The picture in the 16 colours that suit it best. One that has no more is unchanged.
    pub(crate) fn in_own_colours(&self) -> Indexed {
        let own = art::few_colours(self.pixels.iter().copied());
        self.dithered_to(&own.unwrap_or_else(|| quantise::best_colours(self)))
    }

    /// The picture in these colours, or else in its own.
    pub(crate) fn indexed(&self, colours: Option<&[Rgb]>) -> Indexed {
        colours.map_or_else(|| self.in_own_colours(), |colours| self.dithered_to(colours))
    }

    /// The picture in the first 16 of `colours`.
    pub(crate) fn dithered_to(&self, colours: &[Rgb]) -> Indexed {
        let colours = colours[..colours.len().min(MAX_COLOURS)].to_vec();
        let pixels = dither::dither(self, &colours);
        Indexed { width: self.width, height: self.height, pixels, colours }
    }
}

impl Indexed {
    pub(crate) fn packed(&self) -> Packed {
        let colour = |index| self.colours.get(index).copied().unwrap_or_default();
        let pairs = self.pixels.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0));
        let (width, height) = (self.width as u16, self.height as u16);
        Packed { width, height, colours: std::array::from_fn(colour), pairs: pairs.collect() }
    }

    /// The middle of the picture, at most this large.
    pub(crate) fn cropped(&self, width: u32, height: u32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        let row = |y| &self.pixels[((top + y) * self.width + left) as usize..][..width as usize];
        let pixels = (0..height).flat_map(row).copied().collect();
        Self { width, height, pixels, colours: self.colours.clone() }
    }
}

impl From<RgbImage> for Photo {
    fn from(image: RgbImage) -> Self {
        let (width, height) = image.dimensions();
        Self { width, height, pixels: image.as_chunks().0.to_vec() }
    }
}
