//! A board as a code to paste, and a set of boards as a ROM.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{deflate, inflate};

use super::board::Board;
use super::library::{FOLDER, STANDARD_BOARDS, Slot};
use crate::cartridge::{RomFiles, manifest};
use crate::language::tr;
use crate::library::pack;
use crate::plain_text;

/// The digit is the code's version. After it comes the board's text, in zlib and base 64.
const CODE_START: &str = "MBOARD1-";
const CODE_END: char = '.';
const LARGEST_TEXT_BYTES: usize = 64 << 10;
const BEST_DEFLATE_LEVEL: u8 = 9;

pub(super) fn code(board: &Board) -> String {
    let packed = deflate::compress_to_vec_zlib(board.to_string().as_bytes(), BEST_DEFLATE_LEVEL);
    format!("{CODE_START}{}{CODE_END}", BASE64URL_NOPAD.encode(&packed))
}

/// The text of the board whose code is among these words, or in a link. None if they have no code.
/// A mailer may have broken its line, and a chat may have taken its last full stop.
pub(super) fn read_code(words: &[u8]) -> Option<Result<Vec<u8>, String>> {
    let words = plain_text::decode(words);
    let (_, rest) = words.split_once(CODE_START)?;
    let letters = rest.chars().filter(|letter| !letter.is_whitespace());
    let letters: String = letters
        .take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
        .collect();
    let text = BASE64URL_NOPAD.decode(letters.as_bytes()).ok().and_then(|packed| {
        inflate::decompress_to_vec_zlib_with_limit(&packed, LARGEST_TEXT_BYTES).ok()
    });
    Some(text.ok_or_else(|| tr!("the board's code is cut short or has a slip").to_owned()))
}

/// A ROM pack whose game is these boards, in order. Empty files hide the rest of the built-in ones.
pub(super) fn rom(title: &str, boards: &[&Board]) -> Vec<u8> {
    let title = toml_edit::Value::from(title);
    // A manifest is in English, whoever makes it.
    let blurb = match boards.len() {
        1 => "1 board for Mr. Muncher.".to_owned(),
        count => format!("{count} boards for Mr. Muncher."),
    };
    let text = format!("cartridge = \"muncher\"\ntitle = {title}\nblurb = \"{blurb}\"\n");
    let mut files = RomFiles::from([(manifest::FILE.to_owned(), text.into_bytes().into())]);
    let slots = Slot::FIRST.onward().take(boards.len().max(STANDARD_BOARDS as usize));
    for (index, slot) in slots.enumerate() {
        let text = boards.get(index).map(ToString::to_string).unwrap_or_default();
        files.insert(format!("{FOLDER}/{}", slot.file_name()), text.into_bytes().into());
    }
    pack::pack(&files)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::carts::muncher::library::Library;

    fn first() -> &'static Board {
        Library::standard().board(Slot::FIRST).unwrap()
    }

    #[test]
    fn a_code_reads_back_from_a_message_a_link_or_a_broken_line() {
        let code = code(first());
        let (head, tail) = code.split_at(40);
        let texts = [
            format!("Try this: {code} It is hard."),
            format!("https://example.org/#run=muncher&code={}", code.trim_end_matches(CODE_END)),
            format!("{head}\r\n{tail}\n"),
        ];
        for text in texts {
            let read = read_code(text.as_bytes()).unwrap().unwrap();
            assert_eq!(Board::parse(&read).as_ref(), Ok(first()), "{text}");
        }
        assert!(read_code(head.as_bytes()).unwrap().is_err());
        assert!(read_code(b"#P.#").is_none());
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_mangled_code_gives_its_own_board_or_none(text in crate::testing::mangled(code(first()).as_bytes())) {
            if let Some(Ok(read)) = read_code(&text) {
                prop_assert_eq!(read, first().to_string().into_bytes());
            }
        }
    }
}
