//! Making boards for Mr. Muncher, and passing them on.

use mode4::Memory;
use serde_json::json;

use crate::common::{Home, Player, run_on};
use crate::on_a_page;

const NOOK: &str = "; Nook\n#######\n#P...G#\n#######\n";

fn at_the_menu(home: &Home) -> Player {
    let mut player = home.play("run muncher");
    player.run("key space; settle");
    player
}

fn editing(home: &Home, board: u32) -> Player {
    let mut player = at_the_menu(home);
    player.run(&format!("key e; settle; key l; type {board}; key enter"));
    player
}

fn row(player: &mut Player, y: usize) -> String {
    player.game()["cells"][y].as_str().unwrap().trim_end().to_owned()
}

#[test]
fn an_opened_board_is_kept_in_a_free_slot_once_and_shows_in_my_boards() {
    let home = Home::new();
    home.write("from a friend.txt", NOOK);
    home.write("boards/MBOARD.081", "####\n#P.#\n####\n");
    let mut player = home.play("");
    player.run("drop from a friend.txt; settle").sees("K: keep as board 82").keys("k k");
    assert!(!player.text().contains("K: keep"));
    assert_eq!(home.list("boards"), ["MBOARD.081", "MBOARD.082"]);
    player.run("key escape; key y; settle; key p; key m; key right; wait 200").sees("Nook");
    assert_eq!(player.run("key enter; settle").game()["board"], 82);
}

#[test]
fn leaving_a_friends_board_asks_whether_to_keep_it() {
    let home = Home::new();
    home.write("MBOARD.100", NOOK);
    let mut player = home.play("MBOARD.100");
    player.run("settle; key escape; key y; settle").sees("Keep that board").pad("south").state();
    assert_eq!(home.read("boards/MBOARD.081").trim_end(), NOOK.trim_end());
}

#[test]
fn practice_and_the_editor_choose_from_thumbnails_by_pad_or_mouse() {
    let home = Home::new();
    home.write("settings.toml", "muncher.reached = 20");
    let mut player = at_the_menu(&home);
    player.pad("south down down south").sees("Practice 2/2").pad("up left south").run("settle");
    assert_eq!(player.game()["board"], 13);
    player.run("key escape; key y; settle; key e; settle").choose(&["Load", ">", "25"]);
    assert_eq!(player.game()["board"], 25);
}

#[test]
fn a_board_is_mirrored_filled_named_and_judged_by_the_bot() {
    let home = Home::new();
    home.write("boards/MBOARD.090", "#######\n#P  # #\n#######\n");
    let mut player = editing(&home, 90);
    player.keys("b").sees("it has no food").keys("f").sees("Filled 2 cells");
    assert_eq!(row(&mut player, 1), "#P..# #");
    player.run("key b; settle").sees("Easy: in round 90 the bot lost 0 men");

    player.keys("o m m").run("click left cell 1 17");
    assert_eq!(row(&mut player, 17), format!(" #{:19}#", ""));
    assert_eq!(row(&mut player, 1), format!("#P..# #{:14}#", ""));
    assert_eq!(row(player.keys("ctrl+z"), 17), "");

    player.run("key n; type Cosy corner; key enter; key s; key enter").sees("saved");
    assert!(home.read("boards/MBOARD.090").starts_with("; Cosy corner\n#######\n#P..# #"));
}

#[test]
fn a_board_leaves_as_a_file_and_a_set_as_a_rom_of_those_boards_alone() {
    let home = Home::new();
    home.write("boards/MBOARD.090", NOOK);
    home.write("boards/MBOARD.095", "####\n#P.#\n####\n");
    let (mut player, friend) = (editing(&home, 90), Home::new());
    for (key, name) in [("f", "nook"), ("r", "Ann's set.rom")] {
        let path = friend.path(name);
        player.run(&format!("key e; key {key}; key ctrl+a; type {}; key enter", path.display()));
        player.sees("Exported");
    }
    assert_eq!(row(friend.play("nook").run("settle"), 1), "#P...G#");
    let rom = friend.path("Ann's set.rom");
    let mut theirs =
        friend.play_with(friend.command().arg("run").arg(rom).args(["--set", "board=3"]));
    assert_eq!((theirs.game()["board"].take(), row(&mut theirs, 1)), (json!(1), "#P...G#".into()));
}

#[test]
fn a_code_and_a_link_play_the_board_and_spare_the_game_under_way() {
    let (mut console, page) = on_a_page("run=muncher", &Memory::default());
    let drawn =
        run_on(&mut console, "key space; settle; key e; settle; key pagedown; key e; key c");
    let code = page.copied.take();
    let mut friend = Home::new().play("");
    assert_eq!(
        friend.run(&format!("paste {code}; settle")).game()["cells"],
        drawn["game"]["cells"]
    );
    friend.run(&format!("paste {}", &code[..50])).sees("cut short");

    run_on(&mut console, "key e; key l");
    let memory = Memory::default();
    let (mut theirs, _) = on_a_page("run=muncher", &memory);
    let left =
        run_on(&mut theirs, "key space; settle; key p; key 1; settle; wait 130; key left; wait 30");
    theirs.shut_down().unwrap();
    drop(theirs);
    let (mut theirs, _) = on_a_page(&page.copied.take(), &memory);
    assert_eq!(run_on(&mut theirs, "settle")["game"]["cells"], drawn["game"]["cells"]);
    drop(theirs);
    let (mut theirs, _) = on_a_page("run=muncher", &memory);
    assert_eq!(run_on(&mut theirs, "settle")["game"]["cells"], left["game"]["cells"]);
}
