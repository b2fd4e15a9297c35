//! Random keys, clicks, pad buttons, drops and replays find no panic, no hang and no screen without a way out.
//!
//! `scripts/soak` runs these with a million inputs each.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use common::games::{GAMES, played_out};
use common::monkey::Monkey;
use common::{Home, Player};
use serde_json::Value;

const INPUTS_BETWEEN_ESCAPES: u64 = 250;
const LANGUAGES: [&str; 4] = ["en", "de", "fr", "es"];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |number| number.parse().unwrap())
}

/// One file of each kind that can be opened, and the first half of each.
fn files_to_bring(home: &Home, cartridge: &str) -> Vec<String> {
    let game = GAMES.into_iter().find(|&game| game == cartridge).unwrap_or("bermuda");
    let mut friend = played_out(&Home::new(), game);
    friend.keys("enter").finish();
    let friend = &friend.home;
    friend.write("fog/rom.toml", format!("cartridge = '{game}'"));
    friend.succeed("pack fog fog.rom");
    friend.succeed("export friend.mode4");
    let replay = friend.list(&format!("replays/{game}")).remove(0);
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sources = [
        friend.path(&format!("replays/{game}/{replay}")),
        friend.path("fog.rom"),
        friend.path("friend.mode4"),
        project.join("roms/muncher/boards/MBOARD.002"),
        project.join("roms/macbox/label.png"),
        project.join("palettes/amber.hex"),
        project.join("languages/es.po"),
    ];
    for source in sources {
        let (name, contents) = (source.file_name().unwrap().display(), fs::read(&source).unwrap());
        home.write(&format!("brought/{name}"), &contents);
        home.write(&format!("brought/half-{name}"), &contents[..contents.len() / 2]);
    }
    home.list("brought").iter().map(|name| format!("brought/{name}")).collect()
}

/// Esc, pressed often enough, leads from any screen to a cartridge's first.
fn find_way_out(player: &mut Player) {
    let mut trail = Vec::new();
    for _ in 0..30 {
        player.send("up f7");
        player.send("pad-up l");
        let Some(state) = player.try_state() else { return };
        let base = match state["cartridge"].as_str().unwrap() {
            "shelf" => return,
            "muncher" => "menu",
            "mconfig" => "main",
            _ => "board",
        };
        if state["screen"] == base {
            return;
        }
        trail.push(state["screen"].clone());
        // Mr. Muncher's questions are left by their answers.
        let asks = trail.len() > 4 && trail.len().is_multiple_of(2);
        player.send(if asks { ["key y", "key n"][trail.len() / 2 % 2] } else { "key escape" });
    }
    panic!("no way out of {trail:?}");
}

fn meddle_with(cartridge: &str) {
    let (home, seed) = (Home::new(), setting("MODE4_MONKEY_SEED", 1));
    let mut monkey = Monkey::new(seed);
    let files = files_to_bring(&home, cartridge);
    let start = |run: u64| {
        let language = LANGUAGES[run as usize % LANGUAGES.len()];
        // This also undoes changed keys, which could make any press the system menu's.
        home.write("settings.toml", format!("display.language = '{language}'"));
        let settings = "--set effects.fade_speed=0 --set files.folder=.";
        home.play(&format!("run {cartridge} --seed {} {settings}", seed + run))
    };
    let mut player = start(0);
    let mut screens = BTreeSet::new();
    for input in 0..setting("MODE4_MONKEY_INPUTS", 750) {
        // A file may lead to another cartridge, where the input goes on for a while.
        let may_stray = !input.is_multiple_of(INPUTS_BETWEEN_ESCAPES / 5);
        let is_in_place = |state: &Value| {
            state["cartridge"] == cartridge || may_stray && state["cartridge"] != "shelf"
        };
        let state = player.try_state().filter(is_in_place).unwrap_or_else(|| {
            player.finish();
            player = start(input);
            player.state()
        });
        screens.extend(state["screen"].as_str().map(str::to_owned));
        let rebinding = state["screen"] == "choose_key";
        let command = monkey.bring(&files).unwrap_or_else(|| monkey.meddle(&state));
        player.send(if rebinding { "key escape" } else { &command });
        if (input + 1).is_multiple_of(INPUTS_BETWEEN_ESCAPES) {
            find_way_out(&mut player);
        }
    }
    player.finish();
    println!("{cartridge}: {screens:?}");
    assert!(screens.len() >= 4, "only {screens:?} were seen");
}

#[test]
fn mr_muncher_survives() {
    meddle_with("muncher");
}

#[test]
fn macmines_survives() {
    meddle_with("macmines");
}

#[test]
fn macbox_survives() {
    meddle_with("macbox");
}

#[test]
fn bermuda_triangle_survives() {
    meddle_with("bermuda");
}

#[test]
fn multipuzzle_survives() {
    meddle_with("multipuzzle");
}

#[test]
fn mconfig_survives() {
    meddle_with("mconfig");
}
