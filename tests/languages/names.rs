//! Players' names, in letters beyond ASCII.

use crate::common::Home;
use crate::common::games::{GAMES, played_out};

#[test]
fn a_name_is_typed_shown_and_kept_with_all_its_accents() {
    let names = ["Łukasz Ősz", "Dvořák", "İpek Œuvre", "Ștefan", "Groß-Ñúñez"];
    for (game, name) in GAMES.into_iter().zip(names) {
        let home = Home::new();
        let mut player = played_out(&home, game);
        player.run(&format!("type {name}ž; key backspace; key enter")).sees(name).finish();
        let mut player = played_out(&home, game);
        assert!(player.text().contains(&format!("1. {name}")), "{game}");
    }
}

#[test]
fn a_gamepad_types_accented_capitals_and_small_letters() {
    let mut player = played_out(&Home::new(), "bermuda");
    // From Done to the first key of the row above, and on along it.
    player.pad("up right right south right right right right right south start").sees("1. Łœ");
}
