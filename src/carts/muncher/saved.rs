//! What is stored of Mr. Muncher, and how its journal is played out by the rules alone.

use serde::{Deserialize, Serialize};

use super::editor::Work;
use super::library::{Library, Slot};
use super::maze::Maze;
use super::rules::{Game, Happening, Pace, Phase};
use super::top_ten::List;
use crate::cartridge::TICKS_PER_SECOND;
use crate::geometry::Direction;
use crate::journal::{Impossible, Replayable};

/// A game, the editor's work, or both: when that work is being test-played, or has been displaced.
#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    pub(super) play: Option<SavedPlay>,
    pub(super) work: Option<Work>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedPlay {
    pub(super) game: Game,
    pub(super) purpose: Purpose,
    pub(super) is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Purpose {
    /// For a place in this list, unless the console has unranked the game.
    Contest(List),
    /// The editor's board, and no other.
    Trial,
    Demo,
}

/// Stored in journals, so new kinds go at the end.
#[derive(Serialize, Deserialize)]
pub(crate) enum Step {
    Steer(Direction),
    Pace(Pace),
    /// Takes the place of the tick that would have brought the next built-in board. With none, the
    /// game is over.
    OwnRound(Option<(Slot, Maze)>),
    GiveUp,
}

impl Step {
    pub(super) fn take(
        &self,
        game: &mut Game,
        purpose: &mut Purpose,
    ) -> Result<Option<Happening>, Impossible> {
        let is_playable =
            |(_, maze): &(Slot, Maze)| maze.is_within_limits() && maze.flaw().is_none();
        match self {
            _ if game.phase == Phase::Over => Err(Impossible),
            Self::Steer(way) if game.steer(*way) => Ok(None),
            Self::Pace(pace) if pace.is_valid() => {
                game.pace = *pace;
                Ok(None)
            }
            Self::OwnRound(board) if game.is_round_due() && board.iter().all(is_playable) => {
                if let (Purpose::Contest(list), Some(_)) = (purpose, board) {
                    *list = List::OwnBoards;
                }
                Ok(Some(game.begin_round(board.as_ref().map(|(slot, maze)| (*slot, maze)))))
            }
            Self::GiveUp => Ok(Some(game.end())),
            _ => Err(Impossible),
        }
    }
}

impl Replayable for Saved {
    type Step = Step;

    const MARK_TICKS: Option<u32> = Some(60 * TICKS_PER_SECOND);

    fn check(&self) -> Result<(), String> {
        self.play.iter().try_for_each(|play| play.game.check())?;
        self.work.iter().try_for_each(Work::check)?;
        match (self.play.as_ref().map(|play| play.purpose), &self.work) {
            (Some(Purpose::Contest(_)), _) | (Some(Purpose::Trial) | None, Some(_)) => Ok(()),
            _ => Err("it holds neither a game nor a board".to_owned()),
        }
    }

    fn take(&mut self, step: Step) -> Result<(), Impossible> {
        let SavedPlay { game, purpose, .. } = self.play.as_mut().ok_or(Impossible)?;
        step.take(game, purpose).map(drop)
    }

    fn pass(&mut self, ticks: u32) {
        if let Some(SavedPlay { game, .. }) = &mut self.play {
            (0..ticks).for_each(|_| _ = game.tick(Library::standard()));
        }
    }

    fn score(&self) -> Option<u32> {
        Some(self.play.as_ref()?.game.best_score())
    }

    fn is_fair_start(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.game.is_at_start_of(Library::standard()))
    }

    fn forfeits(&self, step: &Step) -> bool {
        matches!(step, Step::OwnRound(Some(_)))
    }

    fn is_move(step: &Step) -> bool {
        matches!(step, Step::Steer(_))
    }
}
