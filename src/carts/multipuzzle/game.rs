//! One game: its deal, its position and its tallies.

use serde::{Deserialize, Serialize};

use super::rules::{Board, BoardError, GAP, Run, Size, steps_between};
use crate::language::tr;
use crate::rng::Rng;

/// A given layout goes into its code brick by brick, and more than this would be no use to type.
const MOST_CELLS_IN_A_CODE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Whole,
    Playing,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Deal {
    Unshuffled,
    Seeded(u32),
    Given(Board),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    deal: Deal,
    /// Counts restarts, so that undoing one is told from undoing a move.
    attempt: u32,
    pub(super) board: Board,
    pub(super) moves: u32,
    pub(super) ticks: u32,
}

impl Game {
    fn new(deal: Deal, size: Size) -> Self {
        let board = match &deal {
            Deal::Unshuffled => Board::solved(size),
            Deal::Seeded(seed) => Board::shuffled(size, &mut Rng::new((*seed).into())),
            Deal::Given(board) => board.clone(),
        };
        Self { deal, attempt: 0, board, moves: 0, ticks: 0 }
    }

    pub(super) fn whole(size: Size) -> Self {
        Self::new(Deal::Unshuffled, size)
    }

    pub(super) fn shuffled(size: Size, seed: u32) -> Self {
        Self::new(Deal::Seeded(seed), size)
    }

    pub(super) fn given(board: Board) -> Self {
        let size = board.size();
        if board.is_solved() { Self::whole(size) } else { Self::new(Deal::Given(board), size) }
    }

    pub(super) fn restarted(&self) -> Self {
        let attempt = self.attempt.wrapping_add(1);
        Self { attempt, ..Self::new(self.deal.clone(), self.board.size()) }
    }

    pub(super) fn status(&self) -> Status {
        match self.deal {
            Deal::Unshuffled => Status::Whole,
            _ if self.board.is_solved() => Status::Solved,
            _ => Status::Playing,
        }
    }

    /// Whether chance has shuffled it, and it has not been touched.
    pub(super) fn is_untouched_shuffle(&self) -> bool {
        matches!(self.deal, Deal::Seeded(seed) if *self == Self::shuffled(self.board.size(), seed))
    }

    /// The clock starts with the first move.
    pub(super) fn is_on_the_clock(&self) -> bool {
        self.moves > 0 && self.status() == Status::Playing
    }

    pub(super) fn slide(&mut self, run: Run) {
        let slid = (0..run.bricks).filter_map(|_| self.board.slide(run.direction)).count();
        self.moves = self.moves.saturating_add(slid as u32);
    }

    /// Goes to `other` by undo or redo. Bricks that slide back are moves, and the clock runs on.
    pub(super) fn revisit(&self, other: Self) -> Self {
        if other.attempt != self.attempt {
            return other;
        }
        let slid = steps_between(self.board.find(GAP), other.board.find(GAP));
        Self { moves: self.moves.saturating_add(slid as u32), ticks: self.ticks, ..other }
    }

    pub(super) fn check(&self) -> Result<(), BoardError> {
        self.board.check()?;
        match &self.deal {
            Deal::Given(start) if start.size() != self.board.size() => Err(BoardError::Size),
            Deal::Given(start) => start.check(),
            Deal::Unshuffled | Deal::Seeded(_) => Ok(()),
        }
    }

    /// A byte for the size, then four of a seed, or else a 0 and the bricks.
    pub(super) fn code(&self) -> Result<Vec<u8>, &'static str> {
        let size = self.board.size();
        let rest = match &self.deal {
            Deal::Unshuffled => return Err(tr!("A game has a code once it is shuffled.")),
            Deal::Seeded(seed) => seed.to_be_bytes().to_vec(),
            Deal::Given(_) if size.cells() > MOST_CELLS_IN_A_CODE => {
                return Err(tr!("A given layout of this size is too long for a code."));
            }
            Deal::Given(start) => [&[0], start.bricks()].concat(),
        };
        Ok([vec![(size.rows << 4 | size.columns) as u8], rest].concat())
    }

    pub(super) fn from_code(code: &[u8]) -> Option<Self> {
        let (&size, rest) = code.split_first()?;
        let size = Size { rows: (size >> 4).into(), columns: (size & 0xF).into() };
        match *rest {
            _ if !size.is_allowed() => None,
            [a, b, c, d] => Some(Self::shuffled(size, u32::from_be_bytes([a, b, c, d]))),
            [0, ref bricks @ ..] => Board::new(size, bricks.to_vec()).ok().map(Self::given),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::carts::multipuzzle::rules::SIDES;
    use crate::carts::multipuzzle::rules::tests::board;
    use crate::geometry::Direction;

    #[test]
    fn undoing_a_run_costs_its_bricks_again_but_undoing_a_restart_costs_nothing() {
        let start = Game::given(board(&["1 2 3", ". 4 5", "7 8 6"]));
        let mut played = start.clone();
        played.slide(Run { direction: Direction::Left, bricks: 2 });
        played.ticks = 90;
        let undone = played.revisit(start.clone());
        assert_eq!((&undone.board, undone.moves, undone.ticks), (&start.board, 4, 90));
        assert_eq!(played.restarted().revisit(played.clone()), played);
    }

    #[test]
    fn a_code_deals_the_same_bricks_in_every_release() {
        let game = Game::from_code(&[0x23, 0, 0, 0, 7]).unwrap();
        assert_eq!(game.board, board(&["3 4 1", "2 . 5"]));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_code_gives_its_game_back(rows in SIDES, columns in SIDES, seed: u32) {
            let shuffled = Game::shuffled(Size { rows, columns }, seed);
            let given = Game::given(shuffled.board.clone());
            prop_assert_eq!(Game::from_code(&shuffled.code().unwrap()), Some(shuffled));
            let given_back = given.code().ok().and_then(|code| Game::from_code(&code));
            prop_assert_eq!(given_back, (rows * columns <= 25).then_some(given));
        }

        #[test]
        fn any_bytes_are_a_sound_game_or_none(size: u8, rest in prop::collection::vec(0..4u8, 0..7)) {
            let game = Game::from_code(&[vec![size], rest].concat());
            prop_assert!(game.is_none_or(|game| game.check().is_ok()));
        }
    }
}
