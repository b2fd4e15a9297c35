//! What follows the last move: par, the celebration and the score lists.

use super::coach;
use super::game::Game;
use super::rules::{SIDES, Size};
use crate::cartridge::{Best, Column, Context, Earned, Job, Ranking};
use crate::language::tr;
use crate::ui::clock;

/// The last brick slides in, then a gleam crosses the picture, with sparkles until the end.
pub(super) const FILL_TICKS: i32 = 24;
pub(super) const GLEAM_TICKS: i32 = 36;

pub(super) struct Victory {
    /// How many moves the coach needs for the same layout, once that is known.
    pub(super) par: Option<u32>,
    par_job: Option<Job<u32>>,
    /// The result fills the foot of the screen until the player wants it gone.
    pub(super) shows_result: bool,
}

impl Victory {
    pub(super) fn of(game: &Game, ctx: &Context) -> Self {
        let start = game.restarted().board;
        let par_job = Some(Job::start(&ctx.platform, move || coach::solve(&start).len() as u32));
        let mut victory = Self { par: None, par_job, shows_result: true };
        victory.collect_par();
        victory
    }

    pub(super) fn collect_par(&mut self) {
        self.par = Job::finish(&mut self.par_job).or(self.par);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.par_job.is_some()
    }
}

/// What a won game enters in each of its lists.
pub(super) fn results(game: &Game) -> Vec<Earned> {
    let [by_moves, by_time] = lists(game.board.size());
    vec![
        Earned { ranking: by_moves, score: game.moves, details: vec![game.ticks] },
        Earned { ranking: by_time, score: game.ticks, details: vec![game.moves] },
    ]
}

fn lists(size: Size) -> [Ranking; 2] {
    let Size { rows, columns } = size;
    let moves = Column::count(tr!("Moves"));
    let time = Column { heading: tr!("taken" => "Time"), show: clock };
    let list = |key, title, score, detail| {
        Ranking::new(format!("{rows}x{columns}-{key}"), title, Best::Lowest)
            .with_columns(score, &[detail])
    };
    [
        list("moves", tr!("{rows} x {columns}, fewest moves", rows, columns), moves, time),
        list("time", tr!("{rows} x {columns}, fastest", rows, columns), time, moves),
    ]
}

fn sizes() -> impl Iterator<Item = Size> {
    SIDES.flat_map(|rows| SIDES.map(move |columns| Size { rows, columns }))
}

pub(super) fn ranking_by_moves(size: Size) -> Ranking {
    let [by_moves, _] = lists(size);
    by_moves
}

pub(super) fn rankings_by_moves() -> Vec<Ranking> {
    sizes().map(ranking_by_moves).collect()
}

/// The lists of `present`, then those of every other size that has been won.
pub(super) fn rankings(present: Size, ctx: &mut Context) -> Vec<Ranking> {
    let book = ctx.scores();
    let others = sizes().filter(|&size| size != present).flat_map(lists);
    let won = others.filter(|ranking| book.has_entries(&ranking.key));
    lists(present).into_iter().chain(won).collect()
}
