//! A player made of code. It plays the demo, and measures the boards and the ramp.
//!
//! It sees what a person does, and makes up its mind only when squarely on a cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::maze::{CellMap, Maze, Tile};
use super::rules::{CELL_PIXELS, Difficulty, Game, Ghost, Mode, Stage, TOUCH_PIXELS};
use crate::geometry::{Direction, Point};

/// A way out this many cells long counts as safe.
const SAFE_CELLS: i32 = 9;
/// Frightened ghosts are hunted until the energy has this long left, and then feared again.
const CAUTION_MOVES: u32 = 70;
/// Where a ghost could be after this long is no guide.
const FORESIGHT_MOVES: i32 = 160;
/// How many cells farther the bot goes for a ghost or a bonus than for food.
const DETOUR_CELLS: i32 = 12;

pub(super) fn steer(game: &mut Game) {
    if let Some(way) = best_way(game) {
        game.steer(way);
    }
}

/// Toward the nearest food that it can reach before any ghost, with a way out beyond.
pub(super) fn best_way(game: &Game) -> Option<Direction> {
    let (stage, player) = (&game.stage, game.player());
    if !stage.muncher.is_on_a_cell() {
        return None;
    }
    let threats = threats(stage, &player.maze, Difficulty::of_round(player.round));
    let survey = Survey { stage, maze: &player.maze, threats };
    let ways = player.maze.exits(stage.muncher.cell());
    let best =
        ways.max_by_key(|&(way, cell)| (survey.prospect(cell), way == stage.muncher.heading));
    best.map(|(way, _)| way)
}

/// For each cell, the fewest moves in which a dangerous ghost could be touching it.
fn threats(stage: &Stage, maze: &Maze, level: Difficulty) -> CellMap<i32> {
    let is_dangerous = |ghost: &&Ghost| match ghost.mode {
        Mode::Normal => true,
        Mode::Frightened => stage.energy_moves < CAUTION_MOVES,
        Mode::Eaten => ghost.walker.is_on_a_cell() && maze[ghost.walker.cell()] == Tile::Ghost,
    };
    let mut threats = CellMap::filled(i32::MAX);
    let mut entered = CellMap::filled([false; 4]);
    let mut queue = BinaryHeap::new();
    for Ghost { walker, .. } in stage.ghosts.iter().filter(is_dangerous) {
        let ahead = walker.cell_ahead();
        threats[walker.cell()] = 0;
        queue.push(Reverse((
            walker.pixels_from(ahead * CELL_PIXELS),
            ahead,
            walker.heading as usize,
        )));
    }
    while let Some(Reverse((pixels, cell, heading))) = queue.pop() {
        if std::mem::replace(&mut entered[cell][heading], true) {
            continue;
        }
        let moves = (pixels - TOUCH_PIXELS - 2) * 100 / level.ghost_speed_percent as i32;
        if moves > FORESIGHT_MOVES {
            break;
        }
        threats[cell] = threats[cell].min(moves);
        let (back, is_dead_end) =
            (Direction::ALL[heading].opposite(), maze.exits(cell).count() == 1);
        for (way, next) in maze.exits(cell).filter(|&(way, _)| way != back || is_dead_end) {
            queue.push(Reverse((pixels + CELL_PIXELS, next, way as usize)));
        }
    }
    threats
}

struct Survey<'a> {
    stage: &'a Stage,
    maze: &'a Maze,
    threats: CellMap<i32>,
}

/// What lies down one way. Greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    /// How far he can run, up to `SAFE_CELLS`.
    escape_cells: i32,
    cells_to_meal: Reverse<i32>,
}

impl Survey<'_> {
    fn prospect(&self, first: Point) -> Prospect {
        let (mut escape_cells, mut cells_to_meal) = (0, i32::MAX);
        let has_treats = self.stage.energy_moves > 0 || self.stage.bonus.is_some();
        let detour_cells = if has_treats { DETOUR_CELLS } else { 0 };
        let mut seen = CellMap::filled(false);
        seen[self.stage.muncher.cell()] = true;
        seen[first] = true;
        let mut queue = VecDeque::from([(first, 1, true)]);
        while let Some((cell, cells, was_safe)) = queue.pop_front() {
            if cells > SAFE_CELLS && cells - detour_cells >= cells_to_meal {
                break;
            }
            let is_safe = was_safe && cells * CELL_PIXELS < self.threats[cell];
            if is_safe {
                // From a dead end that no ghost is near, the way out is the way back.
                let has_time = (2 * cells + SAFE_CELLS) * CELL_PIXELS < self.threats[first];
                let is_refuge = has_time || self.maze[cell] == Tile::Energy;
                escape_cells = escape_cells.max(if is_refuge { SAFE_CELLS } else { cells });
            }
            if let Some(appeal) = self.appeal(cell) {
                let risk = if is_safe { 0 } else { 2 * DETOUR_CELLS };
                cells_to_meal = cells_to_meal.min(cells + risk - appeal);
            }
            for (_, next) in self.maze.exits(cell) {
                if !std::mem::replace(&mut seen[next], true) {
                    queue.push_back((next, cells + 1, is_safe));
                }
            }
        }
        Prospect {
            escape_cells: escape_cells.min(SAFE_CELLS),
            cells_to_meal: Reverse(cells_to_meal),
        }
    }

    /// The detour that `cell` is worth, if there is anything to eat on it.
    fn appeal(&self, cell: Point) -> Option<i32> {
        let is_prey = |ghost: &Ghost| ghost.mode == Mode::Frightened && ghost.walker.cell() == cell;
        let has_prey =
            self.stage.energy_moves >= CAUTION_MOVES && self.stage.ghosts.iter().any(is_prey);
        if has_prey || self.stage.bonus.is_some_and(|bonus| bonus.cell == cell) {
            return Some(DETOUR_CELLS);
        }
        (self.maze[cell] == Tile::Food).then_some(0)
    }
}
