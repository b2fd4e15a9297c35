//! What a TIFF's samples stand for.

use std::slice::Chunks;

use tiff::decoder::DecodingSampleType;
use tiff::tags::{PhotometricInterpretation as Photometric, Tag};

use super::Reader;
use crate::picture::decode::from_ycbcr;
use crate::picture::profile::Press;
use crate::picture::{PictureError, Profile};
use crate::video::Rgb;

/// What a pixel's samples stand for. One more than these is its alpha.
pub(super) enum Model {
    Grey,
    WhiteIsZero,
    Palette(Vec<Rgb>),
    Rgb,
    YCbCr,
    Cmyk(Press),
}

impl Model {
    pub(super) fn of(
        reader: &mut Reader,
        profile: &mut Option<Profile>,
    ) -> Result<Self, PictureError> {
        let photometric = reader.get_tag_unsigned(Tag::PhotometricInterpretation)?;
        Ok(match Photometric::from_u16(photometric) {
            Some(Photometric::BlackIsZero) => Self::Grey,
            Some(Photometric::WhiteIsZero) => Self::WhiteIsZero,
            Some(Photometric::RGBPalette) => {
                Self::palette(&reader.get_tag_u16_vec(Tag::ColorMap)?)?
            }
            Some(Photometric::RGB) => Self::Rgb,
            Some(Photometric::YCbCr) => Self::YCbCr,
            Some(Photometric::CMYK) => Self::Cmyk(Press::new(profile)),
            _ => return Err(PictureError::odd_kind("TIFF", "Lab or raw colour")),
        })
    }

    /// The map holds all the reds, then the greens, then the blues.
    fn palette(map: &[u16]) -> Result<Self, PictureError> {
        let count = map.len() / 3;
        if !(2..=256).contains(&count) {
            return Err(PictureError::odd_kind("TIFF", format!("a palette of {count} colours")));
        }
        // Some writers store 8-bit levels where 16-bit ones belong.
        let shift = if map.iter().all(|&level| level < 256) { 0 } else { 8 };
        let colour = |index| [0, 1, 2].map(|channel| (map[channel * count + index] >> shift) as u8);
        // An index arrives stretched to 0..=255, like any other sample.
        Ok(Self::Palette((0..256).map(|sample| colour(sample * (count - 1) / 255)).collect()))
    }

    pub(super) fn channels(&self) -> usize {
        match self {
            Self::Grey | Self::WhiteIsZero | Self::Palette(_) => 1,
            Self::Rgb | Self::YCbCr => 3,
            Self::Cmyk(_) => 4,
        }
    }

    /// The colour of each pixel's samples.
    pub(super) fn colours(&self, pixels: Chunks<u8>) -> Vec<Rgb> {
        match self {
            Self::Grey => pixels.map(|pixel| [pixel[0]; 3]).collect(),
            Self::WhiteIsZero => pixels.map(|pixel| [!pixel[0]; 3]).collect(),
            Self::Palette(colours) => pixels.map(|pixel| colours[usize::from(pixel[0])]).collect(),
            Self::Rgb => pixels.map(first).collect(),
            Self::Cmyk(press) => press.print(&Vec::from_iter(pixels.map(first))),
            Self::YCbCr => pixels.map(first).map(from_ycbcr).collect(),
        }
    }
}

fn first<const COUNT: usize>(samples: &[u8]) -> [u8; COUNT] {
    std::array::from_fn(|index| samples[index])
}

/// How a sample is stored.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    /// Several to a byte.
    Bits(u8),
    Byte,
    Word,
    Long,
    Float,
}

impl Depth {
    pub(super) fn new(kind: Option<DecodingSampleType>, bits: u8) -> Result<Self, PictureError> {
        match (kind, bits) {
            (Some(DecodingSampleType::U8), 1 | 2 | 4) => Ok(Self::Bits(bits)),
            (Some(DecodingSampleType::U8), 8) => Ok(Self::Byte),
            (Some(DecodingSampleType::U16), 16) => Ok(Self::Word),
            (Some(DecodingSampleType::U32), 32) => Ok(Self::Long),
            (Some(DecodingSampleType::F32), 32) => Ok(Self::Float),
            _ => Err(PictureError::odd_kind("TIFF", format!("{bits}-bit samples"))),
        }
    }

    /// Fills `levels` with a row's samples, stretched or narrowed to 0..=255.
    pub(super) fn unpack<'a>(self, row: &[u8], levels: impl Iterator<Item = &'a mut u8>) {
        fn fill<'a>(levels: impl Iterator<Item = &'a mut u8>, from: impl Iterator<Item = u8>) {
            levels.zip(from).for_each(|(level, sample)| *level = sample);
        }
        let (words, longs) = (row.as_chunks().0.iter(), row.as_chunks().0.iter());
        match self {
            Self::Bits(bits) => {
                let white = u8::MAX >> (8 - bits);
                let shifts = || (0..8 / bits).rev().map(|place| place * bits);
                let samples =
                    row.iter().flat_map(|byte| shifts().map(move |by| byte >> by & white));
                fill(levels, samples.map(|sample| sample * (u8::MAX / white)));
            }
            Self::Byte => fill(levels, row.iter().copied()),
            Self::Word => fill(levels, words.map(|&word| (u16::from_ne_bytes(word) >> 8) as u8)),
            Self::Long => fill(levels, longs.map(|&long| (u32::from_ne_bytes(long) >> 24) as u8)),
            Self::Float => {
                fill(levels, longs.map(|&long| (f32::from_ne_bytes(long) * 255.0).round() as u8));
            }
        }
    }
}
