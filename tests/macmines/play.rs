use super::common::Home;
use super::*;

#[test]
fn difficult_is_won_by_clicks_but_only_once_every_mine_is_marked() {
    let mut player = start("--seed 1 --set level=difficult --set craters=true");
    uncover_all(&mut player);
    let game = player.sees("Mark them").game();
    assert_eq!(rows(&game).concat().matches(['#', 'F']).count(), 99);
    assert_eq!(game["status"], "playing");
    mark_all(&mut player);
    assert_eq!(player.sees("You win!").game()["status"], "won");
}

#[test]
fn a_mine_loses_and_the_play_button_deals_again() {
    let mut player = start(THREE_MINES);
    let game = player.run("click right cell 1 0; click left cell 0 0; settle").sees("Boom!").game();
    assert_eq!((&game["status"], &*rows(&game)[0]), (&"lost".into(), "*F*#####"));
    let game = player.run("click left 188 38").game();
    assert_eq!((&game["status"], &*rows(&game)[0]), (&"ready".into(), "########"));
}

#[test]
fn the_timer_starts_with_the_first_square_and_stops_behind_a_cover() {
    let mut player = start(THREE_MINES);
    assert_eq!(player.run("wait 20").game()["ticks"], 0);
    let (mut other, opening) = (start("--set layout=0,0;5,5;7,7"), "click left cell 1 1; wait 20");
    assert!(player.run(opening).game()["ticks"].as_u64() >= Some(20));
    other.run(opening);
    for (stop, go_on) in [("key p", "click left cell 4 4"), ("key f2", "key escape")] {
        let stopped = player.run(stop).game();
        assert_eq!(player.run("wait 20").game(), stopped);
        assert_eq!(stopped["status"], "paused");
        other.run(stop).run("wait 20");
        assert!(player.screenshot() == other.screenshot(), "the numbers show through");
        other.run(go_on);
        let going = player.run(go_on).game();
        assert_eq!((&going["status"], &going["cells"]), (&"playing".into(), &stopped["cells"]));
    }
}

#[test]
fn a_super_click_shows_its_reach_while_held_then_marks_or_uncovers() {
    let mut player = start(THREE_MINES);
    player.run("click left cell 1 1");
    let idle = player.screenshot();
    assert!(player.run("press left cell 1 1").screenshot() != idle);
    assert!(player.run("release left cell 1 1").screenshot() == idle);
    player.run("click left cell 4 4; click left cell 3 1");
    assert_eq!(top_row(&mut player), "##F10000");
    assert_eq!(top_row(player.run("click left cell 2 1")), "#2F10000");
}

#[test]
fn the_keyboard_alone_plays() {
    let mut player = start(THREE_MINES);
    assert_eq!(top_row(player.keys("x right z right q")), "F2?#####");
    player.keys("x down down down z down down down down right right right right right x");
    assert_eq!(player.game()["status"], "won");
}

#[test]
fn a_moving_mine_gives_a_cue_and_withdraws_the_hint() {
    let mut player = start(&format!("--seed 2 {RESTLESS}"));
    let before = player.run("click left cell 0 0; key h; wait 40").game();
    assert!(before["hint"].is_object());
    let after = player.run("wait 30").sees("One moved!").game();
    let stayed =
        squares(&before["mines"]).into_iter().filter(|at| squares(&after["mines"]).contains(at));
    assert_eq!((stayed.count(), &after["hint"]), (34, &Value::Null));
}

#[test]
fn the_randomizer_moves_the_mines() {
    let mut player = start(&format!("--seed 1 --set randomizer=true {THREE_MINES}"));
    let before = player.run("click right cell 7 0").game();
    // A wall of marks keeps the flood from leaving the mines nowhere to go.
    for y in 0..8 {
        player.run(&format!("click right cell 4 {y}"));
    }
    let [x, y] = [0, 1].map(|axis| &before["randomizer"][axis]);
    let after = player.run(&format!("click left cell {x} {y}")).sees("All moved!").game();
    assert_ne!(after["mines"], before["mines"]);
}

#[test]
fn taking_back_a_mark_is_free_but_taking_back_a_square_unranks() {
    let mut player = start("--seed 3");
    let opened = player.run("click left cell 0 0").game();
    let [x, y] = squares(&opened["mines"])[0];
    let state = player.run(&format!("click right cell {x} {y}; wait 30; key ctrl+z")).state();
    assert_eq!((&state["game"]["cells"], &state["ranked"]), (&opened["cells"], &true.into()));
    assert!(state["game"]["ticks"].as_u64() > Some(30));
    let state = player.run(&format!("click left cell {x} {y}; key ctrl+z")).state();
    assert_eq!((&state["game"]["status"], &state["ranked"]), (&"playing".into(), &false.into()));
    assert_eq!(player.keys("ctrl+y").game()["status"], "lost");
}

#[test]
fn a_restart_and_a_friends_code_open_the_same_field() {
    let mut player = start("--seed 4 --set level=intermediate --set craters=true");
    let opened = player.run("click left cell 9 9").game();
    let restarted = player.run("click right cell 0 0; click left cell 15 0; key ctrl+r").state();
    let mut friend = start("");
    friend.choose(&["Game", "Game Code..."]);
    let copied =
        friend.run(&format!("type {}", opened["code"].as_str().unwrap())).keys("enter").state();
    for state in [restarted, copied] {
        for field in ["mines", "craters", "cells"] {
            assert_eq!(state["game"][field], opened[field]);
        }
        assert_eq!(state["ranked"], false);
    }
}

#[test]
fn a_game_resumes_paused_and_ranked_but_a_lost_one_does_not_resume() {
    let home = Home::new();
    let mut player = start_in(&home, "");
    let left = player.run("click left cell 0 0; wait 20").game();
    player.finish();
    let mut player = start_in(&home, "");
    let state = player.sees("Paused").state();
    assert_eq!((&state["game"]["status"], &state["ranked"]), (&"paused".into(), &true.into()));
    assert_eq!(
        (&state["game"]["cells"], &state["game"]["ticks"]),
        (&left["cells"], &left["ticks"])
    );
    let [x, y] = squares(&left["mines"])[0];
    player.run(&format!("key p; click left cell {x} {y}")).sees("Boom!").kill();
    assert_eq!(start_in(&home, "").game()["status"], "ready");
}

#[test]
fn a_loaded_state_plays_on_exactly() {
    let mut player = start(&format!("--seed 5 {RESTLESS}"));
    player.run("click left cell 0 0; key h");
    let mut play_on = |key| player.keys(key).run("wait 130; key h; key z; key h").game();
    assert_eq!(play_on("f5"), play_on("f9"));
}

#[test]
fn the_help_has_the_manuals_topics() {
    let mut player = start("");
    player.choose(&["Help", "Index"]);
    for topic in ["Game Options", "Click Options", "Super-Click", "Skill Levels", "Best Times"] {
        player.sees(topic);
    }
}
