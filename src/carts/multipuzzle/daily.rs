//! The puzzle of a day.

use super::game::Game;
use super::rules::Size;
use crate::cartridge::Daily;

const SIZE: Size = Size { rows: 4, columns: 4 };
/// Named here, so that a picture added to the ROM changes no day's.
const PICTURES: [&str; 5] = ["balloons", "coast", "harbour", "peacock", "spheres"];

/// The shuffle, and the name of its picture.
pub(super) fn deal(daily: Daily) -> (Game, &'static str) {
    let mut dice = daily.dice();
    (Game::shuffled(SIZE, dice.next_u64() as u32), PICTURES[dice.below(PICTURES.len())])
}
