//! What a key types. AppKit only joins a dead key to the next for a text view, so Carbon is asked.

use std::ffi::c_void;
use std::ptr::NonNull;

use objc2_app_kit::{NSEvent, NSEventModifierFlags};

const KEY_DOWN: u16 = 0;
/// Carbon's bit for each modifier that changes what is typed.
const MODIFIER_BITS: [(NSEventModifierFlags, u32); 3] = [
    (NSEventModifierFlags::Shift, 2),
    (NSEventModifierFlags::CapsLock, 4),
    (NSEventModifierFlags::Option, 8),
];

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    safe fn TISCopyCurrentKeyboardLayoutInputSource() -> Option<NonNull<c_void>>;
    safe fn LMGetKbdType() -> u8;
    fn TISGetInputSourceProperty(
        source: NonNull<c_void>,
        key: *const c_void,
    ) -> Option<NonNull<c_void>>;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key: &mut u32,
        capacity: usize,
        length: &mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: NonNull<c_void>) -> *const u8;
    fn CFRelease(object: NonNull<c_void>);
}

#[derive(Default)]
pub(super) struct Layout {
    /// Carbon's note of a dead key that waits for its letter.
    dead_key: u32,
}

impl Layout {
    /// Empty for a dead key, and `None` if the layout cannot be asked.
    pub(super) fn text_of(&mut self, press: &NSEvent) -> Option<String> {
        let held = MODIFIER_BITS.iter().filter(|(flag, _)| press.modifierFlags().contains(*flag));
        let modifiers = held.map(|(_, bit)| bit).sum();
        let source = TISCopyCurrentKeyboardLayoutInputSource()?;
        let (mut text, mut length) = ([0; 8], 0);
        // SAFETY: the source owns the layout's data until it is released, and `text` has the
        // capacity that is stated.
        let status = unsafe {
            let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
            let status = data.map(|data| {
                UCKeyTranslate(
                    CFDataGetBytePtr(data),
                    press.keyCode(),
                    KEY_DOWN,
                    modifiers,
                    LMGetKbdType().into(),
                    0,
                    &mut self.dead_key,
                    text.len(),
                    &mut length,
                    text.as_mut_ptr(),
                )
            });
            CFRelease(source);
            status
        };
        (status == Some(0)).then(|| String::from_utf16_lossy(&text[..length]))
    }
}
