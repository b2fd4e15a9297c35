//! The Amiga's IFF pictures: ILBM with its bit planes, and Deluxe Paint's PBM with a byte a pixel.

use super::{Decoded, PictureError, Source, image_from};
use crate::picture::limits::check_size;
use crate::video::Rgb;

// Display modes in the CAMG chunk.
const INTERLACED: u32 = 0x4;
const EXTRA_HALF_BRITE: u32 = 0x80;
const HOLD_AND_MODIFY: u32 = 0x800;
const HIGH_RESOLUTION: u32 = 0x8000;

pub(super) fn decode(mut source: Source) -> Result<Decoded, PictureError> {
    let bytes = source.whole()?;
    let form = Form::first_picture(&bytes)?;
    let header = Header::parse(form.chunk(b"BMHD").ok_or(PictureError::CutShort)?, form.chunky)?;
    let display =
        form.chunk(b"CAMG").and_then(<[u8]>::first_chunk).map(|&mode| u32::from_be_bytes(mode));
    let colouring = Colouring::new(&header, form.chunk(b"CMAP").unwrap_or_default(), display);
    let data = form.chunk(b"BODY").ok_or_else(|| PictureError::damaged("it has no BODY chunk"))?;
    let mut body = Body { data, packed: header.packed, unpacked: Vec::new() };
    source.room.take_pixels((header.width.into(), header.height.into()), 3)?;
    let mut samples =
        Vec::with_capacity(3 * usize::from(header.width) * usize::from(header.height));
    for y in 0..header.height {
        source.progress().advance(y.into(), header.height.into())?;
        let row = body.take(header.row_bytes())?;
        colouring.paint(header.values(&row), &mut samples);
    }
    let image = image_from(header.width.into(), header.height.into(), samples)?;
    Ok(Decoded { pixel_aspect: header.pixel_aspect(display.unwrap_or(0)), ..Decoded::from(image) })
}

struct Form<'a> {
    chunky: bool,
    chunks: &'a [u8],
}

impl<'a> Form<'a> {
    fn first_picture(bytes: &'a [u8]) -> Result<Self, PictureError> {
        // The outermost length is often wrong, and is not needed.
        let mut contents = bytes.get(8..).unwrap_or_default();
        if let Some(frames) = contents.strip_prefix(b"ANIM") {
            contents = Self { chunky: false, chunks: frames }.chunk(b"FORM").unwrap_or_default();
        }
        let (kind, chunks) = contents.split_first_chunk().ok_or(PictureError::CutShort)?;
        Ok(Self { chunky: kind == b"PBM ", chunks })
    }

    /// As much of the first chunk of this name as the file holds.
    fn chunk(&self, wanted: &[u8; 4]) -> Option<&'a [u8]> {
        let mut rest = self.chunks;
        loop {
            let (name, after_name) = rest.split_first_chunk()?;
            let (&length, data) = after_name.split_first_chunk()?;
            let length = data.len().min(u32::from_be_bytes(length) as usize);
            if name == wanted {
                return Some(&data[..length]);
            }
            rest = data.get(length.next_multiple_of(2)..)?;
        }
    }
}

struct Header {
    width: u16,
    height: u16,
    planes: u8,
    chunky: bool,
    /// A further plane guards parts of the picture against painting. It hides nothing.
    masked: bool,
    packed: bool,
    /// The writer vouches that the colour map uses all eight bits.
    full_colour_map: bool,
    aspect: (u8, u8),
}

impl Header {
    fn parse(chunk: &[u8], chunky: bool) -> Result<Self, PictureError> {
        let bytes: &[u8; 16] = chunk.first_chunk().ok_or(PictureError::CutShort)?;
        let word = |at: usize| u16::from_be_bytes([bytes[at], bytes[at + 1]]);
        let (width, height) = (word(0), word(2));
        let [planes, masking, compression, flags] = [bytes[8], bytes[9], bytes[10], bytes[11]];
        check_size(width.into(), height.into())?;
        if !matches!((planes, chunky), (1..=8, _) | (24 | 32, false)) {
            return Err(PictureError::odd_kind("IFF", format!("{planes} planes")));
        }
        if compression > 1 {
            return Err(PictureError::odd_kind("IFF", format!("compression {compression}")));
        }
        Ok(Self {
            width,
            height,
            planes,
            chunky,
            masked: masking == 1,
            packed: compression == 1,
            full_colour_map: flags & 0x80 != 0,
            aspect: (bytes[14], bytes[15]),
        })
    }

    fn plane_bytes(&self) -> usize {
        usize::from(self.width).div_ceil(16) * 2
    }

    fn row_bytes(&self) -> usize {
        if self.chunky {
            usize::from(self.width).next_multiple_of(2)
        } else {
            self.plane_bytes() * (usize::from(self.planes) + usize::from(self.masked))
        }
    }

    /// Each pixel's bits, with the first plane lowest.
    fn values(&self, row: &[u8]) -> impl Iterator<Item = u32> {
        (0..usize::from(self.width)).map(move |x| {
            if self.chunky {
                return row[x].into();
            }
            let planes = row.chunks(self.plane_bytes()).take(self.planes.into());
            planes
                .rev()
                .fold(0, |value, plane| value << 1 | u32::from(plane[x / 8] >> (7 - x % 8) & 1))
        })
    }

    /// From the header if that is believable, or else from the display mode.
    fn pixel_aspect(&self, display: u32) -> f64 {
        let stated = f64::from(self.aspect.0) / f64::from(self.aspect.1);
        match (display & HIGH_RESOLUTION != 0, display & INTERLACED != 0) {
            _ if (0.2..=5.0).contains(&stated) => stated,
            (true, false) => 0.5,
            (false, true) => 2.0,
            _ => 1.0,
        }
    }
}

struct Body<'a> {
    data: &'a [u8],
    packed: bool,
    /// What is left of a run that crossed the end of a row, as some writers' runs do.
    unpacked: Vec<u8>,
}

impl<'a> Body<'a> {
    fn take(&mut self, count: usize) -> Result<Vec<u8>, PictureError> {
        if !self.packed {
            return Ok(self.stored(count)?.to_vec());
        }
        while self.unpacked.len() < count {
            match self.stored(1)?[0].cast_signed() {
                i8::MIN => {}
                code @ 0.. => {
                    let literal = self.stored(code as usize + 1)?;
                    self.unpacked.extend_from_slice(literal);
                }
                code => {
                    let byte = self.stored(1)?[0];
                    self.unpacked
                        .extend(std::iter::repeat_n(byte, usize::from(code.unsigned_abs()) + 1));
                }
            }
        }
        Ok(self.unpacked.drain(..count).collect())
    }

    fn stored(&mut self, count: usize) -> Result<&'a [u8], PictureError> {
        self.data.split_off(..count).ok_or(PictureError::CutShort)
    }
}

/// How a pixel's bits become its colour.
enum Colouring {
    Direct,
    Mapped(Vec<Rgb>),
    /// The top two bits choose: a mapped colour, or the last one with a new blue, red or green.
    HoldAndModify {
        map: Vec<Rgb>,
        data_bits: u8,
    },
}

impl Colouring {
    fn new(header: &Header, chunk: &[u8], display: Option<u32>) -> Self {
        if header.planes > 8 {
            return Self::Direct;
        }
        let stored: &[Rgb] = chunk.as_chunks().0;
        // Early programs wrote no mode, but six planes could only be one of these two.
        let display = display.unwrap_or(match (header.planes, stored.len()) {
            (6, 16) => HOLD_AND_MODIFY,
            (6, 32) => EXTRA_HALF_BRITE,
            _ => 0,
        });
        let mut map = colour_map(header, stored);
        if display & HOLD_AND_MODIFY != 0 && header.planes >= 5 {
            // The Amiga takes a missing top plane for zeros. Netpbm always keeps two for choosing,
            // which shows in its shorter map.
            let is_plane_missing = stored.len() > 1 << (header.planes - 2);
            let planes =
                if is_plane_missing { header.planes.next_multiple_of(2) } else { header.planes };
            return Self::HoldAndModify { map, data_bits: planes - 2 };
        }
        if display & EXTRA_HALF_BRITE != 0 && header.planes == 6 {
            for index in 0..32 {
                map[32 + index] = map[index].map(|level| level / 2);
            }
        }
        Self::Mapped(map)
    }

    fn paint(&self, values: impl Iterator<Item = u32>, samples: &mut Vec<u8>) {
        match self {
            Self::Direct => samples.extend(values.flat_map(|value| {
                let [red, green, blue, _] = value.to_le_bytes();
                [red, green, blue]
            })),
            Self::Mapped(map) => samples.extend(values.flat_map(|value| map[value as usize])),
            Self::HoldAndModify { map, data_bits } => {
                let (mut held, white) = (map[0], (1 << data_bits) - 1);
                for value in values {
                    let data = value & white;
                    let level = ((data * 255 + white / 2) / white) as u8;
                    match value >> data_bits {
                        0 => held = map[data as usize],
                        1 => held[2] = level,
                        2 => held[0] = level,
                        _ => held[1] = level,
                    }
                    samples.extend(held);
                }
            }
        }
    }
}

/// All 256 entries: greys if the file has none, and black beyond those that it has.
fn colour_map(header: &Header, stored: &[Rgb]) -> Vec<Rgb> {
    let mut map = stored.to_vec();
    if map.is_empty() {
        let white = (1_u32 << header.planes) - 1;
        map.extend((0..=white).map(|level| [(level * 255 / white) as u8; 3]));
    }
    // The first Amigas had four bits a channel, and their white was saved as F0F0F0.
    let four_bits = map.as_flattened().iter().all(|level| level & 0xF == 0);
    if four_bits && !header.full_colour_map && header.planes <= 6 {
        map.as_flattened_mut().iter_mut().for_each(|level| *level |= *level >> 4);
    }
    map.resize(256, [0; 3]);
    map
}
