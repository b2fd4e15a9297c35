//! The tour of what surrounds a WebAssembly game, and of the on-screen keyboard.

use crate::common::games::finish_game;
use crate::tour::in_each_language;
#[cfg(feature = "webassembly")]
use crate::tour::{Tour, Tourist};

#[cfg(feature = "webassembly")]
fn wasm4_game(tour: &Tour, update: &str, flags: &str) -> Tourist {
    let module = format!(
        r#"(module (import "env" "memory" (memory 1 1)) (func (export "update") {update}))"#
    );
    tour.home.write("toy.wasm", wat::parse_str(module).unwrap());
    tour.allow("toy");
    tour.play(&format!("run toy.wasm {flags}"))
}

#[test]
#[cfg(feature = "webassembly")]
fn the_handheld_fits_every_language() {
    in_each_language("wasm4", |tour| {
        let mut tourist = wasm4_game(tour, "", "");
        tourist.run("wait 1").look("keys").keys("ctrl+r").look("restart").keys("escape");
        tourist.pad("left");
        tourist.look("pad").keys("f3").look("list").finish();
        let flags = "--set keys.wasm4.x=space --set keys.wasm4.z=enter --set keys.wasm4.up=w";
        let flags = format!("{flags} --set keys.wasm4.left=a --set keys.wasm4.down=k");
        wasm4_game(tour, "", &format!("{flags} --set keys.wasm4.right=l")).look("own-keys");
    });
}

#[test]
#[cfg(feature = "webassembly")]
fn a_fault_is_told_in_every_language() {
    in_each_language("wasm4", |tour| {
        // Its cause is for the game's maker.
        tour.allow("it trapped wasm unreachable instruction executed");
        let mut tourist = wasm4_game(tour, "unreachable", "");
        tourist.run("wait 2");
        tourist.look("fault");
    });
}

#[test]
fn the_on_screen_keyboard_fits_every_language() {
    in_each_language("keyboard", |tour| {
        let mut tourist = tour.play("run bermuda --seed 1");
        finish_game(&mut tourist);
        tourist.pad("up");
        tourist.look("capitals").pad("south");
        tourist.look("small");
    });
}
