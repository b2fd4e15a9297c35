//! The ways to change a picture's size.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{ResizeOptions, Resizer};
use image::RgbImage;

use super::PictureError;

/// A rectangle in a picture, in shares of its width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Part {
    pub(super) corner: [f64; 2],
    pub(super) extent: [f64; 2],
}

impl Part {
    pub(super) const ALL: Self = Self { corner: [0.0; 2], extent: [1.0; 2] };

    /// As near to `centre` as keeps it inside the picture.
    pub(super) fn around(centre: [f64; 2], extent: [f64; 2]) -> Self {
        let corner =
            |axis: usize| (centre[axis] - extent[axis] / 2.0).min(1.0 - extent[axis]).max(0.0);
        Self { corner: [0, 1].map(corner), extent }
    }

    pub(super) fn centre(self) -> [f64; 2] {
        [0, 1].map(|axis| self.corner[axis] + self.extent[axis] / 2.0)
    }
}

/// Repeats or drops pixels, and so makes no new colours.
pub(super) fn nearest(image: &RgbImage, width: u32, height: u32) -> RgbImage {
    let along =
        |at: u32, from: u32, to: u32| (u64::from(at) * u64::from(from) / u64::from(to)) as u32;
    RgbImage::from_fn(width, height, |x, y| {
        *image.get_pixel(along(x, image.width(), width), along(y, image.height(), height))
    })
}

/// The middle of the picture once every pixel is `factor` times as large, at most `limit` in size.
pub(super) fn magnified(image: &RgbImage, factor: u32, limit: (u32, u32)) -> RgbImage {
    let span = |side: u32, limit: u32| {
        let whole = u64::from(side) * u64::from(factor);
        let shown = whole.min(limit.into());
        (shown as u32, (whole - shown) / 2)
    };
    let ((width, left), (height, top)) =
        (span(image.width(), limit.0), span(image.height(), limit.1));
    magnified_from(image, factor, [left, top], [width, height])
}

/// Like [`magnified`], from a `corner` that is given in shares of the picture.
pub(super) fn magnified_part(
    image: &RgbImage,
    factor: u32,
    corner: [f64; 2],
    size: [u32; 2],
) -> RgbImage {
    let whole = [image.width(), image.height()].map(|side| f64::from(side) * f64::from(factor));
    magnified_from(
        image,
        factor,
        [0, 1].map(|axis| (corner[axis] * whole[axis]).round() as u64),
        size,
    )
}

fn magnified_from(
    image: &RgbImage,
    factor: u32,
    [left, top]: [u64; 2],
    size: [u32; 2],
) -> RgbImage {
    let along = |at: u32, skipped: u64| ((skipped + u64::from(at)) / u64::from(factor)) as u32;
    RgbImage::from_fn(size[0], size[1], |x, y| *image.get_pixel(along(x, left), along(y, top)))
}

/// Resamples, by Lanczos, the middle part of the picture, given as shares of its width and height.
pub(super) fn smooth(
    image: &RgbImage,
    shares: (f64, f64),
    (width, height): (u32, u32),
) -> Result<RgbImage, PictureError> {
    let span = |side: u32, share: f64| {
        let margin = f64::from(side) * (1.0 - share.min(1.0)) / 2.0;
        (margin, f64::from(side) - 2.0 * margin)
    };
    let ((left, across), (top, down)) =
        (span(image.width(), shares.0), span(image.height(), shares.1));
    resampled(image, [left, top, across, down], [width, height])
}

/// Resamples any part of the picture.
pub(super) fn smooth_part(
    image: &RgbImage,
    Part { corner, extent }: Part,
    size: [u32; 2],
) -> Result<RgbImage, PictureError> {
    // Whole sixteenths add up exactly, so that rounding never leads past the edge.
    let span = |axis: usize, side: u32| {
        let sixteenths = 16.0 * f64::from(side);
        let length = (extent[axis] * sixteenths).round().clamp(1.0, sixteenths);
        ((corner[axis] * sixteenths).round().min(sixteenths - length) / 16.0, length / 16.0)
    };
    let ((left, across), (top, down)) = (span(0, image.width()), span(1, image.height()));
    resampled(image, [left, top, across, down], size)
}

fn resampled(
    image: &RgbImage,
    [left, top, across, down]: [f64; 4],
    [width, height]: [u32; 2],
) -> Result<RgbImage, PictureError> {
    let mut resized = RgbImage::new(width, height);
    let from = TypedImageRef::<U8x3>::from_buffer(image.width(), image.height(), image)
        .map_err(PictureError::damaged)?;
    let mut to =
        TypedImage::from_buffer(width, height, &mut resized).map_err(PictureError::damaged)?;
    let options = ResizeOptions::new().crop(left, top, across, down);
    Resizer::new().resize_typed(&from, &mut to, &options).map_err(PictureError::damaged)?;
    Ok(resized)
}
