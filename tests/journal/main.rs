//! The journal as resume file, replay and proof, and what outlives a release.

#[path = "../common/mod.rs"]
mod common;
mod lost_work;
mod migrations;
mod ranking;
mod replays;

use common::Home;
use serde_json::Value;

/// The path of the last replay that a game has left.
fn last_replay(home: &Home, game: &str) -> String {
    let folder = format!("replays/{game}");
    format!("{folder}/{}", home.list(&folder).last().expect("a replay"))
}

fn verify(home: &Home, replay: &str) -> Value {
    serde_json::from_str(&home.succeed(&format!("verify {replay}"))).unwrap()
}
