//! The moment after a game ends well, and the score table that waits for it to pass.

use crate::geometry::{Point, Rect};
use crate::rng::Rng;
use crate::ui::ScoreTable;
use crate::video::{Colour, Frame};

/// The second half of a double click, or one arrow too many, must not cut it short.
const UNSKIPPABLE_TICKS: i32 = 20;
const SCRAPS: usize = 140;
const LAST_SCRAP_TICKS: i32 = 35;

#[derive(Default)]
pub(super) struct Celebration {
    /// How many ticks it has run, while it does.
    pub(super) age: Option<i32>,
    pub(super) table: Option<ScoreTable>,
}

impl Celebration {
    pub(super) fn tick(&mut self, length_ticks: i32) {
        self.age = self.age.map(|age| age + 1).filter(|&age| age < length_ticks);
    }

    pub(super) fn skip(&mut self) {
        self.age.take_if(|age| *age >= UNSKIPPABLE_TICKS);
    }

    pub(super) fn take_table(&mut self) -> Option<ScoreTable> {
        self.table.take_if(|_| self.age.is_none())
    }
}

/// Scraps of paper that burst from a point, and are off the screen after 140 ticks.
pub(crate) fn confetti(frame: &mut Frame, from: Point, age_ticks: i32) {
    let mut rng = Rng::new(0);
    let mut between = |least: i32, most: i32| least + rng.below((most - least + 1) as usize) as i32;
    for _ in 0..SCRAPS {
        let (drift, lift) = (between(-80, 80), between(30, 140));
        let time = age_ticks - between(0, LAST_SCRAP_TICKS);
        let colour = Colour::nth(between(9, 15) as u8);
        let at = from.offset(drift * time / 32, (2 * time - lift) * time / 32);
        let is_flat = (time + drift).rem_euclid(12) < 6;
        let scrap = if is_flat { Rect::at(at, 3, 2) } else { Rect::at(at, 2, 3) };
        if time >= 0 {
            frame.fill(scrap.offset(1, 1), Colour::BLACK);
            frame.fill(scrap, colour);
        }
    }
}
