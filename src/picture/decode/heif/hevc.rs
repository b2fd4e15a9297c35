//! HEVC, the codec of HEIC.

use heifer_hevc_dec::Error;
use heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};
use image::RgbaImage;

use super::PictureError;
use super::planes::{self, Coding, Plane, Wanted};

pub(super) fn decode(stream: &[u8], wanted: Wanted) -> Result<RgbaImage, PictureError> {
    // The filters smooth the edges of blocks, and so does shrinking.
    let (skip_loop_filters, max_pixels) = (wanted.factor > 1, wanted.most_pixels);
    let options = DecodeOptions { skip_loop_filters, max_pixels, verify_hash: false };
    let frame = decode_picture(stream, options)?;
    let plane = |index: usize| Plane {
        samples: &frame.planes[index],
        stride: frame.widths[index] as usize,
        size: (frame.widths[index], frame.heights[index]),
        bits: frame.bit_depth[index.min(1)],
    };
    let planes: Vec<_> = (0..if frame.chroma_format == 0 { 1 } else { 3 }).map(plane).collect();
    let coding = Coding { matrix: frame.matrix_coeffs.into(), is_full_range: frame.full_range };
    planes::pixels(&planes, coding, wanted)
}

impl From<Error> for PictureError {
    fn from(error: Error) -> Self {
        match error {
            Error::Unimplemented(what) => Self::odd_kind("HEIC", what),
            error => Self::damaged(error),
        }
    }
}
