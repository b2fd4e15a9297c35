//! Sets of fields, by their numbers, in three machine words.

use std::ops::{BitAnd, BitOr, Not};

const WORDS: usize = 3;
const WORD_BITS: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FieldSet([u64; WORDS]);

impl FieldSet {
    pub(super) fn with(mut self, field: usize) -> Self {
        self.0[field / WORD_BITS] |= 1 << (field % WORD_BITS);
        self
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(super) fn size(self) -> usize {
        let [a, b, c] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones()) as usize
    }

    fn merge(self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([merge(a, x), merge(b, y), merge(c, z)])
    }
}

/// Takes the fields out, lowest first.
impl Iterator for FieldSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = &mut self.0[index];
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index * WORD_BITS + bit)
    }
}

impl FromIterator<usize> for FieldSet {
    fn from_iter<I: IntoIterator<Item = usize>>(fields: I) -> Self {
        fields.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitAnd for FieldSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.merge(other, u64::bitand)
    }
}

impl BitOr for FieldSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.merge(other, u64::bitor)
    }
}

impl Not for FieldSet {
    type Output = Self;
    fn not(self) -> Self {
        self.merge(self, |word, _| !word)
    }
}
