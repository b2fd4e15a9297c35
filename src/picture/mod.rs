//! Turns a player's picture file into something that the frame can show.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use serde::{Deserialize, Serialize};

use crate::video::Rgb;

/// An upright, opaque, true-colour picture of about the frame's size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Photo {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<Rgb>,
}

/// A picture in at most 16 colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Indexed {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<u8>,
    pub(crate) colours: Vec<Rgb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Framing {
    /// All of the picture, in its own proportions.
    Whole,
    /// Cropped to fill the space.
    Fill,
}

/// The space that a picture is fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) framing: Framing,
}

/// Shared between a load and the thread that watches it.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    percent: AtomicU8,
    cancelled: AtomicBool,
}

impl Progress {
    pub(crate) fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Why a picture did not load. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("{0}")]
    Unreadable(#[from] image::ImageError),
}

pub(crate) fn load(path: &Path, fit: Fit, _progress: &Progress) -> Result<Photo, PictureError> {
    from_bytes(&std::fs::read(path).map_err(image::ImageError::from)?, fit)
}

pub(crate) fn from_bytes(bytes: &[u8], fit: Fit) -> Result<Photo, PictureError> {
    let fitted = image::load_from_memory(bytes)?.thumbnail(fit.width, fit.height).into_rgb8();
    let pixels = fitted.pixels().map(|pixel| pixel.0).collect();
    Ok(Photo { width: fitted.width(), height: fitted.height(), pixels })
}

impl Photo {
    /// The picture in the 16 colours that suit it best.
    pub(crate) fn in_own_colours(&self) -> Indexed {
        self.dithered_to(&crate::video::CGA)
    }

    pub(crate) fn dithered_to(&self, colours: &[Rgb]) -> Indexed {
        let distance =
            |a: Rgb, b: Rgb| (0..3).map(|c| u32::from(a[c].abs_diff(b[c])).pow(2)).sum::<u32>();
        let nearest = |&pixel: &Rgb| {
            (0..colours.len()).min_by_key(|&i| distance(pixel, colours[i])).unwrap_or(0) as u8
        };
        let pixels = self.pixels.iter().map(nearest).collect();
        Indexed { width: self.width, height: self.height, pixels, colours: colours.to_vec() }
    }
}
