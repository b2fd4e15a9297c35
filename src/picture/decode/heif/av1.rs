//! AV1, the codec of AVIF, through the C interface of rav1d. Its Rust wrapper cannot keep it from
//! writing to the terminal.

use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::slice;

use image::RgbaImage;
use re_rav1d::Dav1dResult;
use re_rav1d::include::dav1d::data::Dav1dData;
use re_rav1d::include::dav1d::dav1d::{Dav1dContext, Dav1dSettings};
use re_rav1d::include::dav1d::headers::{
    DAV1D_PIXEL_LAYOUT_I400, DAV1D_PIXEL_LAYOUT_I420, DAV1D_PIXEL_LAYOUT_I422,
};
use re_rav1d::include::dav1d::picture::Dav1dPicture;
use re_rav1d::src::lib as dav1d;

use super::PictureError;
use super::planes::{self, Coding, Plane, Wanted};

pub(super) fn decode(stream: &[u8], wanted: Wanted) -> Result<RgbaImage, PictureError> {
    let mut decoder = Decoder::default();
    decoder.run(stream, wanted).ok_or_else(|| PictureError::damaged("its AV1 data is broken"))?;
    let picture = &decoder.picture;
    // SAFETY: the picture holds a reference to its header.
    let header = unsafe { picture.seq_hdr.ok_or(PictureError::CutShort)?.as_ref() };
    let coding = Coding { matrix: header.mtrx as u16, is_full_range: header.color_range != 0 };
    // SAFETY: a sample of more than eight bits takes two bytes.
    unsafe {
        match picture.p.bpc {
            8 => planes::pixels(&planes_of::<u8>(picture), coding, wanted),
            _ => planes::pixels(&planes_of::<u16>(picture), coding, wanted),
        }
    }
}

/// Gives back all that it holds when it is dropped.
#[derive(Default)]
struct Decoder {
    context: Option<Dav1dContext>,
    data: Dav1dData,
    picture: Dav1dPicture,
}

impl Decoder {
    fn run(&mut self, stream: &[u8], wanted: Wanted) -> Option<()> {
        let succeeded = |Dav1dResult(code)| (code == 0).then_some(());
        if stream.is_empty() {
            return None;
        }
        // SAFETY: each pointer is to a live value of its type, and the buffer that is made has the
        // stream's length.
        unsafe {
            succeeded(dav1d::dav1d_open(to(&mut self.context), to(&mut settings(wanted))))?;
            let buffer = NonNull::new(dav1d::dav1d_data_create(to(&mut self.data), stream.len()))?;
            buffer.as_ptr().copy_from_nonoverlapping(stream.as_ptr(), stream.len());
            succeeded(dav1d::dav1d_send_data(self.context, to(&mut self.data)))?;
            // A picture in layers comes only at the second asking, which says that no more follow.
            (0..2).find_map(|_| {
                succeeded(dav1d::dav1d_get_picture(self.context, to(&mut self.picture)))
            })
        }
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        // SAFETY: each is either empty or was filled by rav1d, and is not used again.
        unsafe {
            dav1d::dav1d_picture_unref(to(&mut self.picture));
            dav1d::dav1d_data_unref(to(&mut self.data));
            dav1d::dav1d_close(to(&mut self.context));
        }
    }
}

fn to<T>(value: &mut T) -> Option<NonNull<T>> {
    Some(value.into())
}

fn settings(wanted: Wanted) -> Dav1dSettings {
    let mut settings = MaybeUninit::<Dav1dSettings>::uninit();
    // SAFETY: the call fills every field. A logger is two optional pointers, so zeros mean none.
    let mut settings = unsafe {
        dav1d::dav1d_default_settings(NonNull::from(&mut settings).cast());
        Dav1dSettings { logger: std::mem::zeroed(), ..settings.assume_init() }
    };
    // The core starts no threads of its own.
    settings.n_threads = 1;
    settings.max_frame_delay = 1;
    settings.all_layers = 0;
    settings.apply_grain = 0;
    settings.frame_size_limit = wanted.most_pixels.try_into().unwrap_or(u32::MAX);
    if wanted.factor > 1 {
        // The filters smooth the edges of blocks, and so does shrinking.
        settings.inloop_filters = 0;
    }
    settings
}

/// # Safety
/// `picture` was decoded, and `S` is the type of its samples.
unsafe fn planes_of<S>(picture: &Dav1dPicture) -> Vec<Plane<'_, S>> {
    let luma @ (width, height) = (picture.p.w as u32, picture.p.h as u32);
    let (count, chroma) = match picture.p.layout {
        DAV1D_PIXEL_LAYOUT_I400 => (1, luma),
        DAV1D_PIXEL_LAYOUT_I420 => (3, (width.div_ceil(2), height.div_ceil(2))),
        DAV1D_PIXEL_LAYOUT_I422 => (3, (width.div_ceil(2), height)),
        _ => (3, luma),
    };
    let plane = |(index, start): (usize, &NonNull<_>)| {
        let size = if index == 0 { luma } else { chroma };
        let stride = picture.stride[index.min(1)].unsigned_abs() / size_of::<S>();
        // SAFETY: rav1d's own allocator makes an aligned plane of whole rows, top first.
        let samples =
            unsafe { slice::from_raw_parts(start.as_ptr() as *const S, stride * size.1 as usize) };
        Plane { samples, stride, size, bits: picture.p.bpc as u8 }
    };
    picture.data.iter().flatten().take(count).enumerate().map(plane).collect()
}
