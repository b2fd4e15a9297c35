//! TIFF. The `tiff` crate unpacks the samples; what they mean is worked out here, since the `image`
//! crate refuses palettes, small greys, grey with alpha and YCbCr.

use std::io::BufReader;

use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage};
use tiff::decoder::{BufferLayoutPreference, Decoder, DecodingResult, Limits};
use tiff::tags::{PhotometricInterpretation as Photometric, Tag};
use tiff::{ColorType, TiffError};

use super::{
    MAX_BYTES, PictureError, Source, check_memory, check_size, from_cmyk, from_ycbcr, image_from,
};
use crate::picture::Progress;
use crate::video::Rgb;

type Reader<'a, 'b> = Decoder<BufReader<&'a mut Source<'b>>>;

/// What a pixel's samples stand for. One more than these is its alpha.
enum Model {
    Grey,
    WhiteIsZero,
    Palette(Vec<Rgb>),
    Rgb,
    YCbCr,
    Cmyk,
}

pub(super) fn decode(mut source: Source) -> Result<DynamicImage, PictureError> {
    let progress = source.progress();
    let mut reader = open(&mut source)?;
    let model = Model::of(&mut reader)?;
    let passes_for_grey = matches!(model, Model::Palette(_) | Model::WhiteIsZero);
    let reversed = reversed_strips(&mut reader)?;
    if !passes_for_grey && reversed.is_empty() {
        return read(reader, &model, progress);
    }
    // The crate unpacks these files only once they are mended.
    let mut bytes = source.whole()?;
    if passes_for_grey {
        relabel_as_grey(&mut bytes)
            .ok_or_else(|| PictureError::damaged("its directory is broken"))?;
    }
    for (offset, length) in reversed {
        let strip =
            bytes.get_mut(offset..offset.saturating_add(length)).ok_or(PictureError::CutShort)?;
        strip.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
    }
    read(open(&mut Source::in_memory(&bytes, progress))?, &model, progress)
}

fn open<'a, 'b>(source: &'a mut Source<'b>) -> Result<Reader<'a, 'b>, PictureError> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MAX_BYTES as usize;
    limits.intermediate_buffer_size = MAX_BYTES as usize;
    let mut reader = Decoder::new(source.reader()?)?.with_limits(limits);
    let (width, height) = reader.dimensions()?;
    check_size(width, height)?;
    Ok(reader)
}

/// The offset and length of each strip, if they are stored lowest bit first, as faxes are.
fn reversed_strips(reader: &mut Reader) -> Result<Vec<(usize, usize)>, PictureError> {
    if reader.find_tag_unsigned(Tag::FillOrder)? != Some(2_u16) {
        return Ok(Vec::new());
    }
    let mut list = |tag| reader.find_tag_unsigned_vec(tag).map(Option::unwrap_or_default);
    Ok(list(Tag::StripOffsets)?.into_iter().zip(list(Tag::StripByteCounts)?).collect())
}

/// Sets the first directory's photometric interpretation to "black is zero".
fn relabel_as_grey(bytes: &mut [u8]) -> Option<()> {
    let little_endian = bytes.starts_with(b"II");
    let number = |at: usize, size: usize| {
        let digits = bytes.get(at..)?.get(..size)?.iter();
        let push = |number: u64, &digit: &u8| number << 8 | u64::from(digit);
        usize::try_from(if little_endian { digits.rfold(0, push) } else { digits.fold(0, push) })
            .ok()
    };
    // BigTIFF widens offsets and counts.
    let (offset_size, count_size) = if number(2, 2)? == 43 { (8, 8) } else { (4, 2) };
    let directory = number(offset_size, offset_size)?;
    let entry_size = 4 + 2 * offset_size;
    let entry = (0..number(directory, count_size)?)
        .map(|index| directory + count_size + index * entry_size)
        .take_while(|&entry| entry < bytes.len())
        .find(|&entry| number(entry, 2) == Some(Tag::PhotometricInterpretation.to_u16().into()))?;
    let value = bytes.get_mut(entry + 4 + offset_size..)?.get_mut(..2)?;
    value.copy_from_slice(if little_endian { &[1, 0] } else { &[0, 1] });
    Some(())
}

fn read(
    mut reader: Reader,
    model: &Model,
    progress: &Progress,
) -> Result<DynamicImage, PictureError> {
    let (width, height) = reader.dimensions()?;
    let colour = reader.colortype()?;
    check_memory(reader.image_buffer_layout()?.complete_len as u64)?;
    let mut data = DecodingResult::U8(Vec::new());
    let layout = reader.read_image_to_buffer(&mut data)?;
    let samples = Samples::new(data, &layout, colour, model)?;
    let extra = reader.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?.unwrap_or_default();
    let has_alpha = samples.channels > model.channels() && extra.first() != Some(&0);
    let premultiplied = has_alpha && extra.first() == Some(&1);

    let mut pixels = Vec::with_capacity(4 * width as usize * height as usize);
    for y in 0..height as usize {
        progress.check()?;
        for x in 0..width as usize {
            let mut colour = model.colour(|channel| samples.get(x, y, channel));
            let alpha = if has_alpha { samples.get(x, y, model.channels()) } else { u8::MAX };
            if premultiplied {
                colour = colour
                    .map(|level| (u32::from(level) * 255 / u32::from(alpha.max(1))).min(255) as u8);
            }
            pixels.extend([colour[0], colour[1], colour[2], alpha]);
        }
    }
    let image: RgbaImage = image_from(width, height, pixels)?;
    let mut image = DynamicImage::from(image);
    let orientation = reader.find_tag_unsigned(Tag::Orientation).ok().flatten();
    image.apply_orientation(
        orientation.and_then(Orientation::from_exif).unwrap_or(Orientation::NoTransforms),
    );
    Ok(image)
}

impl Model {
    fn of(reader: &mut Reader) -> Result<Self, PictureError> {
        let photometric = reader.get_tag_unsigned(Tag::PhotometricInterpretation)?;
        Ok(match Photometric::from_u16(photometric) {
            Some(Photometric::BlackIsZero) => Self::Grey,
            Some(Photometric::WhiteIsZero) => Self::WhiteIsZero,
            Some(Photometric::RGBPalette) => {
                Self::palette(&reader.get_tag_u16_vec(Tag::ColorMap)?)?
            }
            Some(Photometric::RGB) => Self::Rgb,
            Some(Photometric::YCbCr) => Self::YCbCr,
            Some(Photometric::CMYK) => Self::Cmyk,
            _ => return Err(PictureError::Unsupported("TIFF in Lab or raw colour".to_owned())),
        })
    }

    /// The map holds all the reds, then the greens, then the blues.
    fn palette(map: &[u16]) -> Result<Self, PictureError> {
        let count = map.len() / 3;
        if !(2..=256).contains(&count) {
            return Err(PictureError::Unsupported(format!(
                "TIFF with a palette of {count} colours"
            )));
        }
        // Some writers store 8-bit levels where 16-bit ones belong.
        let shift = if map.iter().all(|&level| level < 256) { 0 } else { 8 };
        let colour = |index| [0, 1, 2].map(|channel| (map[channel * count + index] >> shift) as u8);
        // An index arrives stretched to 0..=255, like any other sample.
        Ok(Self::Palette((0..256).map(|sample| colour(sample * (count - 1) / 255)).collect()))
    }

    fn channels(&self) -> usize {
        match self {
            Self::Grey | Self::WhiteIsZero | Self::Palette(_) => 1,
            Self::Rgb | Self::YCbCr => 3,
            Self::Cmyk => 4,
        }
    }

    fn colour(&self, sample: impl Fn(usize) -> u8) -> Rgb {
        match self {
            Self::Grey => [sample(0); 3],
            Self::WhiteIsZero => [!sample(0); 3],
            Self::Palette(colours) => colours[usize::from(sample(0))],
            Self::Rgb => [0, 1, 2].map(sample),
            Self::Cmyk => from_cmyk([0, 1, 2, 3].map(sample)),
            Self::YCbCr => from_ycbcr([0, 1, 2].map(sample)),
        }
    }
}

/// Unpacked samples of at most eight bits, side by side or in planes.
struct Samples {
    data: Vec<u8>,
    bits: usize,
    channels: usize,
    row_bytes: usize,
    /// From one sample to the next, in bits.
    pixel_stride: usize,
    channel_stride: usize,
}

impl Samples {
    fn new(
        data: DecodingResult,
        layout: &BufferLayoutPreference,
        colour: ColorType,
        model: &Model,
    ) -> Result<Self, PictureError> {
        let (bits, channels) = (usize::from(colour.bit_depth()), usize::from(colour.num_samples()));
        let data = match (data, bits) {
            (DecodingResult::U8(data), 1 | 2 | 4 | 8) => data,
            (DecodingResult::U16(data), 16) => {
                data.iter().map(|level| (level >> 8) as u8).collect()
            }
            (DecodingResult::U32(data), 32) => {
                data.iter().map(|level| (level >> 24) as u8).collect()
            }
            (DecodingResult::F32(data), 32) => {
                data.iter().map(|level| (level * 255.0).round() as u8).collect()
            }
            _ => {
                return Err(PictureError::Unsupported(format!(
                    "TIFF with these {bits}-bit samples"
                )));
            }
        };
        if channels < model.channels() {
            return Err(PictureError::damaged("its pixels have too few samples"));
        }
        let narrowed = |stride: Option<std::num::NonZeroUsize>| {
            stride.map_or(0, |bytes| bytes.get() / bits.div_ceil(8))
        };
        let (row_bytes, plane_bytes) = (narrowed(layout.row_stride), narrowed(layout.plane_stride));
        let bits = bits.min(8);
        let (pixel_stride, channel_stride) =
            if layout.planes > 1 { (bits, 8 * plane_bytes) } else { (bits * channels, bits) };
        Ok(Self { data, bits, channels, row_bytes, pixel_stride, channel_stride })
    }

    /// A sample, stretched to 0..=255.
    fn get(&self, x: usize, y: usize, channel: usize) -> u8 {
        let bit = x * self.pixel_stride + channel * self.channel_stride;
        let byte = self.data.get(y * self.row_bytes + bit / 8).copied().unwrap_or(0);
        if self.bits == 8 {
            return byte;
        }
        let white = u8::MAX >> (8 - self.bits);
        (byte >> (8 - self.bits - bit % 8) & white) * (u8::MAX / white)
    }
}

impl From<TiffError> for PictureError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::LimitsExceeded => Self::TooMuchMemory,
            TiffError::UnsupportedError(what) => {
                Self::Unsupported(format!("this kind of TIFF ({what})"))
            }
            error => Self::damaged(error),
        }
    }
}
