//! Pasteboards, which carry both the clipboard and drops.

use std::path::PathBuf;

use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::NSPasteboard;
use objc2_foundation::{NSArray, NSString, NSURL};

use crate::host::window::transfer::{Brought, Forms};

const FILE: &str = "public.file-url";
const PNG: &str = "public.png";
const TIFF: &str = "public.tiff";
const TEXT: &str = "public.utf8-plain-text";

pub(in crate::host::window) fn read() -> Option<Brought> {
    autoreleasepool(|_| NSPasteboard::generalPasteboard().best())
}

pub(in crate::host::window) fn write(text: &str) -> bool {
    let board = NSPasteboard::generalPasteboard();
    board.clearContents();
    board.setString_forType(&NSString::from_str(text), &NSString::from_str(TEXT))
}

/// All that can be read from a pasteboard.
pub(super) fn kinds() -> Retained<NSArray<NSString>> {
    NSArray::from_retained_slice(&[FILE, PNG, TIFF, TEXT].map(NSString::from_str))
}

impl Forms for NSPasteboard {
    /// The Finder names a file by its number, which has to be looked up.
    fn file(&self) -> Option<PathBuf> {
        let address = self.stringForType(&NSString::from_str(FILE))?;
        Some(NSURL::URLWithString(&address)?.filePathURL()?.path()?.to_string().into())
    }

    fn picture(&self) -> Option<Vec<u8>> {
        let data = |kind| self.dataForType(&NSString::from_str(kind));
        Some([PNG, TIFF].into_iter().find_map(data)?.to_vec())
    }

    fn text(&self) -> Option<String> {
        Some(self.stringForType(&NSString::from_str(TEXT))?.to_string())
    }
}
