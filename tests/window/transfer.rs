//! Drops and the clipboard.

use std::fs;

use crate::desktop::Desktop;
use crate::game::{Game, PUZZLE, shows_text};
use crate::others::{copy, copy_a_code_from, drag_a_picture_to, wait_for_puzzle_of, write_picture};

#[test]
fn a_picture_that_is_dragged_to_the_shelf_becomes_a_puzzle() {
    drag_a_picture_to(&mut Game::start(&Desktop::start(), "--scale 2"));
}

#[test]
fn a_copied_picture_and_a_copied_file_are_pasted() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "--scale 1");
    game.xdotool("key ctrl+v");
    game.wait_until("the refusal", |state| shows_text(state, "nothing to paste"));

    write_picture(&desktop);
    let _picture = copy(&desktop, "image/png", "my cat.png");
    game.xdotool("key ctrl+v");
    wait_for_puzzle_of(&mut game, "Pasted");

    let list = format!("file://{}my%20cat.png\r\n", desktop.path("").display());
    fs::write(desktop.path("list"), list).unwrap();
    let _file = copy(&desktop, "text/uri-list", "list");
    game.xdotool("key ctrl+v");
    wait_for_puzzle_of(&mut game, "my cat.png");
}

#[test]
fn pasted_text_comes_before_the_next_key() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    fs::write(desktop.path("text"), "café").unwrap();
    let _text = copy(&desktop, "UTF8_STRING", "text");
    game.xdotool("key --delay 0 ctrl+o ctrl+v s");
    game.wait_until("the text", |state| shows_text(state, "cafés"));
}

#[test]
fn a_copied_code_reaches_other_programs_and_comes_back() {
    copy_a_code_from(&mut Game::start(&Desktop::start(), "run multipuzzle --scale 1"));
}
