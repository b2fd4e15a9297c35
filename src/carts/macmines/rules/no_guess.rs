//! Dealing fields that logic alone clears.
//!
//! A field is dealt at random and played by the plain rules of logic. Where they stall, one mine of
//! the stalled edge moves anywhere else, and the field is played again from the first square.

use super::ground::Ground;
use super::logic::Logic;
use super::setup::Setup;
use super::squares::Squares;
use crate::geometry::Point;
use crate::rng::Rng;

const MOST_DEALS: usize = 50;
const MOST_REPAIRS_PER_DEAL: usize = 200;

/// A field that opens at `first` and needs no guess, unless the work allowed finds none.
pub(super) fn deal(setup: &Setup, first: Point, rng: &mut Rng) -> Option<Ground> {
    let room = setup.squares() - Squares::within(1, first);
    (0..MOST_DEALS).find_map(|_| {
        let mines = room.sample(setup.mines(), rng);
        let mut ground = Ground::around_mines(setup, mines, setup.squares().without(first), rng);
        for _ in 0..MOST_REPAIRS_PER_DEAL {
            let unknown = left_by_logic(setup, &ground, first);
            if unknown.is_empty() {
                return Some(ground);
            }
            let edge = unknown & (setup.squares() - unknown - ground.mines).grown();
            // Mines that wall squares in leave no edge, so then the wall is breached.
            let stalled = if (edge & ground.mines).is_empty() { unknown.grown() } else { edge };
            ground.move_mine(stalled, room, rng);
        }
        None
    })
}

/// The squares that are still in doubt when logic has gone as far as it can.
fn left_by_logic(setup: &Setup, ground: &Ground, first: Point) -> Squares {
    let mut logic = Logic::new(setup.squares(), setup.mines());
    logic.uncover(first, ground.number(first));
    while let Some(step) = logic.step() {
        for square in step.safe.iter() {
            logic.uncover(square, ground.number(square));
        }
    }
    logic.unknown()
}
