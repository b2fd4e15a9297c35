//! Recognises pixel art, which is never resampled.

use image::RgbImage;

use super::decode::Decoded;
use super::{MAX_COLOURS, resize};
use crate::video::{HEIGHT, Rgb, WIDTH};

/// The colours in order of appearance, unless there are more than sixteen.
pub(super) fn few_colours(pixels: impl Iterator<Item = Rgb>) -> Option<Vec<Rgb>> {
    let mut colours = Vec::new();
    let mut previous = None;
    for pixel in pixels {
        if previous.replace(pixel) != Some(pixel) && !colours.contains(&pixel) {
            if colours.len() == MAX_COLOURS {
                return None;
            }
            colours.push(pixel);
        }
    }
    Some(colours)
}

/// The picture as art of at most the frame's size and 16 colours, if it is that, or is an
/// enlargement of that, as artists share it.
pub(super) fn recognise(Decoded { image, pixel_aspect, .. }: &Decoded) -> Option<RgbImage> {
    few_colours(image.pixels().map(|pixel| pixel.0))?;
    // Pixels that are nearly square count as square; others are repeated a whole number of times.
    let repeats = |ratio: f64| (ratio.round() as u32).max(1);
    let width = image.width() * repeats(*pixel_aspect);
    let height = image.height() * repeats(pixel_aspect.recip());
    let fits = |step: u32| width / step <= WIDTH as u32 && height / step <= HEIGHT as u32;
    let step = if fits(1) { 1 } else { block_size(image) };
    fits(step).then(|| resize::nearest(image, width / step, height / step))
}

/// The side of the largest squares of one colour that tile the picture.
fn block_size(image: &RgbImage) -> u32 {
    let mut size = gcd(image.width(), image.height());
    for (x, y, pixel) in image.enumerate_pixels() {
        if x > 0 && pixel != image.get_pixel(x - 1, y) {
            size = gcd(size, x);
        }
        if y > 0 && pixel != image.get_pixel(x, y - 1) {
            size = gcd(size, y);
        }
        if size == 1 {
            break;
        }
    }
    size
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
