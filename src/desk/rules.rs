//! What the desk needs to know of a puzzle's rules.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::history::MoveKind;
use crate::geometry::Point;
use crate::journal::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Nothing has been done that would be missed.
    Fresh,
    UnderWay,
    Over,
}

/// A position, as plain data. Undo keeps one for every move.
pub(crate) trait Rules: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// It is stored in journals, and may come from a stranger's file.
    type Move: Copy + Serialize + DeserializeOwned;
    /// What came of a move or a tick, for sounds and effects to answer.
    type Outcome;

    /// A move that the rules do not allow changes nothing.
    fn make(&mut self, action: Self::Move) -> Option<Self::Outcome>;
    /// How undo counts the move that has led from `before` to this. None if it does not count.
    fn kind_of(&self, action: Self::Move, before: &Self) -> Option<MoveKind>;
    /// The cell at which a move is made.
    fn cell_of(&self, action: Self::Move) -> Option<Point>;

    fn stage(&self) -> Stage;
    /// The figure that its list is ordered by, once it is won.
    fn final_score(&self) -> Option<u32>;
    /// Whether chance has dealt this, and nothing has been done or shown since.
    fn is_fair_deal(&self) -> bool;
    /// The same layout from its beginning.
    fn at_start(&self) -> Result<Self, String>;
    /// A few bytes that rebuild the layout on any machine, or why there are none yet.
    fn code_bytes(&self) -> Result<Vec<u8>, String>;
    /// Checks a game that came from a file.
    fn vet(&self) -> Result<(), String>;
    /// The coach's view of a move that is about to be made.
    fn judge(&self, action: Self::Move) -> Option<Verdict>;

    /// What undo or redo makes of `other`, a game from the history. A clock, for one, runs on.
    fn revisited(&self, other: Self) -> Self {
        other
    }

    fn is_worth_resuming(&self) -> bool {
        self.stage() == Stage::UnderWay
    }

    fn has_running_clock(&self) -> bool {
        false
    }

    /// Runs the clock for one tick.
    fn run_clock(&mut self) -> Option<Self::Outcome> {
        None
    }
}
