//! Pictures are made here, written in each format, and loaded as a player's would be.

mod colours;
mod fitting;
mod formats;
mod framing;
mod fuzz;
mod heap;
mod heif;
mod memory;
mod old_formats;
mod profiles;
mod refusals;
mod thumbnails;

use std::io::Cursor;
use std::path::PathBuf;

use image::{DynamicImage, ImageFormat, RgbImage};

use super::*;
use crate::video::{CGA, Rgb};

const WHOLE: Fit = Fit { width: 320, height: 180, framing: Framing::Whole };
const FILL: Fit = Fit { framing: Framing::Fill, ..WHOLE };
/// Of the gradient that most fixtures show.
const FIXTURE_SIZE: (u32, u32) = (768, 512);

/// Smooth, many-coloured, and different in every corner.
fn gradient(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        [x * 255 / width, y * 255 / height, 255 - (x + y) * 255 / (width + height)]
            .map(|level| level as u8)
            .into()
    })
}

/// Sixteen colours, in a pattern that any resampling would spoil.
fn art(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| CGA[((x * x + 3 * y + x / 7) % 16) as usize].into())
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A file that `make.py` beside it wrote.
fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures");
    std::fs::read(folder.join(name)).unwrap()
}

fn is_built_in(name: &str) -> bool {
    (cfg!(feature = "heic") || !name.ends_with(".heic"))
        && (cfg!(feature = "avif") || !name.ends_with(".avif"))
}

fn loader() -> Loader {
    Loader::new(&Services::native(PathBuf::new()))
}

fn fitted(image: RgbImage, fit: Fit) -> Photo {
    from_bytes(&encoded(image, ImageFormat::Bmp), fit).unwrap()
}

fn unscaled(file: &[u8]) -> Result<Photo, PictureError> {
    let room = Fit { width: 1000, height: 1000, ..WHOLE };
    read(Source::in_memory(file, &Progress::default()), Sizing::Unscaled(room), &Memory::default())
}

fn pixels(file: &[u8]) -> Vec<Rgb> {
    unscaled(file).unwrap().pixels
}

fn size(photo: &Photo) -> (u32, u32) {
    (photo.width, photo.height)
}

/// The mean difference in a level, from 0 to 255, between two pictures of one size.
fn difference(a: &Photo, b: &Photo) -> f64 {
    assert_eq!(size(a), size(b));
    let levels = a.pixels.as_flattened().iter().zip(b.pixels.as_flattened());
    levels.map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / (3 * a.pixels.len()) as f64
}
