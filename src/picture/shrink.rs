//! Decoding apart from the console, for a host that cannot run it beside the ticks.

use std::io::Cursor;
use std::sync::atomic::{AtomicBool, Ordering};

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

use super::{Photo, Progress, Sizing, Source, decode, guard};
use crate::services::Memory;

/// Only [`shrink_picture`] sets it, so in a module that never calls that it is a constant, and the
/// linker drops what it guards.
static HAS_SHRUNK: AtomicBool = AtomicBool::new(false);

/// False in a WebAssembly console, which has to be downloaded.
pub(super) fn has_every_decoder() -> bool {
    !cfg!(target_arch = "wasm32") || HAS_SHRUNK.load(Ordering::Relaxed)
}

/// Turns a picture of any known format into an upright PNG of at most about 700,000 pixels.
///
/// In WebAssembly the console itself reads only PNG, JPEG, PCX, IFF and CGA dumps, and no colour
/// profiles. A host calls this from a second module, which it fetches when a file needs it.
///
/// # Errors
/// Why the file is no picture that can be read.
pub fn shrink_picture(file: &[u8]) -> Result<Vec<u8>, String> {
    HAS_SHRUNK.store(true, Ordering::Relaxed);
    let (progress, sizing) = (Progress::default(), Sizing::Draft);
    let source = Source::in_memory(file, &progress);
    let read = || sizing.apply(decode::decode(source, sizing, &Memory::default())?);
    let Photo { width, height, pixels } =
        guard::catch_panic(read).map_err(|why| why.to_string())?;
    let mut png = Vec::new();
    PngEncoder::new(Cursor::new(&mut png))
        .write_image(pixels.as_flattened(), width, height, ExtendedColorType::Rgb8)
        .map_err(|why| why.to_string())?;
    Ok(png)
}
