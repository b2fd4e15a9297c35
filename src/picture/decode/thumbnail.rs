//! The small copy of a picture that cameras put in its file.

use image::DynamicImage;

use super::sniff::{self, Format};
use super::{PictureError, Sizing, Source, has_every_decoder, heif, jpeg};
use crate::picture::{Fit, Framing, Photo};

/// Compression smears a bar's edge, and leaves it not quite black.
const SMEARED_PIXELS: u32 = 2;
const BAR_LEVEL: usize = 24;

/// The copy, fitted, unless there is none that would do.
pub(in crate::picture) fn thumbnail(
    mut source: Source,
    fit: Fit,
) -> Result<Option<Photo>, PictureError> {
    let sizing = Sizing::Fitted(fit);
    let small = match sniff::format(&source.head(sniff::HEAD_BYTES)?, source.length())? {
        Format::Jpeg => jpeg::thumbnail(source, sizing)?,
        Format::Heif if has_every_decoder() => heif::thumbnail(source, sizing)?,
        _ => None,
    };
    let small = small.filter(|small| is_large_enough(small.image.dimensions(), fit));
    small.map(|small| sizing.apply(small)).transpose()
}

fn is_large_enough((width, height): (u32, u32), fit: Fit) -> bool {
    match fit.framing {
        Framing::Whole => width >= fit.width || height >= fit.height,
        Framing::Fill => width >= fit.width && height >= fit.height,
    }
}

/// Many cameras pad the copy to 160x120 with black. One that has another shape than the picture
/// for any other reason is left over from before the picture was cropped or turned.
pub(super) fn without_bars(small: DynamicImage, whole: (u32, u32)) -> Option<DynamicImage> {
    let bar = |side: u32, other_side: u32, ratio: f64| {
        let spare = (f64::from(side) - f64::from(other_side) * ratio).max(0.0);
        ((spare / 2.0).round() as u32).min((side - 1) / 2)
    };
    let (width, height) = (small.width(), small.height());
    let aspect = f64::from(whole.0) / f64::from(whole.1);
    let (left, top) = (bar(width, height, aspect), bar(height, width, aspect.recip()));
    let is_black = |width: u32, height: u32| {
        let corner = small.crop_imm(0, 0, width, height).into_rgb8();
        corner.iter().map(|&level| usize::from(level)).sum::<usize>() <= BAR_LEVEL * corner.len()
    };
    let is_padded = is_black(left.saturating_sub(SMEARED_PIXELS), height)
        && is_black(width, top.saturating_sub(SMEARED_PIXELS));
    is_padded.then(|| small.crop_imm(left, top, width - 2 * left, height - 2 * top))
}
