//! The rules, as the desk and the journal see them.

use serde::{Deserialize, Serialize};

use super::coach;
use super::rules::{Aids, Game, Port, Ray, Status};
use crate::desk::{MoveKind, Rules, Stage};
use crate::geometry::Point;
use crate::journal::Verdict;
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Move {
    Shoot(Port),
    /// Puts down or takes up a stone or a mark.
    Toggle(Point),
    Note(Point),
    Solve,
    UseAids(Aids),
}

pub(crate) enum Outcome {
    Ray(Ray),
    Placed,
    Lifted,
    Noted,
    Solved,
}

impl Rules for Game {
    type Move = Move;
    type Outcome = Outcome;

    fn make(&mut self, action: Move) -> Option<Outcome> {
        match action {
            Move::Shoot(port) if self.size().ports().any(|own| own == port) => {
                self.shoot(port).map(Outcome::Ray)
            }
            Move::Toggle(square) if self.size().contains(square) => {
                Some(if self.toggle(square)? { Outcome::Placed } else { Outcome::Lifted })
            }
            Move::Note(cell) => self.note(cell).then_some(Outcome::Noted),
            Move::Solve if self.status() == Status::Playing => {
                self.solve();
                Some(Outcome::Solved)
            }
            Move::UseAids(aids) => {
                self.use_aids(aids);
                None
            }
            Move::Shoot(_) | Move::Toggle(_) | Move::Solve => None,
        }
    }

    fn kind_of(&self, action: Move, _: &Self) -> Option<MoveKind> {
        match action {
            Move::Shoot(_) | Move::Solve => Some(MoveKind::Telling),
            Move::Toggle(_) | Move::Note(_) => Some(MoveKind::Harmless),
            Move::UseAids(_) => None,
        }
    }

    fn cell_of(&self, action: Move) -> Option<Point> {
        match action {
            Move::Shoot(port) => Some(port.cell(self.size())),
            Move::Toggle(cell) | Move::Note(cell) => Some(cell),
            Move::Solve | Move::UseAids(_) => None,
        }
    }

    fn stage(&self) -> Stage {
        match self.status() {
            Status::Solved => Stage::Over,
            // A friend's hiding is worth keeping even before the first shot.
            Status::Playing if self.hider().is_some() => Stage::UnderWay,
            _ if self.is_under_way() => Stage::UnderWay,
            _ => Stage::Fresh,
        }
    }

    fn is_worth_resuming(&self) -> bool {
        match self.stage() {
            Stage::Fresh => !self.notes().is_empty(),
            stage => stage == Stage::UnderWay,
        }
    }

    fn final_score(&self) -> Option<u32> {
        self.score().map(|score| score.points as u32)
    }

    fn is_fair_deal(&self) -> bool {
        *self == Self::new(*self.hidden())
    }

    fn at_start(&self) -> Result<Self, String> {
        Ok(self.restarted())
    }

    fn code_bytes(&self) -> Result<Vec<u8>, String> {
        match self.status() {
            Status::Hiding => {
                Err(tr!("This game has no code until its stones are hidden.").to_owned())
            }
            Status::Playing | Status::Solved => Ok(self.hidden().pack()),
        }
    }

    fn vet(&self) -> Result<(), String> {
        self.check().map_err(str::to_owned)
    }

    fn judge(&self, action: Move) -> Option<Verdict> {
        match action {
            _ if self.status() != Status::Playing => None,
            Move::Shoot(port) => Some(coach::judge_shot(&self.evidence(), port)),
            Move::Solve => Some(coach::judge_solving(&self.evidence())),
            Move::Toggle(_) | Move::Note(_) | Move::UseAids(_) => None,
        }
    }

    fn revisited(&self, mut other: Self) -> Self {
        other.use_aids(self.aids_used());
        other
    }
}
