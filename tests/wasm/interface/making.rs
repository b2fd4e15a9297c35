//! `new`, `run --watch` and `pack`, with no compiler. tests/sdk.rs has the real ones.

use super::module;
use crate::common::Home;
use crate::limits::assert_says;

fn saying(word: &str) -> Vec<u8> {
    module("", &format!("(call $text '{word}' #0 #0 #0 #15) (drop (call $held 'left'))"))
}

#[test]
fn a_starter_is_named_for_its_folder_and_replaces_nothing() {
    let home = Home::new();
    assert_says(&home.succeed("new Été_2 --language c"), "make");
    assert_says(&home.read("Été_2/rom.toml"), "cartridge = \"ete-2\"\ntitle = \"Ete 2\"");
    assert_says(&home.refusal("new Été_2"), "not empty");
    assert_says(&home.succeed("new muncher"), "cargo build --release");
    assert_says(&home.read("muncher/rom.toml"), "\"my-muncher\"");
    assert_says(&home.refusal("run ./muncher --headless"), "has not been built");
}

#[test]
fn a_pack_has_the_built_code_and_none_of_the_sources_and_plays_unpacked_too() {
    let home = Home::new();
    home.succeed("new toy --language c");
    home.write("toy/build/game.wasm", saying("One"));
    home.succeed("pack toy toy.rom");
    home.succeed("unpack toy.rom again");
    assert_eq!(home.list("again"), ["game.wasm", "label.png", "rom.toml", "sounds", "sprites.png"]);
    for arguments in ["toy.rom", "run again"] {
        home.play(arguments).run("wait 1").sees("One");
    }
}

#[test]
fn the_code_cannot_come_from_outside_the_folder() {
    let home = Home::new();
    home.write("game.wasm", saying("One"));
    home.write("toy/rom.toml", "cartridge = 'toy'\nbuild.code = '../game.wasm'");
    assert_says(&home.refusal("pack toy toy.rom"), "build.code must be a path inside");
}

#[test]
fn a_watched_rom_starts_afresh_on_each_change_and_outlasts_bad_ones() {
    let home = Home::new();
    home.succeed("new toy --language c");
    home.write("toy/build/game.wasm", saying("One"));
    let mut player = home.play("run toy --watch");
    player.run("wait 1").sees("One");
    home.write("toy/src/main.c", "no part of the ROM");
    assert_eq!(player.run("wait 39").game()["ticks"], 40);

    for (code, seen) in [
        (saying("Two"), "Two Reloaded."),
        (b"\0asm".to_vec(), "Two"),
        (module("", "unreachable"), "Toy was stopped"),
        (saying("Three"), "Three Reloaded."),
    ] {
        home.write("toy/build/game.wasm", code);
        player.run("wait 30; settle").sees(seen);
    }
    assert_says(&player.finish(), "Cannot reload: it is no usable WebAssembly");
    assert!(home.list("states").is_empty());
    assert_says(&home.refusal("run muncher --watch --headless"), "--watch needs");
}
