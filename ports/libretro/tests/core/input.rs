//! Each device does in the core what it does on a console of the tests' own.

use mode4::{Button, Console, Event, PadButton, PadInput, Point, Setup, Stick, Touch};
use serde_json::Value;

use crate::{Folder, console, frame, run_on, seeded};

fn frame_of(console: &mut Console, commands: &str) -> Value {
    frame(run_on(console, &format!("{commands}; hash")).last().unwrap())
}

fn frame_in_core(cartridge: &str, commands: &str) -> Value {
    Folder::new().run(&format!("{}; {commands}; hash", seeded(cartridge))).frames().remove(0)
}

/// Does `command` with each of `words`, and takes a hash after each.
fn each(command: &str, words: &str) -> String {
    Vec::from_iter(words.split(' ').map(|word| format!("{command} {word}; hash"))).join("; ")
}

/// MultiPuzzle's requester in a console, and the commands that bring the core to the same.
fn requester(pictures: &Folder) -> (Console, String) {
    pictures.write_picture("cat.png");
    let (picture, open) = (pictures.path("cat.png"), "wait 2; key ctrl+o");
    let mut console = console(Setup::new().open(&picture));
    run_on(&mut console, open);
    (console, format!("{} {}; {open}", seeded("shelf"), picture.display()))
}

#[test]
fn every_button_of_either_pad_is_the_one_in_its_place() {
    let script = each("pad", "right down south left up west l r north start east select east");
    let told = Folder::new().run(&format!("{}; {script}", seeded("bermuda")));
    assert_eq!(told.hashes(), run_on(&mut console(Setup::new().run("bermuda")), &script));

    let mut console = console(Setup::new().run("bermuda"));
    let before = frame_of(&mut console, "wait 1");
    console.pad(1, PadInput::Button(PadButton::Select, true));
    let after = frame_of(&mut console, "wait 1");
    assert_ne!(before, after);
    assert_eq!(frame_in_core("bermuda", "wait 1; port 1; pad-down select"), after);
    let told = Folder::new().run("load");
    for button in ["0 select System menu", "1 start Game menu", "1 east Back"] {
        assert!(told.all("button").contains(&button), "{told:?}");
    }
}

#[test]
fn the_left_stick_steers_and_the_right_one_points() {
    let mut console = console(Setup::new().run("bermuda"));
    console.pad(0, PadInput::Stick(Stick::Left, [0.0, 0.75]));
    run_on(&mut console, "wait 30");
    console.pad(0, PadInput::Stick(Stick::Left, [0.0, 0.0]));
    console.pad(0, PadInput::Stick(Stick::Right, [-0.5, 0.25]));
    let commands = "stick 0 0 24576; wait 30; stick 0 0 0; stick 1 -16384 8192; wait 20";
    assert_eq!(frame_in_core("bermuda", commands), frame_of(&mut console, "wait 20"));
}

#[test]
fn the_named_keys_and_the_keypad_arrive() {
    let pictures = Folder::new();
    let (mut console, start) = requester(&pictures);
    let editing = "x shift+y kp7 space z home delete end backspace left right tab escape";
    let script = each("key", &format!("{editing} f3 pagedown pageup down up escape enter"));
    let hashes = run_on(&mut console, &script);
    let wanted = Vec::from_iter(hashes.iter().map(|hash| frame(hash)));
    assert_eq!(Folder::new().run(&format!("{start}; {script}")).frames(), wanted);
}

#[test]
fn a_character_is_typed_once_whether_it_comes_with_its_key_after_it_or_alone() {
    let with_its_key = "event 1 113 97; event 0 113 0";
    let after_its_key = "event 1 119 0; event 1 0 122; event 0 119 0";
    let alone = "event 1 0 233";
    let pictures = Folder::new();
    let (mut console, start) = requester(&pictures);
    let wanted = frame_of(&mut console, "type azé");
    assert!(run_on(&mut console, "state")[0].contains("azé"));
    let commands =
        format!("{start}; {with_its_key}; {after_its_key}; wait 4; {alone}; wait 2; hash");
    assert_eq!(Folder::new().run(&commands).frames(), [wanted]);
}

#[test]
fn a_mouse_that_tells_only_how_far_it_has_rolled_points_and_scrolls() {
    let mut console = console(Setup::new().run("bermuda"));
    let pointed = frame_of(&mut console, "wait 1; move 319 199; move 12 4");
    assert_eq!(frame_in_core("bermuda", "wait 1; roll 900 900; roll -307 -195"), pointed);

    let before = frame_of(&mut console, "key f3");
    console.event(Event::Wheel(1));
    let scrolled = frame_of(&mut console, "wait 1");
    assert_ne!(before, scrolled);
    assert_eq!(frame_in_core("bermuda", "wait 1; move 12 4; key f3; wheel 1"), scrolled);
}

#[test]
fn the_mouse_is_drawn_while_it_is_in_use() {
    let commands = "wait 1; hash; move 319 199; hash; move 300 100; hash; key insert; hash";
    let run = |options| Folder::new().run(&format!("{}; {options}; {commands}", seeded("bermuda")));
    let (bare, drawn) = (run("").frames(), run("option mode4_pointer on").frames());
    let differs = [0, 2, 3].map(|step| bare[step] != drawn[step]);
    assert_eq!(differs, [false, true, false]);
}

#[test]
fn a_finger_taps_presses_long_and_slides() {
    let mut console = console(Setup::new().run("bermuda"));
    let untouched = frame_of(&mut crate::console(Setup::new().run("bermuda")), "wait 44");
    let down = |x, y| Touch::Down { at: Point::new(x, y), button: Button::Left, width: 20 };
    let steps = [
        (down(60, 80), 1),
        (Touch::Move(Point::new(80, 100)), 1),
        (Touch::Up, 1),
        (down(100, 60), 40),
        (Touch::Up, 1),
    ];
    for (touch, ticks) in steps {
        console.touch(touch);
        run_on(&mut console, &format!("wait {ticks}"));
    }
    let touched = frame_of(&mut console, "");
    assert_ne!(touched, untouched);
    let commands = "touch 60 80; touch 80 100; lift; touch 100 60; wait 39; lift";
    assert_eq!(frame_in_core("bermuda", commands), touched);
}
