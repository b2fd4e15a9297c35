//! A box packed into a few bytes, for a game code.
//!
//! The bytes are one little-endian number in mixed radix: the width, the height, the number of
//! stones, and then the layout's rank among all layouts of that many stones.

use super::{BlackBox, SIDES, STONE_COUNTS, Size, Squares};

const SIDE_RADIX: u64 = 8;
const COUNT_RADIX: u64 = 10;

/// The number of ways to choose `k` of `n` things.
fn choose(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) as u64 / (i as u64 + 1))
}

impl BlackBox {
    /// The box must hold at least one stone.
    pub(crate) fn pack(&self) -> Vec<u8> {
        let Size { width, height } = self.size;
        let places = self.stones.iter().map(|cell| (cell.y * width + cell.x) as usize);
        let mut number: u64 = places.zip(1..).map(|(place, k)| choose(place, k)).sum();
        number = number * COUNT_RADIX + (self.stones.len() - STONE_COUNTS.start()) as u64;
        for side in [height, width] {
            number = number * SIDE_RADIX + (side - SIDES.start()) as u64;
        }
        let length = (number.max(1).ilog2() / 8 + 1) as usize;
        number.to_le_bytes()[..length].to_vec()
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Option<Self> {
        let mut padded = [0; 8];
        padded.get_mut(..bytes.len())?.copy_from_slice(bytes);
        let mut number = u64::from_le_bytes(padded);
        let mut digit = |radix| {
            let digit = number % radix;
            number /= radix;
            digit
        };
        let [width, height] = [(); 2].map(|()| digit(SIDE_RADIX) as i32 + SIDES.start());
        let count = digit(COUNT_RADIX) as usize + STONE_COUNTS.start();
        let size = Size::new(width, height);
        if bytes.is_empty() || number >= choose(size.area(), count) {
            return None;
        }
        let mut stones = Squares::default();
        for k in (1..=count).rev() {
            let place = (0..size.area()).rfind(|&place| choose(place, k) <= number)?;
            number -= choose(place, k);
            stones.insert(size.rect().points().nth(place)?);
        }
        Some(Self { size, stones })
    }
}
