//! States, settings, scores and replays.

use mode4::{Memory, Setup, Storage};

use super::{module, put, rom, showing, start, start_in};
use crate::Bench;
use crate::common::{Home, fixture};

const SUM: &str = "(global $sum (mut i32) (i32.const 0))";

/// X adds one to the setting, Z ends the game and C begins another. The score is a sum of all that
/// a replay has to get right.
fn scorer() -> Vec<u8> {
    let update = "(global.set $sum (i32.add (global.get $sum) (i32.add
            (i32.add (call $random #9) (call $setting 'a'))
            (i32.add (call $best_score 'a') (call $buttons_held)))))
        (if (call $pressed 'a') (then (call $set_setting 'a' (i32.add (call $setting 'a') #1))))
        (if (call $pressed 'b') (then (call $finish_game 'a' (global.get $sum))))
        (if (call $pressed 'c') (then (global.set $sum #0) (call $begin_game)))";
    let numbers = ["(call $setting 'a')", "(call $best_score 'a')", "(global.get $sum)"];
    module(SUM, &(update.to_owned() + &showing(&numbers)))
}

fn figures(bench: &mut Bench, lines: &str) -> Vec<u32> {
    bench.words(lines).split(' ').take(3).map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_loaded_state_shows_at_once_and_plays_on_with_the_same_dice() {
    let mut bench = start_in(&Memory::default(), "/toy", &scorer()).unwrap();
    let saved = bench.words("wait 5");
    let state = bench.console.save();
    let later = bench.words("wait 20");
    bench.console.load(&state).unwrap();
    assert_eq!(bench.words("wait 20"), later);
    assert!(bench.words("down f7; wait 30") != later && saved != later);
    bench.run("up f7");
    bench.console.load(&state).unwrap();
    bench.console.event(mode4::Event::FocusLost);
    assert!(bench.words("down f10").starts_with(&saved));
}

#[test]
fn memory_that_has_grown_shrinks_back_with_a_state() {
    let update = "(if (call $pressed 'a') (then (drop (memory.grow #31))))".to_owned()
        + &showing(&["(memory.size)"]);
    let mut bench = start("", &update);
    bench.run("wait 1");
    let small = bench.console.save();
    assert_eq!(bench.words("key x; key x"), "32");
    let large = bench.console.save();
    for (state, pages) in [(small, "1"), (large, "32")] {
        bench.console.load(&state).unwrap();
        assert_eq!(bench.words("wait 1"), pages);
    }
}

#[test]
fn a_game_is_resumed_until_it_is_over() {
    let memory = Memory::default();
    for (lines, ticks) in [("wait 5", 5), ("key z", 6), ("wait 1", 1)] {
        let mut bench = start_in(&memory, "/toy", &scorer()).unwrap();
        assert_eq!(bench.run(lines)["game"]["ticks"], ticks);
        bench.console.shut_down().unwrap();
    }
}

#[test]
fn a_setting_stays_in_its_range_outlasts_the_run_and_can_be_given() {
    let memory = Memory::default();
    let mut bench = start_in(&memory, "/toy", &scorer()).unwrap();
    assert_eq!(figures(&mut bench, "down x")[0], 4);
    assert_eq!(figures(&mut bench, &("up x".to_owned() + &"; key x".repeat(7)))[0], 9);
    bench.console.shut_down().unwrap();
    drop(bench);
    for (setup, value) in [(Setup::new(), 9), (Setup::new().set("a", "2"), 2)] {
        let mut bench = Bench::start(&memory, setup.run("/toy")).unwrap();
        assert_eq!(figures(&mut bench, "wait 1")[0], value);
    }
}

#[test]
fn another_rom_with_the_same_id_has_its_own_settings_and_scores() {
    let memory = Memory::default();
    let mut bench = start_in(&memory, "/toy", &scorer()).unwrap();
    let own = figures(&mut bench, "key x; key z; settle; key enter; key escape; wait 1");
    assert!(own[0] == 4 && own[1] > 0, "{own:?}");
    bench.console.shut_down().unwrap();
    let mut other = start_in(&memory, "/other/toy", &scorer()).unwrap();
    assert_eq!(figures(&mut other, "wait 1")[..2], [3, 0]);

    // A new version in the same place keeps them.
    put(&memory, "/toy", &module("", &showing(&["(call $setting 'a')", "(call $best_score 'a')"])));
    let mut newer = Bench::start(&memory, Setup::new().run("/toy")).unwrap();
    assert_eq!(figures(&mut newer, "wait 1"), own[..2]);
}

#[test]
fn a_game_scores_once_and_a_rewound_one_never() {
    let mut bench = start_in(&Memory::default(), "/toy", &scorer()).unwrap();
    let state = bench.run("wait 9; key f7; key z; key z");
    assert!(state["screen"] == "game" && state["game"]["over"] == true);
    assert!(bench.words("key c; key z; settle").contains("Lowest of all"));
    let folder = format!("replays/{}", Storage::list(&bench.memory, "replays")[0]);
    assert_eq!(Storage::list(&bench.memory, &folder).len(), 2);
}

#[test]
fn a_replay_proves_its_score_on_a_console_with_other_settings_and_scores() {
    let home = Home::new();
    rom(&scorer()).iter().for_each(|(name, file)| home.write(&format!("toy/{name}"), file));
    let mut player = home.play("run toy --set keys.toy.b=q");
    player.run("wait 9; key q; settle").keys("enter escape c x").run("click left 5 5; down q");
    let score = player.state()["text"][2].as_str().map(str::to_owned);
    player.finish();
    let folder = format!("replays/{}", home.list("replays")[0]);

    let friend = Home::new();
    friend.copy_in(&home.path("toy"), "roms/gift");
    friend.copy_in(&home.path(&folder), "sent");
    let verdict = friend.succeed(&format!("verify sent/{}", home.list(&folder)[1]));
    assert!(verdict.contains(&format!(r#""score":{},"ranked":true"#, score.unwrap())), "{verdict}");
}

#[test]
fn the_first_versions_rom_and_replay_still_give_their_score() {
    let home = Home::new();
    home.copy_in(&fixture("interface-1"), "roms");
    let verdict = home.succeed("verify roms/bricks.replay");
    assert!(verdict.contains(r#""score":100,"#), "{verdict}");
}
