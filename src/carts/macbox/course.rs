//! The course of a game: dealing, closing the box, solving, and the score tables.

use super::on_desk::Move;
use super::rules::{Aids, Game, Player, SIDES, STONE_COUNTS, Size, Status};
use super::settings::{self, Deal, LAYOUT, shown_name};
use super::{MacBox, THEME, coach};
use crate::cartridge::{Best, Column, Context, Earned, Job, Ranking};
use crate::desk::{Puzzle, Rules, Stage, given_layout};
use crate::journal::Unranked;
use crate::language::{Wording, tr};
use crate::ui::{Cursor, Form, HasModals, Role, Window};

const DAILY_SIZE: Size = Size::new(8, 8);
const DAILY_STONES: usize = 4;

pub(super) fn first_game(ctx: &mut Context) -> Result<Game, String> {
    if let Some(daily) = ctx.session.daily {
        return Ok(Game::dealt(DAILY_SIZE, DAILY_STONES, &mut daily.dice()));
    }
    let deal = Deal::chosen(ctx);
    let given = given_layout(&LAYOUT, ctx, |cells| deal.given(cells))?;
    Ok(given.unwrap_or_else(|| deal.game(Player::Second, ctx.rng())))
}

impl MacBox {
    /// Deals anew, after asking if work would be lost, or who hides next.
    pub(super) fn trash(&mut self, ctx: &mut Context) {
        let game = self.game();
        let is_rematch = game.hider().is_some() && Deal::chosen(ctx).is_for_two;
        let seeker = if is_rematch { game.seeker() } else { Player::Second };
        if game.stage() == Stage::UnderWay {
            let form = Form::confirm(
                THEME,
                tr!("New Game"),
                tr!("Throw this game away?"),
                tr!("New Game"),
            );
            self.ask(form, move |macbox, _, (), ctx| macbox.deal(seeker, ctx));
        } else if is_rematch && game.status() == Status::Solved {
            let name = shown_name(seeker, ctx);
            let question = Wording::new(move || tr!("Swap roles, so that {name} hides?", name));
            let form = Form::new(THEME, tr!("New Game"))
                .named(Window::Own("swap"))
                .worded(question)
                .button(None, tr!("Cancel"), Role::Cancel)
                .button(Some(seeker), tr!("Same Roles"), Role::Plain)
                .hotkey('n')
                .button(Some(seeker.other()), tr!("roles" => "Swap"), Role::Default)
                .hotkey('y');
            self.ask(form, |macbox, _, seeker, ctx| {
                if let Some(seeker) = seeker {
                    macbox.deal(seeker, ctx);
                }
            });
        } else {
            self.deal(seeker, ctx);
        }
    }

    fn deal(&mut self, seeker: Player, ctx: &mut Context) {
        let game = Deal::chosen(ctx).game(seeker, ctx.rng());
        self.desk.deal(game, ctx);
        self.game_replaced(ctx);
        ctx.play("trash");
    }

    pub(super) fn close_box(&mut self, ctx: &mut Context) {
        let mut game = self.game().clone();
        if !game.finish_hiding() {
            let (count, placed) = (game.stone_count(), game.placed().len());
            return ctx.refuse(tr!("stones" => "The box must hold exactly {count}, and holds {placed}.", count, placed));
        }
        ctx.notify(tr!("Your turn, {name}.", name = shown_name(game.seeker(), ctx)));
        // Dealt, not played, so that undo cannot lead back to the stones.
        self.desk.deal(game, ctx);
        // The cursor was left on the last stone.
        self.desk.cursor = Cursor::default();
        self.game_replaced(ctx);
        ctx.play("close");
    }

    /// A replay shows what its player had used, whatever the watcher has set. A day's game has none.
    pub(super) fn aids_on(&self, ctx: &Context) -> Aids {
        let is_fixed = ctx.session.is_replaying() || ctx.session.daily.is_some();
        if is_fixed { self.game().aids_used() } else { settings::aids(ctx) }
    }

    /// Takes the score and the rank from a game that may have none.
    pub(super) fn apply_forfeits(&mut self, ctx: &mut Context) {
        self.play(Move::UseAids(self.aids_on(ctx)), ctx);
        if self.game().hider().is_some() {
            ctx.unrank(Unranked::TwoPlayers);
        } else if self.game().aids_used().any() {
            ctx.unrank(Unranked::SecretsShown);
        }
    }

    pub(super) fn pass_verdict(&mut self, ctx: &mut Context) {
        self.flight = None;
        ctx.play(if self.is_won() { "perfect" } else { "imperfect" });
        let game = self.game();
        let result = game.score().filter(|score| score.points > 0).map(|score| Earned {
            ranking: ranking(game.size(), game.stone_count()),
            score: score.points as u32,
            details: vec![game.shots() as u32],
        });
        self.desk.celebrate(Vec::from_iter(result), ctx);
    }

    pub(super) fn is_won(&self) -> bool {
        self.game().verdict().is_some_and(|verdict| verdict.is_perfect())
    }

    /// A day's game has it from the start, and any other once it is solved.
    pub(super) fn work_out_par(&mut self, ctx: &Context) {
        let is_due = self.game().status() == Status::Solved || ctx.session.daily.is_some();
        if !is_due {
            (self.known_par, self.par_job) = (None, None);
        } else if self.par().is_none() && self.par_job.is_none() {
            let hidden = *self.game().hidden();
            self.par_job = Some(Job::start(&ctx.platform, move || (hidden, coach::par(hidden))));
        }
        self.known_par = Job::finish(&mut self.par_job).or(self.known_par);
    }

    /// Par for this game, once the coach has had its go.
    pub(super) fn par(&self) -> Option<Option<usize>> {
        let (hidden, par) = self.known_par?;
        (hidden == *self.game().hidden()).then_some(par)
    }

    /// The lists that have entries, and that of the present game.
    pub(super) fn score_lists(&self, ctx: &mut Context) -> (Vec<Ranking>, usize) {
        let present = ranking(self.game().size(), self.game().stone_count()).key;
        let book = ctx.scores();
        let mut lists = rankings();
        lists.retain(|list| list.key == present || book.has_entries(&list.key));
        let shown = lists.iter().position(|list| list.key == present).unwrap_or(0);
        (lists, shown)
    }
}

pub(super) fn rankings() -> Vec<Ranking> {
    let sizes = SIDES.flat_map(|width| SIDES.map(move |height| Size::new(width, height)));
    sizes.flat_map(|size| STONE_COUNTS.map(move |stones| ranking(size, stones))).collect()
}

pub(super) fn ranking(size: Size, stones: usize) -> Ranking {
    let title = tr!("{size} with {n} stone" | "{size} with {n} stones", n = stones, size);
    Ranking::new(format!("{size}-{stones}"), title, Best::Highest)
        .with_columns(Column::count(tr!("Score")), &[Column::count(tr!("Shots"))])
}
