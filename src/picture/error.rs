//! Why a picture did not load, in words for the player.

use std::fmt::{self, Display};
use std::io;

use image::ImageError;

use super::limits::MAX_MEGAPIXELS;
use crate::language::tr;
use crate::services::cause;

/// Why a picture did not load. The caller adds the file's name.
#[derive(Debug)]
pub(crate) enum PictureError {
    Missing,
    Folder,
    NotAFile,
    Empty,
    Unreadable(io::Error),
    NotAPicture,
    /// A format that is recognised but not read.
    Unsupported(&'static str),
    /// One whose decoder is left out of this build.
    NotBuiltIn(&'static str),
    /// One whose decoder this host has not loaded.
    NotHere,
    /// A kind of a format that is otherwise read. The detail stays English.
    OddKind {
        format: String,
        detail: String,
    },
    Video,
    TooManyPixels {
        width: u32,
        height: u32,
    },
    TooMuchMemory,
    CutShort,
    Damaged(String),
    Cancelled,
}

impl Display for PictureError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Missing => tr!("there is no such file").into(),
            Self::Folder => tr!("this is a folder, not a picture").into(),
            Self::NotAFile => tr!("this is a device or a pipe, not a picture").into(),
            Self::Empty => tr!("the file is empty").into(),
            Self::Unreadable(error) => {
                tr!("the file cannot be read: {cause}", cause = cause(error))
            }
            Self::NotAPicture => {
                tr!("not a picture in a known format (JPEG, PNG, HEIC, AVIF, WebP, GIF, TIFF and \
                 others)")
                .into()
            }
            Self::Unsupported(format) => {
                tr!("{format} cannot be read; save the picture as PNG or JPEG", format)
            }
            Self::NotBuiltIn(format) => tr!(
                "in this build, {format} cannot be read; save the picture as PNG or JPEG",
                format
            ),
            Self::NotHere => {
                tr!("here, this format cannot be read; save the picture as PNG or JPEG").into()
            }
            Self::OddKind { format, detail } => tr!(
                "this kind of {format} cannot be read ({detail}); save the picture as PNG or JPEG",
                format,
                detail
            ),
            Self::Video => tr!(
                "a video or a camera's raw file cannot be read; save the picture as PNG or JPEG"
            )
            .into(),
            Self::TooManyPixels { width, height } => tr!(
                "{width}x{height} pixels is over the limit of {most} megapixels",
                width,
                height,
                most = MAX_MEGAPIXELS
            ),
            Self::TooMuchMemory => {
                tr!("the picture needs over 1 GB of memory; save a smaller copy").into()
            }
            Self::CutShort => tr!("the picture is cut short").into(),
            Self::Damaged(cause) => tr!("the picture is damaged: {cause}", cause),
            Self::Cancelled => tr!("loading was cancelled").into(),
        })
    }
}

impl std::error::Error for PictureError {}

impl PictureError {
    pub(super) fn odd_kind(format: &str, detail: impl Display) -> Self {
        Self::OddKind { format: format.to_owned(), detail: detail.to_string() }
    }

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
            ImageError::Unsupported(error) => {
                Self::odd_kind(&error.format_hint().to_string().to_uppercase(), error)
            }
            error => match std::error::Error::source(&error) {
                Some(cause) => Self::damaged(cause),
                None => Self::damaged(error),
            },
        }
    }
}
