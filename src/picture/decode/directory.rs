//! The lists of tags that TIFF and EXIF share, for the little that their crates do not offer.

use std::io::{self, Read, Seek, SeekFrom};

const BIG_TIFF: u64 = 43;

pub(super) struct Directories<R> {
    file: R,
    pub(super) is_little_endian: bool,
    /// BigTIFF widens both.
    offset_bytes: u64,
    count_bytes: u64,
}

impl<R: Read + Seek> Directories<R> {
    pub(super) fn new(file: R) -> io::Result<Self> {
        let mut this = Self { file, is_little_endian: false, offset_bytes: 4, count_bytes: 2 };
        this.is_little_endian = this.number(0, 1)? == u64::from(b'I');
        if this.number(2, 2)? == BIG_TIFF {
            (this.offset_bytes, this.count_bytes) = (8, 8);
        }
        Ok(this)
    }

    pub(super) fn number(&mut self, at: u64, bytes: u64) -> io::Result<u64> {
        let digits = &mut [0; 8][..bytes as usize];
        self.file.seek(SeekFrom::Start(at))?;
        self.file.read_exact(digits)?;
        if self.is_little_endian {
            digits.reverse();
        }
        Ok(digits.iter().fold(0, |number, &digit| number << 8 | u64::from(digit)))
    }

    /// Where the first directory is.
    pub(super) fn first(&mut self) -> io::Result<u64> {
        self.number(self.offset_bytes, self.offset_bytes)
    }

    /// Where the directory after this one is, if there is one.
    pub(super) fn after(&mut self, directory: u64) -> io::Result<Option<u64>> {
        let count = self.number(directory, self.count_bytes)?;
        let next = self.number(self.entry(directory, count), self.offset_bytes)?;
        Ok((next != 0).then_some(next))
    }

    /// Where a directory holds a tag's one value.
    pub(super) fn place_of(&mut self, directory: u64, tag: u16) -> io::Result<Option<u64>> {
        for index in 0..self.number(directory, self.count_bytes)? {
            let entry = self.entry(directory, index);
            if self.number(entry, 2)? == u64::from(tag) {
                return Ok(Some(entry + 4 + self.offset_bytes));
            }
        }
        Ok(None)
    }

    fn entry(&self, directory: u64, index: u64) -> u64 {
        let entry_bytes = 4 + 2 * self.offset_bytes;
        index.saturating_mul(entry_bytes).saturating_add(directory + self.count_bytes)
    }
}
