//! PNG, at eight bits a sample whatever the file has, which halves the memory of a deep one.

use image::{ColorType, DynamicImage, Luma, LumaA, Rgb, Rgba};
use png::{Decoder, DecodingError, Info, Transformations};

use super::{Decoded, PictureError, Source, exif, image_from, peak_bytes};
use crate::picture::Profile;

/// For inflating.
const BUFFER_BYTES: u64 = 1 << 19;

pub(super) fn decode(mut source: Source) -> Result<Decoded, PictureError> {
    let mut room = source.room;
    let mut decoder = Decoder::new(source.reader()?);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let mut reader = decoder.read_info()?;
    let size @ (width, height) = reader.info().size();
    let orientation = exif::orientation(reader.info().exif_metadata.as_deref().unwrap_or_default());
    let colour = match reader.output_color_type().0.samples() {
        1 => ColorType::L8,
        2 => ColorType::La8,
        3 => ColorType::Rgb8,
        _ => ColorType::Rgba8,
    };
    room.take(BUFFER_BYTES)?;
    room.take_pixels(size, peak_bytes(colour, 0, orientation))?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(PictureError::TooMuchMemory)?];
    reader.next_frame(&mut samples)?;
    let image: DynamicImage = match colour {
        ColorType::L8 => image_from::<Luma<u8>>(width, height, samples)?.into(),
        ColorType::La8 => image_from::<LumaA<u8>>(width, height, samples)?.into(),
        ColorType::Rgb8 => image_from::<Rgb<u8>>(width, height, samples)?.into(),
        _ => image_from::<Rgba<u8>>(width, height, samples)?.into(),
    };
    Ok(Decoded::new(image, orientation).with(profile(reader.info())))
}

/// The colour chunks overrule each other in this order.
fn profile(info: &Info) -> Option<Profile> {
    let named = info.coding_independent_code_points.and_then(|points| {
        Profile::from_code_points(points.color_primaries.into(), points.transfer_function.into())
    });
    let own = named.or_else(|| Profile::from_icc(info.icc_profile.as_ref()?));
    if own.is_some() || info.srgb.is_some() {
        return own;
    }
    let corners = info.chrm_chunk.map(|own| {
        [own.white, own.red, own.green, own.blue].map(|(x, y)| (x.into_value(), y.into_value()))
    });
    Profile::from_gamma(info.gama_chunk.map(|gamma| gamma.into_value()), corners)
}

impl From<DecodingError> for PictureError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            DecodingError::LimitsExceeded => Self::TooMuchMemory,
            error => Self::damaged(error),
        }
    }
}
