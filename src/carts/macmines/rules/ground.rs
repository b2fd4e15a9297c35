//! What lies under the squares, and how it is dealt.

use serde::{Deserialize, Serialize};

use super::setup::{Setup, Twist};
use super::squares::Squares;
use crate::geometry::Point;
use crate::rng::Rng;

/// The hidden things. No two share a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ground {
    pub(crate) mines: Squares,
    pub(crate) craters: Squares,
    pub(crate) randomizer: Option<Point>,
}

impl Ground {
    /// Deals everything at random, with nothing on `first`, nor around it by Modern Rules.
    pub(crate) fn deal(setup: &Setup, first: Point, rng: &mut Rng) -> Self {
        let reach = setup.twists.has(Twist::ModernRules).into();
        let room = setup.squares() - Squares::within(reach, first);
        Self::around_mines(setup, room.sample(setup.mines(), rng), room, rng)
    }

    /// Deals the craters and the randomizer over the squares of `room` that `mines` leave.
    pub(crate) fn around_mines(
        setup: &Setup,
        mines: Squares,
        room: Squares,
        rng: &mut Rng,
    ) -> Self {
        let craters = (room - mines).sample(setup.craters().into(), rng);
        let randomizer = (room - mines - craters).pick(rng);
        Self {
            mines,
            craters,
            randomizer: randomizer.filter(|_| setup.twists.has(Twist::Randomizer)),
        }
    }

    /// The number that `square` shows once uncovered. A crater shows none.
    pub(crate) fn number(&self, square: Point) -> Option<u8> {
        (!self.craters.contains(square)).then(|| self.mines.around(square).len() as u8)
    }

    /// The squares of `room` that hide nothing.
    pub(crate) fn vacant(&self, room: Squares) -> Squares {
        room - self.mines - self.craters - self.randomizer.into_iter().collect()
    }

    /// Moves a random mine of `from` to a random vacant square of `to`, if there is one.
    pub(crate) fn move_mine(&mut self, from: Squares, to: Squares, rng: &mut Rng) -> bool {
        let (Some(from), Some(to)) = ((self.mines & from).pick(rng), self.vacant(to).pick(rng))
        else {
            return false;
        };
        self.mines.remove(from);
        self.mines.insert(to);
        true
    }

    /// Whether this is what `setup` deals.
    pub(crate) fn fits(&self, setup: &Setup) -> bool {
        let randomizers = usize::from(setup.twists.has(Twist::Randomizer));
        let hidden = setup.squares() - self.vacant(setup.squares());
        self.mines.len() == setup.mines()
            && self.craters.len() == usize::from(setup.craters())
            && self.randomizer.iter().count() == randomizers
            && hidden.len() == self.mines.len() + self.craters.len() + randomizers
    }
}
