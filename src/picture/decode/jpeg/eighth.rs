//! A JPEG at an eighth of its size, which is all that a camera's picture needs.
//!
//! Each 8x8 block stores its mean first, so no transform is needed, and a progressive file's later
//! scans are not decoded at all. That takes a fraction of a full decoder's time and memory.

use std::io::BufRead;

use image::RgbImage;

use super::entropy::{Bits, Huffman, marker_code};
use crate::picture::PictureError;
use crate::picture::decode::from_ycbcr;
use crate::picture::limits::check_size;

const BASELINE_FRAME: u8 = 0xC0;
const PROGRESSIVE_FRAME: u8 = 0xC2;
const HUFFMAN_TABLES: u8 = 0xC4;
const END_OF_IMAGE: u8 = 0xD9;
pub(super) const START_OF_SCAN: u8 = 0xDA;
const QUANTISATION_TABLES: u8 = 0xDB;
const RESTART_INTERVAL: u8 = 0xDD;
const ADOBE: u8 = 0xEE;

/// Why there is no picture.
pub(super) enum Stop {
    /// Anything but a sound grey or YCbCr file is left to the full decoder, to read or to explain.
    Unusual,
    Failed(PictureError),
}

impl<E: Into<PictureError>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub(super) fn decode(input: &mut dyn BufRead) -> Result<RgbImage, Stop> {
    let (mut tables, mut frame) = (Tables::default(), None);
    input.read_exact(&mut [0; 2])?;
    let mut marker = next_marker(input)?;
    while let Some(code) = marker.filter(|&code| code != END_OF_IMAGE) {
        let segment = segment(input)?;
        match (code, &mut frame) {
            (START_OF_SCAN, Some(frame)) => {
                let mut bits = Bits::new(input);
                Frame::scan(frame, &segment, &tables, &mut bits)?;
                // What follows is detail, or no part of the picture.
                if frame.channels.iter().all(|channel| channel.is_whole) {
                    break;
                }
                marker = bits.finish()?;
                continue;
            }
            (BASELINE_FRAME..=PROGRESSIVE_FRAME, None) => {
                frame = Some(Frame::new(&segment, code == PROGRESSIVE_FRAME)?);
            }
            _ => tables.read(code, &segment).ok_or(Stop::Unusual)?,
        }
        marker = next_marker(input)?;
    }
    frame.and_then(|frame| frame.picture()).ok_or(Stop::Unusual)
}

fn next_marker(input: &mut dyn BufRead) -> std::io::Result<Option<u8>> {
    input.skip_until(0xFF)?;
    marker_code(input)
}

fn segment(input: &mut dyn BufRead) -> std::io::Result<Vec<u8>> {
    let mut length = [0; 2];
    input.read_exact(&mut length)?;
    let mut segment = vec![0; u16::from_be_bytes(length).saturating_sub(2).into()];
    input.read_exact(&mut segment)?;
    Ok(segment)
}

#[derive(Default)]
struct Tables {
    /// The first entry of each quantisation table.
    steps: [Option<u16>; 4],
    /// For means, then for detail.
    huffman: [[Option<Huffman>; 4]; 2],
    restart_interval: usize,
}

impl Tables {
    fn read(&mut self, marker: u8, mut segment: &[u8]) -> Option<()> {
        match marker {
            QUANTISATION_TABLES => {
                while let Some(&kind) = segment.split_off_first() {
                    let wide = kind >> 4 != 0;
                    let table = segment.split_off(..if wide { 128 } else { 64 })?;
                    let step = if wide { [table[0], table[1]] } else { [0, table[0]] };
                    *self.steps.get_mut(usize::from(kind & 0xF))? = Some(u16::from_be_bytes(step));
                }
            }
            HUFFMAN_TABLES => {
                while let Some(&kind) = segment.split_off_first() {
                    let counts: &[u8; 16] = segment.split_off(..16)?.first_chunk()?;
                    let meanings = segment.split_off(..counts.map(usize::from).iter().sum())?;
                    let class = self.huffman.get_mut(usize::from(kind >> 4))?;
                    *class.get_mut(usize::from(kind & 0xF))? = Huffman::new(counts, meanings);
                }
            }
            RESTART_INTERVAL => {
                self.restart_interval = u16::from_be_bytes(*segment.first_chunk()?).into()
            }
            // Its last byte is 0 if the channels are not YCbCr.
            ADOBE if segment.starts_with(b"Adobe") && segment.get(11) == Some(&0) => return None,
            // Comments and applications' notes.
            0xE0.. => {}
            _ => return None,
        }
        Some(())
    }

    fn huffman(&self, class: usize, number: u8) -> Option<&Huffman> {
        self.huffman[class].get(usize::from(number))?.as_ref()
    }
}

struct Frame {
    /// In pixels.
    size: [usize; 2],
    /// The greatest sampling of any channel, across and down.
    densest: [usize; 2],
    progressive: bool,
    channels: Vec<Channel>,
}

struct Channel {
    id: u8,
    /// Its blocks in each coding unit, across and down.
    sampling: [usize; 2],
    /// Its blocks that hold some of the picture, across and down.
    size: [usize; 2],
    table: usize,
    /// Known once the channel has been scanned.
    step: Option<u16>,
    means: Vec<i16>,
    /// The means have their lowest bit.
    is_whole: bool,
}

impl Frame {
    fn new(segment: &[u8], progressive: bool) -> Result<Self, Stop> {
        let Some((&[8, h1, h0, w1, w0, 1 | 3], entries)) = segment.split_first_chunk() else {
            return Err(Stop::Unusual);
        };
        let size = [[w1, w0], [h1, h0]].map(u16::from_be_bytes);
        check_size(size[0].into(), size[1].into())?;
        let size = size.map(usize::from);
        let entries: &[[u8; 3]] = entries.as_chunks().0;
        let sampling = |entry: &[u8; 3]| [entry[1] >> 4, entry[1] & 0xF].map(usize::from);
        let sound = entries.iter().flat_map(sampling).all(|factor| (1..=4).contains(&factor));
        if !sound || !matches!(entries, [_] | [[0 | 1, ..], _, _]) {
            return Err(Stop::Unusual);
        }
        let densest = [0, 1]
            .map(|axis| entries.iter().map(|entry| sampling(entry)[axis]).fold(1, usize::max));
        let channel = |entry: &[u8; 3]| {
            let sampling = sampling(entry);
            let size = [0, 1].map(|axis| (size[axis] * sampling[axis]).div_ceil(8 * densest[axis]));
            let means = vec![0; size[0] * size[1]];
            let (id, table) = (entry[0], entry[2].into());
            Channel { id, sampling, size, table, step: None, means, is_whole: false }
        };
        Ok(Self { size, densest, progressive, channels: entries.iter().map(channel).collect() })
    }

    fn scan(&mut self, header: &[u8], tables: &Tables, bits: &mut Bits) -> Result<(), Stop> {
        let &[_, ref entries @ .., first_coefficient, _, precision] = header else {
            return Err(Stop::Unusual);
        };
        let pass = match (self.progressive, first_coefficient, precision >> 4) {
            (false, ..) => Pass::Only,
            (true, 0, 0) => Pass::HighBits { shift: precision & 0xF },
            (true, 0, _) => Pass::NextBit { shift: precision & 0xF },
            (true, ..) => return Ok(()),
        };
        let parts = entries.as_chunks().0.iter().map(|&[id, huffman]| {
            let index = self.channels.iter().position(|channel| channel.id == id)?;
            let channel = &mut self.channels[index];
            channel.is_whole = !self.progressive || precision & 0xF == 0;
            channel.step = channel.step.or(*tables.steps.get(channel.table)?);
            let (means, detail) =
                (tables.huffman(0, huffman >> 4), tables.huffman(1, huffman & 0xF));
            Some(Part { channel: index, blocks: channel.sampling, means, detail, previous: 0 })
        });
        let mut parts: Vec<Part> = parts.collect::<Option<_>>().ok_or(Stop::Unusual)?;
        let [columns, rows] = match &mut parts[..] {
            [] => return Err(Stop::Unusual),
            // A channel on its own comes block by block.
            [only] => {
                only.blocks = [1, 1];
                self.channels[only.channel].size
            }
            _ => [0, 1].map(|axis| self.size[axis].div_ceil(8 * self.densest[axis])),
        };
        for unit in 0..columns * rows {
            if unit > 0 && unit.checked_rem(tables.restart_interval) == Some(0) {
                if !bits.restart()? {
                    return Err(PictureError::CutShort.into());
                }
                parts.iter_mut().for_each(|part| part.previous = 0);
            }
            for part in &mut parts {
                part.read_unit(
                    [unit % columns, unit / columns],
                    pass,
                    bits,
                    &mut self.channels[part.channel],
                )?;
            }
        }
        Ok(())
    }

    fn picture(&self) -> Option<RgbImage> {
        let [width, height] = self.size.map(|side| side.div_ceil(8));
        let planes =
            self.channels.iter().map(|channel| channel.levels([width, height], self.densest));
        let planes: Vec<Vec<u8>> = planes.collect::<Option<_>>()?;
        Some(RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let level = |plane: &Vec<u8>| plane[y as usize * width + x as usize];
            from_ycbcr([0, 1, 2].map(|channel| planes.get(channel).map_or(128, level))).into()
        }))
    }
}

impl Channel {
    /// The channel stretched to `size`, with straight lines between its blocks' middles.
    fn levels(&self, size: [usize; 2], densest: [usize; 2]) -> Option<Vec<u8>> {
        let step = f32::from(self.step?) / 8.0;
        let neighbours = |axis: usize| {
            let (ratio, last) =
                (self.sampling[axis] as f32 / densest[axis] as f32, self.size[axis] - 1);
            let places =
                (0..size[axis]).map(|at| ((at as f32 + 0.5) * ratio - 0.5).clamp(0.0, last as f32));
            Vec::from_iter(
                places.map(|place| (place as usize, last.min(place as usize + 1), place.fract())),
            )
        };
        let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let (columns, mut levels) = (neighbours(0), Vec::with_capacity(size[0] * size[1]));
        for (above, below, down) in neighbours(1) {
            let mean = |x: usize, y: usize| f32::from(self.means[y * self.size[0] + x]);
            let row = Vec::from_iter(
                (0..self.size[0]).map(|x| mix(mean(x, above), mean(x, below), down)),
            );
            let means =
                columns.iter().map(|&(left, right, across)| mix(row[left], row[right], across));
            levels.extend(means.map(|mean| (mean * step + 128.5) as u8));
        }
        Some(levels)
    }
}

/// What a scan says about each block's mean.
#[derive(Clone, Copy)]
enum Pass {
    Only,
    HighBits { shift: u8 },
    NextBit { shift: u8 },
}

/// One channel's part in a scan.
struct Part<'a> {
    channel: usize,
    blocks: [usize; 2],
    means: Option<&'a Huffman>,
    detail: Option<&'a Huffman>,
    previous: i16,
}

impl Part<'_> {
    fn read_unit(
        &mut self,
        unit: [usize; 2],
        pass: Pass,
        bits: &mut Bits,
        channel: &mut Channel,
    ) -> Result<(), Stop> {
        let [across, down] = self.blocks;
        for y in unit[1] * down..(unit[1] + 1) * down {
            for x in unit[0] * across..(unit[0] + 1) * across {
                bits.prepare()?;
                let news = self.read_block(pass, bits).ok_or(Stop::Unusual)?;
                // Units at the edges are padded with blocks that hold nothing.
                if x < channel.size[0] && y < channel.size[1] {
                    channel.means[y * channel.size[0] + x] |= news;
                }
            }
        }
        Ok(())
    }

    /// The bits of the block's mean that this pass gives.
    fn read_block(&mut self, pass: Pass, bits: &mut Bits) -> Option<i16> {
        if let Pass::NextBit { shift } = pass {
            return Some(bits.bit() << shift);
        }
        self.previous = self.previous.wrapping_add(bits.difference(self.means?)?);
        match pass {
            Pass::HighBits { shift } => Some(self.previous << shift),
            _ => bits.skip_detail(self.detail?).map(|()| self.previous),
        }
    }
}
