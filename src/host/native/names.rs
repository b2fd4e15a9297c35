//! File names that Windows would refuse, change, or take for a device.

use std::ffi::OsStr;
use std::io;

use crate::language::tr;

const FORBIDDEN_CHARACTERS: [char; 7] = ['<', '>', ':', '"', '|', '?', '*'];
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];
const NUMBERED_DEVICES: [&str; 2] = ["COM", "LPT"];

/// Fails unless this system can make a file of exactly that name.
pub(crate) fn check(name: &OsStr) -> io::Result<()> {
    match objection_of_windows(&name.to_string_lossy()) {
        Some(why) if cfg!(windows) => Err(io::Error::new(io::ErrorKind::InvalidFilename, why)),
        _ => Ok(()),
    }
}

fn objection_of_windows(name: &str) -> Option<String> {
    let stem = name.split('.').next()?.trim_end().to_uppercase();
    let is_numbered = |device| {
        let number = stem.strip_prefix(device).and_then(|rest| rest.parse::<char>().ok());
        matches!(number, Some('1'..='9' | '¹' | '²' | '³'))
    };
    if let Some(character) = name.chars().find(|it| FORBIDDEN_CHARACTERS.contains(it)) {
        Some(tr!("a name on Windows cannot have `{character}` in it", character))
    } else if name.ends_with(['.', ' ']) {
        Some(tr!("a name on Windows cannot end in a dot or a space").to_owned())
    } else if DEVICES.contains(&stem.as_str()) || NUMBERED_DEVICES.into_iter().any(is_numbered) {
        Some(tr!("the name {name} is a device's on Windows", name = stem))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_objects_to_devices_and_to_what_it_would_change() {
        for name in ["nul", "Con.txt", "aux .tar.gz", "com1.png", "LPT²", "a?", "a:b", "a.", "a "]
        {
            assert!(objection_of_windows(name).is_some(), "{name}");
        }
        for name in ["console.txt", "con-001.png", "com10", "lpt", "é 1.wav", ".lock", "a.nul"] {
            assert_eq!(objection_of_windows(name), None, "{name}");
        }
    }
}
