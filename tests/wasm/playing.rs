//! Bringing a WASM-4 game to the console, and its pads, mouse and log.

use std::collections::BTreeSet;

use mode4::{Event, Key, KeyPress, Modifiers, PadButton, PadInput};
use serde_json::json;

use crate::common::Home;
use crate::{Bench, FIRST_PALETTE, calls, game, module};

fn idle() -> Vec<u8> {
    game("", "")
}

#[test]
fn the_starts_run_once_in_order_and_each_tick_is_an_update() {
    let says = |name: &str, at: u32| format!("(func ${name} {})", calls(&format!("trace {at}")));
    let fields = format!(
        r#"(data (i32.const 7000) "a\00b\00c\00d\00") {} {} {} {} (start $a)
           (export "update" (func $d)) (export "start" (func $c)) (export "_initialize" (func $b))"#,
        says("a", 7000),
        says("b", 7002),
        says("c", 7004),
        says("d", 7006)
    );
    let mut bench = Bench::new(&module(&fields));
    assert_eq!(bench.run("wait 2")["game"]["updates"], 2);
    assert_eq!(bench.log(), "game: a\ngame: b\ngame: c\ngame: d\ngame: d");
}

#[test]
fn keys_and_four_pads_reach_their_own_registers() {
    let mut bench = Bench::new(&idle());
    assert_eq!(bench.run("down x; down left; down e")["game"]["pads"], json!([17, 64, 0, 0]));
    assert_eq!(
        bench.run("up x; up left; up e; down z; down kp6")["game"]["pads"],
        json!([2, 0, 32, 0])
    );
    bench.run("up z; up kp6");
    let buttons = [PadButton::South, PadButton::West, PadButton::Up, PadButton::Down];
    for (pad, button) in buttons.into_iter().enumerate() {
        bench.console.pad(pad, PadInput::Button(button, true));
    }
    assert_eq!(bench.run("wait 1")["game"]["pads"], json!([1, 2, 64, 128]));
}

#[test]
fn a_press_shorter_than_a_tick_is_seen_once() {
    let mut bench = Bench::new(&idle());
    bench.console.event(Event::KeyDown(KeyPress::new(Key::Up, None, Modifiers::default())));
    bench.console.event(Event::KeyUp(Key::Up));
    assert_eq!(bench.run("wait 1")["game"]["pads"][0], 64);
    assert_eq!(bench.run("wait 1")["game"]["pads"][0], 0);
}

#[test]
fn a_remapped_key_works_and_is_shown_beside_the_picture() {
    let memory = Bench::new(&idle()).memory;
    let setup = mode4::Setup::new().run("/game.wasm").set("keys.wasm4.x", "j");
    let state = Bench::start(&memory, setup).unwrap().run("down j");
    assert_eq!(state["game"]["pads"][0], 1);
    let text = state["text"].as_array().unwrap();
    assert!(["J", "Arrows", "Game"].iter().all(|words| text.contains(&json!(words))), "{text:?}");
}

#[test]
fn the_mouse_counts_from_the_pictures_corner() {
    let update = "(i32.store (i32.const 8000) (i32.load16_s (i32.const 0x1a)))
        (i32.store (i32.const 8004) (i32.load16_s (i32.const 0x1c)))
        (i32.store (i32.const 8008) (i32.load8_u (i32.const 0x1e)))
        (call $tracef (i32.const 7000) (i32.const 8000))";
    let mut bench = Bench::new(&game(r#"(data (i32.const 7000) "%d %d %d")"#, update));
    bench.run("wait 1; click right 90 25; move 0 0");
    assert_eq!(bench.log(), "game: 32767 32767 0\ngame: 10 5 2\ngame: 10 5 0\ngame: -80 -20 0");
}

#[test]
fn traces_reach_the_log_as_plain_text() {
    let data = r#"(data (i32.const 7000) "\c3\a9\1b[2J\00") (data (i32.const 7010) "\3a\04")
        (data (i32.const 7020) "%c %d %x %f %s 9%%")
        (data (i32.const 8000) "A\00\00\00" "\fe\ff\ff\ff" "\ff\00\00\00" "\00\00\00\00"
            "\00\00\00\00\00\00\f8\3f" "\5b\1b\00\00")"#;
    let update = calls("trace 7000; traceUtf8 7000 2; traceUtf16 7010 2; tracef 7020 8000");
    let mut bench = Bench::new(&game(data, &update));
    bench.run("wait 1");
    assert_eq!(bench.log(), "game: é [2J\ngame: é\ngame: к\ngame: A -2 ff 1.5 [2J 9%");
}

#[test]
fn an_opened_game_goes_on_the_shelf_once_with_a_label_of_its_picture() {
    let home = Home::new();
    home.write("far/tiny-dot.wasm", game("", &calls("colours 0x42; oval 40 40 80 80")));
    for _ in 0..2 {
        let mut player = home.play("far/tiny-dot.wasm");
        assert_eq!(player.run("wait 1").state()["cartridge"], "wasm4");
        player.keys("escape b").run("settle").keys("end").sees("Tiny Dot").sees("WASM-4");
        assert_eq!(player.game()["cartridges"].as_array().unwrap()[6..], ["tiny-dot"]);
        let colours = BTreeSet::from_iter(player.screenshot().pixels().map(|pixel| pixel.0));
        assert!(colours.contains(&FIRST_PALETTE[0]) && colours.contains(&FIRST_PALETTE[1]));
        assert_eq!(player.keys("enter").run("settle").state()["cartridge"], "wasm4");
        assert_eq!(player.finish(), "");
    }
}

#[test]
fn the_shelf_tells_which_game_is_waiting() {
    let home = Home::new();
    home.write("roms/played.wasm", idle());
    home.write("roms/unplayed.wasm", game("", "(nop)"));
    home.play("run played").run("wait 20").finish();
    let mut player = home.play("");
    let waiting = ["end", "left"].map(|key| player.keys(key).game()["waiting"].take());
    assert_eq!(waiting, [false, true]);
}

#[test]
fn a_drop_goes_by_content_and_never_replaces_its_namesake() {
    let home = Home::new();
    home.write("roms/cart.wasm", idle());
    home.write("cart.bin", game("", "nop"));
    let mut player = home.play("");
    assert_eq!(player.run("drop cart.bin; settle").state()["cartridge"], "wasm4");
    player.keys("escape b").run("settle");
    assert_eq!(player.game()["cartridges"].as_array().unwrap()[6..], ["cart 2", "cart"]);
    assert_eq!(std::fs::read(home.path("roms/cart.wasm")).unwrap(), idle());
}

#[test]
fn a_rom_gives_its_module_a_title_and_packs_into_one_file() {
    let home = Home::new();
    home.write("dot/rom.toml", "cartridge = 'dot'\ntitle = 'The Dot'");
    home.write("dot/cart.wasm", idle());
    std::fs::create_dir(home.path("roms")).unwrap();
    home.succeed("pack dot roms/dot.rom");
    assert!(home.succeed("list").contains("The Dot"));
    assert_eq!(home.play("run dot").run("wait 1").game()["title"], "The Dot");
}
