//! How many moves the coach needs, and how long it thinks.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::coach::{Advice, Survey};
use super::rules::{Game, Move};
use super::sea::Shape;
use crate::rng::Rng;

const GAMES: u32 = 300;

pub(in crate::carts) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    for shape in Shape::ALL {
        let (mut slowest, started) = (Duration::ZERO, Instant::now());
        let moves: Vec<f64> = (0..GAMES)
            .map(|seed| Game::deal(shape, &mut Rng::new(seed.into())))
            .map(|game| follow_hints(game, &mut slowest) as f64)
            .collect();
        let games = f64::from(GAMES);
        let mean = moves.iter().sum::<f64>() / games;
        let variance =
            moves.iter().map(|moves| (moves - mean).powi(2)).sum::<f64>() / (games - 1.0);
        writeln!(
            out,
            "{shape}, {GAMES} games: {mean:.2} moves (standard error {:.2}), worst {}; \
             slowest hint {slowest:.0?}, a whole game {:.0?}",
            (variance / games).sqrt(),
            moves.iter().copied().fold(0.0, f64::max),
            started.elapsed() / GAMES,
        )?;
    }
    Ok(())
}

fn timed_hint(game: &Game) -> (Option<Advice>, Duration) {
    let asked = Instant::now();
    (Survey::of(game).advice(), asked.elapsed())
}

fn follow_hints(mut game: Game, slowest: &mut Duration) -> usize {
    loop {
        let (Some(advice), time) = timed_hint(&game) else { return game.moves() };
        if time > *slowest {
            // The work is the same each time, so the best of three leaves out other programs' share.
            *slowest = time.min(timed_hint(&game).1).min(timed_hint(&game).1).max(*slowest);
        }
        game.play(Move::Scan(advice.field));
    }
}
