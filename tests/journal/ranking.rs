//! Ordinary use earns no score that play has not.

use serde_json::json;

use crate::common::games::{finish_game, position, under_way};
use crate::common::{Home, Player};
use crate::{last_replay, verify};

fn is_ranked(player: &mut Player) -> bool {
    player.state()["ranked"] == true
}

#[test]
fn a_kill_refunds_no_scan_and_at_most_a_quarter_of_a_second() {
    let home = Home::new();
    let mut player = under_way(&home, "bermuda", "");
    let scanned = player.run("click left cell 0 0; settle; click left cell 9 0").game();
    player.kill();
    assert_eq!(home.play("run bermuda").game()["cells"], scanned["cells"]);

    let mut player = under_way(&home, "macmines", "");
    let ticks = player.run("wait 100").game()["ticks"].as_u64().unwrap();
    player.kill();
    let kept = home.play("run macmines").game()["ticks"].as_u64().unwrap();
    assert!(ticks - kept <= 15, "{kept} of {ticks}");
}

#[test]
fn a_copy_that_is_loaded_in_another_run_unranks_the_game_itself() {
    let home = Home::new();
    under_way(&home, "macbox", "").keys("f5").finish();
    assert!(is_ranked(&mut home.play("run macbox")));
    home.play("run macbox --seed 1").keys("f9 enter y").finish();
    assert!(!is_ranked(&mut home.play("run macbox")));
}

#[test]
fn a_copy_in_a_second_console_unranks_the_game_that_the_first_is_playing() {
    let home = Home::new();
    let mut first = under_way(&home, "macmines", "");
    let left = position(first.keys("f5"));
    let mut second = home.play("run macmines");
    assert_ne!(position(second.sees("starts fresh")), left);
    assert!(is_ranked(&mut first));
    second.keys("f9").state();
    finish_game(&mut first);
    assert_ne!(first.screen(), "name");
    assert_eq!(verify(&home, &last_replay(&home, "macmines"))["ranked"], false);
}

#[test]
fn playing_a_games_code_elsewhere_unranks_it() {
    let home = Home::new();
    let mut first = under_way(&home, "bermuda", "");
    let code = first.game()["code"].take();
    home.play("run bermuda").run(&format!("paste {}; settle", code.as_str().unwrap())).state();
    assert!(!is_ranked(&mut first));
}

#[test]
fn multipuzzles_board_is_covered_while_its_clock_stands() {
    let mut player = under_way(&Home::new(), "multipuzzle", "--seed 1");
    let has_numbers = |player: &mut Player| {
        player.state()["text"].as_array().unwrap().iter().any(|text| text == "1" || text == "4")
    };
    assert!(has_numbers(player.keys("n")));
    assert!(!has_numbers(player.keys("f10")));
    assert!(!has_numbers(player.keys("escape").sees("Paused")));
}

#[test]
fn resuming_with_the_stones_shown_unranks() {
    let home = Home::new();
    under_way(&home, "macbox", "").finish();
    let mut player = home.play("run macbox --set show_hidden=true");
    assert_eq!((player.game()["shots"].take(), is_ranked(&mut player)), (json!(1), false));
}
