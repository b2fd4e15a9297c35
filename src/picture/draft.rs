//! A copy of a picture that is small enough to frame while the player watches.

use image::RgbImage;

use super::crop::{self, Crop, Easel};
use super::decode::Decoded;
use super::resize::Part;
use super::{Fit, Photo, PictureError, art, resize, suggest};
use crate::geometry::{Point, Rect};

/// A 12-megapixel JPEG decodes to just over this at a quarter of its size.
const MOST_PIXELS: f64 = 700_000.0;

pub(crate) struct Draft {
    image: RgbImage,
    easel: Easel,
}

/// Pixels of the draft for each pixel of the picture.
pub(super) fn scale(width: f64, height: f64) -> f64 {
    (MOST_PIXELS / (width * height)).sqrt().min(1.0)
}

/// All of the picture, in square pixels.
pub(super) fn shrunk(decoded: &Decoded) -> Result<RgbImage, PictureError> {
    let [width, height] = decoded.size();
    let size = [width, height].map(|side| ((side * scale(width, height)).round() as u32).max(1));
    art::recognise(decoded).map_or_else(|| resize::smooth_part(&decoded.image, Part::ALL, size), Ok)
}

impl Draft {
    /// `photo` is what [`Sizing::Draft`](super::Sizing::Draft) gave.
    pub(crate) fn new(photo: &Photo, space: Fit) -> Self {
        let pixel = |x, y| photo.pixels[(y * photo.width + x) as usize].into();
        let image = RgbImage::from_fn(photo.width, photo.height, pixel);
        let decoded = Decoded::from(image);
        let is_art = art::recognise(&decoded).is_some();
        Self { easel: Easel { size: decoded.size(), space, is_art }, image: decoded.image }
    }

    /// A frame for the picture as `crop` has turned it, or else as it stands.
    pub(crate) fn suggestion(&self, crop: Option<Crop>) -> Crop {
        let mut filling = Crop::FILLING;
        filling.quarter_turns = crop.map_or(0, |crop| crop.quarter_turns);
        suggest::keeping_any_head(&self.image, self.easel, filling)
    }

    /// Moves the picture by so many pixels of the result.
    pub(crate) fn moved(&self, crop: Crop, pixels: [f64; 2]) -> Crop {
        self.easel.moved(crop, pixels)
    }

    /// Zooms in by `steps`, or out if they are negative.
    pub(crate) fn zoomed(&self, crop: Crop, steps: i32) -> Crop {
        let steps_taken = 0..steps.unsigned_abs().min(u8::MAX.into());
        steps_taken.fold(crop, |crop, _| self.easel.zoomed(crop, steps.signum() as i8))
    }

    /// Centres the frame on a pixel of an overview that lies at `area`.
    pub(crate) fn centred_on(&self, crop: Crop, at: Point, area: Rect) -> Crop {
        let share = |at: i32, start: i32, side: i32| f64::from(at - start) / f64::from(side);
        crop.centred_on([share(at.x, area.x, area.width), share(at.y, area.y, area.height)])
    }

    /// How large the picture is shown, with 100 for just filling the space.
    pub(crate) fn zoom_percent(&self, crop: Crop) -> u32 {
        let mut filling = crop;
        filling.zoom = 0;
        (100.0 * self.easel.scale(crop) / self.easel.scale(filling)).round() as u32
    }

    /// The result, made `share` times as large.
    pub(crate) fn preview(&self, crop: Crop, share: f64) -> Option<Photo> {
        let size = self.easel.shown_size(crop).map(|side| (f64::from(side) * share).round() as u32);
        crop::cut_smoothly(&self.image, crop, self.easel.part(crop), size).ok().map(Photo::from)
    }

    /// All of the turned picture, at most as large as `room`.
    pub(crate) fn overview(&self, crop: Crop, room: Rect) -> Option<Photo> {
        let size = self.easel.size_within(crop, [room.width, room.height].map(f64::from));
        crop::cut_smoothly(&self.image, crop, Part::ALL, size).ok().map(Photo::from)
    }

    /// Where the frame lies on an overview that is at `area`.
    pub(crate) fn outline(&self, crop: Crop, area: Rect) -> Rect {
        let Part { corner, extent } = self.easel.part(crop);
        let pixels = |[across, down]: [f64; 2]| {
            let along = |share: f64, side: i32| (share * f64::from(side)).round() as i32;
            Point::new(along(across, area.width), along(down, area.height))
        };
        let size = pixels(extent);
        Rect::at(area.corner() + pixels(corner), size.x.max(2), size.y.max(2)).kept_within(area)
    }
}
