//! Any JPEG at any scale, by `zune-jpeg`.

use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use image::{ColorType, DynamicImage, Rgb};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZByteIoError;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, SampleRatios};

use super::eighth::START_OF_SCAN;
use crate::picture::decode::{from_ycbcr, image_from, peak_bytes};
use crate::picture::limits::check_size;
use crate::picture::profile::Press;
use crate::picture::{PictureError, Profile, Progress, Source};

const END_MARKER: &[u8] = b"\xFF\xD9";
const FILLER: &[u8] = &[0x5A; 64];

pub(super) struct Header {
    pub(super) size: (u32, u32),
    pub(super) is_lossless: bool,
    pub(super) exif: Vec<u8>,
    pub(super) profile: Option<Profile>,
    /// What the decoder is asked for: RGB, or the four channels of inks as they are stored.
    output: ColorSpace,
    /// The bytes that are kept for each pixel until the last scan has come. It is 0 if there is one scan.
    kept: u64,
}

impl Header {
    pub(super) fn read(source: &mut Source) -> Result<Self, PictureError> {
        let mut decoder = JpegDecoder::new_with_options(source.reader()?, options());
        let outcome = decoder.decode_headers();
        let info = outcome.map(|()| decoder.info())?.ok_or(PictureError::CutShort)?;
        let size = (info.width.into(), info.height.into());
        check_size(size.0, size.1)?;
        let is_lossless = info.sof.is_lossless();
        let kept = match (info.components, info.sample_ratio) {
            _ if decoder.buffers_all_coefficients() == Some(false) && !is_lossless => 0,
            (3, SampleRatios::HV) => 3,
            (3, SampleRatios::H | SampleRatios::V) => 4,
            (channels, _) => 2 * u64::from(channels),
        };
        let inks = decoder.input_colorspace().filter(|space| space.num_components() == 4);
        let (exif, output) = (info.exif_data.unwrap_or_default(), inks.unwrap_or(ColorSpace::RGB));
        let profile = decoder.icc_profile().and_then(|icc| Profile::from_icc(&icc));
        Ok(Self { size, is_lossless, exif, profile, output, kept })
    }

    pub(super) fn shrunk(&self, factor: u32) -> (u32, u32) {
        (self.size.0.div_ceil(factor), self.size.1.div_ceil(factor))
    }
}

fn options() -> DecoderOptions {
    DecoderOptions::default().set_max_width(u16::MAX.into()).set_max_height(u16::MAX.into())
}

pub(super) fn decode(
    source: &mut Source,
    header: &mut Header,
    factor: u32,
    orientation: Orientation,
) -> Result<DynamicImage, PictureError> {
    let size @ (width, height) = header.shrunk(factor);
    let channels = header.output.num_components() as u64;
    // A scaled picture is put together from planes of 16-bit samples.
    let working = if factor > 1 { 2 * channels } else { 0 } + if channels == 4 { 4 } else { 0 };
    source.room.take_pixels(header.size, header.kept)?;
    source.room.take_pixels(size, peak_bytes(ColorType::Rgb8, working, orientation))?;

    let mut samples = samples(source.whole()?, header, factor, source.progress())?;
    if samples.len() as u64 != u64::from(width) * u64::from(height) * channels {
        return Err(PictureError::odd_kind("JPEG", "more than 8 bits"));
    }
    if header.output != ColorSpace::RGB {
        let pixels = samples.as_chunks_mut().0;
        pixels.iter_mut().for_each(|pixel| *pixel = inks(*pixel, header.output));
        samples = Press::new(&mut header.profile).print(pixels).into_flattened();
    }
    Ok(image_from::<Rgb<u8>>(width, height, samples)?.into())
}

fn samples(
    mut file: Vec<u8>,
    header: &Header,
    factor: u32,
    progress: &Progress,
) -> Result<Vec<u8>, PictureError> {
    let scale = match factor {
        2 => Some(JpegScale::Half),
        4 => Some(JpegScale::Quarter),
        8 => Some(JpegScale::Eighth),
        _ => None,
    };
    let lenient = options().jpeg_set_out_colorspace(header.output).jpeg_set_scale(scale);
    let decode = |file: &[u8], options| {
        let file = Watched { file: Cursor::new(file), progress, next_report: 0 };
        JpegDecoder::new_with_options(file, options).decode()
    };
    let fault = match decode(&file, lenient.set_strict_mode(true)) {
        Ok(samples) => return Ok(samples),
        Err(fault) => fault,
    };

    // Some programs leave out the end marker, or put a video in its place. A lenient decoder
    // would make up missing rows too, but none are missing if filler changes no pixel.
    let end = if header.kept == 0 { end_of_first_scan(&file) } else { None }.unwrap_or(file.len());
    file.truncate(end);
    file.reserve_exact(FILLER.len() + END_MARKER.len());
    file.extend(FILLER.iter().chain(END_MARKER));
    let filled = decode(&file, lenient).map(|samples| crc32fast::hash(&samples));
    file.drain(end..end + FILLER.len());
    match (filled, decode(&file, lenient)) {
        (Ok(filled), Ok(plain)) if filled == crc32fast::hash(&plain) => Ok(plain),
        (Ok(_), Ok(_)) => Err(PictureError::CutShort),
        _ => Err(fault.into()),
    }
}

fn end_of_first_scan(file: &[u8]) -> Option<usize> {
    let mut at = 2;
    loop {
        let &[0xFF, code, high, low] = file.get(at..)?.first_chunk()? else { return None };
        at += 2 + usize::from(u16::from_be_bytes([high, low]));
        if code == START_OF_SCAN {
            break;
        }
    }
    // Stuffed bytes, restarts and padding are part of a scan.
    let ends_it = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0 | 0xD0..=0xD7 | 0xFF);
    Some(at + file.get(at..)?.windows(2).position(ends_it)?)
}

/// Adobe's programs store every ink inverted, and all others have followed.
fn inks(stored @ [luma, blue, red, black]: [u8; 4], space: ColorSpace) -> [u8; 4] {
    if space == ColorSpace::YCCK {
        let [cyan, magenta, yellow] = from_ycbcr([luma, blue, red]);
        [cyan, magenta, yellow, !black]
    } else {
        stored.map(|ink| !ink)
    }
}

/// A file in memory that moves the progress bar. The decoder steps back so often that a
/// `BufReader` would double its time.
struct Watched<'a> {
    file: Cursor<&'a [u8]>,
    progress: &'a Progress,
    next_report: u64,
}

impl Read for Watched<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const REPORT_BYTES: u64 = 1 << 16;
        let (done, total) = (self.file.position(), self.file.get_ref().len() as u64);
        if done >= self.next_report {
            self.progress.advance(done, total).map_err(io::Error::other)?;
            self.next_report = done + REPORT_BYTES;
        }
        self.file.read(buffer)
    }
}

impl BufRead for Watched<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.file.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.file.consume(count);
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

impl From<DecodeErrors> for PictureError {
    fn from(error: DecodeErrors) -> Self {
        let cause = error.to_string();
        match error {
            _ if error.is_recoverable_eof() => Self::CutShort,
            DecodeErrors::IoErrors(ZByteIoError::StdIoError(error)) => error.into(),
            _ if cause.contains("Arithmetic") => Self::odd_kind("JPEG", "arithmetic-coded"),
            _ if cause.contains("12-bit") => Self::odd_kind("JPEG", "12-bit"),
            DecodeErrors::Unsupported(_) => Self::odd_kind("JPEG", cause.trim()),
            _ => Self::damaged(cause.trim_matches('"')),
        }
    }
}
