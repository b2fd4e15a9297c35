//! What follows the last move: par, the celebration and the score lists.

use super::coach;
use super::game::Game;
use super::rules::{SIDES, Size};
use crate::cartridge::{Context, Order};
use crate::ui::{Column, Ranking, clock};

/// The last brick slides in, then a gleam crosses the picture, with sparkles until the end.
pub(super) const FILL_TICKS: i32 = 24;
pub(super) const GLEAM_TICKS: i32 = 36;

const MOVES: Column = Column::count("Moves");
const TIME: Column = Column { heading: "Time", show: clock };

pub(super) struct Victory {
    /// How many moves the coach needs for the same layout.
    pub(super) par: u32,

    /// The result lies over the picture until the player wants it gone.
    pub(super) shows_result: bool,
}

impl Victory {
    pub(super) fn of(game: &Game) -> Self {
        Self { par: coach::solve(&game.restarted().board).len() as u32, shows_result: true }
    }
}

/// What a won game enters in each of its lists.
pub(super) fn results(game: &Game) -> Vec<(Ranking, u32, u32)> {
    let [by_moves, by_time] = lists(game.board.size());
    vec![(by_moves, game.moves, game.ticks), (by_time, game.ticks, game.moves)]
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
