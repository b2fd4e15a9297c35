//! Turns a player's picture file into something that the frame can show.
//!
//! [`Loader::load`] decodes a file and fits it to a space, which gives a true-colour [`Photo`]. That is
//! small enough to keep, and to reduce to an [`Indexed`] picture whenever the palette changes.

mod art;
mod crop;
mod decode;
mod dither;
mod draft;
mod error;
mod fit;
mod guard;
mod guess;
mod limits;
mod photo;
mod profile;
mod quantise;
mod resize;
mod shrink;
mod sights;
mod source;
mod suggest;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) use crop::Crop;
#[cfg(feature = "bench")]
pub use decode::jpeg_at_an_eighth;
pub(crate) use draft::Draft;
pub(crate) use error::PictureError;
pub(crate) use fit::{Fit, Framing, Sizing};
pub(crate) use guard::{is_any_decoding, is_decoding_here};
pub(crate) use guess::Guess;
pub(crate) use photo::{Indexed, Packed, Photo};
use profile::Profile;
pub use shrink::shrink_picture;
pub(crate) use source::Progress;
use source::Source;

use crate::services::{Files, Memory, Services, Workers};

/// How many colours an [`Indexed`] picture may have.
const MAX_COLOURS: usize = 16;

/// Reads the player's pictures, one at a time, so that memory is that of one. Clones take turns.
#[derive(Clone)]
pub(crate) struct Loader {
    files: Arc<dyn Files>,
    workers: Arc<dyn Workers>,
    turn: Arc<Mutex<()>>,
}

impl Loader {
    pub(crate) fn new(services: &Services) -> Self {
        let (files, workers) = (services.files.clone(), services.workers.clone());
        Self { files, workers, turn: Arc::default() }
    }

    /// Reads a picture of any known format and fits it to a space.
    pub(crate) fn load(
        &self,
        path: &Path,
        fit: Fit,
        progress: &Progress,
    ) -> Result<Photo, PictureError> {
        self.load_as(path, Sizing::Fitted(fit), progress)
    }

    /// Reads a picture pixel for pixel. Of one that is larger than `fit`, the middle is kept.
    pub(crate) fn load_unscaled(
        &self,
        path: &Path,
        fit: Fit,
        progress: &Progress,
    ) -> Result<Photo, PictureError> {
        self.load_as(path, Sizing::Unscaled(fit), progress)
    }

    /// Like [`Self::load`], but from the small copy that cameras put in a file, if there is one
    /// and it is large enough. That is many times quicker.
    pub(crate) fn thumbnail(
        &self,
        path: &Path,
        fit: Fit,
        progress: &Progress,
    ) -> Result<Photo, PictureError> {
        self.embedded(path, fit, progress).map_or_else(|| self.load(path, fit, progress), Ok)
    }

    fn embedded(&self, path: &Path, fit: Fit, progress: &Progress) -> Option<Photo> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        progress.check().ok()?;
        let source = Source::open(&*self.files, path, progress).ok()?;
        let photo = guard::catch_panic(|| decode::thumbnail(source, fit)).ok()??;
        progress.finish();
        Some(photo)
    }

    /// Tells from its first bytes whether a file is a picture that can be read, or why not.
    pub(crate) fn recognise(&self, path: &Path) -> Result<(), PictureError> {
        decode::recognise(Source::open(&*self.files, path, &Progress::default())?)
    }

    pub(crate) fn load_as(
        &self,
        path: &Path,
        sizing: Sizing,
        progress: &Progress,
    ) -> Result<Photo, PictureError> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        // One that was given up while it waited costs nothing.
        progress.check()?;
        read(Source::open(&*self.files, path, progress)?, sizing, &*self.workers)
    }
}

/// Like [`Loader::load`], for a file that is already in memory.
pub(crate) fn from_bytes(bytes: &[u8], fit: Fit) -> Result<Photo, PictureError> {
    from_bytes_as(bytes, Sizing::Fitted(fit))
}

pub(crate) fn from_bytes_as(bytes: &[u8], sizing: Sizing) -> Result<Photo, PictureError> {
    read(Source::in_memory(bytes, &Progress::default()), sizing, &Memory::default())
}

fn read(source: Source, sizing: Sizing, workers: &dyn Workers) -> Result<Photo, PictureError> {
    let progress = source.progress();
    let photo = guard::catch_panic(|| {
        let decoded = decode::decode(source, sizing, workers)?;
        progress.check()?;
        sizing.apply(decoded)
    });
    // A decoder takes a cancelled read for damage, so this is asked first.
    progress.check()?;
    progress.finish();
    photo
}
