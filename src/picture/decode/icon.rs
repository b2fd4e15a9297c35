//! Windows icons, which hold a picture in several sizes.

use super::common::{self, Common};
use super::{Decoded, PictureError, Source, png};

const HEADER_BYTES: usize = 6;
const ENTRY_BYTES: usize = 16;

/// The `image` crate would take the deepest picture before the largest, and refuses a PNG that has
/// no alpha.
pub(super) fn decode(mut source: Source) -> Result<Decoded, PictureError> {
    let mut bytes = source.whole()?;
    let &[.., count, _] = bytes.first_chunk::<HEADER_BYTES>().ok_or(PictureError::CutShort)?;
    let entries = bytes[HEADER_BYTES..].as_chunks::<ENTRY_BYTES>().0.iter().take(count.into());
    // A side of 256 or more is written as 0.
    let width_then_depth = |entry: &[u8; ENTRY_BYTES]| (entry[0].wrapping_sub(1), entry[6]);
    let best @ [.., a, b, c, d] =
        entries.copied().max_by_key(width_then_depth).ok_or(PictureError::CutShort)?;
    let picture = bytes.get(u32::from_le_bytes([a, b, c, d]) as usize..).unwrap_or_default();
    if picture.starts_with(b"\x89PNG") {
        return png::decode(source.inner(picture));
    }
    // Listed alone, it is the one that is read.
    bytes[4] = 1;
    bytes[HEADER_BYTES..][..ENTRY_BYTES].copy_from_slice(&best);
    common::decode(source.inner(&bytes), Common::Icon, &[])
}
