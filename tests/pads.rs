//! From start to quit with a gamepad, and nothing else.

mod common;

use common::{Home, Player, play};
use serde_json::{Value, json};

/// Starts on the shelf, and takes the cartridge that these directions lead to.
fn from_the_shelf(home: &Home, directions: &str) -> Player {
    let mut player = home.play("--seed 3 --set effects.fade_speed=0 --set effects.scroll_speed=0");
    player.pad(directions).pad("south").run("settle");
    player
}

fn cells(list: &Value) -> Vec<[i32; 2]> {
    serde_json::from_value(list.clone()).unwrap()
}

/// Moves the cursor from `at` to `to`, down or up first.
fn walk(player: &mut Player, at: &mut [i32; 2], to: [i32; 2]) {
    for (axis, less, more) in [(1, "up ", "down "), (0, "left ", "right ")] {
        let way = if to[axis] < at[axis] { less } else { more };
        player.pad(&way.repeat(to[axis].abs_diff(at[axis]) as usize));
    }
    *at = to;
}

/// Types "Nob" on the on-screen keyboard, with a slip that is taken back, and closes the table.
fn sign(player: &mut Player) {
    assert_eq!(player.run("settle").sees("Done").screen(), "name");
    player.pad("down down right right south right south south west up south start");
    assert_eq!(player.sees("1. Nob").pad("south").screen(), "board");
}

#[test]
fn macmines_is_won_and_signed() {
    let (mut player, at) = (from_the_shelf(&Home::new(), "right"), &mut [0, 0]);
    let mines = cells(&player.pad("south").game()["mines"]);
    for square in (0..64).map(|index| [index % 8, index / 8]) {
        if player.game()["cells"][square[1] as usize].as_str().unwrap().as_bytes()
            [square[0] as usize]
            == b'#'
        {
            walk(&mut player, at, square);
            player.pad(if mines.contains(&square) { "west" } else { "south" });
        }
    }
    sign(&mut player);
}

#[test]
fn macbox_is_won_and_signed() {
    let (mut player, at) = (from_the_shelf(&Home::new(), "right right"), &mut [0, 0]);
    for stone in cells(&player.game()["stones"]) {
        walk(&mut player, at, stone);
        player.pad("south");
    }
    sign(player.pad("north"));
}

#[test]
fn bermuda_is_won_and_signed() {
    let (mut player, at) = (from_the_shelf(&Home::new(), "down"), &mut [0, 0]);
    player.sees("South scans a field. West marks it.");
    for ship in cells(&player.game()["ships"]) {
        walk(&mut player, at, ship);
        player.pad("south").run("settle");
    }
    sign(&mut player);
}

#[test]
fn multipuzzle_is_sized_won_and_signed() {
    let mut player = from_the_shelf(&Home::new(), "down right");
    player
        .pad("start right down south")
        .sees("Rows and Columns")
        .pad("left left down left left start");
    assert_eq!(player.pad("south").game()["bricks"].as_array().unwrap().len(), 4);
    assert_eq!(player.run("pad-down north").game()["peeking"], true);
    player.run("pad-up north");
    for way in ["left", "up", "right", "down"].repeat(4) {
        if player.game()["status"] == "playing" {
            player.pad(way);
        }
    }
    sign(&mut player);
}

#[test]
fn the_shoulders_undo_and_redo_in_a_puzzle_and_rewind_mr_muncher() {
    let mut player = play("run bermuda --seed 1");
    let marked = player.pad("west").game();
    assert_ne!(player.pad("l").game(), marked);
    assert_eq!(player.pad("r").game(), marked);

    let mut player = from_the_shelf(&Home::new(), "");
    player.pad("south").run("settle").pad("south south").run("wait 130").pad("left").run("wait 60");
    assert_ne!(player.game()["score"], 0);
    assert_eq!(player.run("pad-down l; wait 50").game()["score"], 0);
}

#[test]
fn mr_muncher_takes_a_number_and_an_answer() {
    let mut player = from_the_shelf(&Home::new(), "");
    player.pad("south").run("settle").pad("south south").run("settle").pad("start").run("settle");
    player.pad("down south").sees("Game speed").pad("up right right right south south start east");
    assert_eq!(player.run("settle").game()["speed"], 11);
    assert_eq!(player.pad("east").sees("South: yes, West: no").pad("west").screen(), "game");
    assert_eq!(player.pad("east south").run("settle").screen(), "menu");
    assert_eq!(player.pad("right south").run("settle").state()["cartridge"], "shelf");
}

#[test]
fn the_editor_draws_rubs_out_and_saves() {
    let home = Home::new();
    let mut player = from_the_shelf(&home, "");
    player.pad("south").run("settle").pad("down down down south").run("settle");
    player.pad("start down down down down south south");
    player.run("pad-down south").pad("right right right").run("pad-up south");
    player.pad("west north left south start down down down south start");
    assert_eq!(player.game()["changed"], false);
    assert_eq!(home.read("boards/MBOARD.001").trim_end(), "##.");
}

#[test]
fn mconfig_sets_a_speed_and_the_system_menu_changes_a_setting_and_quits() {
    let home = Home::new();
    let mut player = from_the_shelf(&home, "down right right");
    player.pad("down south south").sees("New speed").pad("up south start");
    assert_eq!(player.game()["scroll_speed"], 8);
    player.pad("select down down south").sees("System Menu").pad("up up up up south");
    assert!(player.try_state().is_none());
    assert!(home.read("settings.toml").contains("fullscreen = true"));
}

#[test]
fn a_diagonal_takes_whichever_way_opens() {
    let home = Home::new();
    home.write("set/MBOARD.001", "######\n#P.###\n##..##\n###..#\n#.##.#\n#....#\n######");
    let mut player = home.play("run muncher --set boards=set --set board=1");
    player.run("wait 125; pad-down right; pad-down down; wait 100");
    assert_eq!(player.game()["player"], json!([40, 50]));
}

#[test]
fn a_button_is_changed_in_the_list_of_keys_and_the_keyboard_keeps_its_own() {
    let home = Home::new();
    let mut player = home.play("run bermuda --seed 1");
    player.keys("f3").pad("down").sees("Left button South").pad("south north");
    player.sees("North was taken from: Show scan lines").finish();
    let mut player = home.play("run bermuda --seed 1");
    assert_eq!(player.pad("south").game()["moves"], 0);
    assert_eq!(player.pad("north").keys("down z").game()["moves"], 2);
}

#[test]
fn keys_that_were_chosen_with_no_pad_in_mind_leave_it_its_buttons() {
    let mut player = play("run bermuda --seed 1 --set keys.grid.left_button=j");
    assert_eq!(player.pad("south").keys("down j").game()["moves"], 2);
}

#[test]
fn prompts_name_whatever_was_used_last() {
    let mut player = play("run bermuda --seed 1");
    player.keys("right").sees("Z scans a field. X marks it.");
    player.pad("right").sees("South scans").run("move cell 5 5").sees("The left button scans");
}
