//! What a camera notes beside a picture: which way is up, and a small copy.

use std::io::Cursor;

use image::metadata::Orientation;

use super::directory::Directories;

pub(super) const PREFIX: &[u8] = b"Exif\0\0";
const THUMBNAIL_OFFSET: u16 = 0x201;
const THUMBNAIL_LENGTH: u16 = 0x202;

pub(super) fn orientation(exif: &[u8]) -> Orientation {
    let exif = exif.strip_prefix(PREFIX).unwrap_or(exif);
    Orientation::from_exif_chunk(exif).unwrap_or(Orientation::NoTransforms)
}

/// The JPEG that the second directory holds.
pub(super) fn thumbnail(exif: &[u8]) -> Option<&[u8]> {
    let mut directories = Directories::new(Cursor::new(exif)).ok()?;
    let first = directories.first().ok()?;
    let second = directories.after(first).ok()??;
    let mut value = |tag| {
        let place = directories.place_of(second, tag).ok()??;
        usize::try_from(directories.number(place, 4).ok()?).ok()
    };
    exif.get(value(THUMBNAIL_OFFSET)?..)?.get(..value(THUMBNAIL_LENGTH)?)
}
