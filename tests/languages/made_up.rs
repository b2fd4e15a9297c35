//! A made-up language: English a third longer, with an accent on every vowel.

use std::sync::LazyLock;

use crate::lines::LINES;

pub const CODE: &str = "xx";
pub const VOWELS: &str = "aeiouAEIOU";
const ACCENTED: &str = "äéìöüÄÉÌÖÜ";

pub static CATALOGUE: LazyLock<String> =
    LazyLock::new(|| Vec::from_iter(LINES.iter().map(|line| line.entry(translate))).join("\n"));

/// Each piece of a line, and whether it is markup: a place, or the name of a page of help.
pub fn pieces(mut line: &str) -> Vec<(&str, bool)> {
    let mut pieces = Vec::new();
    while !line.is_empty() {
        let end_of = |close: char| line.find(close).map(|at| at + 1);
        let markup = match line.as_bytes() {
            [b'{', ..] => end_of('}'),
            [b']', b'(', ..] => end_of(')'),
            [b'[', ..] => end_of(']').filter(|&end| !line[end..].starts_with('(')),
            _ => None,
        };
        let (piece, rest) = line.split_at(markup.unwrap_or(line.ceil_char_boundary(1)));
        pieces.push((piece, markup.is_some()));
        line = rest;
    }
    pieces
}

fn translate(english: &str) -> String {
    // The language's own name.
    if english == "English" {
        return CODE.to_owned();
    }
    let mut made_up = String::new();
    let mut thirds_owed = 0;
    for (piece, is_markup) in pieces(english) {
        if is_markup {
            made_up += piece;
            continue;
        }
        let accented = VOWELS.find(piece).and_then(|index| ACCENTED.chars().nth(index));
        let letter = accented.map_or(piece.to_owned(), String::from);
        made_up += &letter;
        thirds_owed += 1;
        if thirds_owed >= 2 && letter.chars().all(char::is_alphabetic) {
            made_up += &letter;
            thirds_owed -= 3;
        }
    }
    made_up
}

#[test]
fn it_is_a_third_longer_and_keeps_places_and_links() {
    assert_eq!(translate("Resume"), "Réésümmé");
    assert_eq!(translate("{name} [Hints] [one](Keys)"), "{name} [Hints] [öönné](Keys)");
}
