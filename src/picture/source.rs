//! A picture's bytes. Reading them moves the progress bar, and fails once the load is cancelled,
//! so any decoder that streams shows progress and can be stopped.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use super::PictureError;
use super::limits::Room;
use crate::services::{FileKind, Files};

/// The share of the bar that decoding takes. Fitting takes the rest.
const DECODING_PERCENT: u64 = 95;

/// Shared between a load and the thread that watches it.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    percent: AtomicU8,
    cancelled: AtomicBool,
}

impl Progress {
    pub(crate) fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub(super) fn check(&self) -> Result<(), PictureError> {
        if self.is_cancelled() { Err(PictureError::Cancelled) } else { Ok(()) }
    }

    /// Notes that `done` of `total` parts are decoded, and says whether to go on.
    pub(super) fn advance(&self, done: u64, total: u64) -> Result<(), PictureError> {
        let percent = done.min(total) * DECODING_PERCENT / total.max(1);
        self.percent.fetch_max(percent as u8, Ordering::Relaxed);
        self.check()
    }

    pub(super) fn finish(&self) {
        self.percent.store(100, Ordering::Relaxed);
    }
}

trait Stream: Read + Seek {}

impl<T: Read + Seek> Stream for T {}

pub(super) struct Source<'a> {
    stream: Box<dyn Stream + 'a>,
    length: u64,
    /// Counted apart from the position, since a TIFF's directory is at its end but is read first.
    bytes_read: u64,
    progress: &'a Progress,
    pub(super) room: Room,
    /// A decoder has asked for more than there is.
    pub(super) has_run_out: bool,
}

impl<'a> Source<'a> {
    pub(super) fn open(
        files: &dyn Files,
        path: &Path,
        progress: &'a Progress,
    ) -> Result<Self, PictureError> {
        // Asked before opening, which would wait for ever on a pipe.
        let info = files.info(path)?;
        match info.kind {
            FileKind::File => Ok(Self::new(Box::new(files.open(path)?), info.bytes, progress)),
            FileKind::Folder => Err(PictureError::Folder),
            FileKind::Special => Err(PictureError::NotAFile),
        }
    }

    pub(super) fn in_memory(bytes: &'a [u8], progress: &'a Progress) -> Self {
        Self::new(Box::new(Cursor::new(bytes)), bytes.len() as u64, progress)
    }

    fn new(stream: Box<dyn Stream + 'a>, length: u64, progress: &'a Progress) -> Self {
        Self { stream, length, bytes_read: 0, progress, room: Room::FULL, has_run_out: false }
    }

    /// A picture within this one's file, which has the memory that is left.
    pub(super) fn inner<'b>(&'b self, bytes: &'b [u8]) -> Source<'b> {
        Source { room: self.room, ..Source::in_memory(bytes, self.progress) }
    }

    pub(super) fn length(&self) -> u64 {
        self.length
    }

    pub(super) fn progress(&self) -> &'a Progress {
        self.progress
    }

    /// Up to `count` bytes from the start, which do not count as progress.
    pub(super) fn head(&mut self, count: u64) -> io::Result<Vec<u8>> {
        self.part(0, count)
    }

    pub(super) fn part(&mut self, start: u64, count: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(count.min(self.length) as usize);
        self.stream.seek(SeekFrom::Start(start))?;
        self.stream.by_ref().take(count).read_to_end(&mut bytes)?;
        self.stream.rewind()?;
        Ok(bytes)
    }

    /// The whole file, for a decoder that reports its own progress.
    pub(super) fn whole(&mut self) -> Result<Vec<u8>, PictureError> {
        self.room.take(self.length)?;
        Ok(self.head(self.length)?)
    }

    /// A buffered reader from the start of the file.
    pub(super) fn reader(&mut self) -> io::Result<BufReader<&mut Self>> {
        self.stream.rewind()?;
        Ok(BufReader::new(self))
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.progress.advance(self.bytes_read, self.length).map_err(io::Error::other)?;
        let count = self.stream.read(buffer)?;
        self.bytes_read += count as u64;
        self.has_run_out |= count == 0 && !buffer.is_empty();
        Ok(count)
    }
}

impl Seek for Source<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.stream.seek(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_moves_the_bar_and_stops_when_cancelled() {
        let progress = Progress::default();
        let mut source = Source::in_memory(&[0; 1000], &progress);
        let mut read_a_fifth = || source.read_exact(&mut [0; 200]).map(|()| progress.percent());
        let percents = [(); 3].map(|()| read_a_fifth().unwrap());
        assert_eq!(percents, [0, 19, 38]);
        progress.cancel();
        assert!(read_a_fifth().is_err());
    }
}
