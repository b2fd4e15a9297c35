//! TIFF. The `tiff` crate unpacks the samples, a strip or tile at a time. What they mean is worked
//! out here, since the `image` crate refuses palettes, small greys, grey with alpha and YCbCr.

mod mended;
mod samples;

use std::io::BufReader;

use image::metadata::Orientation;
use image::{ColorType, DynamicImage, Rgb, Rgba};
use tiff::TiffError;
use tiff::decoder::{ChunkType, Decoder, Limits};
use tiff::tags::{CompressionMethod, Tag};

use self::mended::Mended;
use self::samples::{Depth, Model};
use super::{Decoded, PictureError, Source, image_from, peak_bytes};
use crate::picture::Progress;
use crate::picture::limits::{Room, check_size};
use crate::picture::profile::{MOST_ICC_BYTES, Profile};

type Reader<'a, 'b> = Decoder<Mended<BufReader<&'a mut Source<'b>>>>;

/// The most that the values of a tag may take.
const TAG_BYTES: usize = 16 << 20;
const LOWEST_BIT_FIRST: u16 = 2;

pub(super) fn decode(mut source: Source) -> Result<Decoded, PictureError> {
    let (progress, mut room, length) = (source.progress(), source.room, source.length());
    let mut reader = open(Mended::new(source.reader()?))?;
    let mut profile = profile(&mut reader);
    let model = Model::of(&mut reader, &mut profile)?;
    if matches!(model, Model::Palette(_) | Model::WhiteIsZero) {
        reader = open(Mended::as_grey(source.reader()?)?)?;
    }
    let orientation = reader.find_tag_unsigned(Tag::Orientation).ok().flatten();
    let orientation = orientation.and_then(Orientation::from_exif);
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    let layout = Layout::of(&mut reader, model)?;

    // Turning comes once the chunks are given back.
    room.clone().take_pixels(layout.size, peak_bytes(layout.result(), 0, orientation))?;
    room.take_pixels(layout.size, layout.result().bytes_per_pixel().into())?;
    take_for_a_chunk(&mut room, &mut reader, length)?;

    let is_reversed = reader.find_tag_unsigned(Tag::FillOrder)? == Some(LOWEST_BIT_FIRST);
    reader.inner().is_reversed = is_reversed;
    Ok(Decoded::new(layout.read(&mut reader, progress)?, orientation).with(profile))
}

fn open<'a, 'b>(
    file: Mended<BufReader<&'a mut Source<'b>>>,
) -> Result<Reader<'a, 'b>, PictureError> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = TAG_BYTES;
    limits.intermediate_buffer_size = Room::FULL.bytes as usize;
    let mut reader = Decoder::new(file)?.with_limits(limits);
    let (width, height) = reader.dimensions()?;
    check_size(width, height)?;
    Ok(reader)
}

fn profile(reader: &mut Reader) -> Option<Profile> {
    let mut tags = reader.image_ifd();
    let length = usize::try_from(tags.find_entry(Tag::IccProfile)?.count()).ok()?;
    let mut icc = vec![0; length.min(MOST_ICC_BYTES)];
    tags.find_tag_bytes(Tag::IccProfile, &mut icc, 0).ok()?;
    Profile::from_icc(&icc)
}

/// A chunk is a strip or a tile, and may be all of the picture.
fn take_for_a_chunk(room: &mut Room, reader: &mut Reader, length: u64) -> Result<(), PictureError> {
    let (across, mut down) = reader.chunk_dimensions();
    if reader.get_chunk_type() == ChunkType::Strip {
        down = down.min(reader.dimensions()?.1);
    }
    check_size(across, down)?;
    let samples: u16 = reader.find_tag_unsigned(Tag::SamplesPerPixel)?.unwrap_or(1);
    let pixel_bits = u64::from(samples) * u64::from(reader.colortype()?.bit_depth());
    let bytes = (u64::from(across) * pixel_bits).div_ceil(8) * u64::from(down);
    room.take(bytes + u64::from(across) * u64::from(samples))?;
    match reader.find_tag_unsigned(Tag::Compression)?.and_then(CompressionMethod::from_u16) {
        // These are not unpacked as they are read.
        Some(CompressionMethod::ModernJPEG | CompressionMethod::Fax4) => {
            room.take(bytes + 2 * length.min(bytes))
        }
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Alpha {
    Absent,
    Straight,
    Premultiplied,
}

struct Layout {
    size: (u32, u32),
    model: Model,
    depth: Depth,
    alpha: Alpha,
    channels: usize,
    /// One if a pixel's samples lie side by side, or else one for each channel.
    planes: usize,
}

impl Layout {
    fn of(reader: &mut Reader, model: Model) -> Result<Self, PictureError> {
        let (colour, whole) = (reader.colortype()?, reader.image_buffer_layout()?);
        let channels = usize::from(colour.num_samples());
        if channels < model.channels() {
            return Err(PictureError::damaged("its pixels have too few samples"));
        }
        let extra = reader.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?.unwrap_or_default();
        let alpha = match extra.first() {
            _ if channels == model.channels() => Alpha::Absent,
            Some(0) => Alpha::Absent,
            Some(1) => Alpha::Premultiplied,
            _ => Alpha::Straight,
        };
        let depth = Depth::new(whole.sample_type, colour.bit_depth())?;
        let planes = if whole.planes > 1 { channels } else { 1 };
        Ok(Self { size: reader.dimensions()?, model, depth, alpha, channels, planes })
    }

    fn result(&self) -> ColorType {
        if self.alpha == Alpha::Absent { ColorType::Rgb8 } else { ColorType::Rgba8 }
    }

    fn read(&self, reader: &mut Reader, progress: &Progress) -> Result<DynamicImage, PictureError> {
        let ((width, height), (across, down)) = (self.size, reader.chunk_dimensions());
        let columns = width.div_ceil(across);
        let count = columns * height.div_ceil(down);
        let pixel_bytes = usize::from(self.result().bytes_per_pixel());
        let row_bytes = width as usize * pixel_bytes;
        let mut pixels = vec![0; row_bytes * height as usize];
        let mut planes = vec![Vec::new(); self.planes];
        for chunk in 0..count {
            let stride = read_planes(reader, (chunk..).step_by(count as usize), &mut planes)?;
            let (left, top) = (chunk % columns * across, chunk / columns * down);
            let mut levels = vec![0; across.min(width - left) as usize * self.channels];
            let rows = pixels.chunks_mut(row_bytes).skip(top as usize).take(down as usize);
            for (y, row) in rows.enumerate() {
                progress.check()?;
                for (plane, samples) in planes.iter().enumerate() {
                    let own = levels[plane..].iter_mut().step_by(self.planes);
                    self.depth.unpack(&samples[y * stride..][..stride], own);
                }
                self.paint(&levels, &mut row[left as usize * pixel_bytes..]);
            }
        }
        Ok(match self.alpha {
            Alpha::Absent => image_from::<Rgb<u8>>(width, height, pixels)?.into(),
            _ => image_from::<Rgba<u8>>(width, height, pixels)?.into(),
        })
    }

    fn paint(&self, levels: &[u8], row: &mut [u8]) {
        let colours = self.model.colours(levels.chunks(self.channels));
        if self.alpha == Alpha::Absent {
            row[..3 * colours.len()].copy_from_slice(colours.as_flattened());
            return;
        }
        let alphas = levels.chunks(self.channels).map(|pixel| pixel[self.model.channels()]);
        for ((pixel, colour), alpha) in row.as_chunks_mut().0.iter_mut().zip(colours).zip(alphas) {
            let [red, green, blue] = match self.alpha {
                Alpha::Premultiplied => super::alpha::straightened(colour, alpha),
                _ => colour,
            };
            *pixel = [red, green, blue, alpha];
        }
    }
}

/// Unpacks one of `chunks` into each plane, and gives the length of their rows. The crate's own
/// way fails on planes of tiles.
fn read_planes(
    reader: &mut Reader,
    chunks: impl Iterator<Item = u32>,
    planes: &mut [Vec<u8>],
) -> Result<usize, PictureError> {
    let mut stride = 0;
    for (plane, chunk) in planes.iter_mut().zip(chunks) {
        let layout = reader.image_chunk_buffer_layout(chunk)?;
        plane.resize(layout.len, 0);
        reader.read_chunk_bytes(chunk, plane)?;
        stride = layout.row_stride.map_or(0, usize::from);
    }
    Ok(stride)
}

impl From<TiffError> for PictureError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::LimitsExceeded => Self::TooMuchMemory,
            TiffError::UnsupportedError(what) => Self::odd_kind("TIFF", what),
            error => Self::damaged(error),
        }
    }
}
