//! The rules, as the desk and the journal see them.

use super::coach;
use super::rules::{Event, Game, Ground, Move, Status};
use crate::desk::{MoveKind, Rules, Stage};
use crate::geometry::Point;
use crate::journal::Verdict;
use crate::language::tr;

/// What came of a move or a tick, and what lay under the squares before it.
pub(crate) struct Outcome {
    pub(super) event: Event,
    pub(super) ground: Ground,
}

impl Rules for Game {
    type Move = (Move, Point);
    type Outcome = Outcome;

    fn make(&mut self, (action, square): Self::Move) -> Option<Outcome> {
        let ground = *self.ground();
        self.play(action, square).map(|event| Outcome { event, ground })
    }

    fn kind_of(&self, _: Self::Move, before: &Self) -> Option<MoveKind> {
        Some(if self.covered() == before.covered() {
            MoveKind::Harmless
        } else {
            MoveKind::Telling
        })
    }

    fn cell_of(&self, (_, square): Self::Move) -> Option<Point> {
        Some(square)
    }

    fn stage(&self) -> Stage {
        match self.status() {
            Status::Ready => Stage::Fresh,
            Status::Playing => Stage::UnderWay,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn final_score(&self) -> Option<u32> {
        (self.status() == Status::Won).then(|| self.ticks())
    }

    fn is_fair_deal(&self) -> bool {
        !self.is_given() && *self == self.restarted()
    }

    fn at_start(&self) -> Result<Self, String> {
        Ok(self.restarted())
    }

    fn code_bytes(&self) -> Result<Vec<u8>, String> {
        self.code()
            .ok_or_else(|| tr!("A game gets its code when its first square is uncovered.").into())
    }

    fn vet(&self) -> Result<(), String> {
        self.check()
    }

    fn judge(&self, (action, square): Self::Move) -> Option<Verdict> {
        coach::judge(self, action, square)
    }

    fn revisited(&self, other: Self) -> Self {
        self.revisit(other)
    }

    fn has_running_clock(&self) -> bool {
        self.status() == Status::Playing
    }

    fn run_clock(&mut self) -> Option<Outcome> {
        let ground = *self.ground();
        self.tick().map(|event| Outcome { event, ground })
    }
}
