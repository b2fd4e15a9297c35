//! The rules, as the desk and the journal see them.

use super::coach;
use super::game::{Game, Status};
use super::rules::Run;
use crate::desk::{MoveKind, Rules, Stage};
use crate::geometry::Point;
use crate::journal::Verdict;
use crate::language::tr;

impl Rules for Game {
    type Move = Run;
    type Outcome = ();

    fn make(&mut self, run: Run) -> Option<()> {
        self.board.tail_of(run).filter(|_| self.status() == Status::Playing)?;
        self.slide(run);
        Some(())
    }

    fn kind_of(&self, _: Run, _: &Self) -> Option<MoveKind> {
        Some(MoveKind::Harmless)
    }

    fn cell_of(&self, run: Run) -> Option<Point> {
        self.board.tail_of(run)
    }

    fn stage(&self) -> Stage {
        match self.status() {
            Status::Whole => Stage::Fresh,
            Status::Playing => Stage::UnderWay,
            Status::Solved => Stage::Over,
        }
    }

    fn final_score(&self) -> Option<u32> {
        (self.status() == Status::Solved).then_some(self.moves)
    }

    fn is_fair_deal(&self) -> bool {
        self.is_untouched_shuffle()
    }

    fn at_start(&self) -> Result<Self, String> {
        let is_dealt = self.status() != Status::Whole;
        is_dealt
            .then(|| self.restarted())
            .ok_or_else(|| tr!("There is no game to restart yet.").into())
    }

    fn code_bytes(&self) -> Result<Vec<u8>, String> {
        Ok(self.code()?)
    }

    fn vet(&self) -> Result<(), String> {
        self.check().map_err(|why| why.to_string())
    }

    fn judge(&self, run: Run) -> Option<Verdict> {
        let mut after = self.clone();
        after.make(run)?;
        Some(coach::judge(&self.board, &after.board))
    }

    fn revisited(&self, other: Self) -> Self {
        self.revisit(other)
    }

    fn has_running_clock(&self) -> bool {
        self.is_on_the_clock()
    }

    fn run_clock(&mut self) -> Option<()> {
        self.ticks = self.ticks.saturating_add(1);
        None
    }
}
