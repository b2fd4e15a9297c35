//! From a file's bytes to upright, opaque pixels.

mod alpha;
mod cga;
mod directory;
mod exif;
#[cfg(feature = "heic")]
mod heic;
mod ilbm;
mod jpeg;
mod pcx;
mod sniff;
mod thumbnail;
mod tiff;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};

use self::sniff::Format;
pub(super) use self::thumbnail::thumbnail;
use super::PictureError;
use super::fit::Sizing;
use super::source::Source;
use crate::services::Workers;

/// The largest phone cameras take 200.
pub(super) const MAX_MEGAPIXELS: u64 = 250;
/// The most that any one buffer may take.
const MAX_BYTES: u64 = 1 << 30;

pub(super) struct Decoded {
    pub(super) image: RgbImage,
    /// A pixel's width over its height.
    pub(super) pixel_aspect: f64,
}

pub(super) fn recognise(mut source: Source) -> Result<(), PictureError> {
    sniff::format(&source.head(sniff::HEAD_BYTES)?, source.length()).map(drop)
}

/// `sizing` lets a decoder leave out detail that would never be seen.
pub(super) fn decode(
    mut source: Source,
    sizing: Sizing,
    #[cfg_attr(not(feature = "heic"), expect(unused_variables))] workers: &dyn Workers,
) -> Result<Decoded, PictureError> {
    let head = source.head(sniff::HEAD_BYTES)?;
    let progress = source.progress();
    let image = match sniff::format(&head, source.length())? {
        Format::Common(format) => common(source, format)?,
        Format::Jpeg => jpeg::decode(source, sizing)?,
        Format::Tiff => tiff::decode(source)?,
        #[cfg(feature = "heic")]
        Format::Heic => heic::decode(&source.whole()?, sizing, progress, workers)?,
        #[cfg(not(feature = "heic"))]
        Format::Heic => return Err(PictureError::Unsupported("in this build, HEIC".to_owned())),
        Format::Pcx => pcx::decode(&source.whole()?, progress)?,
        Format::Ilbm => return ilbm::decode(&source.whole()?, progress),
        Format::Cga { header_bytes } => cga::decode(&source.whole()?[header_bytes..])?.into(),
    };
    Ok(Decoded { image: alpha::flatten(image), pixel_aspect: 1.0 })
}

/// The formats that the `image` crate reads in all their kinds.
fn common(mut source: Source, format: ImageFormat) -> Result<DynamicImage, PictureError> {
    let mut reader = ImageReader::with_format(source.reader()?, format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    check_memory(decoder.total_bytes())?;
    let orientation = exif_orientation(decoder.exif_metadata().ok().flatten().as_deref());
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn exif_orientation(exif: Option<&[u8]>) -> Orientation {
    exif::orientation(exif.unwrap_or_default())
}

/// Every decoder asks this as soon as it has read its header.
fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::damaged("it has no pixels")),
        pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => {
            Err(PictureError::TooManyPixels { width, height })
        }
        _ => Ok(()),
    }
}

pub(super) fn check_memory(bytes: u64) -> Result<(), PictureError> {
    if bytes > MAX_BYTES { Err(PictureError::TooMuchMemory) } else { Ok(()) }
}

/// Wraps a decoder's rows, which should be as many as its header promised.
fn image_from<P: image::Pixel<Subpixel = u8>>(
    width: u32,
    height: u32,
    samples: Vec<u8>,
) -> Result<image::ImageBuffer<P, Vec<u8>>, PictureError> {
    image::ImageBuffer::from_raw(width, height, samples).ok_or(PictureError::CutShort)
}

/// The colour that these amounts of cyan, magenta, yellow and black ink leave on white paper.
fn from_cmyk([cyan, magenta, yellow, black]: [u8; 4]) -> [u8; 3] {
    [cyan, magenta, yellow].map(|ink| ((u32::from(!ink) * u32::from(!black) + 127) / 255) as u8)
}

/// The colour of a luma and its blue and red differences, as JPEG defines them.
fn from_ycbcr(samples: [u8; 3]) -> [u8; 3] {
    let [luma, blue, red] = samples.map(f32::from);
    let (blue, red) = (blue - 128.0, red - 128.0);
    [1.402 * red, -0.344 * blue - 0.714 * red, 1.772 * blue].map(|off| (luma + off + 0.5) as u8)
}
