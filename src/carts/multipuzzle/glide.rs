//! Where the bricks are seen, on their way to where they are.
//!
//! A move is made at once and the picture catches up, so no input ever waits for an animation.

use super::game::Game;
use super::rules::{Board, Brick, GAP};
use crate::geometry::{Grid, Point, Rect};

const PARTS_OF_A_CELL: i32 = 240;
/// Each tick a brick covers a third of its way, and at least this much.
const SLOWEST_PARTS: i32 = 24;

pub(super) struct Glide {
    /// Each brick's place in parts of a cell, by its number.
    places: Vec<Point>,
    was_shuffling: bool,
}

impl Glide {
    pub(super) fn at_rest(board: &Board) -> Self {
        let mut places = vec![Point::default(); board.size().cells()];
        for cell in board.size().area().points().filter(|&cell| board.at(cell) != GAP) {
            places[usize::from(board.at(cell))] = cell * PARTS_OF_A_CELL;
        }
        Self { places, was_shuffling: false }
    }

    pub(super) fn has_reached(&self, board: &Board) -> bool {
        self.places == Self::at_rest(board).places
    }

    /// Whether bricks still cross each other, which a quick first move does not end.
    pub(super) fn is_shuffling(&self, game: &Game) -> bool {
        (self.was_shuffling || game.moves == 0) && !self.has_reached(&game.board)
    }

    pub(super) fn tick(&mut self, game: &Game) {
        let stride = |way: i32| way.signum() * (way.abs() / 3).max(SLOWEST_PARTS).min(way.abs());
        for (place, goal) in self.places.iter_mut().zip(Self::at_rest(&game.board).places) {
            *place = place.offset(stride(goal.x - place.x), stride(goal.y - place.y));
        }
        self.was_shuffling = self.is_shuffling(game);
    }

    pub(super) fn rect(&self, brick: Brick, grid: Grid) -> Rect {
        let place = self.places[usize::from(brick)];
        grid.rect(Point::default()).offset(
            place.x * grid.cell_width / PARTS_OF_A_CELL,
            place.y * grid.cell_height / PARTS_OF_A_CELL,
        )
    }
}
