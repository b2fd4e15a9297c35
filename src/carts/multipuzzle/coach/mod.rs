//! Finds a way back to the picture.
//!
//! A large board is cut down a row or a column at a time, as a person would (`lines`), until what
//! is left is small enough to search as a whole (`endgame`).

#[cfg(feature = "bench")]
pub(super) mod bench;
mod endgame;
mod hindsight;
#[cfg(any(test, feature = "bench"))]
mod korf;
mod lines;
mod plan;
#[cfg(test)]
mod tests;

use serde::Deserialize;

pub(super) use self::hindsight::judge;
pub(super) use self::plan::Plan;
use super::rules::{Board, Brick};
use crate::geometry::Direction;

/// How many positions the endgame goes on from at each depth. More find a shorter way, more slowly.
const BEAM_POSITIONS: usize = 800;

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Aim {
    /// To bring one brick home.
    Place(Brick),
    /// To bring home the last two of a line, which only go in together.
    Pair(Brick, Brick),
    /// To finish by a short way.
    Finish,
    /// To finish by a way proved to be the shortest.
    Shortest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Step {
    pub(super) direction: Direction,
    pub(super) aim: Aim,
}

/// The moves that solve `board`.
pub(super) fn solve(board: &Board) -> Vec<Step> {
    solve_with_beam(board, BEAM_POSITIONS)
}

fn solve_with_beam(board: &Board, beam: usize) -> Vec<Step> {
    let mut route = Route { board: board.clone(), steps: Vec::new() };
    let mut unsolved = board.size().area();
    // The endgame never gives up on nine cells or fewer, so there is always a line to take off.
    loop {
        if let Some(way) = endgame::search(&route.board, unsolved, beam) {
            let is_proved = way.is_shortest && unsolved == board.size().area();
            route.follow(way.moves, if is_proved { Aim::Shortest } else { Aim::Finish });
            return route.steps;
        }
        unsolved = lines::finish_one(&mut route, unsolved);
    }
}

/// The steps so far, and the position that they lead to.
struct Route {
    board: Board,
    steps: Vec<Step>,
}

impl Route {
    fn follow(&mut self, moves: Vec<Direction>, aim: Aim) {
        for direction in moves {
            self.board.slide(direction);
            if self.steps.pop_if(|last| last.direction == direction.opposite()).is_none() {
                self.steps.push(Step { direction, aim });
            }
        }
    }
}
