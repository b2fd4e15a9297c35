//! How many moves the coach needs, and how long it thinks.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::coach::{Advice, Proof, Reason, Survey};
use super::rules::{Game, Move};
use super::sea::Shape;
use crate::rng::Rng;

const GAMES: u32 = 300;

pub(in crate::carts) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    for shape in Shape::ALL {
        let (mut hints, started) = (Hints::default(), Instant::now());
        let moves: Vec<f64> = (0..GAMES)
            .map(|seed| Game::deal(shape, &mut Rng::new(seed.into())))
            .map(|game| follow_hints(game, &mut hints) as f64)
            .collect();
        let Hints { slowest, certain, proved } = hints;
        let games = f64::from(GAMES);
        let mean = moves.iter().sum::<f64>() / games;
        let variance =
            moves.iter().map(|moves| (moves - mean).powi(2)).sum::<f64>() / (games - 1.0);
        writeln!(
            out,
            "{shape}, {GAMES} games: {mean:.2} moves (standard error {:.2}), worst {}; \
             slowest hint {slowest:.0?}, a whole game {:.0?}; \
             a proof for {proved} of {certain} certain hints",
            (variance / games).sqrt(),
            moves.iter().copied().fold(0.0, f64::max),
            started.elapsed() / GAMES,
        )?;
    }
    Ok(())
}

fn timed_hint(game: &Game) -> (Option<(Advice, Proof)>, Duration) {
    let asked = Instant::now();
    (Survey::of(game).lesson(), asked.elapsed())
}

#[derive(Default)]
struct Hints {
    slowest: Duration,
    certain: usize,
    proved: usize,
}

fn follow_hints(mut game: Game, hints: &mut Hints) -> usize {
    loop {
        let (Some((advice, proof)), time) = timed_hint(&game) else { return game.moves() };
        if time > hints.slowest {
            // The work is the same each time, so the best of three leaves out other programs' share.
            hints.slowest =
                time.min(timed_hint(&game).1).min(timed_hint(&game).1).max(hints.slowest);
        }
        hints.certain += usize::from(advice.reason == Reason::Certain);
        hints.proved += usize::from(proof.is_some());
        game.play(Move::Scan(advice.field));
    }
}
