//! The rules, as the desk and the journal see them.

use super::coach::Survey;
use super::rules::{Field, Game, Move, Outcome};
use super::{code, words};
use crate::desk::{MoveKind, Rules, Stage};
use crate::geometry::Point;
use crate::journal::Verdict;
use crate::language::tr;

impl Rules for Game {
    type Move = Move;
    type Outcome = Outcome;

    fn make(&mut self, action: Move) -> Option<Outcome> {
        self.play(action)
    }

    fn kind_of(&self, action: Move, before: &Self) -> Option<MoveKind> {
        Some(if before.tells(action) { MoveKind::Telling } else { MoveKind::Harmless })
    }

    fn cell_of(&self, action: Move) -> Option<Point> {
        Some(action.field())
    }

    fn stage(&self) -> Stage {
        if self.is_won() {
            Stage::Over
        } else if self.fields().all(|(_, field)| field == Field::Untouched) {
            Stage::Fresh
        } else {
            Stage::UnderWay
        }
    }

    fn final_score(&self) -> Option<u32> {
        self.is_won().then(|| self.moves() as u32)
    }

    fn is_fair_deal(&self) -> bool {
        self.stage() == Stage::Fresh
    }

    fn at_start(&self) -> Result<Self, String> {
        Ok(self.restarted())
    }

    fn code_bytes(&self) -> Result<Vec<u8>, String> {
        Ok(code::pack(self).to_vec())
    }

    fn vet(&self) -> Result<(), String> {
        self.check().map_err(|why| why.to_string())
    }

    fn judge(&self, action: Move) -> Option<Verdict> {
        let mut after = self.clone();
        let outcome = after.play(action).filter(|_| self.tells(action))?;
        let before = Survey::of(self);
        let [had, left] = [&before, &Survey::of(&after)].map(Survey::layouts);
        Some(match outcome {
            Outcome::Found => Verdict::sound(tr!("A find, which costs no move.")),
            _ if had == left => Verdict::fault(
                tr!("A wasted scan: the numbers already gave its answer."),
                before.advice().map(|advice| advice.field),
            ),
            _ => Verdict::sound(words::narrowed(had, left)),
        })
    }
}
