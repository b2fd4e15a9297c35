//! A TIFF as the `tiff` crate needs to see it.

use std::io::{self, Read, Seek, SeekFrom};

use tiff::tags::Tag;

use crate::picture::decode::directory::Directories;

pub(super) struct Mended<R> {
    file: R,
    position: u64,
    /// Where two bytes are replaced, and by what.
    patch: Option<(u64, [u8; 2])>,
    /// The pixels are stored lowest bit first, as in a fax. Set it once every tag has been read.
    pub(super) is_reversed: bool,
}

impl<R: Read + Seek> Mended<R> {
    /// `file` is at its start.
    pub(super) fn new(file: R) -> Self {
        Self { file, position: 0, patch: None, is_reversed: false }
    }

    /// Labelled "black is zero", so that the crate hands over the samples as they are.
    pub(super) fn as_grey(mut file: R) -> io::Result<Self> {
        let mut directories = Directories::new(&mut file)?;
        let first = directories.first()?;
        let place = directories.place_of(first, Tag::PhotometricInterpretation.to_u16())?;
        let label = if directories.is_little_endian { [1, 0] } else { [0, 1] };
        file.rewind()?;
        Ok(Self { patch: place.map(|place| (place, label)), ..Self::new(file) })
    }
}

impl<R: Read> Read for Mended<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        let span = self.position..self.position + count as u64;
        if let Some((start, label)) = self.patch {
            for (place, byte) in (start..).zip(label).filter(|(place, _)| span.contains(place)) {
                buffer[(place - span.start) as usize] = byte;
            }
        }
        if self.is_reversed {
            buffer[..count].iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
        self.position = span.end;
        Ok(count)
    }
}

impl<R: Seek> Seek for Mended<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.file.seek(to)?;
        Ok(self.position)
    }
}
