//! Why a picture did not load, in words for the player.

use std::fmt::Display;
use std::io;

use image::ImageError;

use super::limits::MAX_MEGAPIXELS;

/// Why a picture did not load. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("there is no such file")]
    Missing,
    #[error("this is a folder, not a picture")]
    Folder,
    #[error("this is a device or a pipe, not a picture")]
    NotAFile,
    #[error("the file is empty")]
    Empty,
    #[error("the file cannot be read: {}", .0.kind())]
    Unreadable(io::Error),
    #[error("not a picture in a known format (JPEG, PNG, HEIC, AVIF, WebP, GIF, TIFF and others)")]
    NotAPicture,
    /// A format, or a kind of one, that is recognised but not read.
    #[error("{0} cannot be read; save the picture as PNG or JPEG")]
    Unsupported(String),
    #[error("{width}x{height} pixels is over the limit of {MAX_MEGAPIXELS} megapixels")]
    TooManyPixels { width: u32, height: u32 },
    #[error("the picture needs over 1 GB of memory; save a smaller copy")]
    TooMuchMemory,
    #[error("the picture is cut short")]
    CutShort,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("loading was cancelled")]
    Cancelled,
}

impl PictureError {
    pub(super) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string().lines().next().unwrap_or_default().to_owned())
    }
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::UnexpectedEof => Self::CutShort,
            // Decoders also pass off their own complaints as I/O errors.
            _ if error.raw_os_error().is_none() => Self::damaged(error),
            _ => Self::Unreadable(error),
        }
    }
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Limits(_) => Self::TooMuchMemory,
            ImageError::Unsupported(error) => Self::Unsupported(format!(
                "this kind of {}",
                error.format_hint().to_string().to_uppercase()
            )),
            error => match std::error::Error::source(&error) {
                Some(cause) => Self::damaged(cause),
                None => Self::damaged(error),
            },
        }
    }
}
