//! JPEG, decoded at as little as an eighth of its size.

mod eighth;
mod entropy;
#[cfg(test)]
mod tests;

use std::io::{BufReader, Read};

use image::metadata::Orientation;
use image::{DynamicImage, Luma, Rgb};
use jpeg_decoder::{CodingProcess, Decoder, Error, PixelFormat};

use self::eighth::Stop;
use super::{PictureError, Sizing, Source, check_size, exif_orientation, from_cmyk, image_from};

const END_MARKER: &[u8] = b"\xFF\xD9";

pub(super) fn decode(mut source: Source, sizing: Sizing) -> Result<DynamicImage, PictureError> {
    let (factor, orientation) = plan(&mut source, sizing)?;
    let quick =
        if factor == 8 { eighth::decode(&mut source.reader()?) } else { Err(Stop::Unusual) };
    let mut image = match quick {
        Ok(image) => image.into(),
        Err(Stop::Unusual) => decode_fully(&mut source, factor)?,
        Err(Stop::Failed(error)) => return Err(error),
    };
    image.apply_orientation(orientation);
    Ok(image)
}

/// The small copy in the file's EXIF notes, upright.
pub(super) fn thumbnail(
    mut source: Source,
    sizing: Sizing,
) -> Result<Option<DynamicImage>, PictureError> {
    let progress = source.progress();
    let mut decoder = Decoder::new(source.reader()?);
    decoder.read_info()?;
    let (Some(info), Some(exif)) = (decoder.info(), decoder.exif_data()) else { return Ok(None) };
    let Some(file) = super::exif::thumbnail(exif) else { return Ok(None) };
    let small = decode(Source::in_memory(file, progress), sizing)?;
    let mut small = super::thumbnail::without_bars(small, (info.width.into(), info.height.into()));
    if let Some(small) = &mut small {
        small.apply_orientation(super::exif::orientation(exif));
    }
    Ok(small)
}

/// By how much to shrink the picture, and how to turn it.
fn plan(source: &mut Source, sizing: Sizing) -> Result<(u16, Orientation), PictureError> {
    let mut decoder = Decoder::new(source.reader()?);
    decoder.read_info()?;
    let info = decoder.info().ok_or(PictureError::CutShort)?;
    let (width, height) = (u32::from(info.width), u32::from(info.height));
    check_size(width, height)?;
    let orientation = exif_orientation(decoder.exif_data());
    let factor = match orientation {
        _ if info.coding_process == CodingProcess::Lossless => 1,
        Orientation::Rotate90
        | Orientation::Rotate270
        | Orientation::Rotate90FlipH
        | Orientation::Rotate270FlipH => sizing.spare_factor(height, width),
        _ => sizing.spare_factor(width, height),
    };
    Ok((factor as u16, orientation))
}

fn decode_fully(source: &mut Source, factor: u16) -> Result<DynamicImage, PictureError> {
    let outcome = decode_with_tail(source, &[], factor);
    if !matches!(outcome, Err(PictureError::CutShort)) {
        return outcome;
    }
    // Some programs leave out the end marker. Nothing else is missing if filler changes no pixel.
    let filled = [&[0x5A; 64], END_MARKER].concat();
    match [END_MARKER, &filled].map(|tail| decode_with_tail(source, tail, factor)) {
        [Ok(plain), Ok(filled)] if plain == filled => Ok(plain),
        _ => outcome,
    }
}

fn decode_with_tail(
    source: &mut Source,
    tail: &[u8],
    factor: u16,
) -> Result<DynamicImage, PictureError> {
    // The decoder reads byte by byte, so the buffer must be outermost.
    let mut decoder = Decoder::new(BufReader::new(source.reader()?.into_inner().chain(tail)));
    decoder.read_info()?;
    let info = decoder.info().ok_or(PictureError::CutShort)?;
    let (width, height) =
        decoder.scale(info.width.div_ceil(factor), info.height.div_ceil(factor))?;
    to_image(width.into(), height.into(), info.pixel_format, decoder.decode()?)
}

fn to_image(
    width: u32,
    height: u32,
    format: PixelFormat,
    samples: Vec<u8>,
) -> Result<DynamicImage, PictureError> {
    Ok(match format {
        PixelFormat::L8 => image_from::<Luma<u8>>(width, height, samples)?.into(),
        PixelFormat::RGB24 if samples.len() == 3 * width as usize * height as usize => {
            image_from::<Rgb<u8>>(width, height, samples)?.into()
        }
        PixelFormat::CMYK32 => {
            let samples = samples.as_chunks().0.iter().copied().flat_map(from_cmyk).collect();
            image_from::<Rgb<u8>>(width, height, samples)?.into()
        }
        _ => return Err(PictureError::Unsupported("JPEG of more than 8 bits".to_owned())),
    })
}

impl From<Error> for PictureError {
    fn from(error: Error) -> Self {
        use jpeg_decoder::UnsupportedFeature::{ArithmeticEntropyCoding, SamplePrecision};
        match error {
            Error::Io(error) => error.into(),
            Error::Unsupported(feature) => Self::Unsupported(match feature {
                ArithmeticEntropyCoding => "arithmetic-coded JPEG".to_owned(),
                SamplePrecision(bits) => format!("{bits}-bit JPEG"),
                _ => "this kind of JPEG".to_owned(),
            }),
            error => Self::damaged(error),
        }
    }
}
