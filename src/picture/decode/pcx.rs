//! PC Paintbrush, from monochrome and the CGA to true colour with alpha.

use image::Rgba;
use image::metadata::Orientation;

use super::{Decoded, PictureError, Source, image_from};
use crate::picture::limits::check_size;
use crate::video::{CGA, Rgb};

const HEADER_BYTES: usize = 128;
/// The version that leaves the colours to the graphics card.
const NO_PALETTE_VERSION: u8 = 3;
const LAST_VERSION: u8 = 5;
/// A byte with these bits set counts repeats of the next one.
const RUN: u8 = 0xC0;
/// Comes before the 256 colours at the end of a file.
const PALETTE_MARK: u8 = 12;
const PALETTE_BYTES: usize = 3 * 256;

pub(super) fn decode(mut source: Source) -> Result<Decoded, PictureError> {
    let bytes = source.whole()?;
    let (header, mut data) = bytes.split_first_chunk().ok_or(PictureError::CutShort)?;
    let header = Header::parse(header)?;
    source.room.take_pixels((header.width, header.height), 4)?;
    let palette = header.palette(data);
    let mut pixels = Vec::with_capacity(4 * header.width as usize * header.height as usize);
    let mut unpacked = Vec::new();
    for y in 0..header.height {
        source.progress().advance(y.into(), header.height.into())?;
        header.unpack_row(&mut data, &mut unpacked)?;
        pixels
            .extend((0..header.width as usize).flat_map(|x| header.pixel(&unpacked, x, &palette)));
        unpacked.drain(..header.row_bytes());
    }
    let image = image_from::<Rgba<u8>>(header.width, header.height, pixels)?;
    Ok(Decoded::new(image.into(), Orientation::NoTransforms))
}

struct Header {
    version: u8,
    packed: bool,
    width: u32,
    height: u32,
    /// For each pixel, in each plane.
    bits: usize,
    planes: usize,
    plane_bytes: usize,
    colours: Vec<Rgb>,
}

impl Header {
    fn parse(bytes: &[u8; HEADER_BYTES]) -> Result<Self, PictureError> {
        let word = |at: usize| u32::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]));
        let (width, height) =
            ((word(8) + 1).saturating_sub(word(4)), (word(10) + 1).saturating_sub(word(6)));
        check_size(width, height)?;
        let (bits, planes, plane_bytes) = (bytes[3].into(), bytes[65].into(), word(66) as usize);
        if !matches!((bits, planes), (1, 1..=4) | (2, 1 | 2) | (4, 1) | (8, 1 | 3 | 4)) {
            return Err(PictureError::odd_kind("PCX", format!("{planes} planes of {bits} bits")));
        }
        if 8 * plane_bytes < bits * width as usize {
            return Err(PictureError::damaged("its rows are shorter than its width"));
        }
        let colours = bytes[16..64].as_chunks().0.to_vec();
        Ok(Self {
            version: bytes[1],
            packed: bytes[2] == 1,
            width,
            height,
            bits,
            planes,
            plane_bytes,
            colours,
        })
    }

    fn row_bytes(&self) -> usize {
        self.planes * self.plane_bytes
    }

    /// Some writers' runs cross the end of a row, so there may be more than one row's bytes.
    fn unpack_row(&self, data: &mut &[u8], unpacked: &mut Vec<u8>) -> Result<(), PictureError> {
        while unpacked.len() < self.row_bytes() {
            let mut next = || data.split_off_first().copied().ok_or(PictureError::CutShort);
            match next()? {
                code @ RUN.. if self.packed => {
                    unpacked.extend(std::iter::repeat_n(next()?, (code - RUN).into()));
                }
                byte => unpacked.push(byte),
            }
        }
        Ok(())
    }

    /// The 256 colours follow the pixels and end the file, but a writer may have put spare rows
    /// before them, or a transfer padding after.
    fn last_colours<'a>(&self, mut data: &'a [u8]) -> Option<&'a [u8]> {
        let mut unpacked = Vec::new();
        for _ in 0..self.height {
            self.unpack_row(&mut data, &mut unpacked).ok()?;
            unpacked.drain(..self.row_bytes());
        }
        let last = data.len().checked_sub(PALETTE_BYTES + 1)?;
        let mark = [0, last].into_iter().chain(1..last).find(|&at| data[at] == PALETTE_MARK)?;
        Some(&data[mark + 1..][..PALETTE_BYTES])
    }

    fn pixel(&self, row: &[u8], x: usize, palette: &[Rgb]) -> [u8; 4] {
        let sample = |plane: usize| {
            let bit = x * self.bits;
            row[plane * self.plane_bytes + bit / 8] << (bit % 8) >> (8 - self.bits)
        };
        match (self.bits, self.planes) {
            (8, 4) => [0, 1, 2, 3].map(sample),
            (8, 3) => [sample(0), sample(1), sample(2), u8::MAX],
            _ => {
                let shifted = |plane: usize| usize::from(sample(plane)) << (plane * self.bits);
                let [red, green, blue] = palette[(0..self.planes).map(shifted).sum::<usize>()];
                [red, green, blue, u8::MAX]
            }
        }
    }

    /// A colour for every index that a pixel can have.
    fn palette(&self, data: &[u8]) -> Vec<Rgb> {
        let blank = |colours: &[Rgb]| colours.iter().all(|colour| *colour == [0; 3]);
        let (modern, only_two) = (self.version == LAST_VERSION, blank(&self.colours[2..]));
        match (self.bits * self.planes, &self.colours[..]) {
            (9.., _) => Vec::new(),
            (8, _) => match self.last_colours(data) {
                Some(colours) => colours.as_chunks().0.to_vec(),
                // Scanners wrote grey pictures without one.
                _ => (0..=255).map(|grey| [grey; 3]).collect(),
            },
            (1, &[paper, ink, ..]) if modern && only_two && paper != ink => vec![paper, ink],
            (1, _) => vec![CGA[0], CGA[15]],
            (2, &[[background, ..], [flags, ..], ..])
                if self.planes == 1 && (only_two || !modern) =>
            {
                cga_palette(background, flags)
            }
            (_, colours) if self.version == NO_PALETTE_VERSION || blank(colours) => CGA.to_vec(),
            (_, colours) => colours.to_vec(),
        }
    }
}

/// A four-colour file from the CGA's day holds the card's settings instead of colours.
fn cga_palette(background: u8, flags: u8) -> Vec<Rgb> {
    let inks = match flags >> 6 {
        0 => [2, 4, 6],
        1 => [3, 5, 7],
        _ => [3, 4, 7],
    };
    let intensity = if flags & 0x20 == 0 { 0 } else { 8 };
    let inks = inks.map(|ink| CGA[ink + intensity]);
    [&[CGA[usize::from(background >> 4)]], &inks[..]].concat()
}
