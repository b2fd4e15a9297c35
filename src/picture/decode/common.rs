//! The formats that the `image` crate reads in all their kinds.

use image::codecs::{bmp, gif, ico, pnm, qoi, tga, webp};
use image::{DynamicImage, ImageDecoder, Limits};

use super::{Decoded, PictureError, Source, exif, peak_bytes};
use crate::picture::profile::{MOST_ICC_BYTES, Profile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Common {
    Bmp,
    Gif,
    Icon,
    Netpbm,
    Qoi,
    Targa,
    WebP,
}

pub(super) fn decode(
    mut source: Source,
    format: Common,
    head: &[u8],
) -> Result<Decoded, PictureError> {
    match read(&mut source, format, head) {
        // Each decoder has words of its own for this.
        Err(PictureError::Damaged(_)) if source.has_run_out => Err(PictureError::CutShort),
        outcome => outcome,
    }
}

fn read(source: &mut Source, format: Common, head: &[u8]) -> Result<Decoded, PictureError> {
    let mut room = source.room;
    if format == Common::WebP {
        // Its chunks are read whole, into buffers that double as they grow.
        room.take(source.length().saturating_mul(2))?;
    }
    let icc = if format == Common::Bmp { bmp_profile(source, head) } else { None };
    let file = source.reader()?;
    let mut decoder: Box<dyn ImageDecoder> = match format {
        Common::Bmp => Box::new(bmp::BmpDecoder::new(file)?),
        Common::Gif => Box::new(gif::GifDecoder::new(file)?),
        Common::Icon => Box::new(ico::IcoDecoder::new(file)?),
        Common::Netpbm => Box::new(pnm::PnmDecoder::new(file)?),
        Common::Qoi => Box::new(qoi::QoiDecoder::new(file)?),
        Common::Targa => Box::new(tga::TgaDecoder::new(file)?),
        Common::WebP => Box::new(webp::WebPDecoder::new(file)?),
    };
    let orientation =
        exif::orientation(&decoder.exif_metadata().ok().flatten().unwrap_or_default());
    let icc = icc.or_else(|| decoder.icc_profile().ok().flatten());
    let profile = icc.and_then(|icc| Profile::from_icc(&icc));
    let mut limits = Limits::no_limits();
    // A GIF's frame may be larger than its header says.
    limits.max_alloc = Some(room.bytes.saturating_sub(decoder.total_bytes()));
    let working = working_bytes(format, head);
    room.take_pixels(decoder.dimensions(), peak_bytes(decoder.color_type(), working, orientation))?;
    decoder.set_limits(limits)?;
    Ok(Decoded::new(DynamicImage::from_decoder(decoder)?, orientation).with(profile))
}

/// The fifth version of the header can point to one, which the crate passes over.
fn bmp_profile(source: &mut Source, head: &[u8]) -> Option<Vec<u8>> {
    const START: usize = 14;
    const EMBEDDED: u32 = u32::from_be_bytes(*b"MBED");
    let field = |at: usize| Some(u32::from_le_bytes(*head.get(START + at..)?.first_chunk()?));
    if (field(0)?, field(56)?) != (124, EMBEDDED) {
        return None;
    }
    let length = u64::from(field(116)?).min(MOST_ICC_BYTES as u64);
    source.part(START as u64 + u64::from(field(112)?), length).ok()
}

/// What a decoder holds for each pixel, beside its result. `tests::memory` checks these.
fn working_bytes(format: Common, head: &[u8]) -> u64 {
    const ANIMATED: u8 = 2;
    match (format, head.get(12..21)) {
        (Common::WebP, Some([b'V', b'P', b'8', b' ', ..])) => 2,
        (Common::WebP, Some([b'V', b'P', b'8', b'X', .., flags])) if flags & ANIMATED != 0 => 12,
        (Common::WebP, Some([b'V', b'P', b'8', b'X', ..])) => 7,
        (Common::WebP | Common::Gif, _) => 5,
        (Common::Qoi | Common::Icon, _) => 4,
        (Common::Targa | Common::Netpbm, _) => 2,
        (Common::Bmp, _) => 0,
    }
}
