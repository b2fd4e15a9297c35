//! Dumps of the CGA's memory in its 320x200 four-colour mode, raw or from BASIC's `BSAVE`.

use image::RgbImage;

use super::PictureError;
use crate::video::CGA;

const ROW_BYTES: usize = 80;
/// Even rows come first; odd rows start here.
const ODD_ROWS_OFFSET: usize = 0x2000;
const USED_BYTES: usize = ODD_ROWS_OFFSET + 100 * ROW_BYTES;
const MEMORY_BYTES: usize = 0x4000;
const BSAVE_HEADER_BYTES: usize = 7;
/// DOS pads a file to a whole record.
const RECORD_BYTES: usize = 128;
/// A dump holds no palette. This is the one that the BIOS sets.
const COLOURS: [usize; 4] = [0, 11, 13, 15];

/// Where the pixels start, if a file with this head and length is a dump.
pub(super) fn header_bytes(head: &[u8], length: u64) -> Option<usize> {
    let length = usize::try_from(length).ok()?;
    if let &[0xFD, _, _, _, _, low, high, ..] = head {
        let saved = usize::from(u16::from_le_bytes([low, high]));
        let spare = length.checked_sub(BSAVE_HEADER_BYTES + saved);
        if (USED_BYTES..=MEMORY_BYTES).contains(&saved)
            && spare.is_some_and(|spare| spare <= RECORD_BYTES)
        {
            return Some(BSAVE_HEADER_BYTES);
        }
    }
    [USED_BYTES, MEMORY_BYTES].contains(&length).then_some(0)
}

pub(super) fn decode(memory: &[u8]) -> Result<RgbImage, PictureError> {
    let memory = memory.get(..USED_BYTES).ok_or(PictureError::CutShort)?;
    Ok(RgbImage::from_fn(320, 200, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let byte = memory[(y & 1) * ODD_ROWS_OFFSET + (y >> 1) * ROW_BYTES + x / 4];
        CGA[COLOURS[usize::from(byte >> (6 - 2 * (x % 4)) & 3)]].into()
    }))
}
