//! MacMines, played through scripts.

mod coach;
#[path = "../common/mod.rs"]
mod common;
mod options;
mod play;
mod scores;

use common::Player;
use serde_json::Value;

const RUN: &str = "run macmines --set effects.fade_speed=0";
/// Easy with two mines near the top left corner and one in the bottom right.
const THREE_MINES: &str = "--set layout=0,0;2,0;7,7";
const RESTLESS: &str = "--set level=custom --set moving_mines=true --set custom_interval=1";

fn start(arguments: &str) -> Player {
    start_in(&common::Home::new(), arguments)
}

fn start_in(home: &common::Home, arguments: &str) -> Player {
    let mut player = home.play(&format!("{RUN} {arguments}"));
    player.run("settle");
    player
}

fn squares(list: &Value) -> Vec<[usize; 2]> {
    serde_json::from_value(list.clone()).unwrap()
}

fn rows(game: &Value) -> Vec<String> {
    serde_json::from_value(game["cells"].clone()).unwrap()
}

fn top_row(player: &mut Player) -> String {
    rows(&player.game()).remove(0)
}

/// Opens a corner, and then clicks on every square without a mine.
fn uncover_all(player: &mut Player) {
    let game = player.run("click left cell 0 0").game();
    let mines = squares(&game["mines"]);
    for (y, row) in rows(&game).iter().enumerate() {
        for (x, _) in row.match_indices('#').filter(|&(x, _)| !mines.contains(&[x, y])) {
            player.run(&format!("click left cell {x} {y}"));
        }
    }
}

fn mark_all(player: &mut Player) {
    let game = player.game();
    // A super-click may have marked some already.
    for [x, y] in squares(&game["mines"]) {
        if rows(&game)[y].as_bytes()[x] != b'F' {
            player.run(&format!("click shift+left cell {x} {y}"));
        }
    }
}

/// Wins the game in hand, signs the best time and closes the table.
fn win_as(player: &mut Player, name: &str) {
    uncover_all(player);
    mark_all(player);
    assert_eq!(player.run("wait 20; key escape").screen(), "name");
    player.run(&format!("type {name}")).keys("enter enter");
}
