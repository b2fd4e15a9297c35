//! The course of a game: its history, and the steps that its journal records.

use serde::{Deserialize, Serialize};

use super::history::{History, MoveKind};
use super::rules::{Rules, Stage};
use crate::journal::Unranked;
use crate::ui::Cursor;

/// Stored in journals, so new kinds go at the end.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Step<Move, Aids> {
    Play(Move),
    Undo,
    Redo,
    Restart,
    Hint,
    /// The clock stops, or runs again.
    Stop(bool),
    Aids(Aids),
    Bookmark(Bookmark),
}

/// Where the player was, so that a loaded game plays on exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub(super) cursor: Cursor,
    /// For how many ticks a hint has been showing. The coach works it out again.
    pub(super) hint_age: Option<u32>,
    pub(super) is_paused: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Course<Game> {
    pub(super) history: History<Game>,
    pub(super) is_stopped: bool,
}

impl<Game: Rules> Course<Game> {
    pub(super) fn new(game: Game) -> Self {
        Self { history: History::new(game), is_stopped: false }
    }

    pub(super) fn game(&self) -> &Game {
        &self.history.now
    }

    /// Makes a move. Gives its outcome, and how undo counts it if it has changed the game.
    pub(super) fn play(&mut self, action: Game::Move) -> (Option<Game::Outcome>, Change) {
        let before = self.game().clone();
        let outcome = self.history.now.make(action);
        if *self.game() == before {
            return (outcome, Change::None);
        }
        let Some(kind) = self.game().kind_of(action, &before) else {
            return (outcome, Change::Incidental);
        };
        self.history.record(before, kind);
        (outcome, Change::Move)
    }

    /// Returns whether there was a move to take back.
    pub(super) fn undo(&mut self) -> bool {
        self.history.undo(Game::revisited).is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        self.history.redo(Game::revisited).is_some()
    }

    /// It counts as a move, so that a slip of the finger can be undone.
    pub(super) fn restart(&mut self) -> Result<(), String> {
        let start = self.game().at_start()?;
        if start != *self.game() {
            let before = std::mem::replace(&mut self.history.now, start);
            self.history.record(before, MoveKind::Harmless);
        }
        Ok(())
    }

    pub(super) fn is_ticking(&self) -> bool {
        !self.is_stopped && self.game().has_running_clock()
    }

    /// Why taking `step` now would unrank the game.
    pub(super) fn forfeit<Aids>(&self, step: &Step<Game::Move, Aids>) -> Option<Unranked> {
        match step {
            Step::Undo => {
                // A game that is over has had its turn at the score table.
                let is_over = self.game().stage() == Stage::Over;
                let kind = self.history.last_kind()?;
                (kind == MoveKind::Telling || is_over).then_some(Unranked::Undo)
            }
            Step::Restart => Some(Unranked::Restart),
            Step::Hint => Some(Unranked::Hint),
            _ => None,
        }
    }
}

/// What a move did to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    None,
    /// Something that undo passes over, and that leaves a hint standing.
    Incidental,
    Move,
}
