//! Bermuda Triangle's menus and what they lead to: scores, settings, help, undo, codes and coach.

mod common;

use common::{Home, Player, play};
use serde_json::{Value, json};

const GIVEN: &str = "run bermuda --set layout=7,2;12,2;2,6;6,6";

fn scan(player: &mut Player, field: &Value) {
    player.run(&format!("click left cell {} {}", field[0], field[1]));
}

/// Scans `misses` empty fields of the ninth row, and then the ships.
fn win(player: &mut Player, misses: usize) {
    let ships = player.game()["ships"].as_array().unwrap().clone();
    let water = (1..18).map(|x| json!([x, 8])).filter(|field| !ships.contains(field));
    water.take(misses).chain(ships.clone()).for_each(|field| scan(player, &field));
}

/// The coach is six times quicker on the triangle, which tells in an unoptimised build.
fn home_of_the_triangle() -> Home {
    let home = Home::new();
    home.write("settings.toml", "[bermuda]\nshape = \"triangle\"\n");
    home
}

fn is_ranked(player: &mut Player) -> bool {
    player.state()["ranked"] == true
}

#[test]
fn a_won_game_is_celebrated_and_enters_its_boards_top_ten() {
    let home = Home::new();
    let mut player = home.play("run bermuda --seed 1 --set shape=triangle");
    for (misses, name) in [(3, "First"), (2, "Better"), (3, "Tied")] {
        win(&mut player, misses);
        assert_eq!(player.game()["status"], "won");
        player.run("wait 60").sees("ALL SHIPS RESCUED!");
        assert_eq!(player.run("settle").screen(), "name");
        player.run(&format!("type {name}")).keys("enter enter ctrl+n");
    }
    player.finish();

    let mut player = home.play("run bermuda --seed 1");
    win(&mut player, 1);
    player.run("wait 20; key escape; type Corner").keys("enter").sees("1. Corner 1 2. -");
    player.keys("enter").choose(&["Game", "Highscores..."]).sees("1. Corner 1");
    player.choose(&["Top Ten: Rectangle", "Top Ten: Triangle"]);
    player.sees("1. Better 2 2. First 3 3. Tied 3 4. -");
}

#[test]
fn quitting_during_the_parade_keeps_the_score_and_ends_the_game() {
    let home = home_of_the_triangle();
    let mut player = home.play("run bermuda");
    win(&mut player, 2);
    player.finish();
    let mut player = home.play("run bermuda");
    assert_eq!(player.game()["lost"], 4);
    player.choose(&["Game", "Highscores..."]).sees("1. Player 2");
}

#[test]
fn new_discards_the_game() {
    let mut player = play(GIVEN);
    let before = player.run("click left cell 0 0").game();
    assert!(!is_ranked(&mut player));
    let after = player.choose(&["Game", "New"]).game();
    assert!(after["moves"] == 0 && after["ships"] != before["ships"] && is_ranked(&mut player));
}

#[test]
fn settings_are_kept_and_another_board_asks_before_it_ends_a_game() {
    let mut player = play("run bermuda --seed 1");
    player.run("click right cell 9 4");
    player.choose(&["Game", "Settings...", "Show diagonal lines", "Sound", "Triangle", "OK"]);
    assert_eq!(player.choose(&["Cancel"]).game()["shape"], "rectangle");
    player.choose(&["Game", "Settings...", "Triangle", "OK", "Start"]);
    assert_eq!(player.game()["shape"], "triangle");
    let written = player.home.read("settings.toml");
    for line in ["lines = \"diagonal\"", "sound = false", "shape = \"triangle\""] {
        assert!(written.contains(line), "{written}");
    }
}

#[test]
fn the_help_menu_has_five_entries_and_the_pages_are_linked() {
    let mut player = play(GIVEN);
    for (entry, words) in [
        ("Help index", "Scanning"),
        ("General help", "Four ships have vanished"),
        ("Using Help", "F1 opens the page"),
        ("Keys and Buttons Help", "Right drag"),
        ("Product information", "Nicole Greiber"),
    ] {
        player.choose(&["Help", entry]).sees(words).keys("escape");
    }
    player.keys("f1").choose(&["Marks"]).sees("A whole line");
    player.choose(&["Back"]).sees("Four ships have vanished");
}

#[test]
fn f1_explains_the_game_menu_entry_or_dialog_in_focus() {
    let mut player = play(GIVEN);
    player.keys("f1").sees("How to Play").keys("f1").sees("F1 opens the page").keys("escape");
    for (menu, entry, words) in [
        ("Game", "New", "Drops this game"),
        ("Game", "Restart", "Undo takes back"),
        ("Game", "Shading", "Press S to shade"),
        ("Help", "Help index", "Every page"),
    ] {
        player.choose(&[menu]).run(&format!("move \"{entry}\""));
        player.keys("f1").sees(words).keys("escape escape");
    }
    for (menu, entry, words) in [
        ("Game", "Settings...", "Only the look changes"),
        ("Game", "Highscores...", "Each board has a top ten"),
        ("Game", "Game Code...", "Every layout has a code"),
        ("Help", "Product information", "Galaxis"),
    ] {
        player.choose(&[menu, entry]).keys("f1").sees(words).keys("escape escape");
    }
    assert_eq!(player.screen(), "board");
}

#[test]
fn the_list_of_keys_gives_space_to_the_scan_lines_alone() {
    let text = play(GIVEN).keys("f10").choose(&["Keys..."]).text();
    assert!(text.contains("Show scan lines Space Left button Z Right button"), "{text}");
}

#[test]
fn only_undoing_a_scan_unranks_the_game() {
    let mut player = play("run bermuda --seed 1");
    let fresh = player.game();
    let scanned = player.run("click left cell 0 0").game();
    let played = player.run("click left cell 0 0; click right cell 1 0").game();
    assert_eq!(player.keys("ctrl+z ctrl+z").game(), scanned);
    assert!(is_ranked(&mut player));
    assert_eq!(player.keys("ctrl+z").game(), fresh);
    assert!(!is_ranked(&mut player));
    assert_eq!(player.keys("ctrl+y ctrl+y ctrl+y").game(), played);
}

#[test]
fn restart_and_a_code_give_the_same_layout_unranked() {
    let mut player = play("run bermuda --seed 1 --set shape=triangle");
    let fresh = player.game();
    assert_eq!(player.run("click left cell 9 4").keys("ctrl+r").game(), fresh);
    assert!(!is_ranked(&mut player));

    let code = fresh["code"].as_str().unwrap();
    player.choose(&["Game", "Game Code..."]).sees(code);
    let mut friend = play("run bermuda --seed 2");
    friend.choose(&["Game", "Game Code..."]).run(&format!("type {code}")).keys("enter");
    assert_eq!(friend.game(), fresh);
    assert!(!is_ranked(&mut friend));
}

#[test]
fn following_hints_wins_in_par_and_enters_no_score() {
    let mut player = play("run bermuda --seed 3 --set shape=triangle");
    player.keys("h").sees("cut 3,921,225 possible layouts");
    assert!(!is_ranked(&mut player));
    while let Some(hint) = player.game()["hint"].as_object().cloned() {
        assert_eq!(hint["action"], "scan");
        assert_eq!(player.keys("z").game()["hint"], Value::Null);
        player.keys("h");
    }
    let game = player.run("settle").game();
    assert!(game["status"] == "won" && game["par"] == game["moves"], "{game}");
    assert_eq!(player.sees(&format!("Par is {}.", game["par"])).screen(), "board");
}

#[test]
fn shading_follows_the_scans_unranks_and_ends_with_the_game() {
    let shaded = |player: &mut Player| player.game()["shading"].as_array().map(Vec::len);
    let mut player = play("run bermuda --set shape=triangle --set layout=7,4;11,4;5,8;6,8");
    assert_eq!(shaded(player.keys("s")), Some(100));
    // A zero at the peak clears itself, its column and both slopes.
    assert_eq!(shaded(player.run("click left cell 9 0")), Some(100 - 1 - 3 * 9));
    assert_eq!(shaded(player.keys("ctrl+z")), Some(100));
    assert_eq!(shaded(player.keys("ctrl+n")), None);
    assert!(is_ranked(&mut player) && !is_ranked(player.keys("s")));
}

#[test]
fn a_game_resumes_with_its_shading_and_its_undo() {
    let home = home_of_the_triangle();
    let mut player = home.play("run bermuda");
    let before = player.keys("s").game();
    let left = player.run("click left cell 9 4").game();
    player.finish();
    let mut player = home.play("run bermuda");
    assert_eq!(player.game(), left);
    assert_eq!(player.keys("ctrl+z").game(), before);
}

#[test]
fn a_loaded_state_looks_as_the_saved_game_did() {
    let mut player = play(GIVEN);
    player.run("click left cell 2 2; key space; key f5; settle; wait 300");
    let saved = player.screenshot();
    player.keys("ctrl+n right z f9").run("wait 300");
    assert!(player.screenshot() == saved);
}

#[test]
fn an_impossible_layout_is_refused_with_its_reason() {
    for (layout, reason) in [
        ("1,1;2,2", "there must be 4 ships, not 2"),
        ("1,1;2,2;3,3;20,0", "20,0 is outside the rectangle"),
        ("1,1;2,2;3,3;1,1", "two ships lie at 1,1"),
        ("1,1;2,2;3,3;x", "`x`"),
    ] {
        let message = Home::new().refusal(&format!("run bermuda --headless --set layout={layout}"));
        assert!(message.contains(reason), "{message}");
    }
}
