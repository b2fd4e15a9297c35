//! The 23x19 cells of a board, and the ways through them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Point, Rect};
use crate::language::tr;

pub(super) const COLUMNS: i32 = 23;
pub(super) const ROWS: i32 = 19;
pub(super) const CELLS: Rect = Rect::new(0, 0, COLUMNS, ROWS);
pub(super) const MAX_GHOSTS: usize = 10;
const CELL_COUNT: usize = (COLUMNS * ROWS) as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tile {
    #[default]
    Empty,
    /// Where Mr. Muncher starts.
    Player,
    /// Where a ghost starts.
    Ghost,
    Wall,
    Food,
    Energy,
}

/// A value for every cell. Opposite edges meet, so any point is a valid index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(crate) struct CellMap<T>(Vec<T>);

impl<T: Clone> CellMap<T> {
    pub(super) fn filled(value: T) -> Self {
        Self(vec![value; CELL_COUNT])
    }
}

impl<T> CellMap<T> {
    pub(super) fn map<U>(&self, convert: impl Fn(&T) -> U) -> CellMap<U> {
        CellMap(self.0.iter().map(convert).collect())
    }
}

impl<T: Clone + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> TryFrom<Vec<T>> for CellMap<T> {
    type Error = &'static str;
    fn try_from(cells: Vec<T>) -> Result<Self, Self::Error> {
        (cells.len() == CELL_COUNT).then_some(Self(cells)).ok_or("a board is of the wrong size")
    }
}

impl<T> Index<Point> for CellMap<T> {
    type Output = T;
    fn index(&self, cell: Point) -> &T {
        &self.0[offset_of(cell)]
    }
}

impl<T> IndexMut<Point> for CellMap<T> {
    fn index_mut(&mut self, cell: Point) -> &mut T {
        &mut self.0[offset_of(cell)]
    }
}

fn offset_of(cell: Point) -> usize {
    let cell = wrapped(cell);
    (cell.y * COLUMNS + cell.x) as usize
}

pub(super) fn wrapped(cell: Point) -> Point {
    // Searches call this for every cell, and few cells need the division.
    if CELLS.contains(cell) {
        return cell;
    }
    Point::new(cell.x.rem_euclid(COLUMNS), cell.y.rem_euclid(ROWS))
}

/// What keeps a board from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Flaw {
    #[error("{}", tr!("a board's flaw" => "it has no player"))]
    NoPlayer,
    #[error("{}", tr!("a board's flaw" => "it has no food"))]
    NoFood,
    #[error("{}", out_of_reach(*.0))]
    UnreachableFood(Point),
}

fn out_of_reach(food: Point) -> String {
    tr!("a board's flaw" => "food at {x},{y} is unreachable", x = food.x + 1, y = food.y + 1)
}

pub(crate) type Maze = CellMap<Tile>;

impl Maze {
    /// The cells that hold `tile`, row by row.
    pub(super) fn find(&self, tile: Tile) -> impl Iterator<Item = Point> {
        let cells = (0..).zip(&self.0).filter(move |&(_, &held)| held == tile);
        cells.map(|(offset, _)| Point::new(offset % COLUMNS, offset / COLUMNS))
    }

    pub(super) fn count(&self, tile: Tile) -> usize {
        self.0.iter().filter(|&&held| held == tile).count()
    }

    pub(super) fn start(&self) -> Option<Point> {
        self.find(Tile::Player).next()
    }

    pub(super) fn is_open(&self, cell: Point, way: Direction) -> bool {
        self[cell + way.step()] != Tile::Wall
    }

    /// Each way out of `cell`, with the cell that it leads to.
    pub(super) fn exits(&self, cell: Point) -> impl Iterator<Item = (Direction, Point)> {
        let open = Direction::ALL.into_iter().filter(move |&way| self.is_open(cell, way));
        open.map(move |way| (way, wrapped(cell + way.step())))
    }

    /// The length in cells of the shortest walk from `origin` to each cell that can be reached.
    pub(super) fn distances(&self, origin: Point) -> CellMap<Option<u16>> {
        let mut distances = CellMap::filled(None);
        distances[origin] = Some(0);
        let mut queue = VecDeque::from([(origin, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            for (_, next) in self.exits(cell) {
                if distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    pub(super) fn flaw(&self) -> Option<Flaw> {
        let Some(start) = self.start() else { return Some(Flaw::NoPlayer) };
        if self.count(Tile::Food) == 0 {
            return Some(Flaw::NoFood);
        }
        let distances = self.distances(start);
        self.find(Tile::Food).find(|&cell| distances[cell].is_none()).map(Flaw::UnreachableFood)
    }

    /// Whether the maze keeps to the limits that a board file and the editor do.
    pub(super) fn is_within_limits(&self) -> bool {
        self.count(Tile::Player) <= 1 && self.count(Tile::Ghost) <= MAX_GHOSTS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::carts::muncher::board::maze;

    #[test]
    fn a_board_needs_a_player_and_food_that_he_can_reach() {
        assert_eq!(maze("#..#").flaw(), Some(Flaw::NoPlayer));
        assert_eq!(maze("#Po#").flaw(), Some(Flaw::NoFood));
        let walled_off = maze("######\n#P.#.#\n######");
        assert_eq!(walled_off.flaw(), Some(Flaw::UnreachableFood(Point::new(4, 1))));
        assert_eq!(maze("######\n#P.#o#\n######").flaw(), None);
    }

    #[test]
    fn an_open_edge_wraps_only_where_the_far_cell_is_free() {
        let maze = maze("P\n.                     #");
        assert!(maze.is_open(Point::new(0, 0), Direction::Left));
        assert!(!maze.is_open(Point::new(0, 1), Direction::Left));
        assert_eq!(maze.distances(Point::new(0, 0))[Point::new(22, 18)], Some(2));
    }
}
