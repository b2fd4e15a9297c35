//! What a release has stored, every later one opens whole.

use std::fs;

use mode4::{Console, Memory, Services, Setup};
use serde::Deserialize;
use serde_json::Value;

use crate::common::{Home, fixture, run_on};

/// A run in a kept home, with what the release that wrote it printed at each `state`.
#[derive(Deserialize)]
struct Visit {
    run: String,
    script: String,
    states: Vec<Value>,
}

fn home_of(version: &str) -> Home {
    let home = Home::new();
    home.copy_in(&fixture(&format!("{version}/home")), ".");
    home
}

/// A later release may say more.
#[track_caller]
fn assert_has(found: &Value, expected: &Value, place: &str) {
    match expected.as_object() {
        Some(fields) => {
            for (field, value) in fields {
                assert_has(&found[field], value, &format!("{place}: {field}"));
            }
        }
        None => assert_eq!(found, expected, "{place}"),
    }
}

#[test]
fn games_and_their_undo_play_on_as_they_did_in_the_release_that_stored_them() {
    for version in ["v1", "v2"] {
        let file = fs::read(fixture(&format!("{version}/visits.json"))).unwrap();
        for Visit { run, script, states } in serde_json::from_slice::<Vec<Visit>>(&file).unwrap() {
            let (mut player, mut states) =
                (home_of(version).play(&format!("run {run}")), states.iter());
            for line in script.split("; ") {
                if line == "state" {
                    assert_has(
                        &player.state(),
                        states.next().unwrap(),
                        &format!("{version}, {run}, {script}"),
                    );
                } else {
                    player.run(line);
                }
            }
            assert_eq!(player.finish(), "");
        }
    }
}

#[test]
fn scores_of_version_1_stay_beside_new_ones_and_have_no_replay() {
    let home = Home::new();
    home.write("scores/bermuda.scores", fs::read(fixture("v1/bermuda.scores")).unwrap());
    let mut player = crate::common::games::played_out(&home, "bermuda");
    player.run("type Ann; key enter").sees("1. Version 1").sees("2. Ann");
    assert_eq!(player.choose(&["Version 1"]).run("settle").screen(), "scores");
}

#[test]
fn a_hosts_state_of_version_1_still_loads() {
    let services = Services::in_memory(&Memory::default());
    let mut console = Console::start(Setup::new().scripted(), services).unwrap();
    console.load(&fs::read(fixture("console-1.state")).unwrap()).unwrap();
    let state = run_on(&mut console, "settle");
    assert_eq!(state["cartridge"], "bermuda");
    assert_eq!(state["game"]["moves"], 1);
}
