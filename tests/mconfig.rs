//! MCONFIG, and the fades and scrolls that it tunes.

mod common;

use common::{Home, Player, play};

/// Runs `commands`, and counts the ticks of each stretch of the transition that follows.
fn transitions(player: &mut Player, commands: &str) -> Vec<(String, u64)> {
    let mut stretches: Vec<(String, u64)> = Vec::new();
    player.run(commands);
    loop {
        let transition = player.state()["transition"].take();
        let Some(kind) = transition["kind"].as_str() else { return stretches };
        match stretches.last_mut() {
            Some((_, ticks)) if transition["tick"] != 1 => *ticks += 1,
            _ => stretches.push((kind.to_owned(), 1)),
        }
        player.run("wait 1");
    }
}

fn fade(ticks: u64) -> Vec<(String, u64)> {
    vec![("fade".to_owned(), ticks); 2]
}

#[test]
fn a_fade_lasts_as_long_as_its_speed_says_at_both_ends_of_the_range() {
    for (speed, ticks) in [(0, 1), (1000, 21), (32767, 656)] {
        let mut player = play("config");
        player.keys("1 enter 1 enter").run(&format!("type {speed}")).keys("enter 2");
        player.sees(&format!("Fade speed: {speed}"));
        assert_eq!(transitions(&mut player, "down enter"), fade(ticks));
        assert_eq!(player.run("settle").screen(), "fades");
    }
}

#[test]
fn a_scroll_lasts_as_long_as_its_speed_says_at_both_ends_of_the_range() {
    for (speed, ticks) in [(0, None), (1, Some(12)), (255, Some(3060))] {
        let mut player = play("config");
        player.keys("2 enter 1 enter").run(&format!("type {speed}")).keys("enter 2");
        assert_eq!(
            transitions(&mut player, "down enter"),
            Vec::from_iter(ticks.map(|ticks| ("scroll".to_owned(), ticks)))
        );
        assert_eq!(player.run("settle").screen(), "question");
    }
}

#[test]
fn the_answer_to_the_scroll_test_switches_scrolling_and_the_test_scrolls_even_while_it_is_off() {
    let mut player = play("config");
    player.keys("2 enter 2 enter").run("settle");
    assert_eq!(transitions(&mut player, "down n"), fade(21));
    player.run("settle").sees("Scrolling: OFF");
    assert_eq!(transitions(&mut player, "key 2; down enter"), [("scroll".to_owned(), 36)]);
    player.run("settle").choose(&["Yes"]).sees("Scrolling: ON");
}

#[test]
fn a_speed_out_of_range_is_refused_with_the_range_and_the_old_one_stays() {
    let mut player = play("config");
    for wrong in ["32768", "-1", "fast"] {
        player
            .choose(&["Screen fades", "Set the fade speed"])
            .run(&format!("type {wrong}; key enter"));
        player.sees("from 0 to 32767").sees("Fade speed: 1000").keys("9 enter");
    }
    player.keys("2 enter 1 enter 2 5 6 enter").sees("from 0 to 255").sees("Scroll speed: 3");
    player.keys("7 enter").sees("Type 1, 2 or 9.");
}

#[test]
fn the_consoles_next_fade_obeys_and_so_does_the_next_run() {
    let home = Home::new();
    let mut player = home.play("");
    player.choose(&["MCONFIG"]).run("settle").keys("1 enter 1 enter 2 0 0 enter 9 enter 9");
    assert_eq!(transitions(&mut player, "down enter"), [("scroll".to_owned(), 36)]);
    assert_eq!(transitions(&mut player, "down enter"), fade(5));
    player.finish();
    let mut alone = home.play_with(&mut home.command_of(env!("CARGO_BIN_EXE_mconfig")));
    alone.sees("Fade: 200").keys("9 enter").finish();
}

#[test]
fn with_scrolling_off_the_way_back_to_the_shelf_is_a_fade() {
    let mut player = play("config --set effects.scrolling=false");
    assert_eq!(transitions(player.keys("f10"), "down b"), fade(21));
}

#[test]
fn a_key_or_a_click_skips_a_transition_and_does_nothing_else() {
    for skip in ["key 9", "click left \"Exit\""] {
        let mut player = play("");
        let state = player.choose(&["MCONFIG"]).run(skip).keys("enter").state();
        assert_eq!((&state["cartridge"], &state["screen"]), (&"mconfig".into(), &"main".into()));
        assert!(state["transition"].is_null());
    }
}
