//! How hard a board is, by the men that the bot loses on it.

use super::bot;
use super::library::{Library, Slot};
use super::maze::Maze;
use super::rules::{Game, Pace, Phase, Players};
use crate::cartridge::TICKS_PER_SECOND;
use crate::language::{Wording, phrase, tr};
use crate::rng::Rng;

/// A man who has neither died nor cleared the board in this time counts as lost.
const PATIENCE_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;
const TRIES: u32 = 4;
const MEN_PER_TRY: u32 = 8;

pub(super) fn start(slot: Slot, maze: &Maze, seed: u64) -> Game {
    Game::new(Players::One, slot, maze, Pace::USUAL, Rng::new(seed))
}

/// Lets the bot play the next man, or the next round, and tells whether it cleared the board.
pub(super) fn play_a_man(game: &mut Game, library: &Library) -> bool {
    while !matches!(game.phase, Phase::Playing | Phase::Over) {
        game.tick(library);
    }
    while game.phase == Phase::Playing && game.ticks < PATIENCE_TICKS {
        bot::steer(game);
        game.tick(library);
    }
    if game.phase == Phase::Playing {
        game.end();
    }
    game.phase == Phase::Cleared
}

/// How many of its `men` the bot loses on one board, against the ghosts of that slot's round.
pub(super) fn men_lost(slot: Slot, maze: &Maze, seed: u64, men: u32) -> u32 {
    let mut game = start(slot, maze, seed);
    game.players[0].men = men;
    (0..men).take_while(|_| !play_a_man(&mut game, Library::standard())).count() as u32
}

/// A sentence on a board that can be played.
pub(super) fn verdict(slot: Slot, maze: &Maze) -> Wording {
    let lost: u32 = (0..TRIES).map(|seed| men_lost(slot, maze, seed.into(), MEN_PER_TRY)).sum();
    let rating = match lost {
        0 => phrase!("how hard a board is" => "Easy"),
        1..TRIES => phrase!("how hard a board is" => "Fair"),
        _ if lost < 3 * TRIES => phrase!("how hard a board is" => "Hard"),
        _ if lost < MEN_PER_TRY * TRIES => phrase!("how hard a board is" => "Fierce"),
        _ => return Wording::new(too_hard),
    };
    Wording::new(move || {
        tr!(
            "{rating}: in round {slot} the bot lost {n} man in {tries} tries."
                | "{rating}: in round {slot} the bot lost {n} men in {tries} tries.",
            n = lost,
            rating,
            slot,
            tries = TRIES,
        )
    })
}

fn too_hard() -> String {
    tr!("Too hard: the bot never cleared it, with {men} men a try.", men = MEN_PER_TRY)
}
