//! From a file's bytes to upright, opaque pixels.

mod alpha;
mod cga;
mod common;
mod directory;
mod exif;
#[cfg(any(feature = "heic", all(feature = "avif", not(target_arch = "wasm32"))))]
mod heif;
mod icon;
mod ilbm;
mod jpeg;
mod pcx;
mod png;
mod sniff;
mod thumbnail;
mod tiff;

use image::metadata::Orientation;
use image::{ColorType, DynamicImage, RgbImage};

#[cfg(feature = "bench")]
pub use self::jpeg::jpeg_at_an_eighth;
use self::sniff::Format;
pub(super) use self::thumbnail::thumbnail;
use super::fit::Sizing;
use super::shrink::has_every_decoder;
use super::source::Source;
use super::{PictureError, Profile};
use crate::services::Workers;

/// In a build with neither of its codecs, the sniffer lets no such file through.
#[cfg(not(any(feature = "heic", all(feature = "avif", not(target_arch = "wasm32")))))]
mod heif {
    use super::{Decoded, PictureError, Sizing, Source, Workers};

    pub(super) fn decode(_: Source, _: Sizing, _: &dyn Workers) -> Result<Decoded, PictureError> {
        Err(PictureError::NotAPicture)
    }

    pub(super) fn thumbnail(_: Source, _: Sizing) -> Result<Option<Decoded>, PictureError> {
        Ok(None)
    }
}

pub(super) struct Decoded {
    pub(super) image: RgbImage,
    /// A pixel's width over its height.
    pub(super) pixel_aspect: f64,
    pub(super) profile: Option<Profile>,
}

impl From<RgbImage> for Decoded {
    fn from(image: RgbImage) -> Self {
        Self { image, pixel_aspect: 1.0, profile: None }
    }
}

impl Decoded {
    fn new(image: DynamicImage, orientation: Orientation) -> Self {
        let mut image = DynamicImage::from(alpha::flatten(image));
        image.apply_orientation(orientation);
        image.into_rgb8().into()
    }

    fn with(self, profile: Option<Profile>) -> Self {
        Self { profile, ..self }
    }
}

/// The most memory that a pixel takes: while its decoder holds `working` more bytes for it, or
/// later in [`Decoded::new`].
fn peak_bytes(colour: ColorType, working: u64, orientation: Orientation) -> u64 {
    let converted = match colour {
        ColorType::Rgb8 | ColorType::Rgba8 => 0,
        _ if colour.has_alpha() => 4,
        _ => 3,
    };
    let turning = if is_sideways(orientation) { 6 } else { 0 };
    turning.max(u64::from(colour.bytes_per_pixel()) + working.max(converted))
}

fn is_sideways(orientation: Orientation) -> bool {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    matches!(orientation, Rotate90 | Rotate90FlipH | Rotate270 | Rotate270FlipH)
}

pub(super) fn recognise(mut source: Source) -> Result<(), PictureError> {
    sniff::format(&source.head(sniff::HEAD_BYTES)?, source.length()).map(drop)
}

/// `sizing` lets a decoder leave out detail that would never be seen.
pub(super) fn decode(
    mut source: Source,
    sizing: Sizing,
    workers: &dyn Workers,
) -> Result<Decoded, PictureError> {
    let head = source.head(sniff::HEAD_BYTES)?;
    match sniff::format(&head, source.length())? {
        Format::Common(_) | Format::Icon | Format::Tiff | Format::Heif if !has_every_decoder() => {
            Err(PictureError::NotHere)
        }
        Format::Common(format) => common::decode(source, format, &head),
        Format::Icon => icon::decode(source),
        Format::Png => png::decode(source),
        Format::Jpeg => jpeg::decode(source, sizing),
        Format::Tiff => tiff::decode(source),
        Format::Heif => heif::decode(source, sizing, workers),
        Format::Pcx => pcx::decode(source),
        Format::Ilbm => ilbm::decode(source),
        Format::Cga { header_bytes } => Ok(cga::decode(&source.whole()?[header_bytes..])?.into()),
    }
}

/// Wraps a decoder's rows, which should be as many as its header promised.
fn image_from<P: image::Pixel<Subpixel = u8>>(
    width: u32,
    height: u32,
    samples: Vec<u8>,
) -> Result<image::ImageBuffer<P, Vec<u8>>, PictureError> {
    image::ImageBuffer::from_raw(width, height, samples).ok_or(PictureError::CutShort)
}

/// The colour of a luma and its blue and red differences, as JPEG defines them.
fn from_ycbcr(samples: [u8; 3]) -> [u8; 3] {
    let [luma, blue, red] = samples.map(f32::from);
    let (blue, red) = (blue - 128.0, red - 128.0);
    [1.402 * red, -0.344 * blue - 0.714 * red, 1.772 * blue].map(|off| (luma + off + 0.5) as u8)
}
