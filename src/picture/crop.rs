//! The part of a picture that the player has framed.

use image::{RgbImage, imageops};
use serde::{Deserialize, Serialize};

use super::resize::{self, Part};
use super::{Fit, Framing, PictureError};

/// By how much one step of zoom enlarges.
const ZOOM_STEP: f64 = 1.125;
const MOST_ZOOM: i8 = 16;
const FULL_SHARE: f64 = u16::MAX as f64;

/// It holds for the picture at any resolution. Any value is usable: what is out of range counts as
/// the nearest end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crop {
    /// Clockwise.
    pub(super) quarter_turns: u8,
    /// In steps from the size that just fills the space.
    pub(super) zoom: i8,
    /// The middle of the part, across and down the turned picture.
    centre: [u16; 2],
}

impl Crop {
    pub(super) const FILLING: Self = Self { quarter_turns: 0, zoom: 0, centre: [1 << 15; 2] };

    /// `shares` are of the turned picture's width and height.
    pub(super) fn centred_on(self, shares: [f64; 2]) -> Self {
        Self { centre: shares.map(|share| (share * FULL_SHARE).round() as u16), ..self }
    }

    /// A quarter turn on, about the same spot of the picture.
    pub(crate) fn turned(self) -> Self {
        let [across, down] = self.centre;
        Self { quarter_turns: (self.turns() + 1) % 4, centre: [u16::MAX - down, across], ..self }
    }

    pub(crate) fn is_turned_like(self, other: Self) -> bool {
        self.turns() == other.turns()
    }

    fn turns(self) -> u8 {
        self.quarter_turns % 4
    }
}

/// A picture of some size, lying under the space that it is to be shown in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Easel {
    /// In square pixels, and not turned.
    pub(super) size: [f64; 2],
    pub(super) space: Fit,
    /// It is only ever enlarged by a whole number.
    pub(super) is_art: bool,
}

impl Easel {
    fn turned_size(self, crop: Crop) -> [f64; 2] {
        let [width, height] = self.size;
        if crop.turns().is_multiple_of(2) { [width, height] } else { [height, width] }
    }

    /// Screen pixels for each pixel of the picture.
    pub(super) fn scale(self, crop: Crop) -> f64 {
        let [width, height] = self.turned_size(crop);
        let [whole, filling] =
            [Framing::Whole, Framing::Fill].map(|framing| Fit { framing, ..self.space });
        let step = if crop.zoom < 0 { ZOOM_STEP.recip() } else { ZOOM_STEP };
        let steps = 0..crop.zoom.min(MOST_ZOOM).unsigned_abs();
        let scale = steps.fold(filling.scale(width, height), |scale, _| scale * step);
        if self.is_art {
            scale.ceil().max(whole.whole_factor(width, height))
        } else {
            scale.max(whole.scale(width, height))
        }
    }

    /// The size of the result, which leaves some of the space bare when zoomed far out.
    pub(super) fn shown_size(self, crop: Crop) -> [u32; 2] {
        let (size, room) = (self.turned_size(crop), [self.space.width, self.space.height]);
        [0, 1].map(|axis| ((size[axis] * self.scale(crop)).round() as u32).min(room[axis]).max(1))
    }

    /// The size at which all of the turned picture just fits into `room`.
    pub(super) fn size_within(self, crop: Crop, room: [f64; 2]) -> [u32; 2] {
        let size = self.turned_size(crop);
        let scale = (room[0] / size[0]).min(room[1] / size[1]);
        size.map(|side| ((side * scale).round() as u32).max(1))
    }

    /// What is shown of the turned picture.
    pub(super) fn part(self, crop: Crop) -> Part {
        let (size, shown) = (self.turned_size(crop), self.shown_size(crop));
        let extent =
            [0, 1].map(|axis| (f64::from(shown[axis]) / self.scale(crop) / size[axis]).min(1.0));
        Part::around(crop.centre.map(|share| f64::from(share) / FULL_SHARE), extent)
    }

    /// Moves the picture by so many pixels of the result, as far as its edges allow.
    pub(super) fn moved(self, crop: Crop, pixels: [f64; 2]) -> Crop {
        let (part, shown) = (self.part(crop), self.shown_size(crop));
        let centre = [0, 1].map(|axis| {
            part.centre()[axis] - pixels[axis] / f64::from(shown[axis]) * part.extent[axis]
        });
        crop.centred_on(Part::around(centre, part.extent).centre())
    }

    /// The next size that way, or the same at the end of the range.
    pub(super) fn zoomed(self, crop: Crop, way: i8) -> Crop {
        let from = crop.centred_on(self.part(crop).centre());
        let zooms = std::iter::successors(Some(crop.zoom), |zoom| zoom.checked_add(way));
        let mut others = zooms.take(u8::MAX.into()).map(|zoom| Crop { zoom, ..from });
        others.find(|&other| self.scale(other) != self.scale(crop)).unwrap_or(crop)
    }

    /// The result, from the picture's own pixels.
    pub(super) fn cut(self, image: &RgbImage, crop: Crop) -> Result<RgbImage, PictureError> {
        let (part, size) = (self.part(crop), self.shown_size(crop));
        if self.is_art {
            let (art, factor) = (turned(image.clone(), crop), self.scale(crop) as u32);
            return Ok(resize::magnified_part(&art, factor, part.corner, size));
        }
        cut_smoothly(image, crop, part, size)
    }
}

/// `part` is of the turned picture. It is turned last, when it is small.
pub(super) fn cut_smoothly(
    image: &RgbImage,
    crop: Crop,
    mut part: Part,
    mut size: [u32; 2],
) -> Result<RgbImage, PictureError> {
    for _ in 0..crop.turns() {
        let ([across, down], [width, height]) = (part.centre(), part.extent);
        part = Part::around([down, 1.0 - across], [height, width]);
        size.reverse();
    }
    Ok(turned(resize::smooth_part(image, part, size)?, crop))
}

fn turned(image: RgbImage, crop: Crop) -> RgbImage {
    match crop.turns() {
        1 => imageops::rotate90(&image),
        2 => imageops::rotate180(&image),
        3 => imageops::rotate270(&image),
        _ => image,
    }
}
