//! The three ways to learn the game: the help window, the Guided Tour and the Movement Tutorial.

mod notes;
mod tour;
mod tutorial;
mod window;

pub(super) use self::tour::Tour;
pub(super) use self::tutorial::Tutorial;
pub(super) use self::window::{Handling, HelpWindow};
use super::rules::{BlackBox, Game, Port, Size};
use crate::geometry::{Direction, Point};

/// A game to explain things by.
fn example(size: Size, stones: &[[i32; 2]]) -> Game {
    Game::new(BlackBox { size, stones: stones.iter().copied().map(Point::from).collect() })
}

const fn port(side: Direction, index: u8) -> Port {
    Port { side, index }
}
