//! The two score lists: one for the built-in boards, and one for any others.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::boards::Boards;
use super::rules::Game;
use crate::cartridge::{Context, Order};
use crate::ui::{Column, Ranking, ScoreTable, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum List {
    BuiltIn,
    OwnBoards,
}

impl List {
    pub(super) fn of(boards: &Boards) -> Self {
        if boards.are_standard() { Self::BuiltIn } else { Self::OwnBoards }
    }

    fn ranking(self) -> Ranking {
        let (key, title) = match self {
            Self::BuiltIn => ("built-in", "Built-in boards"),
            Self::OwnBoards => ("own", "Own boards"),
        };
        Ranking {
            key: key.to_owned(),
            title: title.to_owned(),
            order: Order::HighestFirst,
            score: Column::count("Score"),
            detail: Some(Column::count("px/s")),
        }
    }

    pub(super) fn best_score(self, ctx: &mut Context) -> u32 {
        ctx.scores().list(&self.ranking().key).first().map_or(0, |best| best.score)
    }

    pub(super) fn table(self, ctx: &mut Context) -> ScoreTable {
        let rankings = [Self::BuiltIn, Self::OwnBoards].map(Self::ranking);
        ScoreTable::new(Theme::DOS, rankings.into(), self as usize, ctx)
    }

    /// Enters the scores of a finished game, and gives a table to sign for each that made the list.
    pub(super) fn enter(self, game: &Game, ctx: &mut Context) -> Vec<ScoreTable> {
        let mut players: Vec<_> =
            (1..).zip(&game.players).filter(|(_, player)| player.score > 0).collect();
        // The lower score cannot push the higher one off again.
        players.sort_by_key(|(_, player)| Reverse(player.score));
        let tables = players.into_iter().filter_map(|(number, player)| {
            let title = format!("Well eaten, player {number}!");
            let pace = player.slowest_pixels_per_second.unwrap_or_default();
            ScoreTable::enter(
                Theme::DOS,
                vec![(Ranking { title, ..self.ranking() }, player.score, pace)],
                ctx,
            )
        });
        tables.collect()
    }
}
