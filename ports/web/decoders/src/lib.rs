//! A module for pictures that the browser cannot decode. `page/workers/shrink.js` is the other end.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies the picture's file.
    fn take(to: *mut u8);

    fn give(from: *const u8, length: usize);
}

/// Takes a file of `length` bytes. Gives a PNG and returns true, or else gives the cause.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn shrink(length: usize) -> bool {
    let mut file = vec![0; length];
    // SAFETY: the page writes `length` bytes.
    unsafe { take(file.as_mut_ptr()) };
    let outcome = mode4::shrink_picture(&file);
    let bytes = outcome.as_ref().map_or_else(String::as_bytes, Vec::as_slice);
    // SAFETY: the page only reads the slice, and only during the call.
    unsafe { give(bytes.as_ptr(), bytes.len()) };
    outcome.is_ok()
}
