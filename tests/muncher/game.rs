use serde_json::json;

use super::*;

/// A corridor that runs right round the board, and a pellet out of its way.
const RING: &str = "#######################\nP\n#.#####################\n###\n";

fn pixels_in_a_second(player: &mut Player) -> i64 {
    let mut x = || player.run("wait 6").game()["player"][0].as_i64().unwrap();
    let places: Vec<_> = (0..=10).map(|_| x()).collect();
    places.windows(2).map(|pair| (pair[1] - pair[0]).rem_euclid(230)).sum()
}

#[test]
fn arrows_and_the_keypad_steer_and_p_pauses() {
    let mut player = playing(&[RING], 1);
    assert_eq!(player.game()["player"], json!([0, 10]));
    assert!(player.keys("kp4").game()["player"][0].as_i64() > Some(220));
    assert_eq!(pixels_in_a_second(player.keys("right")), 60);
    assert_eq!(player.keys("p").sees("PAUSED").game()["status"], "paused");
    assert_eq!(pixels_in_a_second(&mut player), 0);
    assert_eq!(pixels_in_a_second(player.keys("p")), 60);
}

#[test]
fn speed_and_smoothness_are_typed_in_force_at_once_and_remembered() {
    let mut player = playing(&[RING], 1);
    assert_eq!(player.keys("right f1").screen(), "options");
    player.run("key g; type 2250; key enter; key m; key 3; key enter; key escape");
    assert_eq!(pixels_in_a_second(&mut player), 90);
    player.finish();

    let game = player.home.play("run muncher --set board=1").game();
    assert_eq!((&game["speed"], &game["smoothness"]), (&json!(2250), &json!(3)));
}

#[test]
fn an_option_out_of_range_is_refused_and_the_old_value_stays() {
    let mut player = playing(&[RING], 1);
    player.keys("f1");
    for typed in ["0", "32768", "100000", "-5", "fast"] {
        player.run(&format!("key g; type {typed}; key enter")).sees("from 1 to 32767");
    }
    player.keys("m 5 enter").sees("from 1 to 4").keys("g 7 escape g enter");
    let game = player.game();
    assert_eq!((&game["speed"], &game["smoothness"]), (&json!(1000), &json!(1)));
}

#[test]
fn s_switches_the_sound_off_and_it_stays_off() {
    let home = home_with(&[AMBUSH]);
    let is_heard_after = |keys| {
        let mut player = home.play("run muncher --set boards=set --set board=1 --wav out.wav");
        player.keys(keys).run("key right; wait 300").finish();
        common::samples(&home.path("out.wav")).iter().any(|&sample| sample != 0)
    };
    assert_eq!(["", "s", "", "s"].map(is_heard_after), [true, false, false, true]);
}

#[test]
fn a_cleared_board_leads_to_the_next_and_the_last_to_the_first() {
    let mut player = playing(&[SNACK, "", "#####\n#P..#\n#####"], 1);
    let mut next_round = || {
        wait_for(player.keys("right"), "cleared");
        wait_for(&mut player, "ready");
        let game = player.game();
        json!([game["round"], game["board"], game["score"]])
    };
    assert_eq!([next_round(), next_round()], [json!([2, 3, 10]), json!([3, 1, 30])]);
}

#[test]
fn a_two_player_game_runs_to_its_end_and_both_sign_the_top_ten() {
    let mut player = playing(&["#############\n#.P..      G.#\n#############"], 2);
    for (turn, way) in [(1, "right"), (2, "left")].repeat(3) {
        wait_for(&mut player, "playing");
        assert_eq!(player.keys(way).game()["turn"], turn);
        wait_for(&mut player, "dying");
    }
    wait_for(&mut player, "over");
    player.sees("GAME OVER").run("wait 130").sees("player 1").run("type Ann; key enter; key enter");
    player.sees("Ann").sees("player 2").run("type Bo; key enter; key enter");
    assert_eq!(player.screen(), "menu");
    player.keys("h").sees("1. Ann 20 60 1 2. Bo 10 60 1");
}

#[test]
fn escape_asks_first_and_the_score_is_still_entered_with_the_slowest_pace() {
    let mut player = at_the_menu(&Home::new(), "--seed 1");
    player.keys("p 1 left").run("wait 160").keys("escape").sees("End this game?");
    assert_eq!(player.keys("n").game()["status"], "playing");
    player
        .run("key f1; key g; type 2250; key enter; key escape; wait 2")
        .keys("f1 g 1 enter escape");
    let score = player.keys("escape").game()["score"].take();
    assert_eq!(player.keys("y").screen(), "name");
    player
        .run("type Cy; key enter; key enter; key h")
        .sees("Built-in")
        .sees(&format!("Cy {score} 30"));
}

#[test]
fn own_boards_have_a_top_ten_apart_and_practice_has_none() {
    let mut player = playing(&[AMBUSH], 1);
    assert_eq!(player.state()["ranked"], false);
    player
        .sees("Own boards")
        .run("key right; wait 12")
        .keys("escape y enter enter h")
        .sees("1. Player 10");
    player
        .keys("escape p r enter right")
        .run("wait 140")
        .keys("escape y h")
        .sees("10 60 1 2. -")
        .finish();
    at_the_menu(&player.home, "").keys("h").sees("1. - 2. -");
}

#[test]
fn a_remapped_key_steers() {
    let mut player = home_with(&[RING])
        .play("run muncher --set boards=set --set board=1 --set keys.muncher.right=d");
    assert_eq!(pixels_in_a_second(player.run("key right; wait 130")), 0);
    assert_eq!(pixels_in_a_second(player.keys("d")), 60);
}
