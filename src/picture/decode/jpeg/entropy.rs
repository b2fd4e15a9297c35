//! The Huffman-coded part of a JPEG: just enough to read each block's mean and step over the rest.

use std::io::{self, BufRead, Read};

use super::PictureError;

/// Codes up to this long, which are nearly all that occur, are found in one look.
const QUICK_BITS: u8 = 11;
const LONGEST_CODE_BITS: u8 = 16;
const COEFFICIENTS: u32 = 64;
/// More than any block takes: each coefficient is a code and at most 15 further bits.
const BLOCK_BYTES: usize = 4 * COEFFICIENTS as usize + 16;
const REFILL_BYTES: usize = 1 << 16;

/// What one code says.
#[derive(Clone, Copy, Default)]
struct Symbol {
    /// The code's length, plus that of the value after it.
    bits: u8,
    value_bits: u8,
    /// How many of the block's coefficients it accounts for.
    coefficients: u8,
}

pub(super) struct Huffman {
    quick: Box<[Symbol; 1 << QUICK_BITS]>,
    /// The longer codes in order, each with the first 16-bit pattern that is beyond it.
    long: Vec<(u32, Symbol)>,
}

impl Huffman {
    /// From the number of codes of each length, and what each code stands for.
    pub(super) fn new(counts: &[u8; 16], meanings: &[u8]) -> Option<Self> {
        let mut table = Self { quick: Box::new([Symbol::default(); _]), long: Vec::new() };
        let lengths = (1..).zip(counts).flat_map(|(length, &count)| vec![length; count.into()]);
        let mut next = 0_u32;
        for (length, &meaning) in lengths.zip(meanings) {
            let (zeros, value_bits) = (meaning >> 4, meaning & 0xF);
            let ends_block = value_bits == 0 && zeros < 15;
            let coefficients = if ends_block { COEFFICIENTS as u8 } else { zeros + 1 };
            let symbol = Symbol { bits: length + value_bits, value_bits, coefficients };
            let first = next;
            next += 1 << (LONGEST_CODE_BITS - length);
            if length <= QUICK_BITS {
                let slot = |pattern: u32| (pattern >> (LONGEST_CODE_BITS - QUICK_BITS)) as usize;
                table.quick.get_mut(slot(first)..slot(next))?.fill(symbol);
            } else {
                table.long.push((next, symbol));
            }
        }
        Some(table)
    }

    /// The symbol whose code is in the highest bits of `window`.
    fn find(&self, window: u64) -> Option<Symbol> {
        let quick = self.quick[(window >> (64 - QUICK_BITS)) as usize];
        if quick.bits > 0 {
            return Some(quick);
        }
        let pattern = (window >> (64 - LONGEST_CODE_BITS)) as u32;
        self.long.iter().find(|&&(beyond, _)| pattern < beyond).map(|&(_, symbol)| symbol)
    }
}

/// The bits of one scan, read a little ahead as far as the next marker.
pub(super) struct Bits<'a> {
    input: &'a mut dyn BufRead,
    bytes: Vec<u8>,
    position: usize,
    end: Option<End>,
}

struct End {
    /// Where the bits stop. Zeros follow, so that a block can be read without checking.
    position: usize,
    /// The marker that came next, unless the file ended.
    marker: Option<u8>,
}

impl<'a> Bits<'a> {
    pub(super) fn new(input: &'a mut dyn BufRead) -> Self {
        Self { input, bytes: Vec::new(), position: 0, end: None }
    }

    /// Must come before each block.
    pub(super) fn prepare(&mut self) -> Result<(), PictureError> {
        match &self.end {
            Some(end) if self.position >= end.position => Err(PictureError::CutShort),
            None if self.bytes.len() < self.position / 8 + BLOCK_BYTES => self.refill(),
            _ => Ok(()),
        }
    }

    fn refill(&mut self) -> Result<(), PictureError> {
        self.bytes.drain(..self.position / 8);
        self.position %= 8;
        while self.bytes.len() < REFILL_BYTES {
            let mut stretch = Read::take(&mut *self.input, REFILL_BYTES as u64);
            let marker = match (stretch.read_until(0xFF, &mut self.bytes)?, self.bytes.last()) {
                (0, _) => None,
                (_, Some(0xFF)) => marker_code(self.input)?,
                _ => continue,
            };
            if marker != Some(0) {
                self.end = Some(End { position: 8 * self.bytes.len(), marker });
                self.bytes.extend([0; BLOCK_BYTES]);
                break;
            }
        }
        Ok(())
    }

    /// Passes over whatever is left before the next marker, and says whether that is a restart.
    pub(super) fn restart(&mut self) -> Result<bool, PictureError> {
        while self.end.is_none() {
            self.position = 8 * self.bytes.len();
            self.refill()?;
        }
        let restarted = self.end.take_if(|end| matches!(end.marker, Some(0xD0..=0xD7))).is_some();
        self.position = 8 * self.bytes.len();
        Ok(restarted)
    }

    /// Passes over the rest of the scan, and gives the marker after it.
    pub(super) fn finish(mut self) -> Result<Option<u8>, PictureError> {
        while self.restart()? {}
        Ok(self.end.and_then(|end| end.marker))
    }

    /// At least the next 57 bits.
    fn window(&self, position: usize) -> u64 {
        let bytes = self.bytes.get(position / 8..).and_then(<[u8]>::first_chunk);
        bytes.map_or(0, |&bytes| u64::from_be_bytes(bytes) << (position % 8))
    }

    pub(super) fn bit(&mut self) -> i16 {
        self.position += 1;
        (self.window(self.position - 1) >> 63) as i16
    }

    /// How a block's first coefficient differs from that of the block before.
    pub(super) fn difference(&mut self, table: &Huffman) -> Option<i16> {
        let window = self.window(self.position);
        let Symbol { bits, value_bits, .. } = table.find(window)?;
        self.position += usize::from(bits);
        let all_ones = (1 << value_bits) - 1;
        let value = (window >> (64 - bits)) as i32 & all_ones;
        // A value that starts with 0 is negative.
        Some(if value > all_ones / 2 { value } else { value - all_ones } as i16)
    }

    /// Steps over a block's other 63 coefficients. Nearly all of a load's time is spent here.
    pub(super) fn skip_detail(&mut self, table: &Huffman) -> Option<()> {
        let (mut position, mut done) = (self.position, 1);
        loop {
            let mut window = self.window(position);
            // A window always holds one symbol and the code of the next.
            for _ in 0..2 {
                let symbol = table.find(window)?;
                window <<= symbol.bits;
                position += usize::from(symbol.bits);
                done += u32::from(symbol.coefficients);
                if done >= COEFFICIENTS {
                    self.position = position;
                    return Some(());
                }
            }
        }
    }
}

/// The byte after an `FF` and any more of them, unless the file ends.
pub(super) fn marker_code(input: &mut dyn BufRead) -> io::Result<Option<u8>> {
    Read::bytes(input).find(|byte| !matches!(byte, Ok(0xFF))).transpose()
}
