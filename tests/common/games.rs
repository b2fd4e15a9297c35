//! Starting and finishing each of the five games.

use serde_json::Value;

use super::monkey::Monkey;
use super::{Home, Player};

pub const PUZZLES: [&str; 4] = ["macmines", "macbox", "bermuda", "multipuzzle"];
pub const GAMES: [&str; 5] = ["muncher", "macmines", "macbox", "bermuda", "multipuzzle"];

/// Starts a game and makes a first move that cannot end it.
pub fn under_way(home: &Home, game: &str, flags: &str) -> Player {
    let mut player = home.play(&format!(
        "run {game} --set effects.fade_speed=0 --set effects.scroll_speed=0 {flags}"
    ));
    player.run(match game {
        "muncher" => "key space; settle; key p; settle; key 1; settle; wait 150; key left; wait 30",
        "macmines" => "click left cell 3 3; settle",
        "macbox" => "click left cell -1 2; settle",
        "bermuda" => "click left cell 2 2; settle",
        _ => "key ctrl+n; settle; key left; key right; settle",
    });
    player
}

/// The game without the clocks, which run on.
pub fn position(player: &mut Player) -> Value {
    let mut game = player.game();
    game.as_object_mut()
        .unwrap()
        .retain(|field, _| !["ticks", "status", "paused", "moves"].contains(&&**field));
    game
}

pub fn play_at_random(player: &mut Player, seed: u64, inputs: usize) -> Vec<Value> {
    let mut monkey = Monkey::new(seed);
    let mut state = player.state();
    let games = (0..inputs).map(|_| {
        state = player.run(&monkey.play(&state)).state();
        state["game"].clone()
    });
    games.collect()
}

/// Brings the game to an end with a score, by what `state` gives away. MultiPuzzle must be 2x2.
pub fn finish_game(player: &mut Player) {
    let state = player.state();
    let game = &state["game"];
    let cells =
        |field: &str| serde_json::from_value::<Vec<[usize; 2]>>(game[field].clone()).unwrap();
    match state["cartridge"].as_str().unwrap() {
        "muncher" => _ = player.keys("escape y"),
        "macmines" => {
            let mines = cells("mines");
            for [x, y] in (0..64).map(|index| [index % 8, index / 8]) {
                if player.game()["cells"][y].as_str().unwrap().as_bytes()[x] == b'#' {
                    let button = if mines.contains(&[x, y]) { "right" } else { "left" };
                    player.run(&format!("click {button} cell {x} {y}"));
                }
            }
        }
        "multipuzzle" => {
            for way in ["left", "up", "right", "down"].repeat(4) {
                if player.game()["status"] == "playing" {
                    player.keys(way);
                }
            }
        }
        id => {
            for [x, y] in cells(if id == "macbox" { "stones" } else { "ships" }) {
                player.run(&format!("click left cell {x} {y}; settle"));
            }
            player.keys(if id == "macbox" { "enter" } else { "" });
        }
    }
    player.run("settle");
}

/// A ranked game from start to finish, which leaves the name to be given.
pub fn played_out(home: &Home, game: &str) -> Player {
    let size = if game == "multipuzzle" { "--rows 2 --columns 2" } else { "" };
    let mut player = under_way(home, game, &format!("--seed 3 {size}"));
    finish_game(&mut player);
    assert_eq!(player.screen(), "name", "{game}");
    player
}
