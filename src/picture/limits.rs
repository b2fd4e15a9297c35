//! How large a picture may be, and how much memory reading it may take.

use super::PictureError;

/// The largest phone cameras take 200.
pub(super) const MAX_MEGAPIXELS: u64 = 250;
/// For each pixel along a side: a decoder's working rows, and the weights of the resampler.
const SIDE_BYTES: u64 = 64;

/// The memory that a load has left. A decoder takes what it will need at its peak before it
/// allocates any, so that a refusal is quick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub(super) bytes: u64,
}

impl Room {
    /// The rest of a gigabyte is left for the console itself.
    pub(super) const FULL: Self = Self { bytes: 960_000_000 };

    pub(super) fn take(&mut self, bytes: u64) -> Result<(), PictureError> {
        self.bytes = self.bytes.checked_sub(bytes).ok_or(PictureError::TooMuchMemory)?;
        Ok(())
    }

    pub(super) fn take_pixels(
        &mut self,
        (width, height): (u32, u32),
        bytes_each: u64,
    ) -> Result<(), PictureError> {
        check_size(width, height)?;
        let (width, height) = (u64::from(width), u64::from(height));
        self.take(width * height * bytes_each + (width + height) * SIDE_BYTES)
    }
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::damaged("it has no pixels")),
        pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => {
            Err(PictureError::TooManyPixels { width, height })
        }
        _ => Ok(()),
    }
}
