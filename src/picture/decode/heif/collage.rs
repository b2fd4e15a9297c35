//! Items that are made of others, laid side by side or on top of each other.

use heifer_isobmff::{HeifFile, ItemId};

use super::{PictureError, size_of};

pub(super) struct Collage {
    /// The colour and alpha under the parts.
    pub(super) ground: [u8; 4],
    pub(super) parts: Vec<Part>,
}

pub(super) struct Part {
    pub(super) id: ItemId,
    pub(super) corner: [i64; 2],
}

impl Collage {
    pub(super) fn grid(file: &HeifFile, id: ItemId) -> Result<Self, PictureError> {
        let (grid, tiles) = (file.grid(id)?, file.referenced_items(id, b"dimg"));
        if tiles.len() != usize::from(grid.columns) * usize::from(grid.rows) {
            return Err(PictureError::damaged("its tiles do not match its grid"));
        }
        let ((across, down), columns) = (size_of(file, tiles[0])?, i64::from(grid.columns));
        let part = |(index, &id): (i64, _)| Part {
            id,
            corner: [index % columns * i64::from(across), index / columns * i64::from(down)],
        };
        Ok(Self { ground: [0; 4], parts: (0..).zip(tiles).map(part).collect() })
    }

    pub(super) fn overlay(file: &HeifFile, id: ItemId) -> Result<Self, PictureError> {
        let (data, layers) = (file.item_data(id)?, file.referenced_items(id, b"dimg"));
        let Some((&[_, flags, red, _, green, _, blue, _, alpha, _], rest)) =
            data.split_first_chunk()
        else {
            return Err(PictureError::CutShort);
        };
        let numbers: Vec<i64> = if flags & 1 == 0 {
            rest.as_chunks().0.iter().map(|&bytes| i16::from_be_bytes(bytes).into()).collect()
        } else {
            rest.as_chunks().0.iter().map(|&bytes| i32::from_be_bytes(bytes).into()).collect()
        };
        // The first pair is the size.
        let corners = numbers.as_chunks().0.get(1..=layers.len()).ok_or(PictureError::CutShort)?;
        let parts = layers.iter().zip(corners).map(|(&id, &corner)| Part { id, corner }).collect();
        Ok(Self { ground: [red, green, blue, alpha], parts })
    }
}
