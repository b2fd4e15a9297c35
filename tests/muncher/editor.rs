use serde_json::json;

use super::*;

/// The editor, on a folder of two boards whose first rows are `P.` and `P..`.
fn editing() -> Player {
    let mut player = at_the_menu(&home_with(&["P.", "P.."]), "--set boards=set");
    player.run("key e; settle");
    player
}

/// The same, with board 1 changed to `P.#` and not saved.
fn with_an_edit() -> Player {
    let mut player = editing();
    player.keys("right right 3");
    player
}

/// The number and the first row of the board on the screen.
fn shown(player: &mut Player) -> String {
    let game = player.game();
    format!("{} {}", game["board"], game["cells"][0].as_str().unwrap().trim_end())
}

/// The first rows of the files for boards 1 to 3, with `-` for no file.
fn files(player: &mut Player) -> String {
    player.state();
    let first_row =
        |number| match std::fs::read_to_string(player.home.path(&format!("set/MBOARD.00{number}")))
        {
            Ok(text) => text.lines().next().unwrap().to_owned(),
            Err(_) => "-".to_owned(),
        };
    [1, 2, 3].map(first_row).join(" ")
}

/// Checks what each run of keys, pressed after an edit, leaves on the screen and in the files.
#[track_caller]
fn check_branches(branches: &[(&str, &str, &str)]) {
    let mut player = with_an_edit();
    for &(keys, on_screen, on_disk) in branches {
        player.keys(keys);
        assert_eq!((&*shown(&mut player), &*files(&mut player)), (on_screen, on_disk), "{keys}");
        assert!(!player.text().contains("(Y/N)"), "{keys} left a question open");

        // The editor reads the folder afresh each time that it opens.
        std::fs::remove_dir_all(player.home.path("set")).unwrap();
        player.home.write("set/MBOARD.001", "P.");
        player.home.write("set/MBOARD.002", "P..");
        player.keys("c y 3 escape n").run("settle; key e; settle").keys("right right 3");
    }
}

#[test]
fn the_cursor_wraps_at_every_edge_and_the_keypad_moves_it() {
    let mut player = editing();
    assert_eq!(player.keys("left up").game()["cursor"], json!([22, 18]));
    assert_eq!(player.keys("kp6 kp2 kp4 kp6").game()["cursor"], json!([0, 0]));
    assert_eq!(shown(&mut player), "1 P.");
}

#[test]
fn each_digit_replaces_whatever_is_at_the_cursor() {
    let mut player = editing();
    player.keys("0 3 1 right 3 2 right 3 4 right 3 5 right 3 0 right 3");
    assert_eq!(shown(&mut player), "1 PG.o #");
}

#[test]
fn placing_a_second_player_asks_whether_to_move_him() {
    with_an_edit().keys("1").sees("Move the player");
    check_branches(&[
        ("1 y", "1  .P", "P. P.. -"),
        ("1 n", "1 P.#", "P. P.. -"),
        ("1 escape", "1 P.#", "P. P.. -"),
    ]);
}

#[test]
fn the_eleventh_ghost_is_refused() {
    let mut player = editing();
    player.keys(&"right 2 ".repeat(11)).sees("at most 10 ghosts");
    assert_eq!(shown(&mut player), "1 PGGGGGGGGGG");
}

#[test]
fn scanning_wraps_between_1_and_100_and_asks_to_save_changes() {
    let mut player = editing();
    assert_eq!(shown(player.keys("pageup")), "100 ");
    assert_eq!(shown(player.keys("pagedown pagedown")), "2 P..");
    check_branches(&[
        ("pagedown y", "2 P..", "P.# P.. -"),
        ("pagedown n", "2 P..", "P. P.. -"),
        ("pageup escape", "1 P.#", "P. P.. -"),
    ]);
}

#[test]
fn load_takes_a_number_or_reloads_and_asks_to_save_changes() {
    assert_eq!(shown(editing().keys("l 2 enter")), "2 P..");
    with_an_edit().keys("l 1 0 1 enter").sees("from 1 to 100");
    check_branches(&[
        ("l 2 enter y", "2 P..", "P.# P.. -"),
        ("l 2 enter n", "2 P..", "P. P.. -"),
        ("l 2 enter escape", "1 P.#", "P. P.. -"),
        ("l enter n", "1 P.", "P. P.. -"),
        ("l 2 escape", "1 P.#", "P. P.. -"),
        ("l 0 enter", "1 P.#", "P. P.. -"),
    ]);
}

#[test]
fn save_under_another_number_shows_that_board_and_asks() {
    assert_eq!(shown(with_an_edit().keys("s 2 enter").sees("Replace board 2?")), "2 P..");
    check_branches(&[
        ("s enter", "1 P.#", "P.# P.. -"),
        ("s 1 enter", "1 P.#", "P.# P.. -"),
        ("s escape", "1 P.#", "P. P.. -"),
        ("s 2 enter y", "2 P.#", "P. P.# -"),
        ("s 3 enter y", "3 P.#", "P. P.. P.#"),
        ("s 2 enter n", "2 P..", "P. P.. -"),
        ("s 2 enter n ctrl+z", "1 P.#", "P. P.. -"),
        ("s 2 enter escape", "1 P.#", "P. P.. -"),
    ]);
}

#[test]
fn clear_asks_and_changes_nothing_on_disk_until_saved() {
    check_branches(&[
        ("c y", "1 ", "P. P.. -"),
        ("c y s enter", "1 ", " P.. -"),
        ("c n", "1 P.#", "P. P.. -"),
        ("c escape", "1 P.#", "P. P.. -"),
    ]);
}

#[test]
fn exchange_swaps_two_boards() {
    check_branches(&[
        ("x enter 2 enter y", "1 P..", "P.. P.# -"),
        ("x 2 enter enter n", "1 P..", "P.. P. -"),
        ("x 2 enter enter n ctrl+z s enter", "2 P.#", "P.. P.# -"),
        ("x 2 enter enter escape", "1 P.#", "P. P.. -"),
        ("x 2 enter 3 enter", "1 P.#", "P.  P.."),
        ("x 2 enter 2 enter", "1 P.#", "P. P.. -"),
        ("x enter enter", "1 P.#", "P. P.. -"),
        ("x escape", "1 P.#", "P. P.. -"),
        ("x 2 enter escape", "1 P.#", "P. P.. -"),
    ]);
}

#[test]
fn exit_asks_to_save_changes_and_escape_stays() {
    assert_eq!(editing().keys("escape").screen(), "menu");
    for (answer, screen, on_disk) in
        [("y", "menu", "P.# P.. -"), ("n", "menu", "P. P.. -"), ("escape", "editor", "P. P.. -")]
    {
        let mut player = with_an_edit();
        player.keys("escape").keys(answer);
        assert_eq!((&*player.screen(), &*files(&mut player)), (screen, on_disk));
    }
}

#[test]
fn an_unplayable_board_saves_with_a_warning() {
    let mut player = editing();
    player
        .keys("down right right right 3 down 4 down 3 up left 3 right right 3 s enter")
        .sees("food at 4,3 is unreachable");
    assert!(player.home.read("set/MBOARD.001").contains("  #.#"));
    player.keys("c y s enter").sees("no player").keys("1 s enter").sees("no food");
    assert_eq!(player.keys("t").sees("Cannot play").screen(), "editor");
}

#[test]
fn the_mouse_paints_and_erases_and_a_stroke_is_one_step_to_undo() {
    let mut player = editing();
    assert_eq!(
        shown(player.run("press left cell 3 0; move cell 7 0; release left cell 7 0")),
        "1 P. #####"
    );
    player.choose(&["Energy"]).run("click left cell 2 0; click right cell 4 0");
    assert_eq!(shown(&mut player), "1 P.o# ###");
    assert_eq!(shown(player.keys("ctrl+z ctrl+z ctrl+z")), "1 P.");
    assert_eq!(shown(player.keys("ctrl+y")), "1 P. #####");
}

#[test]
fn a_test_game_plays_the_unsaved_board_and_comes_back_to_it() {
    let mut player = with_an_edit();
    assert_eq!(player.keys("t").game()["cells"][0].as_str().unwrap().trim_end(), "P.#");
    assert_eq!(shown(player.keys("escape")), "1 P.#");
    assert_eq!(player.keys("t right").run("wait 260").screen(), "editor");
    assert_eq!(shown(player.keys("ctrl+z")), "1 P.");
}

#[test]
fn an_edited_board_is_what_play_uses_until_it_is_restored() {
    let home = Home::new();
    let mut player = at_the_menu(&home, "");
    let food = |player: &mut Player| {
        let food = player.keys("p 1").game()["food"].take();
        player.keys("escape y").run("key e; settle");
        food
    };
    let built_in = food(&mut player);
    player.keys("c y 1 right 4 escape y").run("settle");
    assert_eq!(food(&mut player), 1);
    player.keys("r n r escape").state();
    assert!(home.path("boards/MBOARD.001").exists());
    player.keys("r y").sees("restored").keys("pageup r").sees("no built-in board 100");
    assert!(!home.path("boards/MBOARD.001").exists());
    assert_eq!(food(player.run("key escape; settle")), built_in);
}

#[test]
fn in_the_editor_the_key_list_shows_and_changes_its_own_keys() {
    let mut player = editing();
    player.keys("f3").sees("Cursor right Right, Kp6 Player 1 Ghost 2 Wall 3");
    player.choose(&["Wall", "Change"]).keys("s").sees("S was taken from: Save").keys("escape");
    assert_eq!(shown(player.keys("right right 3")), "1 P.");
    assert_eq!(shown(player.keys("s")), "1 P.#");
    assert!(player.home.read("settings.toml").contains("wall = \"s\""));
    // The game's own S is another key.
    player.keys("t").run("settle").keys("f3").sees("Sound on or off S");
}
