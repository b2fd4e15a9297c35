//! How a ghost wanders, flees and goes home.

use serde::{Deserialize, Serialize};

use super::ramp::Difficulty;
use super::walker::{CELL_PIXELS, Walker};
use crate::carts::muncher::maze::Maze;
use crate::geometry::{Direction, Point};
use crate::rng::Rng;

const FRIGHTENED_SPEED_PERCENT: u32 = 50;
const EATEN_SPEED_PERCENT: u32 = 200;
/// Without a rest, a ghost eaten on its own start would bite back at once.
const REST_MOVES: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    Normal,
    Frightened,
    /// A harmless pair of eyes.
    Eaten,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ghost {
    pub(crate) walker: Walker,
    pub(crate) mode: Mode,
    pub(super) home: Point,
    rested_moves: u32,
    /// Hundredths of a pixel, carried from move to move.
    stride: u32,
}

impl Ghost {
    pub(super) fn new(home: Point, maze: &Maze, rng: &mut Rng) -> Self {
        let exits: Vec<_> = maze.exits(home).collect();
        let heading = rng.pick(&exits).map_or(Direction::Down, |&(way, _)| way);
        let walker = Walker::on(home, heading);
        Self { walker, mode: Mode::Normal, home, rested_moves: 0, stride: 0 }
    }

    pub(super) fn frighten(&mut self) {
        if self.mode != Mode::Eaten {
            self.mode = Mode::Frightened;
            self.walker = self.walker.reversed();
        }
    }

    pub(super) fn calm_down(&mut self) {
        if self.mode == Mode::Frightened {
            self.mode = Mode::Normal;
        }
    }

    /// Goes as far as it does while Mr. Muncher, now at the cell `prey`, goes one pixel.
    pub(super) fn make_move(&mut self, maze: &Maze, prey: Point, level: Difficulty, rng: &mut Rng) {
        let speed_percent = match self.mode {
            Mode::Normal => level.ghost_speed_percent,
            Mode::Frightened => FRIGHTENED_SPEED_PERCENT,
            Mode::Eaten => EATEN_SPEED_PERCENT,
        };
        self.stride = self.stride % 100 + speed_percent;
        for _ in 0..self.stride / 100 {
            if self.mode == Mode::Eaten && self.walker.at == self.home * CELL_PIXELS {
                return self.rest();
            }
            if self.walker.is_on_a_cell() {
                self.walker.heading = self.choose_way(maze, prey, level, rng);
            }
            self.walker.advance(maze);
        }
    }

    fn rest(&mut self) {
        self.rested_moves = self.rested_moves.saturating_add(1);
        if self.rested_moves >= REST_MOVES {
            (self.mode, self.rested_moves) = (Mode::Normal, 0);
        }
    }

    fn choose_way(&self, maze: &Maze, prey: Point, level: Difficulty, rng: &mut Rng) -> Direction {
        let back = self.walker.heading.opposite();
        let allowed = |&(way, _): &(Direction, Point)| way != back || self.mode == Mode::Eaten;
        let mut ways: Vec<_> = maze.exits(self.walker.cell()).filter(allowed).collect();
        rng.shuffle(&mut ways);
        let chosen = if self.mode == Mode::Eaten {
            let distances = maze.distances(self.home);
            ways.iter().min_by_key(|&&(_, cell)| distances[cell])
        } else if ways.len() > 1 && rng.below(100) < level.pull_percent as usize {
            let distances = maze.distances(prey);
            match self.mode {
                Mode::Frightened => ways.iter().max_by_key(|&&(_, cell)| distances[cell]),
                _ => ways.iter().min_by_key(|&&(_, cell)| distances[cell]),
            }
        } else {
            ways.first()
        };
        chosen.map_or(back, |&(way, _)| way)
    }
}
