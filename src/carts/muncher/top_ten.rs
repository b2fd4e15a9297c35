//! The two score lists: one for the built-in boards, and one for any others.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::library::{Library, STANDARD_BOARDS, Slot};
use super::rules::Game;
use super::settings::REACHED;
use crate::cartridge::{Best, Career, Column, Context, Earned, Ranking};
use crate::language::{phrase, tr};
use crate::ui::{ScoreTable, Theme};

pub(super) const CAREER: Career = Career {
    rankings: || [List::BuiltIn, List::OwnBoards].map(List::ranking).into(),
    figure: |points| tr!("{n} point" | "{n} points", n = points),
    progress: |ctx| {
        let reached = ctx.get(&REACHED).min(STANDARD_BOARDS);
        (reached > 1).then(|| tr!("Round {reached} of {last}", reached, last = STANDARD_BOARDS))
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum List {
    BuiltIn,
    OwnBoards,
}

impl List {
    /// The list for a game that begins at `slot`.
    pub(super) fn of(library: &Library, slot: Slot) -> Self {
        if library.is_standard_from(slot) { Self::BuiltIn } else { Self::OwnBoards }
    }

    fn ranking(self) -> Ranking {
        let (key, title) = match self {
            Self::BuiltIn => ("built-in", phrase!("Built-in boards")),
            Self::OwnBoards => ("own", phrase!("Own boards")),
        };
        let [score, pace, round] = [phrase!("Score"), phrase!("px/s"), phrase!("Rd")]
            .map(|heading| Column::count(heading.english));
        Ranking::new(key, title.english, Best::Highest).with_columns(score, &[pace, round])
    }

    pub(super) fn best_score(self, ctx: &mut Context) -> u32 {
        ctx.top_ten(&self.ranking()).first().map_or(0, |best| best.score)
    }

    pub(super) fn table(self, ctx: &mut Context) -> ScoreTable {
        let rankings = [Self::BuiltIn, Self::OwnBoards].map(Self::ranking);
        ScoreTable::new(Theme::DOS, rankings.into(), self as usize, ctx)
    }

    /// Enters the scores of a finished game, and gives a table to sign for each that made the list.
    pub(super) fn enter(self, game: &Game, ctx: &mut Context) -> Vec<ScoreTable> {
        ctx.note_result(self.ranking().key, Some(game.best_score()));
        let mut players: Vec<_> =
            (1..).zip(&game.players).filter(|(_, player)| player.score > 0).collect();
        // The lower score cannot push the higher one off again.
        players.sort_by_key(|(_, player)| Reverse(player.score));
        let tables = players.into_iter().filter_map(|(number, player)| {
            let title = match number {
                1 => phrase!("Well eaten, player 1!"),
                _ => phrase!("Well eaten, player 2!"),
            };
            let title = title.english.to_owned();
            let pace = player.slowest_pixels_per_second.unwrap_or_default();
            let (ranking, details) =
                (Ranking { title, ..self.ranking() }, vec![pace, player.round]);
            ScoreTable::enter(
                Theme::DOS,
                vec![Earned { ranking, score: player.score, details }],
                ctx,
            )
        });
        tables.collect()
    }
}
