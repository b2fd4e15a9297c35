//! One man's time on a board, a one-pixel move at a time.

use serde::{Deserialize, Serialize};

use super::Happening;
use super::bonus::Bonus;
use super::ghost::{Ghost, Mode};
use super::ramp::Difficulty;
use super::walker::{CELL_PIXELS, Walker};
use crate::carts::muncher::maze::{CELLS, MAX_GHOSTS, Maze, Tile};
use crate::geometry::Direction;
use crate::rng::Rng;

/// For the first, second, third and every later ghost of one energy pellet.
pub(crate) const GHOST_POINTS: [u32; 4] = [200, 400, 800, 1600];
/// Ghosts blink for this long before they turn dangerous again, and a bonus before it goes.
pub(crate) const WARNING_MOVES: u32 = 120;
pub(crate) const TOUCH_PIXELS: i32 = 7;
const BITE_PIXELS: i32 = 3;
/// How far past a junction a turn into it is still taken.
const LATE_TURN_PIXELS: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub(crate) muncher: Walker,
    /// The way last asked for, taken as soon as it opens.
    wanted: Option<Direction>,
    /// He stands on his start until he is steered down an open way.
    has_set_off: bool,
    pub(crate) ghosts: Vec<Ghost>,
    pub(crate) energy_moves: u32,
    /// Ghosts eaten since the last energy pellet.
    chain: usize,
    pub(crate) bonus: Option<Bonus>,
    moves_to_bonus: u32,
}

impl Stage {
    pub(super) fn new(maze: &Maze, rng: &mut Rng) -> Self {
        Self {
            muncher: Walker::on(maze.start().unwrap_or_default(), Direction::Right),
            wanted: None,
            has_set_off: false,
            ghosts: maze.find(Tile::Ghost).map(|home| Ghost::new(home, maze, rng)).collect(),
            energy_moves: 0,
            chain: 0,
            bonus: None,
            moves_to_bonus: Bonus::random_wait_moves(rng),
        }
    }

    pub(super) fn steer(&mut self, maze: &Maze, way: Direction) -> bool {
        let passed = self.muncher.reversed().cell_ahead();
        let just_missed = way != self.muncher.heading
            && way != self.muncher.heading.opposite()
            && self.muncher.pixels_from(passed * CELL_PIXELS) <= LATE_TURN_PIXELS
            && maze.is_open(passed, way)
            && !maze.is_open(self.muncher.cell_ahead(), way);
        if just_missed {
            self.muncher = Walker::on(passed, way);
        }
        self.wanted.replace(way) != Some(way) || just_missed
    }

    /// Makes one move, and adds what came of it to `news`.
    pub(super) fn make_move(
        &mut self,
        maze: &mut Maze,
        level: Difficulty,
        rng: &mut Rng,
        news: &mut Vec<Happening>,
    ) {
        self.run_timers(maze, rng, news);
        self.move_muncher(maze);
        self.eat(maze, level, news);
        if news.last() == Some(&Happening::Cleared) {
            return;
        }
        for ghost in &mut self.ghosts {
            ghost.make_move(maze, self.muncher.cell(), level, rng);
        }
        self.meet_ghosts(news);
    }

    fn run_timers(&mut self, maze: &Maze, rng: &mut Rng, news: &mut Vec<Happening>) {
        self.energy_moves = self.energy_moves.saturating_sub(1);
        if self.energy_moves == 0 {
            self.ghosts.iter_mut().for_each(Ghost::calm_down);
        }
        self.bonus = self.bonus.and_then(Bonus::aged);
        self.moves_to_bonus = self.moves_to_bonus.saturating_sub(1);
        if self.moves_to_bonus == 0 {
            self.bonus = Some(Bonus::random(maze, self.muncher.cell(), rng));
            self.moves_to_bonus = Bonus::random_wait_moves(rng);
            news.push(Happening::BonusAppeared);
        }
    }

    fn move_muncher(&mut self, maze: &Maze) {
        let Some(way) = self.wanted else { return };
        let can_turn = if self.muncher.is_on_a_cell() {
            maze.is_open(self.muncher.cell(), way)
        } else {
            way == self.muncher.heading.opposite()
        };
        if can_turn {
            (self.muncher.heading, self.has_set_off) = (way, true);
        }
        if self.has_set_off {
            self.muncher.advance(maze);
        }
    }

    fn eat(&mut self, maze: &mut Maze, level: Difficulty, news: &mut Vec<Happening>) {
        let cell = self.muncher.cell();
        if self.muncher.pixels_from(cell * CELL_PIXELS) > BITE_PIXELS {
            return;
        }
        if let Some(bonus) = self.bonus.take_if(|bonus| bonus.cell == cell) {
            news.push(Happening::AteBonus(bonus.prize));
        }
        match maze[cell] {
            Tile::Food => {
                maze[cell] = Tile::Empty;
                news.push(Happening::AteFood);
                news.extend((maze.count(Tile::Food) == 0).then_some(Happening::Cleared));
            }
            Tile::Energy => {
                maze[cell] = Tile::Empty;
                (self.energy_moves, self.chain) = (level.energy_moves, 0);
                self.ghosts.iter_mut().for_each(Ghost::frighten);
                news.push(Happening::AteEnergy);
            }
            _ => {}
        }
    }

    fn meet_ghosts(&mut self, news: &mut Vec<Happening>) {
        for ghost in &mut self.ghosts {
            match ghost.mode {
                _ if ghost.walker.pixels_from(self.muncher.at) > TOUCH_PIXELS => {}
                Mode::Normal => return news.push(Happening::Caught),
                Mode::Frightened => {
                    ghost.mode = Mode::Eaten;
                    let points = GHOST_POINTS[self.chain];
                    self.chain = (self.chain + 1).min(GHOST_POINTS.len() - 1);
                    news.push(Happening::AteGhost { points });
                }
                Mode::Eaten => {}
            }
        }
    }

    pub(super) fn fits(&self, maze: &Maze) -> bool {
        let ghost_fits =
            |ghost: &Ghost| ghost.walker.is_in_a_corridor(maze) && CELLS.contains(ghost.home);
        self.muncher.is_in_a_corridor(maze)
            && self.ghosts.len() <= MAX_GHOSTS
            && self.ghosts.iter().all(ghost_fits)
            && self.chain < GHOST_POINTS.len()
            && self.bonus.is_none_or(|bonus| CELLS.contains(bonus.cell))
    }
}
