//! What the shelf remembers.

use std::fs;

use serde_json::json;

use crate::common::games::{played_out, under_way};
use crate::common::{Home, fixture};

#[test]
fn a_cartridge_shows_its_waiting_game_and_its_best_or_progress() {
    let home = Home::new();
    home.write("settings.toml", "muncher.reached = 12");
    home.write("roms/deep.sea/rom.toml", "cartridge = 'bermuda'\ntitle = 'Deep'");
    played_out(&home, "bermuda").finish();
    under_way(&home, "deep.sea", "").run("click left cell 2 2").finish();
    let mut player = home.play("");
    player.sees("ROUND 12 OF 80").sees("BEST 1 MOVE");
    assert!(!player.text().contains("WAITING"));
    player.run("key right; key enter; settle; click left cell 3 3; key f10; key b; settle");
    assert_eq!(player.sees("GAME WAITING").game()["waiting"], true);
    assert_eq!(player.keys("end").game()["waiting"], true);
}

#[test]
fn statistics_count_won_and_lost_games_but_no_unranked_one() {
    let home = Home::new();
    played_out(&home, "macmines").finish();
    let mut player = home.play("run macmines --seed 8");
    for help in ["", "", "h"] {
        let mine =
            player.run("key ctrl+n; click left cell 3 3").keys(help).game()["mines"][0].take();
        player.run(&format!("click left cell {} {}; settle", mine[0], mine[1]));
    }
    player.keys("f10").choose(&["Statistics"]).sees("Easy").sees("Played 3 Lost 2");
    assert_eq!(player.screen(), "statistics");
}

#[test]
fn scores_from_before_there_were_statistics_are_part_of_them() {
    let home = Home::new();
    home.write("scores/bermuda.scores", fs::read(fixture("v1/bermuda.scores")).unwrap());
    let mut player = home.play("");
    assert_ne!(player.keys("down").game()["progress"], json!(null));
    player.pad("north").sees("Played 1");
}
