//! The clipboard.

use std::path::PathBuf;

use clipboard_win::formats::{Bitmap, FileList, RawData, Unicode};
use clipboard_win::{Clipboard, get, register_format, set};

use crate::host::window::transfer::{Brought, Forms};

/// Another program may have it open for a moment.
const ATTEMPTS: usize = 20;

pub(in crate::host::window) fn read() -> Option<Brought> {
    Clipboard::new_attempts(ATTEMPTS).ok()?.best()
}

pub(in crate::host::window) fn write(text: &str) -> bool {
    Clipboard::new_attempts(ATTEMPTS).is_ok_and(|_open| set(Unicode, text).is_ok())
}

impl Forms for Clipboard {
    fn file(&self) -> Option<PathBuf> {
        get::<Vec<PathBuf>, _>(FileList).ok()?.into_iter().next()
    }

    /// A PNG keeps the transparency that a bitmap loses.
    fn picture(&self) -> Option<Vec<u8>> {
        let png = register_format("PNG").and_then(|format| get(RawData(format.get())).ok());
        png.or_else(|| get(Bitmap).ok())
    }

    fn text(&self) -> Option<String> {
        get(Unicode).ok()
    }
}
