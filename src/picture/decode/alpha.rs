//! Lays a picture with transparency over a background.

use image::{DynamicImage, RgbImage, RgbaImage};

use crate::picture::dither::luma;
use crate::picture::{MAX_COLOURS, art};
use crate::video::Rgb;

/// A picture lighter than this on average, such as a white logo, would be lost on white.
const PALE_LUMA: f32 = 224.0;

pub(super) fn flatten(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let mut image = image.into_rgba8();
    // Programs that have no use for the fourth byte leave it zero.
    if image.pixels().all(|pixel| pixel[3] == 0) {
        image.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    }
    let background = background(&image);
    let (width, height) = image.dimensions();
    // Done in place, since a second copy may be hundreds of megabytes.
    let mut samples = image.into_raw();
    let count = samples.len() / 4;
    for pixel in 0..count {
        let alpha = u32::from(samples[4 * pixel + 3]);
        for (channel, under) in background.into_iter().enumerate() {
            let over = u32::from(samples[4 * pixel + channel]);
            let mixed = over * alpha + u32::from(under) * (255 - alpha);
            samples[3 * pixel + channel] = ((mixed + 127) / 255) as u8;
        }
    }
    samples.truncate(3 * count);
    samples.shrink_to_fit();
    RgbImage::from_raw(width, height, samples).expect("three samples are left for each pixel")
}

/// A colour as it was before it was multiplied by its alpha.
pub(super) fn straightened(colour: Rgb, alpha: u8) -> Rgb {
    colour.map(|level| (u32::from(level) * 255 / u32::from(alpha.max(1))).min(255) as u8)
}

fn background(image: &RgbaImage) -> Rgb {
    const SAMPLE_SIZE: usize = 10_000;
    let pixels: &[[u8; 4]] = image.as_chunks().0;
    let visible = |&[red, green, blue, alpha]: &[u8; 4]| (alpha > 0).then_some([red, green, blue]);
    let sample = pixels.iter().step_by((pixels.len() / SAMPLE_SIZE) | 1).filter_map(visible);
    let total: f32 = sample.clone().map(luma).sum();
    let plain = if total > PALE_LUMA * sample.count() as f32 { [0; 3] } else { [255; 3] };
    match art::few_colours(pixels.iter().filter_map(visible)) {
        // A seventeenth colour would stop art from coming through exactly.
        Some(own) if own.len() == MAX_COLOURS => {
            let nearest = own.into_iter().min_by_key(|&own| (luma(own) - luma(plain)).abs() as u32);
            nearest.unwrap_or(plain)
        }
        _ => plain,
    }
}
