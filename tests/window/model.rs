//! Clicks whose outcome is known.

use mode4::Point;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::game::{Game, Picture};

const SIDE: i32 = 10;

/// A 10x10 MultiPuzzle, worked out alongside the real one. One stray click would part them for good.
pub(crate) struct Model {
    bricks: Vec<i32>,
    moves: usize,
    rng: Xoshiro256PlusPlus,
}

impl Model {
    pub(crate) fn new() -> Self {
        let mut bricks: Vec<i32> = (1..SIDE * SIDE).chain([0]).collect();
        bricks[..3].rotate_left(1);
        Self { bricks, moves: 0, rng: Xoshiro256PlusPlus::seed_from_u64(4) }
    }

    pub(crate) fn arguments(&self) -> String {
        let layout: Vec<String> = self.bricks.iter().map(i32::to_string).collect();
        format!("run multipuzzle ROWS=10 COLUMNS=10 LAYOUT={}", layout.join(","))
    }

    fn below(&mut self, limit: i32) -> i32 {
        (self.rng.next_u32() % limit as u32) as i32
    }

    /// Slides a brick of the gap's row or column, and returns its cell.
    fn slide(&mut self) -> Point {
        let mut gap = self.bricks.iter().position(|&brick| brick == 0).unwrap() as i32;
        let stride = [1, SIDE][self.below(2) as usize];
        let from = gap / stride % SIDE;
        let steps = (from + 1 + self.below(SIDE - 1)) % SIDE - from;
        for _ in 0..steps.abs() {
            let next = gap + steps.signum() * stride;
            self.bricks.swap(gap as usize, next as usize);
            (gap, self.moves) = (next, self.moves + 1);
        }
        Point::new(gap % SIDE, gap / SIDE)
    }

    /// Sends clicks with no time between press and release, each on a corner pixel of a cell.
    pub(crate) fn click_along(&mut self, game: &mut Game, picture: Picture, clicks: usize) {
        let grid = game.script("")["grid"].clone();
        let [x, y, width, height] =
            ["x", "y", "cell_width", "cell_height"].map(|name| grid[name].as_i64().unwrap() as i32);
        let click = |_| {
            let cell = self.slide();
            let corner = Point::new(x + cell.x * width, y + cell.y * height);
            let pixel = corner.offset(self.below(2) * (width - 1), self.below(2) * (height - 1));
            let at = picture.on_screen(pixel);
            format!("mousemove {} {} mousedown 1 mouseup 1 ", at.x, at.y)
        };
        game.xdotool(&(0..clicks).map(click).collect::<String>());
        assert_eq!(game.wait_for_moves(self.moves)["game"]["bricks"], json!(self.bricks));
    }
}
