//! The two score lists: one for the built-in boards, and one for any others.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::library::{Library, STANDARD_BOARDS, Slot};
use super::rules::Game;
use super::settings::REACHED;
use crate::cartridge::{Best, Career, Column, Context, Earned, Ranking};
use crate::plain_text::counted;
use crate::ui::{ScoreTable, Theme};

pub(super) const CAREER: Career = Career {
    rankings: || [List::BuiltIn, List::OwnBoards].map(List::ranking).into(),
    figure: |points| counted(points as usize, "point"),
    progress: |ctx| {
        let reached = ctx.get(&REACHED).min(STANDARD_BOARDS);
        (reached > 1).then(|| format!("Round {reached} of {STANDARD_BOARDS}"))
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
            Self::BuiltIn => ("built-in", "Built-in boards"),
            Self::OwnBoards => ("own", "Own boards"),
        };
        Ranking::new(key, title, Best::Highest)
            .with_columns(Column::count("Score"), &[Column::count("px/s"), Column::count("Rd")])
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
            let title = format!("Well eaten, player {number}!");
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
