//! JPEG, decoded at as little as an eighth of its size.

mod eighth;
mod entropy;
mod full;
#[cfg(test)]
mod tests;

use image::DynamicImage;
use image::metadata::Orientation;

use self::eighth::Stop;
use self::full::Header;
use super::{Decoded, PictureError, Sizing, Source, exif, is_sideways};

/// What `eighth` holds for each pixel of its result.
const EIGHTH_BYTES: u64 = 12;

pub(super) fn decode(mut source: Source, sizing: Sizing) -> Result<Decoded, PictureError> {
    let mut header = Header::read(&mut source)?;
    let orientation = exif::orientation(&header.exif);
    let image = pixels(&mut source, &mut header, sizing, orientation)?;
    Ok(Decoded::new(image, orientation).with(header.profile))
}

/// The small copy in the file's EXIF notes.
pub(super) fn thumbnail(
    mut source: Source,
    sizing: Sizing,
) -> Result<Option<Decoded>, PictureError> {
    let header = Header::read(&mut source)?;
    let Some(file) = exif::thumbnail(&header.exif) else { return Ok(None) };
    let small = decode(source.inner(file), sizing)?;
    let small = super::thumbnail::without_bars(small.image.into(), header.size);
    Ok(small.map(|small| Decoded::new(small, exif::orientation(&header.exif)).with(header.profile)))
}

fn pixels(
    source: &mut Source,
    header: &mut Header,
    sizing: Sizing,
    orientation: Orientation,
) -> Result<DynamicImage, PictureError> {
    let (width, height) = header.size;
    let factor = if header.is_lossless {
        1
    } else if is_sideways(orientation) {
        sizing.spare_factor(height, width)
    } else {
        sizing.spare_factor(width, height)
    };
    if factor == 8 {
        source.room.clone().take_pixels(header.shrunk(factor), EIGHTH_BYTES)?;
        match eighth::decode(&mut source.reader()?) {
            Ok(image) => return Ok(image.into()),
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Unusual) => {}
        }
    }
    full::decode(source, header, factor, orientation)
}

/// The samples that the project's own decoder gives.
#[cfg(feature = "bench")]
pub fn jpeg_at_an_eighth(file: &mut dyn std::io::BufRead) -> Option<Vec<u8>> {
    eighth::decode(file).ok().map(image::RgbImage::into_raw)
}
