//! Save states, resuming, rewind, undo and game codes, in every game alike.

mod common;

use std::fs;

use common::games::{GAMES, PUZZLES, play_at_random, position, under_way};
use common::{Home, fixture};
use serde_json::Value;

/// Long enough for a notice to go.
const NOTICE: &str = "wait 240";

#[test]
fn a_loaded_state_plays_on_exactly_as_the_saved_game_did() {
    for game in GAMES {
        let mut player = under_way(&Home::new(), game, "--seed 5");
        // Unranked from the start, so that the screen says the same both times.
        player.keys("f5 f9");
        play_at_random(&mut player, 1, 20);
        let mut after = |key: &str| {
            player.run("move 0 199; settle").keys(key).run(NOTICE);
            let games = play_at_random(&mut player, 2, 60);
            (games, player.run(NOTICE).run("settle").screenshot())
        };
        let (first, second) = (after("f5"), after("f9"));
        assert!(first.0.first() != first.0.last(), "{game}: nothing happened");
        assert_eq!(first.0, second.0, "{game}");
        assert!(first.1 == second.1, "{game}: the frames differ");
    }
}

#[test]
fn a_game_is_there_next_time_still_ranked_and_paused_if_it_has_a_clock() {
    for game in GAMES {
        let home = Home::new();
        let mut player = under_way(&home, game, "");
        let left = position(&mut player);
        player.finish();
        let mut player = home.play(&format!("run {game}"));
        assert_eq!(position(player.run("wait 30")), left, "{game}");
        assert_eq!(player.state()["ranked"], true, "{game}");
        let now = player.game();
        let is_paused = now["status"] == "paused" || now["paused"] == true;
        assert_eq!(is_paused, !["macbox", "bermuda"].contains(&game), "{game}");
    }
}

#[test]
fn a_crash_loses_no_move_and_never_an_unranking() {
    let home = Home::new();
    let mut player = under_way(&home, "bermuda", "");
    let left = position(&mut player);
    player.kill();
    let mut player = home.play("run bermuda");
    assert_eq!(position(&mut player), left);
    player.keys("h").state();
    player.kill();
    assert_eq!(home.play("run bermuda").state()["ranked"], false);
}

#[test]
fn a_run_that_sets_up_its_own_game_leaves_the_resume_file_alone() {
    let home = Home::new();
    under_way(&home, "macmines", "").finish();
    let before = fs::read(home.path("states/macmines.resume")).unwrap();
    for flags in ["--seed 1", "--set level=difficult"] {
        assert_eq!(home.play(&format!("run macmines {flags}")).game()["status"], "ready");
        under_way(&home, "macmines", flags).finish();
        assert_eq!(fs::read(home.path("states/macmines.resume")).unwrap(), before);
    }
}

#[test]
fn a_game_that_the_run_set_up_outlasts_a_visit_to_the_shelf() {
    let mut player = under_way(&Home::new(), "multipuzzle", "--seed 1");
    let left = position(&mut player);
    assert_eq!(position(player.keys("f10 b").choose(&["MultiPuzzle"]).run("settle")), left);
}

#[test]
fn a_loaded_game_does_not_cost_the_editor_its_unsaved_work() {
    let home = Home::new();
    let mut player = under_way(&home, "muncher", "");
    let edited = player.keys("f5 escape y enter enter e 4").game();
    assert_eq!(edited["changed"], true);
    assert_eq!(player.keys("f9 escape y e").game(), edited);

    assert_eq!(player.keys("f9").screen(), "game");
    player.finish();
    let mut player = home.play("run muncher");
    assert_eq!(player.screen(), "game");
    player.keys("escape y").finish();
    assert_eq!(home.play("run muncher").game(), edited);
}

#[test]
fn each_of_four_slots_keeps_its_own_game() {
    let mut player = under_way(&Home::new(), "bermuda", "--seed 1");
    let saved = [1, 2, 3, 4].map(|slot| {
        player.run(&format!("click right cell {slot} 7")).keys("f10").choose(&[
            "States",
            &format!("Slot {slot}"),
            "Save",
        ]);
        position(&mut player)
    });
    assert!(!player.keys("f10 s").text().contains("Empty"));
    for slot in [3, 1, 4, 2] {
        assert_eq!(position(player.keys(&format!("{slot} l"))), saved[slot - 1]);
        player.keys("f10 s");
    }
}

#[test]
fn a_damaged_state_or_another_games_is_refused_and_the_game_goes_on() {
    let home = Home::new();
    under_way(&home, "macbox", "").keys("f5").finish();
    let other = fs::read(home.path("states/macbox.1")).unwrap();
    let mut player = under_way(&home, "bermuda", "");
    let before = position(&mut player);
    for (contents, cause) in [
        (&other[..], "it is a state of macbox"),
        (&other[..99], "it is cut short"),
        (b"hello", "it is no saved state"),
    ] {
        home.write("states/bermuda.1", contents);
        assert_eq!(position(player.keys("f9").sees("Slot 1 cannot be loaded")), before);
        assert!(player.errors().contains(cause), "{}", player.errors());
    }
    assert_eq!(player.state()["ranked"], true);
}

#[test]
fn mr_muncher_rewinds_a_whole_minute_and_is_unranked_by_it() {
    // At this speed no ghost ends the game within the minute.
    let mut player = under_way(&Home::new(), "muncher", "--seed 1 --set speed=12000");
    let minute_ago = player.game();
    assert_ne!(player.run("key right; wait 3598").game(), minute_ago);
    player.run("down f7; wait 1790");
    let passes_it = (0..20).any(|_| player.run("wait 1").game() == minute_ago);
    assert!(passes_it);
    assert_eq!(player.state()["ranked"], false);
}

#[test]
fn every_puzzle_undoes_and_redoes_and_a_telling_move_taken_back_unranks() {
    for puzzle in PUZZLES {
        let mut player = under_way(&Home::new(), puzzle, "--seed 2");
        let played = position(&mut player);
        assert_ne!(position(player.keys("ctrl+z")), played, "{puzzle}");
        assert_eq!(position(player.keys("ctrl+y").run("settle")), played, "{puzzle}");
        assert_ne!(position(player.keys("f7")), played, "{puzzle}");
        assert_eq!(player.text().contains("Unranked"), puzzle != "multipuzzle", "{puzzle}");
    }
}

#[test]
fn a_friend_who_types_the_code_gets_the_same_layout_as_a_restart() {
    for puzzle in PUZZLES {
        let mut player = under_way(&Home::new(), puzzle, "--seed 3");
        let code = player.game()["code"].as_str().unwrap().to_owned();
        player.choose(&["Game", "Game Code"]).sees(&code).keys("escape ctrl+r").run("settle");
        let mut friend = Home::new().play(&format!("run {puzzle} --seed 4"));
        friend.choose(&["Game", "Game Code"]).run("type 1234; key enter").sees("That is no code");
        friend.run(&format!("type {}; key enter; settle", code.to_lowercase()));
        assert_eq!(position(&mut friend), position(&mut player), "{puzzle}");
        assert_eq!([&friend.state()["ranked"], &player.state()["ranked"]], [false; 2], "{puzzle}");
    }
}

#[test]
fn states_of_version_1_still_load_and_resume() {
    for game in GAMES {
        let expected: Value =
            serde_json::from_slice(&fs::read(fixture(&format!("v1/{game}.json"))).unwrap())
                .unwrap();
        for (file, keys) in [("1", "f9"), ("resume", "")] {
            let home = Home::new();
            home.write(
                &format!("states/{game}.{file}"),
                fs::read(fixture(&format!("v1/{game}.state"))).unwrap(),
            );
            let mut player = home.play(&format!("run {game}"));
            let loaded = player.keys(keys).game();
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&loaded[field], value, "{game}: {field}");
            }
            assert_eq!(player.finish(), "");
        }
    }
}
