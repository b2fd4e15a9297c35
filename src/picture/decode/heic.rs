//! HEIC. A phone stores a grid of tiles, which are decoded and shrunk a few at a time: that gives
//! progress, a chance to cancel, and little memory.

use std::sync::OnceLock;

use heifer::heifer_isobmff::boxes::Property;
use heifer::heifer_isobmff::{HeifFile, ItemId};
use image::{DynamicImage, RgbImage, Rgba, imageops};

use super::{PictureError, Sizing, check_size, image_from};
use crate::picture::{Progress, resize};
use crate::services::Workers;

pub(super) fn decode(
    bytes: &[u8],
    sizing: Sizing,
    progress: &Progress,
    workers: &dyn Workers,
) -> Result<DynamicImage, PictureError> {
    let file = HeifFile::parse(bytes)?;
    let id = file.primary_id;
    if let Some((width, height)) = file.image_size(id)? {
        check_size(width, height)?;
    }
    if is_plain_grid(&file, id)? {
        return upright(&file, id, assemble(&file, id, sizing, progress, workers)?.into());
    }
    let image = heifer::decode_rgba8(bytes, &heifer::Options::default())?;
    Ok(image_from::<Rgba<u8>>(image.width, image.height, image.data)?.into())
}

pub(super) fn thumbnail(bytes: &[u8]) -> Result<Option<DynamicImage>, PictureError> {
    let Some(small) = heifer::decode_thumbnail(bytes)? else { return Ok(None) };
    Ok(Some(image_from::<Rgba<u8>>(small.width, small.height, small.to_rgba8())?.into()))
}

/// Whether the item is a grid with no cropping and no transparency.
fn is_plain_grid(file: &HeifFile, id: ItemId) -> Result<bool, PictureError> {
    let is_alpha = |property: &Property| matches!(property, Property::AuxiliaryType(kind) if kind.ends_with("auxid:1") || kind.ends_with("alpha"));
    for extra in file.referencing_items(id, b"auxl") {
        if file.item_properties(extra)?.any(is_alpha) {
            return Ok(false);
        }
    }
    let cropped = file
        .item_properties(id)?
        .any(|property| matches!(property, Property::CleanAperture { .. }));
    Ok(&file.item(id)?.item_type.0 == b"grid" && !cropped)
}

fn assemble(
    file: &HeifFile,
    id: ItemId,
    sizing: Sizing,
    progress: &Progress,
    workers: &dyn Workers,
) -> Result<RgbImage, PictureError> {
    let grid = file.grid(id)?;
    let (width, height, columns) =
        (grid.output_width, grid.output_height, usize::from(grid.columns));
    check_size(width, height)?;
    let tiles = file.referenced_items(id, b"dimg");
    let size = tiles.first().map(|&tile| file.image_size(tile)).transpose()?.flatten();
    let Some((across, down)) = size.filter(|_| tiles.len() == columns * usize::from(grid.rows))
    else {
        return Err(PictureError::damaged("its tiles do not match its grid"));
    };
    check_size(across, down)?;
    // The picture may yet be turned, and a tile must shrink to whole pixels.
    let spare = sizing.spare_factor(width, height).min(sizing.spare_factor(height, width));
    let factor = spare.min(1 << (across | down).trailing_zeros());
    let (across, down) = (across / factor, down / factor);

    let mut image = RgbImage::new(width.div_ceil(factor), height.div_ceil(factor));
    let mut done = 0;
    for batch in tiles.chunks(workers.count()) {
        progress.advance(done as u64, tiles.len() as u64)?;
        for tile in decode_together(file, batch, (across, down), workers) {
            let (column, row) = ((done % columns) as i64, (done / columns) as i64);
            imageops::replace(
                &mut image,
                &tile?,
                column * i64::from(across),
                row * i64::from(down),
            );
            done += 1;
        }
    }
    Ok(image)
}

fn decode_together(
    file: &HeifFile,
    tiles: &[ItemId],
    size: (u32, u32),
    workers: &dyn Workers,
) -> Vec<Result<RgbImage, PictureError>> {
    let decode = |id| {
        let tile = heifer::decode_item(file, id, 1)?;
        resize::smooth(&image_from(tile.width, tile.height, tile.to_rgb8())?, (1.0, 1.0), size)
    };
    let results: Vec<_> = tiles.iter().map(|_| OnceLock::new()).collect();
    workers.together(tiles.len(), &|part| _ = results[part].set(decode(tiles[part])));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn upright(file: &HeifFile, id: ItemId, image: DynamicImage) -> Result<DynamicImage, PictureError> {
    Ok(file.item_properties(id)?.fold(image, |image, property| match property {
        // Quarter turns count anticlockwise.
        Property::Rotation(1) => image.rotate270(),
        Property::Rotation(2) => image.rotate180(),
        Property::Rotation(3) => image.rotate90(),
        Property::Mirror(true) => image.flipv(),
        Property::Mirror(false) => image.fliph(),
        _ => image,
    }))
}

impl From<heifer::Error> for PictureError {
    fn from(error: heifer::Error) -> Self {
        match error {
            heifer::Error::Unsupported(what) => {
                Self::Unsupported(format!("this kind of HEIC ({what})"))
            }
            error => Self::damaged(error),
        }
    }
}

impl From<heifer::heifer_isobmff::Error> for PictureError {
    fn from(error: heifer::heifer_isobmff::Error) -> Self {
        Self::damaged(error)
    }
}
