//! Where the bricks are seen, on their way to where they are.
//!
//! A move is made at once and the picture catches up, so no input ever waits for an animation.

use super::rules::{Board, Brick, GAP};
use crate::geometry::{Grid, Point, Rect};

const PARTS_OF_A_CELL: i32 = 240;
/// Each tick a brick covers a third of its way, and at least this much.
const SLOWEST_PARTS: i32 = 24;

/// Each brick's place in parts of a cell, by its number.
#[derive(PartialEq, Eq)]
pub(super) struct Glide(Vec<Point>);

impl Glide {
    pub(super) fn at_rest(board: &Board) -> Self {
        let mut places = vec![Point::default(); board.size().cells()];
        for cell in board.size().area().points().filter(|&cell| board.at(cell) != GAP) {
            places[usize::from(board.at(cell))] = cell * PARTS_OF_A_CELL;
        }
        Self(places)
    }

    pub(super) fn has_reached(&self, board: &Board) -> bool {
        *self == Self::at_rest(board)
    }

    pub(super) fn tick(&mut self, board: &Board) {
        let stride = |way: i32| way.signum() * (way.abs() / 3).max(SLOWEST_PARTS).min(way.abs());
        for (place, goal) in self.0.iter_mut().zip(Self::at_rest(board).0) {
            *place = place.offset(stride(goal.x - place.x), stride(goal.y - place.y));
        }
    }

    pub(super) fn rect(&self, brick: Brick, grid: Grid) -> Rect {
        let place = self.0[usize::from(brick)];
        grid.rect(Point::default()).offset(
            place.x * grid.cell_width / PARTS_OF_A_CELL,
            place.y * grid.cell_height / PARTS_OF_A_CELL,
        )
    }
}
