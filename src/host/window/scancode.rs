//! The PC keyboard's numbers for its typing keys, which Linux and Windows share.

use crate::input::Key;

/// Each row's first scancode, and what a US keyboard has there.
const ROWS: [(u32, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1E, "asdfghjkl;'`"),
    (0x2B, "\\zxcvbnm,./"),
];

pub(super) fn typing_key(scancode: u32) -> Key {
    let find = |(first, row): (u32, &str)| row.chars().nth(scancode.checked_sub(first)? as usize);
    ROWS.into_iter().find_map(find).map_or(Key::Other, Key::Char)
}
