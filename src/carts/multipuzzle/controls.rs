//! From keys and clicks to moves, and the moves that the coach makes itself.

use super::MultiPuzzle;
use super::coach::Step;
use super::game::{Game, Status};
use super::layout::{CANCEL, NEXT};
use super::rules::{GAP, Run};
use super::settings::{PEEK, SLIDES, START};
use super::victory::{self, Victory};
use crate::cartridge::{Context, Job, TICKS_PER_SECOND};
use crate::desk::{self, Puzzle};
use crate::input::{Button, Event, Key};
use crate::journal::Unranked;
use crate::language::tr;

/// Solve aims to take this long, at no more than a move a tick and no less than `SLOWEST_SOLVE_TICKS`.
const SOLVE_TICKS: u64 = 15 * TICKS_PER_SECOND as u64;
const SLOWEST_SOLVE_TICKS: u64 = 10;
/// Knocks closer together than this would run into a buzz.
const KNOCK_TICKS: u64 = 4;

impl MultiPuzzle {
    pub(super) fn control(&mut self, event: Event, ctx: &mut Context) {
        let is_press = event.is_fresh_press();
        self.follows_pointer = !matches!(event, Event::KeyDown(_) | Event::KeyUp(_));
        if self.loading_takes(event, ctx) {
            return;
        }
        let was_paused = is_press && std::mem::take(&mut self.desk.is_paused);
        match event {
            Event::Press(click) if click.button == Button::Right => self.peeks_by_mouse = true,
            Event::Release(click) if click.button == Button::Right => self.peeks_by_mouse = false,
            Event::FocusLost => self.peeks_by_mouse = false,
            _ if ctx.pressed(PEEK, event) => {}
            _ if self.is_solving && is_press => self.toggle_solving(ctx),
            _ if self.is_solving => {}
            Event::Press(click) if click.button == Button::Middle => self.toggle_numbers(ctx),
            // The bricks were out of sight.
            Event::Press(_) if was_paused => {}
            Event::Press(click) if NEXT.contains(click.at) && self.offers_next(ctx) => {
                self.next_picture(ctx)
            }
            _ if ctx.pressed(START, event) && self.offers_next(ctx) => self.next_picture(ctx),
            Event::Press(click) => {
                let cell = self.bricks.grid.cell_at(click.at);
                match self.game().status() {
                    _ if !self.is_on_board(cell) => {}
                    Status::Whole => self.new_game(ctx),
                    _ => self.attempt(self.game().board.run_from(cell), ctx),
                }
            }
            _ if ctx.pressed(START, event) => match self.game().status() {
                Status::Whole => self.new_game(ctx),
                // A pad has no button to spare for these.
                Status::Solved if ctx.uses_pad() && self.desk.celebration().is_none() => {
                    self.new_game(ctx)
                }
                Status::Playing if ctx.uses_pad() && !was_paused => self.toggle_numbers(ctx),
                Status::Solved | Status::Playing => {}
            },
            Event::KeyDown(press) if press.key == Key::Escape => self.put_result_away(),
            _ => self.slide_by_key(event, is_press, ctx),
        }
    }

    fn loading_takes(&mut self, event: Event, ctx: &mut Context) -> bool {
        let Some(is_shown) = self.loading.as_ref().map(|loading| loading.is_shown()) else {
            return false;
        };
        let cancels = match event {
            Event::KeyDown(press) => press.key == Key::Escape,
            Event::Press(click) => is_shown && CANCEL.contains(click.at),
            _ => false,
        };
        if cancels {
            self.cancel_load(ctx);
        }
        is_shown && matches!(event, Event::KeyDown(_) | Event::Press(_))
    }

    fn slide_by_key(&mut self, event: Event, is_press: bool, ctx: &mut Context) {
        let Some((_, direction)) = SLIDES.into_iter().find(|&(key, _)| ctx.pressed(key, event))
        else {
            return;
        };
        let run = self.game().board.mover(direction).map(|_| Run { direction, bricks: 1 });
        // A key that is held against the edge, or past the end of the game, does not complain.
        if is_press || run.is_some() && self.game().status() == Status::Playing {
            self.attempt(run, ctx);
        }
    }

    fn attempt(&mut self, run: Option<Run>, ctx: &mut Context) {
        match (self.game().status(), run) {
            (Status::Playing, Some(run)) => self.play(run, ctx),
            (Status::Playing, None) => ctx.play("blocked"),
            _ if self.victory.as_ref().is_some_and(|won| won.shows_result) => {
                self.put_result_away();
            }
            _ => ctx.notify(shuffle_first(ctx)),
        }
    }

    pub(super) fn answer_slide(&mut self, before: &Game, ctx: &mut Context) {
        let was_solving = self.is_solving;
        self.shows_numbers = false;
        if self.game().status() == Status::Solved {
            ctx.play("win");
            self.is_solving = false;
            self.victory = Some(Victory::of(self.game(), ctx));
            self.desk.celebrate(victory::results(self.game()), ctx);
        }
        if !was_solving {
            let is_home = self.game().board.is_home(before.board.find(GAP));
            ctx.play(if is_home { "home" } else { "slide" });
        }
    }

    fn put_result_away(&mut self) {
        if let Some(victory) = self.victory.as_mut().filter(|_| self.desk.celebration().is_none()) {
            victory.shows_result = false;
        }
    }

    pub(super) fn toggle_numbers(&mut self, ctx: &mut Context) {
        self.shows_numbers = !self.shows_numbers;
        ctx.play("numbers");
    }

    pub(super) fn toggle_solving(&mut self, ctx: &mut Context) {
        ctx.unrank(Unranked::Hint);
        ctx.play("hint");
        self.desk.forget_hint();
        self.is_solving = !self.is_solving;
        self.desk.is_paused = false;
    }

    /// The coach's next step, once it has a plan that leads through the position.
    fn planned_step(&mut self, ctx: &Context) -> Option<Step> {
        let board = self.game().board.clone();
        if self.planning.is_none() && self.plan.next(&board).is_none() {
            let (mut plan, board) = (self.plan.clone(), board.clone());
            self.planning = Some(Job::start(&ctx.platform, move || {
                plan.onward(&board);
                plan
            }));
        }
        if let Some(plan) = Job::finish(&mut self.planning) {
            self.plan = plan;
        }
        self.plan.next(&board)
    }

    pub(super) fn solve_on(&mut self, ctx: &mut Context) {
        let Some(Step { direction, .. }) = self.planned_step(ctx) else { return };
        let interval = (SOLVE_TICKS / self.plan.length() as u64).clamp(1, SLOWEST_SOLVE_TICKS);
        if ctx.ticks().is_multiple_of(interval) {
            self.play(Run { direction, bricks: 1 }, ctx);
            if ctx.ticks().is_multiple_of(KNOCK_TICKS.next_multiple_of(interval)) {
                ctx.play("slide");
            }
        }
    }

    pub(super) fn is_peeking(&self, ctx: &Context) -> bool {
        (self.peeks_by_mouse || ctx.held(PEEK)) && !self.desk.is_covered()
    }
}

pub(super) fn shuffle_first(ctx: &Context) -> String {
    tr!("Game > New ({key}) shuffles the bricks.", key = shuffle_key(ctx))
}

pub(super) fn shuffle_key(ctx: &Context) -> String {
    ctx.key_label(if ctx.uses_pad() { START } else { desk::NEW })
}
