//! Mr. Muncher, played by script.

#[path = "../common/mod.rs"]
mod common;
mod editor;
mod files;
mod game;
mod screens;
mod states;

use common::{Home, Player};

/// Screens follow each other as fast as they can.
const QUICK: &str = "run muncher --set effects.fade_speed=0 --set effects.scroll_speed=0";

/// Two pellets, a ghost that cannot be passed, and a third pellet behind it.
const AMBUSH: &str = "##########\n#P..   G.#\n##########\n";
/// One pellet, and no ghost.
const SNACK: &str = "####\n#P.#\n####\n";

/// A home whose folder `set` holds these boards, numbered from 1.
fn home_with(boards: &[&str]) -> Home {
    let home = Home::new();
    for (number, board) in (1..).zip(boards) {
        home.write(&format!("set/MBOARD.{number:03}"), board);
    }
    home
}

fn at_the_menu(home: &Home, arguments: &str) -> Player {
    let mut player = home.play(&format!("{QUICK} {arguments}"));
    player.run("key space; settle");
    player
}

/// A game on these boards, with READY just over.
fn playing(boards: &[&str], players: u32) -> Player {
    let mut player = at_the_menu(&home_with(boards), "--set boards=set --seed 1");
    player.keys(&format!("p {players}"));
    wait_for(&mut player, "playing");
    player
}

#[track_caller]
fn wait_for(player: &mut Player, status: &str) {
    let came = (0..300).any(|_| player.run("wait 4").game()["status"] == status);
    assert!(came, "the game was never {status}: {}", player.game());
}
