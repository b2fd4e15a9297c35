//! One state, kept as its difference from the next.

use miniz_oxide::{deflate, inflate};

const BLOCK: usize = 32;
/// Smaller differences are not worth the time that deflating takes to start.
const LARGEST_PLAIN_BYTES: usize = 2048;

/// Each block that differs: its number in four bytes, and the exclusive or of the two states there.
pub(super) struct Difference {
    blocks: Box<[u8]>,
    is_deflated: bool,
    /// The length of the state that it leads back to.
    length: usize,
}

impl Difference {
    pub(super) fn between(earlier: &[u8], later: &[u8]) -> Self {
        let (mut blocks, mut others) = (Vec::new(), later.chunks(BLOCK));
        for (number, block) in (0_u32..).zip(earlier.chunks(BLOCK)) {
            let other = others.next().unwrap_or_default();
            if block != other {
                blocks.extend(number.to_le_bytes());
                let start = blocks.len();
                blocks.extend(block);
                flip(&mut blocks[start..], other);
            }
        }
        let is_deflated = blocks.len() > LARGEST_PLAIN_BYTES;
        if is_deflated {
            blocks = deflate::compress_to_vec(&blocks, 1);
        }
        Self { blocks: blocks.into(), is_deflated, length: earlier.len() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.blocks.len()
    }

    pub(super) fn undo(self, later: &[u8]) -> Vec<u8> {
        let mut blocks = self.blocks.into_vec();
        if self.is_deflated {
            blocks = inflate::decompress_to_vec(&blocks).expect("it was deflated in this run");
        }
        let mut state = later.to_vec();
        state.resize(self.length, 0);
        for (number, block) in blocks.chunks(4 + BLOCK).filter_map(<[u8]>::split_first_chunk) {
            flip(&mut state[u32::from_le_bytes(*number) as usize * BLOCK..], block);
        }
        state
    }
}

fn flip(bytes: &mut [u8], by: &[u8]) {
    bytes.iter_mut().zip(by).for_each(|(byte, other)| *byte ^= other);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mangled, seeded};

    fn state() -> Vec<u8> {
        (0..5000_u32).map(|index| (index * index % 251) as u8).collect()
    }

    #[test]
    fn one_changed_byte_costs_one_block() {
        let mut later = state();
        later[777] ^= 1;
        assert_eq!(Difference::between(&state(), &later).bytes(), 4 + BLOCK);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn any_state_comes_back(earlier in mangled(&state()), later in mangled(&state())) {
            prop_assert_eq!(Difference::between(&earlier, &later).undo(&later), earlier);
        }
    }
}
