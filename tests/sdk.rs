//! The guide to making a game, followed outside the checkout, and the example games.
//!
//! It needs clang, lld and Rust for wasm32, so `.ci/ports/sdk` runs it and `scripts/test` does not.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use common::{Home, Player};

const MAKE: &[&str] = &["make", "CFLAGS=-Werror -I../.."];
const CARGO: &[&str] = &["cargo", "build", "--release", "--offline"];

fn in_checkout(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn build(folder: &Path, command: &[&str]) {
    let mut program = Command::new(command[0]);
    program.args(&command[1..]).current_dir(folder).env_remove("CARGO_TARGET_DIR");
    let output = program.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !messages.contains("warning"), "{messages}");
}

fn edit(home: &Home, file: &str, from: &str, to: &str) {
    assert!(home.read(file).contains(from), "{file} has no {from}");
    home.write(file, home.read(file).replace(from, to));
}

fn follow_the_guide(language: &str, command: &[&str], source: &str) {
    let home = Home::new();
    home.succeed(&format!("new stars --language {language}"));
    build(&home.path("stars"), command);
    let mut player = home.play("run stars --watch --seed 1");
    player.run("wait 200").sees("Stars 1");

    edit(&home, source, "Stars", "Gems");
    build(&home.path("stars"), command);
    player.run("wait 40").sees("Gems 0").finish();

    home.succeed("pack stars stars.rom");
    assert!(fs::metadata(home.path("stars.rom")).unwrap().len() < 100_000);
    let mut player = home.play("stars.rom --seed 1");
    player.run("wait 200; down left; wait 300; up left; settle").sees("Most stars");
    assert_eq!(player.finish(), "");
}

#[test]
fn the_guide_leads_from_nothing_to_a_rom_in_c() {
    follow_the_guide("c", MAKE, "stars/src/main.c");
}

#[test]
fn the_guide_leads_from_nothing_to_a_rom_in_rust() {
    follow_the_guide("rust", CARGO, "stars/src/lib.rs");
}

#[test]
fn a_panic_in_rust_reaches_the_log() {
    let home = Home::new();
    home.succeed("new stars");
    edit(&home, "stars/src/lib.rs", "self.caught += 1;", r#"assert!(self.is_over, "no luck");"#);
    build(&home.path("stars"), CARGO);
    let log = home.play("run stars").run("wait 200").finish();
    assert!(log.contains("no luck") && log.contains("Stars was stopped"), "{log}");
}

/// The names that come between `before` and a bracket.
fn names_after(file: &str, before: &str, bracket: char) -> BTreeSet<String> {
    let text = fs::read_to_string(in_checkout(file)).unwrap();
    let names = text.split(before).skip(1).filter_map(|rest| Some(rest.split_once(bracket)?.0));
    names.map(str::to_owned).collect()
}

#[test]
fn the_header_the_crate_and_the_reference_name_the_same_imports() {
    let mut in_c = names_after("sdk/mode4.h", "M4_IMPORT(", ')');
    in_c.remove("name");
    let mut in_rust = names_after("sdk/mode4.rs", "        pub safe fn ", '(');
    in_rust.extend(names_after("sdk/mode4.rs", "        pub fn ", '('));
    let reference = fs::read_to_string(in_checkout("docs/interface.md")).unwrap();
    let mut calls: Vec<&str> = reference.split("`(").collect();
    calls.pop();
    let written = calls.iter().filter_map(|call| call.rsplit('`').next());
    assert_eq!(in_c, in_rust);
    assert_eq!(in_c, written.map(str::to_owned).collect());
}

/// Builds and packs an example, and gives the home that has it as `game.rom`.
fn example(name: &str, command: &[&str]) -> Home {
    let (home, folder) = (Home::new(), in_checkout(&format!("sdk/examples/{name}")));
    build(&folder, command);
    let packed = home.command().arg("pack").arg(folder).arg("game.rom").status().unwrap();
    assert!(packed.success());
    home
}

/// Signs the top ten that is showing, and gives the score that the game's replay proves.
fn proven_score(mut player: Player) -> u64 {
    assert_eq!(player.run("settle").screen(), "name");
    assert_eq!(player.keys("enter").finish(), "");
    let home = &player.home;
    let folder = format!("replays/{}", home.list("replays")[0]);
    let verdict = home.succeed(&format!("verify {folder}/{}", home.list(&folder)[0]));
    serde_json::from_str::<serde_json::Value>(&verdict).unwrap()["score"].as_u64().unwrap()
}

fn on_the_shelf(home: &Home) -> Player {
    home.write("roms/game.rom", fs::read(home.path("game.rom")).unwrap());
    home.play("run game --seed 1")
}

#[test]
fn bricks_is_played_to_a_score_that_its_replay_proves() {
    let mut player = on_the_shelf(&example("bricks", MAKE));
    player.run("wait 1").sees("Speed: brisk").keys("tab").sees("Speed: wild");
    player.keys("space").run("settle");
    for _ in 0..3 {
        player.sees("Serve").run("move 160 100; click left 160 100; move 0 0");
        let is_in_play = |text: String| !text.contains("Serve") && !text.contains("Most points");
        assert!((0..100).any(|_| !is_in_play(player.run("wait 60").text())));
    }
    assert!(proven_score(player) >= 3 * 30);
}

#[test]
fn bricks_brings_its_own_german() {
    let home = example("bricks", MAKE);
    let mut player = home.play("run game.rom --seed 1 --set display.language=de");
    player.run("wait 1").sees("Tempo: flott").keys("space").run("settle").sees("Aufschlag");
}

#[test]
fn lander_is_played_to_a_score_that_its_replay_proves() {
    let mut player = on_the_shelf(&example("lander", CARGO));
    player.run("wait 1").keys("up").run("settle");
    player.run(LANDING).sees("Landed!");
    while player.screen() == "game" {
        player.run("wait 150; settle");
        if player.text().contains("Burn") {
            player.keys("left").run("wait 200");
        }
    }
    assert!(proven_score(player) >= 50);
}

/// For the first moon of seed 1.
const LANDING: &str = "down left; wait 6; up left; wait 127; down up; wait 49; up up; wait 70";
