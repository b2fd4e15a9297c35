//! HEIF, the container of HEIC and AVIF. A phone stores a grid of tiles, which are decoded and
//! shrunk a few at a time: that gives progress, a chance to cancel, and little memory.

#[cfg(all(feature = "avif", not(target_arch = "wasm32")))]
mod av1;
mod collage;
#[cfg(feature = "heic")]
mod hevc;
mod planes;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use heifer_isobmff::boxes::{ColorInfo, Property};
use heifer_isobmff::{HeifFile, ItemId};
use image::metadata::Orientation;
use image::{RgbaImage, imageops};

use self::collage::Collage;
use self::planes::{Coding, Wanted};
use super::{Decoded, PictureError, Sizing, Source, alpha};
use crate::picture::limits::{MAX_MEGAPIXELS, Room, check_size};
use crate::picture::{Profile, Progress};
use crate::services::{Memory, Workers};

/// How far down an item may be made of other items.
const DEEPEST: u32 = 4;
/// A grid, its alpha and the tiles of both. More than that means items that are used over and over.
const MOST_WORK_PIXELS: u64 = 5 * MAX_MEGAPIXELS * 1_000_000;
/// An item is held twice while it is cut or turned.
const ITEM_BYTES: u64 = 8;
/// The most that either codec holds for a pixel. `tests::memory` checks it.
const CODEC_BYTES: u64 = 14;

pub(super) fn decode(
    mut source: Source,
    sizing: Sizing,
    workers: &dyn Workers,
) -> Result<Decoded, PictureError> {
    let bytes = source.whole()?;
    let file = HeifFile::parse(&bytes)?;
    read(&file, file.primary_id, &source, sizing, workers)
}

pub(super) fn thumbnail(
    mut source: Source,
    sizing: Sizing,
) -> Result<Option<Decoded>, PictureError> {
    let bytes = source.whole()?;
    let file = HeifFile::parse(&bytes)?;
    let small = file.referencing_items(file.primary_id, b"thmb").first().copied();
    small.map(|id| read(&file, id, &source, sizing, &Memory::default())).transpose()
}

fn read(
    file: &HeifFile,
    id: ItemId,
    source: &Source,
    sizing: Sizing,
    workers: &dyn Workers,
) -> Result<Decoded, PictureError> {
    let size = size_of(file, id)?;
    let (width, height) = aperture(file, id)?.map_or(size, |(_, size)| size);
    // The picture may yet be turned. Plain means are cruder than the resampler, which is left more.
    let spare = sizing.spare_factor(width, height).min(sizing.spare_factor(height, width));
    let (factor, progress) = ((spare / 2).max(1), source.progress());
    let reading = Reading { file, factor, progress, workers, work_pixels: AtomicU64::new(0) };
    let image = reading.finished(id, Within { depth: 0, room: source.room, coding: None })?;
    Ok(Decoded::new(image.into(), Orientation::NoTransforms).with(profile(file, id)))
}

struct Reading<'a> {
    file: &'a HeifFile<'a>,
    /// By how much everything is shrunk.
    factor: u32,
    progress: &'a Progress,
    workers: &'a dyn Workers,
    work_pixels: AtomicU64,
}

/// What an item gets from the one that it is part of.
#[derive(Clone, Copy)]
struct Within {
    depth: u32,
    room: Room,
    coding: Option<Coding>,
}

impl Reading<'_> {
    /// An item with its alpha, cropped and upright.
    fn finished(&self, id: ItemId, mut within: Within) -> Result<RgbaImage, PictureError> {
        let mut image = self.stored(id, within)?;
        within.room.take(image.len() as u64)?;
        if let Some(mask) = alpha_of(self.file, id) {
            let within = Within { depth: within.depth + 1, coding: None, ..within };
            let is_premultiplied = self.file.referenced_items(id, b"prem").contains(&mask);
            add_alpha(&mut image, &self.stored(mask, within)?, is_premultiplied);
        }
        if let Some(((left, top), size)) = aperture(self.file, id)? {
            let (left, top, size) = (left / self.factor, top / self.factor, self.shrunk(size));
            image = imageops::crop_imm(&image, left, top, size.0, size.1).to_image();
            check_size(image.width(), image.height())?;
        }
        Ok(self.file.item_properties(id)?.fold(image, |image, property| match property {
            // Quarter turns count anticlockwise.
            Property::Rotation(1) => imageops::rotate270(&image),
            Property::Rotation(2) => imageops::rotate180(&image),
            Property::Rotation(3) => imageops::rotate90(&image),
            Property::Mirror(true) => imageops::flip_vertical(&image),
            Property::Mirror(false) => imageops::flip_horizontal(&image),
            _ => image,
        }))
    }

    fn stored(&self, id: ItemId, within: Within) -> Result<RgbaImage, PictureError> {
        let size @ (width, height) = size_of(self.file, id)?;
        // However small an item is, a codec is started for it.
        let pixels = u64::from(width.max(64)) * u64::from(height.max(64));
        let work = self.work_pixels.fetch_add(pixels, Ordering::Relaxed);
        if within.depth > DEEPEST || work > MOST_WORK_PIXELS {
            return Err(PictureError::damaged("its parts have no end"));
        }
        let coding = Coding::of(self.file, id).or(within.coding);
        let mut within = Within { depth: within.depth + 1, coding, ..within };
        within.room.take_pixels(self.shrunk(size), ITEM_BYTES)?;
        match (&self.file.item(id)?.item_type.0, self.file.referenced_items(id, b"dimg")) {
            (b"grid", _) => self.assembled(size, &Collage::grid(self.file, id)?, within),
            (b"iovl", _) => self.assembled(size, &Collage::overlay(self.file, id)?, within),
            (b"iden", &[original]) => self.finished(original, within),
            _ => self.coded(id, size, within),
        }
    }

    fn coded(
        &self,
        id: ItemId,
        size: (u32, u32),
        within: Within,
    ) -> Result<RgbaImage, PictureError> {
        let Within { mut room, coding, .. } = within;
        // A codec copies its input, and goes by the size that it finds there.
        room.take(3 * self.file.item_data(id)?.len() as u64)?;
        let most_pixels = room.bytes / CODEC_BYTES;
        room.take_pixels(size, CODEC_BYTES)?;
        let wanted = Wanted { size, factor: self.factor, coding, most_pixels };
        match &self.file.item(id)?.item_type.0 {
            #[cfg(feature = "heic")]
            b"hvc1" => hevc::decode(&self.file.hevc_bitstream(id)?, wanted),
            #[cfg(all(feature = "avif", not(target_arch = "wasm32")))]
            b"av01" => av1::decode(&self.file.item_data(id)?, wanted),
            kind => Err(PictureError::odd_kind("HEIF", kind.escape_ascii())),
        }
    }

    fn assembled(
        &self,
        size: (u32, u32),
        collage: &Collage,
        mut within: Within,
    ) -> Result<RgbaImage, PictureError> {
        let (width, height) = self.shrunk(size);
        let at_once = self.at_once(collage, within)?;
        within.room.bytes /= at_once as u64;
        let mut canvas = RgbaImage::from_pixel(width, height, collage.ground.into());
        for (round, parts) in collage.parts.chunks(at_once).enumerate() {
            self.progress.advance((round * at_once) as u64, collage.parts.len() as u64)?;
            let images: Vec<_> = parts.iter().map(|_| OnceLock::new()).collect();
            let decode =
                |index: usize| _ = images[index].set(self.finished(parts[index].id, within));
            self.workers.together(parts.len(), &decode);
            for (part, image) in
                parts.iter().zip(images.into_iter().filter_map(OnceLock::into_inner))
            {
                let [left, top] = part.corner.map(|at| at.div_euclid(self.factor.into()));
                imageops::overlay(&mut canvas, &image?, left, top);
            }
        }
        Ok(canvas)
    }

    /// How many parts there are workers and memory for.
    fn at_once(&self, collage: &Collage, within: Within) -> Result<usize, PictureError> {
        let mut count = if within.depth == 1 { self.workers.count() as u64 } else { 1 };
        for part in &collage.parts {
            let (width, height) = size_of(self.file, part.id)?;
            let ample = 2 * u64::from(width) * u64::from(height) * (CODEC_BYTES + ITEM_BYTES);
            count = count.min(within.room.bytes / ample);
        }
        Ok(count.max(1) as usize)
    }

    fn shrunk(&self, (width, height): (u32, u32)) -> (u32, u32) {
        (width.div_ceil(self.factor), height.div_ceil(self.factor))
    }
}

fn size_of(file: &HeifFile, id: ItemId) -> Result<(u32, u32), PictureError> {
    let (width, height) = file.image_size(id)?.unwrap_or_default();
    check_size(width, height)?;
    Ok((width, height))
}

type Aperture = ((u32, u32), (u32, u32));

/// The corner and the size of the part that is shown, unless that is all.
fn aperture(file: &HeifFile, id: ItemId) -> Result<Option<Aperture>, PictureError> {
    let whole = size_of(file, id)?;
    // The file gives fractions, and the offset of the middle.
    let span = |whole: u32, length: (u32, u32), offset: (i32, u32)| {
        let length = f64::from(length.0) / f64::from(length.1);
        let start = f64::from(offset.0) / f64::from(offset.1) + (f64::from(whole) - length) / 2.0;
        (start.round() as u32, (length.round() as u32).clamp(1, whole))
    };
    Ok(file.item_properties(id)?.find_map(|property| {
        let &Property::CleanAperture { width, height, horiz_offset, vert_offset } = property else {
            return None;
        };
        let (across, down) =
            (span(whole.0, width, horiz_offset), span(whole.1, height, vert_offset));
        Some(((across.0, down.0), (across.1, down.1)))
    }))
}

fn alpha_of(file: &HeifFile, id: ItemId) -> Option<ItemId> {
    let is_alpha = |property: &Property| match property {
        Property::AuxiliaryType(kind) => kind.ends_with("auxid:1") || kind.ends_with(":alpha"),
        _ => false,
    };
    let mut extras = file.referencing_items(id, b"auxl").into_iter();
    extras.find(|&extra| file.item_properties(extra).is_ok_and(|mut all| all.any(is_alpha)))
}

/// The mask may have another size.
fn add_alpha(image: &mut RgbaImage, mask: &RgbaImage, is_premultiplied: bool) {
    let (width, height) = image.dimensions();
    let along = |at: u32, to: u32, of: u32| (u64::from(at) * u64::from(to) / u64::from(of)) as u32;
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let alpha = mask[(along(x, mask.width(), width), along(y, mask.height(), height))][1];
        let colour = [pixel[0], pixel[1], pixel[2]];
        let [red, green, blue] =
            if is_premultiplied { alpha::straightened(colour, alpha) } else { colour };
        pixel.0 = [red, green, blue, alpha];
    }
}

/// A grid may leave this to its tiles.
fn profile(file: &HeifFile, id: ItemId) -> Option<Profile> {
    let ids = [Some(id), file.referenced_items(id, b"dimg").first().copied()];
    let properties = ids.into_iter().flatten().filter_map(|id| file.item_properties(id).ok());
    let mut named = None;
    for property in properties.flatten() {
        match property {
            Property::Color(ColorInfo::Icc(icc)) if let Some(own) = Profile::from_icc(icc) => {
                return Some(own);
            }
            &Property::Color(ColorInfo::Nclx { primaries, transfer, .. }) => {
                named = named.or(Some((primaries, transfer)));
            }
            _ => {}
        }
    }
    named.and_then(|(primaries, transfer)| Profile::from_code_points(primaries, transfer))
}

impl From<heifer_isobmff::Error> for PictureError {
    fn from(error: heifer_isobmff::Error) -> Self {
        match error {
            heifer_isobmff::Error::UnexpectedEof => Self::CutShort,
            error => Self::damaged(error),
        }
    }
}
