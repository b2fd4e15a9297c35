//! Random input finds no panic, no hang and no screen without a way out.
//!
//! `scripts/soak` runs these with a million inputs each.

mod common;

use std::collections::BTreeSet;

use common::monkey::Monkey;
use common::{Home, Player};

const INPUTS_BETWEEN_ESCAPES: u64 = 250;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// Esc, pressed often enough, leads from any screen to `base`.
fn find_way_out(player: &mut Player, base: &str) {
    let mut trail = Vec::new();
    for _ in 0..30 {
        player.send("up f7");
        player.send("pad-up l");
        let Some(state) = player.try_state() else { return };
        if state["screen"] == base || state["cartridge"] == "shelf" {
            return;
        }
        trail.push(state["screen"].clone());
        // Mr. Muncher's questions are left by their answers.
        let asks = trail.len() > 4 && trail.len().is_multiple_of(2);
        player.send(if asks { ["key y", "key n"][trail.len() / 2 % 2] } else { "key escape" });
    }
    panic!("no way out of {trail:?}");
}

fn meddle_with(cartridge: &str, base: &str) {
    let (home, seed) = (Home::new(), setting("MODE4_MONKEY_SEED", 1));
    let mut monkey = Monkey::new(seed);
    let start = |run: u64| {
        let settings = "--set effects.fade_speed=0 --set files.folder=.";
        home.play(&format!("run {cartridge} --seed {} {settings}", seed + run))
    };
    let mut player = start(0);
    let mut screens = BTreeSet::new();
    for input in 0..setting("MODE4_MONKEY_INPUTS", 750) {
        let state =
            player.try_state().filter(|state| state["cartridge"] != "shelf").unwrap_or_else(|| {
                player.finish();
                // Keys that were changed could make any press the system menu's.
                std::fs::remove_file(home.path("settings.toml")).ok();
                player = start(input);
                player.state()
            });
        screens.extend(state["screen"].as_str().map(str::to_owned));
        let rebinding = state["screen"] == "choose_key";
        player.send(&if rebinding { "key escape".to_owned() } else { monkey.meddle(&state) });
        if (input + 1).is_multiple_of(INPUTS_BETWEEN_ESCAPES) {
            find_way_out(&mut player, base);
        }
    }
    player.finish();
    println!("{cartridge}: {screens:?}");
    assert!(screens.len() >= 4, "only {screens:?} were seen");
}

#[test]
fn mr_muncher_survives() {
    meddle_with("muncher", "menu");
}

#[test]
fn macmines_survives() {
    meddle_with("macmines", "board");
}

#[test]
fn macbox_survives() {
    meddle_with("macbox", "board");
}

#[test]
fn bermuda_triangle_survives() {
    meddle_with("bermuda", "board");
}

#[test]
fn multipuzzle_survives() {
    meddle_with("multipuzzle", "board");
}

#[test]
fn mconfig_survives() {
    meddle_with("mconfig", "main");
}
