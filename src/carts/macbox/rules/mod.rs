//! The rules of the game, as plain data.

mod board;
mod code;
mod game;
mod ray;
mod score;
#[cfg(test)]
pub(super) mod tests;

pub(super) use board::{Port, SIDES, STONE_COUNTS, Size, Squares};
pub(super) use game::{Aids, Evidence, Game, Player, Ray, Status};
pub(super) use ray::{BlackBox, Outcome};
pub(super) use score::{Score, Verdict};
