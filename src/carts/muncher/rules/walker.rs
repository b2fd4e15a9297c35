//! Something that walks the maze a pixel at a time.

use serde::{Deserialize, Serialize};

use crate::carts::muncher::maze::{COLUMNS, Maze, ROWS, Tile, wrapped};
use crate::geometry::{Direction, Point, Rect};

pub(crate) const CELL_PIXELS: i32 = 10;
const PIXELS: Rect = Rect::new(0, 0, COLUMNS * CELL_PIXELS, ROWS * CELL_PIXELS);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Walker {
    /// In pixels: ten times the cell, when squarely on one.
    pub(crate) at: Point,
    pub(crate) heading: Direction,
}

impl Walker {
    pub(super) fn on(cell: Point, heading: Direction) -> Self {
        Self { at: cell * CELL_PIXELS, heading }
    }

    pub(crate) fn is_on_a_cell(self) -> bool {
        self.at.x % CELL_PIXELS == 0 && self.at.y % CELL_PIXELS == 0
    }

    /// The nearest cell.
    pub(crate) fn cell(self) -> Point {
        cell_holding(self.at.offset(CELL_PIXELS / 2, CELL_PIXELS / 2))
    }

    /// The cell that it is on, or else the one that it is coming to.
    pub(crate) fn cell_ahead(self) -> Point {
        match self.heading {
            Direction::Up | Direction::Left => cell_holding(self.at),
            way => cell_holding(self.at + way.step() * (CELL_PIXELS - 1)),
        }
    }

    pub(crate) fn reversed(self) -> Self {
        Self { heading: self.heading.opposite(), ..self }
    }

    /// The distance across plus the distance down to `pixel`, through a tunnel if that is shorter.
    pub(crate) fn pixels_from(self, pixel: Point) -> i32 {
        let (across, down) = ((self.at.x - pixel.x).abs(), (self.at.y - pixel.y).abs());
        across.min(PIXELS.width - across) + down.min(PIXELS.height - down)
    }

    /// Moves one pixel, unless a wall is in the way.
    pub(super) fn advance(&mut self, maze: &Maze) {
        if !self.is_on_a_cell() || maze.is_open(self.cell(), self.heading) {
            let to = self.at + self.heading.step();
            self.at = Point::new(to.x.rem_euclid(PIXELS.width), to.y.rem_euclid(PIXELS.height));
        }
    }

    /// Whether walking could have brought it here.
    pub(super) fn is_in_a_corridor(self, maze: &Maze) -> bool {
        let sideways = if self.heading.step().x == 0 { self.at.x } else { self.at.y };
        PIXELS.contains(self.at)
            && sideways % CELL_PIXELS == 0
            && [self, self.reversed()].iter().all(|end| maze[end.cell_ahead()] != Tile::Wall)
    }
}

fn cell_holding(pixel: Point) -> Point {
    wrapped(Point::new(pixel.x / CELL_PIXELS, pixel.y / CELL_PIXELS))
}
