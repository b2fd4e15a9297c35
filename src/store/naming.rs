//! Names for files that the player has brought.

const LONGEST_BYTES: usize = 100;
/// Windows takes these for devices, whatever the extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The last part of `name`, made into one that any system can store and that leads nowhere else.
pub(crate) fn plain_file_name(name: &str) -> String {
    let last = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let last = &last[last.ceil_char_boundary(last.len().saturating_sub(LONGEST_BYTES))..];
    let plain =
        last.replace(|letter: char| letter.is_control() || ":*?\"<>|".contains(letter), "-");
    let plain = plain.trim_matches(['.', ' ']);
    let stem = plain.split('.').next().unwrap_or_default().to_lowercase();
    if plain.is_empty() {
        "file".to_owned()
    } else if DEVICES.contains(&stem.trim_end_matches(|letter: char| letter.is_ascii_digit())) {
        format!("-{plain}")
    } else {
        plain.to_owned()
    }
}

/// `cat.png`, `cat 2.png`, `cat 3.png` and so on.
pub(crate) fn with_numbers(name: String) -> impl Iterator<Item = String> {
    let dot = name.rfind('.').unwrap_or(name.len());
    (1..).map(move |number| match number {
        1 => name.clone(),
        _ => format!("{} {number}{}", &name[..dot], &name[dot..]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_folders_and_whatever_a_system_would_refuse() {
        let names = ["été 1.jpg", "C:\\up\\a:b?.png", "..", "/x/.hidden", "NUL.png", "a\nb"];
        let plain = ["été 1.jpg", "a-b-.png", "file", "hidden", "-NUL.png", "a-b"];
        assert_eq!(names.map(plain_file_name), plain);
        assert_eq!(plain_file_name(&format!("{}.png", "é".repeat(200))).len(), LONGEST_BYTES);
    }
}
