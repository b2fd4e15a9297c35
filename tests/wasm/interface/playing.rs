//! Input, the ROM's files, and what a game asks of the console.

use mode4::{Event, Memory, Setup};

use super::{module, put, showing, start};
use crate::Bench;

#[test]
fn an_action_is_pressed_once_and_held_for_as_long_as_its_key_or_button() {
    let numbers = ["(call $pressed 'b')", "(call $held 'b')", "(call $held 'a')"];
    let mut bench = start("", &showing(&numbers));
    let seen = ["down z", "wait 1", "up z", "pad-down west"].map(|line| bench.words(line));
    assert_eq!(seen, ["1 1 0", "0 1 0", "0 0 0", "0 0 1"]);
}

#[test]
fn a_remapped_key_works_and_is_named() {
    let update = "(call $text #7000 (call $key_label 'a' #7000 #20) #0 #50 #0 #15)".to_owned()
        + &showing(&["(call $held 'a')"]);
    let memory = Memory::default();
    put(&memory, "/toy", &module("", &update));
    let setup = Setup::new().run("/toy").set("keys.toy.a", "space");
    assert_eq!(Bench::start(&memory, setup).unwrap().words("down space"), "Space 1");
}

#[test]
fn the_pointer_its_buttons_and_the_wheel_arrive() {
    let names = ["pointer_x", "pointer_y", "buttons_held", "buttons_pressed", "wheel"];
    let calls = names.map(|name| format!("(call ${name})"));
    let mut bench = start("", &showing(&calls.each_ref().map(String::as_str)));
    let click =
        mode4::Click::new(mode4::Button::Right, mode4::Point::new(7, 8), Default::default());
    for event in [Event::Press(click), Event::Wheel(2), Event::Wheel(1)] {
        bench.console.event(event);
    }
    assert_eq!([bench.words("wait 1"), bench.words("wait 1")], ["7 8 2 2 3", "7 8 2 0 0"]);
    bench.console.event(Event::Release(click));
    assert_eq!(bench.words("wait 1"), "7 8 0 0 0");
}

#[test]
fn typed_characters_come_in_order_and_a_pause_is_told_once() {
    let mut bench = start(
        "",
        &showing(&["(call $typed)", "(call $typed)", "(call $typed)", "(call $was_paused)"]),
    );
    for letter in ['H', 'é'] {
        let press = mode4::KeyPress::new(mode4::Key::Other, Some(letter), Default::default());
        bench.console.event(Event::KeyDown(press));
    }
    bench.console.event(Event::FocusLost);
    assert_eq!([bench.words("wait 1"), bench.words("wait 1")], ["72 233 0 1", "0 0 0 0"]);
}

#[test]
fn ticks_count_from_one_and_a_seed_repeats_the_random_numbers() {
    let memory = Memory::default();
    let numbers = ["(call $ticks)", "(call $random #0)", "(call $random #999999999)"];
    put(&memory, "/toy", &module("", &showing(&numbers)));
    let two_updates = |seed| {
        let mut bench = Bench::start(&memory, Setup::new().run("/toy").seed(seed)).unwrap();
        [bench.words("wait 1"), bench.words("wait 1")]
    };
    let [first, second] = two_updates(1);
    assert!(first.starts_with("1 0 ") && second.starts_with("2 0 ") && first[4..] != second[4..]);
    assert!(two_updates(1)[0] == first && two_updates(2)[0] != first);
}

#[test]
fn a_file_is_copied_as_far_as_it_fits_and_only_from_the_rom() {
    let numbers = ["(call $file 'a' #7000 #4)", "(i32.eq (call $file '../toy/a' #7000 #9) #-1)"];
    let mut bench = start("", &(showing(&numbers) + "(call $log #7000 #5)"));
    assert_eq!([bench.words("wait 1"), bench.log()], ["5 1", "toy: Hell"]);
}

#[test]
fn sounds_fades_scrolls_and_notices_follow_the_update() {
    let on_key = |call: &str| start("", &format!("(if (call $pressed 'a') (then {call}))"));
    let mut bench = on_key("(call $play 'a')");
    let is_loud = |bench: &Bench| bench.console.samples().iter().any(|&level| level != 0);
    bench.run("wait 1");
    assert!(!is_loud(&bench));
    bench.run("down x");
    assert!(is_loud(&bench));
    for (call, kind) in [("(call $fade)", "fade"), ("(call $scroll #1)", "scroll")] {
        assert!(on_key(call).run("down x")["transition"].to_string().contains(kind));
    }
    assert_eq!(on_key("(call $notify 'Well done')").words("down x"), "Well done");
}

#[test]
fn a_question_holds_the_game_until_its_answer_and_yes_may_leave() {
    let update = "(if (call $pressed 'a') (then (call $ask 'Leave?')))
        (if (i32.eqz (call $answer)) (then (call $log 'no')))
        (if (i32.eq (call $answer) #1) (then (call $exit) (call $begin_game)))";
    let mut bench = start("", update);
    let asking = bench.run("key x; wait 5");
    assert!(asking["screen"] == "confirm" && asking["game"]["updates"] == 1);
    bench.run("key n; wait 5");
    assert_eq!(bench.log(), "toy: no");
    assert!(!bench.console.has_quit());
    bench.run("key x; key y");
    assert!(bench.console.has_quit());
}
