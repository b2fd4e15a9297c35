use super::*;

const WANDER: &str = "key left; wait 40; key up; wait 40; key right; wait 70; key down; wait 50";

#[test]
fn a_game_resumes_paused_and_still_ranked() {
    let mut player = at_the_menu(&Home::new(), "");
    let mut before = player.keys("p 2 left").run("wait 150").game();
    player.finish();

    let mut player = player.home.play(QUICK);
    before["status"] = "paused".into();
    assert_eq!(player.run("wait 30").game(), before);
    assert_eq!(player.state()["ranked"], true);
    player.keys("p escape y enter enter").finish();
    assert_eq!(player.home.play(QUICK).screen(), "title");
}

#[test]
fn unsaved_editor_work_survives_quitting_even_during_a_test_game() {
    for last_keys in ["", "t"] {
        let mut player = at_the_menu(&Home::new(), "");
        let before = player.run("key e; settle").keys("pagedown down right 5 down 5").game();
        player.keys(last_keys).finish();

        let mut player = player.home.play(QUICK);
        assert_eq!(player.keys(if last_keys.is_empty() { "" } else { "escape" }).game(), before);
        assert_eq!(before["changed"], true);
    }
}

#[test]
fn a_loaded_state_plays_on_exactly() {
    let mut player = common::play("run muncher --set board=41 --seed 7");
    let first = player.run("wait 130; key f5").run(WANDER).game();
    assert_eq!(player.keys("f9").run(WANDER).game(), first);
}

#[test]
fn rewinding_takes_a_death_back_and_unranks_the_game() {
    let mut player = playing(&[AMBUSH], 1);
    wait_for(player.keys("right"), "dying");
    let state = player.run("down f7; wait 10; up f7").state();
    assert_eq!((&state["game"]["lives"], &state["ranked"]), (&3.into(), &false.into()));
}
