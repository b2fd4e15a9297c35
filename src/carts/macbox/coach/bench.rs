//! Plays seeded games by hints alone and prints how they went.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::super::rules::{Game, Size, Status};
use super::proof::proof;
use super::{Move, Reason, advise, play};
use crate::rng::Rng;

/// The side of the box, the stones in it, and the games to play.
const TRIALS: [(i32, usize, u64); 4] = [(8, 4, 200), (8, 5, 200), (10, 7, 20), (12, 10, 10)];

pub(crate) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    for (side, stones, games) in TRIALS {
        let size = Size::new(side, side);
        let (mut perfect, mut shots, mut slowest) = (0, 0, Duration::ZERO);
        let (mut certain, mut proved) = (0, 0);
        for seed in 0..games {
            let mut game = Game::dealt(size, stones, &mut Rng::new(seed));
            while game.status() == Status::Playing {
                let start = Instant::now();
                let advice = advise(&game.evidence());
                proved += usize::from(proof(&game.evidence(), advice).is_some());
                certain +=
                    usize::from(advice.reason == Reason::Proved && advice.action != Move::Solve);
                slowest = slowest.max(start.elapsed());
                play(&mut game, advice.action);
            }
            perfect += u64::from(game.verdict().is_some_and(|verdict| verdict.is_perfect()));
            shots += game.shots();
        }
        writeln!(
            out,
            "macbox {size}, {stones} stones: full credit in {perfect} of {games} games, \
             {:.2} shots on average, slowest hint {:.1} ms, \
             a proof for {proved} of {certain} certain hints",
            shots as f64 / games as f64,
            slowest.as_secs_f64() * 1000.0,
        )?;
    }
    Ok(())
}
