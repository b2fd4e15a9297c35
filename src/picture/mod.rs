//! Turns a player's picture file into something that the frame can show.
//!
//! [`load`] decodes a file and fits it to a space, which gives a true-colour [`Photo`]. That is
//! small enough to keep, and to reduce to an [`Indexed`] picture whenever the palette changes.

mod art;
mod decode;
mod dither;
mod error;
mod fit;
mod guard;
mod photo;
mod quantise;
mod resize;
mod source;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use error::PictureError;
use fit::Sizing;
pub(crate) use fit::{Fit, Framing};
pub(crate) use photo::{Indexed, Photo};
pub(crate) use source::Progress;
use source::Source;

/// How many colours an [`Indexed`] picture may have.
const MAX_COLOURS: usize = 16;

/// Reads a picture of any known format and fits it to a space.
pub(crate) fn load(path: &Path, fit: Fit, progress: &Progress) -> Result<Photo, PictureError> {
    read(Source::open(path, progress)?, Sizing::Fitted(fit))
}

/// Reads a picture pixel for pixel. Of one that is larger than `fit`, the middle is kept.
pub(crate) fn load_unscaled(
    path: &Path,
    fit: Fit,
    progress: &Progress,
) -> Result<Photo, PictureError> {
    read(Source::open(path, progress)?, Sizing::Unscaled(fit))
}

/// Like [`load`], for a file that is already in memory.
pub(crate) fn from_bytes(bytes: &[u8], fit: Fit) -> Result<Photo, PictureError> {
    read(Source::in_memory(bytes, &Progress::default()), Sizing::Fitted(fit))
}

fn read(source: Source, sizing: Sizing) -> Result<Photo, PictureError> {
    let progress = source.progress();
    let photo = guard::catch_panic(|| {
        let decoded = decode::decode(source, sizing)?;
        progress.check()?;
        sizing.apply(decoded)
    });
    // A decoder takes a cancelled read for damage, so this is asked first.
    progress.check()?;
    progress.finish();
    photo
}
