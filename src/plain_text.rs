//! Text files as people save them.

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark, and ends every line in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().copied().map(windows_1252).collect(),
        },
    };
    // DOS editors end a file with Ctrl+Z.
    text.trim_end_matches('\x1A').replace("\r\n", "\n").replace('\r', "\n")
}

/// Takes back the no-break spaces and curly quotes that come with text pasted from a page.
pub(crate) fn typewritten(text: &str) -> String {
    text.replace('\u{A0}', " ").replace(['“', '”'], "\"").replace(['‘', '’'], "'")
}

/// Text that is safe to print: control characters, and those that turn a line round, become spaces.
pub(crate) fn one_line(text: &str) -> String {
    let turns = |letter| matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(|letter: char| letter.is_control() || turns(letter), " ")
}

/// The start of something that a message quotes, so that the message stays one short line.
pub(crate) fn excerpt(text: &str) -> String {
    const LETTERS: usize = 60;
    match text.char_indices().nth(LETTERS) {
        Some((end, _)) => one_line(&text[..end]) + "...",
        None => one_line(text),
    }
}

/// Latin-1, but with printing characters where that has controls.
fn windows_1252(byte: u8) -> char {
    const FROM_128: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    let own = byte.checked_sub(128).and_then(|index| FROM_128.chars().nth(index.into()));
    own.unwrap_or(byte.into())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_and_line_end_reads_the_same() {
        let files: [&[u8]; 6] = [
            b"a\xC3\xA9\nb",
            b"\xEF\xBB\xBFa\xC3\xA9\r\nb",
            b"a\xE9\rb\x1A",
            b"\xFF\xFEa\0\xE9\0\r\0\n\0b\0",
            b"\xFE\xFF\0a\0\xE9\0\n\0b",
            b"a\0\xE9\0\n\0b\0",
        ];
        for file in files {
            assert_eq!(decode(file), "aé\nb", "{file:?}");
        }
    }

    #[test]
    fn notepads_ansi_has_quotes_dashes_and_the_euro() {
        assert_eq!(decode(b"\x80 O\x92Neil \x96 \x8Aa\x9F\xA0\xFF"), "€ O’Neil – ŠaŸ\u{A0}ÿ");
    }
}
