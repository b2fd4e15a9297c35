//! A module for pictures that the browser cannot decode. `page/workers/shrink.js` is the other end.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies a language's code, and after it the picture's file.
    fn take(to: *mut u8);

    fn give(from: *const u8, length: usize);
}

/// Gives a PNG and returns true, or else gives the cause in that language.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn shrink(code_length: usize, file_length: usize) -> bool {
    let mut taken = vec![0; code_length + file_length];
    // SAFETY: the page writes that many bytes.
    unsafe { take(taken.as_mut_ptr()) };
    let (code, file) = taken.split_at(code_length);
    let phrasebook = mode4::Phrasebook::new(&String::from_utf8_lossy(code));
    let outcome = phrasebook.speaking(|| mode4::shrink_picture(file));
    let bytes = outcome.as_ref().map_or_else(String::as_bytes, Vec::as_slice);
    // SAFETY: the page only reads the slice, and only during the call.
    unsafe { give(bytes.as_ptr(), bytes.len()) };
    outcome.is_ok()
}
