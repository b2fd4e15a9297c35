//! What follows the last move: par, the celebration and the score lists.

use super::game::Game;
use super::rules::{SIDES, Size};
use super::{THEME, coach};
use crate::cartridge::{Context, Order, Request};
use crate::ui::{Column, Ranking, ScoreTable, clock};

/// The last brick slides in, then a gleam crosses the picture, with sparkles until the end.
pub(super) const FILL_TICKS: i32 = 24;
pub(super) const GLEAM_TICKS: i32 = 36;
pub(super) const CELEBRATION_TICKS: i32 = 140;

const MOVES: Column = Column::count("Moves");
const TIME: Column = Column { heading: "Time", show: clock };

pub(super) struct Victory {
    /// How many moves the coach needs for the same layout.
    pub(super) par: u32,
    pub(super) ticks: i32,
    /// The result lies over the picture until the player wants it gone.
    pub(super) shows_result: bool,
    /// Waits for the celebration to end.
    pub(super) table: Option<ScoreTable>,
}

impl Victory {
    /// For a game won just now.
    pub(super) fn fresh(game: &Game, ctx: &mut Context) -> Self {
        ctx.play("win");
        ctx.request(Request::Checkpoint);
        let [by_moves, by_time] = lists(game.board.size());
        let results = vec![(by_moves, game.moves, game.ticks), (by_time, game.ticks, game.moves)];
        Self { ticks: 0, table: ScoreTable::enter(THEME, results, ctx), ..Self::past(game) }
    }

    /// For a won game that comes back by redo, or from a state.
    pub(super) fn past(game: &Game) -> Self {
        let par = coach::solve(&game.restarted().board).len() as u32;
        Self { par, ticks: CELEBRATION_TICKS, shows_result: true, table: None }
    }

    pub(super) fn is_celebrating(&self) -> bool {
        self.ticks < CELEBRATION_TICKS
    }
}

fn lists(size: Size) -> [Ranking; 2] {
    let Size { rows, columns } = size;
    let list = |key, title, score, detail| Ranking {
        key: format!("{rows}x{columns}-{key}"),
        title: format!("{rows} x {columns}, {title}"),
        order: Order::LowestFirst,
        score,
        detail: Some(detail),
    };
    [list("moves", "fewest moves", MOVES, TIME), list("time", "fastest", TIME, MOVES)]
}

/// The lists of `present`, then those of every other size that has been won.
pub(super) fn rankings(present: Size, ctx: &mut Context) -> Vec<Ranking> {
    let book = ctx.scores();
    let sizes = SIDES.flat_map(|rows| SIDES.map(move |columns| Size { rows, columns }));
    let others = sizes.filter(|&size| size != present).flat_map(lists);
    let won = others.filter(|ranking| !book.list(&ranking.key).is_empty());
    lists(present).into_iter().chain(won).collect()
}
