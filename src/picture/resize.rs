//! The ways to change a picture's size.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{ResizeOptions, Resizer};
use image::RgbImage;

use super::PictureError;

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
    let along = |at: u32, skipped: u64| ((skipped + u64::from(at)) / u64::from(factor)) as u32;
    RgbImage::from_fn(width, height, |x, y| *image.get_pixel(along(x, left), along(y, top)))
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
    let mut resized = RgbImage::new(width, height);
    let from = TypedImageRef::<U8x3>::from_buffer(image.width(), image.height(), image)
        .map_err(PictureError::damaged)?;
    let mut to =
        TypedImage::from_buffer(width, height, &mut resized).map_err(PictureError::damaged)?;
    let options = ResizeOptions::new().crop(left, top, across, down);
    Resizer::new().resize_typed(&from, &mut to, &options).map_err(PictureError::damaged)?;
    Ok(resized)
}
