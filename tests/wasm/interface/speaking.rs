//! A ROM's own catalogue, which its code knows nothing of.

use std::path::Path;

use mode4::{Files, Memory, Setup};

use super::{module, put, showing};
use crate::Bench;

const GERMAN: &str = r#"
msgid "Game over"
msgstr "Das Spiel ist aus"

msgid "Well done."
msgstr "Gut gemacht."

msgid "Leave?"
msgstr "Aufhören?"

msgid "Wall {n}"
msgstr "{n}. Mauer"

msgid "Lives: {n}"
msgid_plural "Lives: {n}"
msgstr[0] "Ein Versuch"
msgstr[1] "{n} Versuche"
"#;

fn speaking(code: &str, update: &str) -> Bench {
    let memory = Memory::default();
    put(&memory, "/toy", &module("", update));
    Files::write(&memory, Path::new("/toy/languages/de.po"), GERMAN.as_bytes()).unwrap();
    let setup = Setup::new().run("/toy").set("display.language", code).set("keys.toy.c", "space");
    Bench::start(&memory, setup).unwrap()
}

fn writing(texts: &[&str]) -> String {
    let call = |(row, text)| format!("(call $text '{text}' #0 #{} #0 #15)", 10 * row + 50);
    texts.iter().enumerate().map(call).collect()
}

#[test]
fn whole_texts_and_those_with_a_number_are_shown_by_the_roms_lines_alone() {
    let texts = ["Game over", "Game over!", "Left", "Wall 07", "Lives: 1", "Lives: 3"];
    assert_eq!(speaking("en", &writing(&texts)).words("wait 1"), texts.join(" "));
    assert_eq!(
        speaking("de", &writing(&texts)).words("wait 1"),
        "Das Spiel ist aus Game over! Left 07. Mauer Ein Versuch 3 Versuche"
    );
}

#[test]
fn notices_and_questions_are_translated() {
    let update = "(if (call $pressed 'a') (then (call $notify 'Well done.')))
        (if (call $pressed 'b') (then (call $ask 'Leave?')))";
    let mut bench = speaking("de", update);
    assert!(bench.words("key x; wait 1").contains("Gut gemacht."));
    assert!(bench.words("key z; wait 1").contains("Aufhören?"));
}

#[test]
fn a_translation_stays_in_the_middle_and_on_the_screen() {
    let picture = |code, text: &str, x: i32| {
        let mut bench = speaking(code, &format!("(call $text '{text}' #{x} #50 #0 #15)"));
        assert_eq!(bench.run("wait 1")["clipped"], serde_json::json!([]));
        Vec::from_iter(bench.console.picture().rgb())
    };
    assert!(picture("de", "Game over", 124) == picture("en", "Das Spiel ist aus", 92));
    assert!(picture("de", "Game over", 20) == picture("en", "Das Spiel ist aus", 20));
    picture("de", "Game over", 240);
}

#[test]
fn the_game_measures_its_own_words_and_reads_english_names_of_keys() {
    let width = showing(&["(call $text_width 'Game over' #0)"]);
    let label = "(call $text #500 (call $key_label 'c' #500 #32) #0 #50 #0 #15)";
    assert_eq!(speaking("de", &(width + label)).words("wait 1"), "72 Space");
}
