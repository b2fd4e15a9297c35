//! The fruit and extra men that come and go.

use serde::{Deserialize, Serialize};

use crate::carts::muncher::maze::{CELLS, Maze, Tile};
use crate::geometry::Point;
use crate::rng::Rng;

const STAY_MOVES: u32 = 600;
/// From one bonus to the next: 20 seconds at the default pace, give or take two.
const MIN_WAIT_MOVES: u32 = 1080;
const WAIT_SPREAD_MOVES: usize = 241;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prize {
    Cherry,
    Strawberry,
    Banana,
    ExtraMan,
}

impl Prize {
    pub(crate) const ALL: [Self; 4] =
        [Self::Cherry, Self::Strawberry, Self::Banana, Self::ExtraMan];

    pub(crate) const fn points(self) -> u32 {
        match self {
            Self::Cherry => 100,
            Self::Strawberry => 500,
            Self::Banana => 1000,
            Self::ExtraMan => 0,
        }
    }

    fn random(rng: &mut Rng) -> Self {
        match rng.below(20) {
            0..9 => Self::Cherry,
            9..15 => Self::Strawberry,
            15..19 => Self::Banana,
            _ => Self::ExtraMan,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bonus {
    pub(crate) prize: Prize,
    pub(crate) cell: Point,
    pub(crate) moves_left: u32,
}

impl Bonus {
    /// A bonus within reach of the cell `muncher`: away from him and off the pellets, if it can be.
    pub(super) fn random(maze: &Maze, muncher: Point, rng: &mut Rng) -> Self {
        let distances = maze.distances(muncher);
        let mut cells: Vec<_> = CELLS.points().filter(|&cell| distances[cell].is_some()).collect();
        rng.shuffle(&mut cells);
        let merit = |&cell: &Point| (distances[cell] > Some(3), maze[cell] == Tile::Empty);
        let cell = cells.into_iter().max_by_key(merit).unwrap_or(muncher);
        Self { prize: Prize::random(rng), cell, moves_left: STAY_MOVES }
    }

    pub(super) fn random_wait_moves(rng: &mut Rng) -> u32 {
        MIN_WAIT_MOVES + rng.below(WAIT_SPREAD_MOVES) as u32
    }

    /// The bonus one move later, if it is still there.
    pub(super) fn aged(self) -> Option<Self> {
        (self.moves_left > 1).then(|| Self { moves_left: self.moves_left - 1, ..self })
    }
}
