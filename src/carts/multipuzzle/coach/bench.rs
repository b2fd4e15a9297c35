//! The coach's figures.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::Plan;
use super::korf::positions;
use crate::carts::multipuzzle::rules::{Board, SIDES, Size};
use crate::rng::Rng;

const GAMES_A_SIZE: usize = 5;

pub(crate) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    let mut slowest = Duration::ZERO;
    match std::env::var_os("MODE4_CORPUS") {
        Some(corpus) => {
            let (mut moves, mut optimal) = (0, 0);
            for (board, shortest) in positions(Path::new(&corpus))? {
                moves += follow_hints(board, &mut slowest);
                optimal += shortest;
            }
            let excess = 100.0 * (moves as f64 / optimal as f64 - 1.0);
            writeln!(out, "Korf's 100: {moves} moves, {excess:.1}% over the optimal {optimal}")?;
        }
        None => writeln!(out, "Korf's 100: skipped, as MODE4_CORPUS is not set")?,
    }
    let mut rng = Rng::new(1);
    for size in SIDES.flat_map(|rows| SIDES.map(move |columns| Size { rows, columns })) {
        let games =
            (0..GAMES_A_SIZE).map(|_| follow_hints(Board::shuffled(size, &mut rng), &mut slowest));
        let mean = games.sum::<usize>() as f64 / GAMES_A_SIZE as f64;
        if size.rows == size.columns {
            writeln!(out, "{0}x{0}: {mean:.0} moves, mean of {GAMES_A_SIZE} games", size.rows)?;
        }
    }
    writeln!(out, "slowest hint, over every size: {:.1} ms", slowest.as_secs_f64() * 1000.0)
}

/// Plays by hints alone to the end, and returns the number of moves.
fn follow_hints(mut board: Board, slowest: &mut Duration) -> usize {
    let (mut plan, mut moves) = (Plan::default(), 0);
    loop {
        let asked = Instant::now();
        let hint = plan.hint(&board);
        *slowest = asked.elapsed().max(*slowest);
        let Some(run) = hint.and_then(|hint| board.run_from(hint.cell)) else { break };
        board.slide(run.direction);
        moves += 1;
    }
    assert!(board.is_solved(), "the hints ran out at {board:?}");
    moves
}
