//! MacMines for speed players.

use serde_json::json;

use crate::common::{Home, Player, play};

fn click_all(player: &mut Player, cells: &[[i32; 2]]) {
    for [x, y] in cells {
        player.run(&format!("click left cell {x} {y}"));
    }
}

/// The mines wall off the first column, whose eight squares are all numbers.
const WALL: &str = "--set layout=1,0;1,1;1,2;1,3;1,4;1,5;1,6;1,7";

#[test]
fn a_finished_game_gives_its_3bv_clicks_and_efficiency() {
    let mut player = play(&format!("run macmines --set modern_rules=true {WALL}"));
    click_all(&mut player, &[[7, 7], [7, 7], [6, 6], [5, 5]]);
    assert_eq!(player.run("wait 100").game()["bbbv"], json!(null));
    click_all(&mut player, &[0, 1, 2, 3, 4, 5, 6, 7].map(|y| [0, y]));
    let game = player.sees("Efficiency 75%").game();
    assert_eq!([&game["status"], &game["mines_left"]], [&json!("won"), &json!(0)]);
    assert_eq!([&game["bbbv"], &game["speed"]["clicks"]], [9, 12]);
    let rate = 9.0 * 60.0 / game["ticks"].as_f64().unwrap();
    player.sees(&format!("3BV/s {rate:.2}"));
}

#[test]
fn a_lost_game_goes_by_what_was_solved() {
    let mut player = play(&format!("run macmines {WALL}"));
    click_all(&mut player, &[[7, 7], [0, 0], [1, 0]]);
    player.sees("3BV 2/9").sees("Clicks 3").sees("67%");
}

#[test]
fn wasted_clicks_outlast_a_quit_and_show_in_the_replay() {
    let home = Home::new();
    let mut player = home.play("run macmines --set modern_rules=true --seed 1");
    click_all(&mut player, &[[4, 4], [4, 4], [4, 4]]);
    let mine = player.keys("f5").game()["mines"][0].take();
    player.finish();
    let mut player = home.play("run macmines");
    player.run(&format!("key f9; click left cell {} {}; settle", mine[0], mine[1]));
    player.sees("Clicks 4").choose(&["Game", "Watch Last Game"]).run("settle; key end");
    assert_eq!(player.game()["speed"]["clicks"], 4);
}

#[test]
fn modern_rules_open_an_area_go_with_no_guessing_alone_and_have_their_own_list() {
    let mut player = play("run macmines --seed 2 --set craters=true");
    player.choose(&["Options", "Modern Rules", "Options", "No Guessing", "Options", "No Guessing"]);
    for _ in 0..8 {
        let game = player.run("key ctrl+n; click left cell 3 3").game();
        assert_eq!(game["cells"][3].as_str().unwrap().as_bytes()[3], b'0');
        assert_eq!(game["craters"], json!([]));
    }
    let mines = player.game()["mines"].take();
    let cells = (0..64).map(|index| [index % 8, index / 8]);
    for cell in cells.filter(|cell| !mines.as_array().unwrap().contains(&json!(cell))) {
        if player.game()["status"] == "playing" {
            click_all(&mut player, &[cell]);
        }
    }
    let code = player.run("settle").sees("Easy + Modern Rules").game()["code"].take();
    let mut friend = play("run macmines");
    assert_eq!(friend.run(&format!("paste {}", code.as_str().unwrap())).game()["mines"], mines);

    let clash = "run macmines --set craters=true --set modern_rules=true --headless --script -";
    assert!(Home::new().refusal(clash).contains("no other option but no_guess"));
}
