//! The bricks and how they slide.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Point, Rect};
use crate::rng::Rng;

/// A brick's number: 1 belongs at the top left, and so on row by row.
pub(super) type Brick = u8;

pub(super) const GAP: Brick = 0;

/// How many rows, or columns, a board may have.
pub(super) const SIDES: RangeInclusive<i32> = 2..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Size {
    pub(super) rows: i32,
    pub(super) columns: i32,
}

impl Size {
    pub(super) fn is_allowed(self) -> bool {
        SIDES.contains(&self.rows) && SIDES.contains(&self.columns)
    }

    pub(super) fn area(self) -> Rect {
        Rect::new(0, 0, self.columns, self.rows)
    }

    pub(super) fn cells(self) -> usize {
        (self.rows * self.columns) as usize
    }

    pub(super) fn index(self, cell: Point) -> usize {
        (cell.y * self.columns + cell.x) as usize
    }

    pub(super) fn cell(self, index: usize) -> Point {
        Point::new(index as i32 % self.columns, index as i32 / self.columns)
    }

    /// Where `brick` lies in the finished picture. The gap's home is the bottom right.
    pub(super) fn home(self, brick: Brick) -> Point {
        self.cell((usize::from(brick) + self.cells() - 1) % self.cells())
    }

    /// The brick whose home is `cell`.
    pub(super) fn owner(self, cell: Point) -> Brick {
        ((self.index(cell) + 1) % self.cells()) as Brick
    }
}

/// Why some bricks are no position of the puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum BoardError {
    #[error("a board has 2 to 10 rows and columns")]
    Size,
    #[error("\"{0}\" is not a brick's number")]
    NotANumber(String),
    #[error("{} rows of {} need {} numbers, not {found}", size.rows, size.columns, size.cells())]
    Count { size: Size, found: usize },
    #[error("{0} is missing: each number must be there once, with 0 for the gap")]
    Missing(Brick),
    #[error("it cannot be solved; swap any two bricks and it can")]
    Unsolvable,
}

/// A position from which the picture can be reached.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Board {
    size: Size,
    bricks: Vec<Brick>,
}

impl Board {
    pub(super) fn solved(size: Size) -> Self {
        Self { size, bricks: size.area().points().map(|cell| size.owner(cell)).collect() }
    }

    /// Any solvable position but the solved one, each as likely as the next.
    pub(super) fn shuffled(size: Size, rng: &mut Rng) -> Self {
        let mut board = Self::solved(size);
        while board.is_solved() || !board.is_solvable() {
            rng.shuffle(&mut board.bricks);
        }
        board
    }

    pub(super) fn new(size: Size, bricks: Vec<Brick>) -> Result<Self, BoardError> {
        let board = Self { size, bricks };
        board.check().map(|()| board)
    }

    /// Reads numbers with commas between, row by row.
    pub(super) fn parse(size: Size, text: &str) -> Result<Self, BoardError> {
        let numbers = text.split(',').map(str::trim);
        let bricks = numbers.map(|n| n.parse().map_err(|_| BoardError::NotANumber(n.to_owned())));
        Self::new(size, bricks.collect::<Result<_, _>>()?)
    }

    pub(super) fn check(&self) -> Result<(), BoardError> {
        if !self.size.is_allowed() {
            return Err(BoardError::Size);
        }
        if self.bricks.len() != self.size.cells() {
            return Err(BoardError::Count { size: self.size, found: self.bricks.len() });
        }
        match (0..self.size.cells() as Brick).find(|brick| !self.bricks.contains(brick)) {
            Some(brick) => Err(BoardError::Missing(brick)),
            None if self.is_solvable() => Ok(()),
            None => Err(BoardError::Unsolvable),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub(super) fn bricks(&self) -> &[Brick] {
        &self.bricks
    }

    pub(super) fn at(&self, cell: Point) -> Brick {
        self.bricks[self.size.index(cell)]
    }

    pub(super) fn find(&self, brick: Brick) -> Point {
        self.size.cell(self.bricks.iter().position(|&found| found == brick).unwrap_or_default())
    }

    pub(super) fn is_home(&self, cell: Point) -> bool {
        self.at(cell) == self.size.owner(cell)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.size.area().points().all(|cell| self.is_home(cell))
    }

    /// Each move is one swap and one step of the gap, so the two counts are odd or even together.
    fn is_solvable(&self) -> bool {
        let homes: Vec<_> =
            self.bricks.iter().map(|&brick| self.size.index(self.size.home(brick))).collect();
        let inversions: usize =
            (0..homes.len()).map(|i| homes[..i].iter().filter(|&&h| h > homes[i]).count()).sum();
        let gap_steps = steps_between(self.find(GAP), self.size.home(GAP)) as usize;
        inversions % 2 == gap_steps % 2
    }

    /// The cell whose brick can slide toward `direction`.
    pub(super) fn mover(&self, direction: Direction) -> Option<Point> {
        Some(self.find(GAP) - direction.step()).filter(|&cell| self.size.area().contains(cell))
    }

    /// Slides one brick into the gap, and returns it.
    pub(super) fn slide(&mut self, direction: Direction) -> Option<Brick> {
        let from = self.mover(direction)?;
        let brick = self.at(from);
        self.bricks.swap(self.size.index(from), self.size.index(from + direction.step()));
        Some(brick)
    }

    /// The cell at the far end of `run`, if it can be slid.
    pub(super) fn tail_of(&self, run: Run) -> Option<Point> {
        let bricks = Some(run.bricks).filter(|bricks| (1..*SIDES.end()).contains(bricks))?;
        let cell = self.find(GAP) - run.direction.step() * bricks;
        self.size.area().contains(cell).then_some(cell)
    }

    /// What a click on `cell` would slide: which way, and how many bricks.
    pub(super) fn run_from(&self, cell: Point) -> Option<Run> {
        let gap = self.find(GAP);
        let bricks = steps_between(cell, gap);
        let direction = Direction::ALL.into_iter().find(|way| cell + way.step() * bricks == gap)?;
        (bricks > 0 && self.size.area().contains(cell)).then_some(Run { direction, bricks })
    }
}

/// Neighbouring bricks that slide together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(super) direction: Direction,
    pub(super) bricks: i32,
}

pub(super) fn steps_between(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

#[cfg(test)]
pub(super) mod tests;
