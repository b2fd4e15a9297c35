//! The 100 positions of the 15-puzzle in Korf (1985), by which solvers are compared.

use std::path::Path;
use std::{fs, io};

use crate::carts::multipuzzle::rules::{Board, Size};

/// Each position with its optimal number of moves. A line of the file has 16 bricks and that number.
pub(super) fn positions(corpus: &Path) -> io::Result<Vec<(Board, usize)>> {
    let position = |line: &str| {
        let numbers = line.split_whitespace().map(|number| number.parse().ok());
        let mut numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
        let shortest = numbers.pop()?;
        // Korf's goal has the gap first, so the board is turned round.
        let bricks = numbers.iter().rev().map(|brick| 16u8.wrapping_sub(*brick) % 16).collect();
        Some((Board::new(Size { rows: 4, columns: 4 }, bricks).ok()?, shortest.into()))
    };
    let text = fs::read_to_string(corpus.join("reference/korf100.txt"))?;
    let bad = |line| io::Error::other(format!("korf100.txt: `{line}` is no position"));
    text.lines().map(|line| position(line).ok_or_else(|| bad(line))).collect()
}
