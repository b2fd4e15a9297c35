//! From keys and clicks to moves, and the moves that the coach makes itself.

use super::MultiPuzzle;
use super::game::Status;
use super::layout::CANCEL;
use super::rules::{GAP, Run};
use super::settings::{PEEK, SLIDES};
use super::victory::{self, Victory};
use crate::cartridge::{Context, TICKS_PER_SECOND, Unranked};
use crate::desk::{self, MoveKind, Puzzle};
use crate::input::{Button, Event, Key};

/// Solve aims to take this long, at no more than a move a tick and no less than `SLOWEST_SOLVE_TICKS`.
const SOLVE_TICKS: u64 = 15 * TICKS_PER_SECOND as u64;
const SLOWEST_SOLVE_TICKS: u64 = 10;
/// Knocks closer together than this would run into a buzz.
const KNOCK_TICKS: u64 = 4;

impl MultiPuzzle {
    pub(super) fn control(&mut self, event: Event, ctx: &mut Context) {
        let is_press = match event {
            Event::KeyDown(press) => !press.repeat,
            _ => matches!(event, Event::Press(_)),
        };
        self.follows_pointer = !matches!(event, Event::KeyDown(_) | Event::KeyUp(_));
        if self.loading_takes(event, ctx) {
            return;
        }
        if is_press {
            self.desk.game_mut().is_paused = false;
        }
        match event {
            Event::Press(click) if click.button == Button::Right => self.peeks_by_mouse = true,
            Event::Release(click) if click.button == Button::Right => self.peeks_by_mouse = false,
            Event::FocusLost => self.peeks_by_mouse = false,
            _ if ctx.pressed(PEEK, event) => {}
            _ if self.game().is_solving && is_press => self.toggle_solving(ctx),
            _ if self.game().is_solving => {}
            Event::Press(click) if click.button == Button::Middle => self.toggle_numbers(ctx),
            Event::Press(click) => {
                let cell = self.bricks.grid.cell_at(click.at);
                if self.is_on_board(cell) {
                    self.attempt(self.game().board.run_from(cell), ctx);
                }
            }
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
            (Status::Playing, Some(run)) => {
                let vacant = self.game().board.find(GAP);
                self.slide(run, ctx);
                ctx.play(if self.game().board.is_home(vacant) { "home" } else { "slide" });
            }
            (Status::Playing, None) => ctx.play("blocked"),
            _ if self.victory.as_ref().is_some_and(|won| won.shows_result) => {
                self.put_result_away();
            }
            _ => ctx.notify(shuffle_first(ctx)),
        }
    }

    fn slide(&mut self, run: Run, ctx: &mut Context) {
        self.desk.play(MoveKind::Harmless, |game| game.slide(run));
        if self.game().status() == Status::Solved {
            ctx.play("win");
            self.victory = Some(Victory::of(self.game()));
            self.desk.celebrate(victory::results(self.game()), ctx);
        }
    }

    fn put_result_away(&mut self) {
        if let Some(victory) = self.victory.as_mut().filter(|_| self.desk.celebration().is_none()) {
            victory.shows_result = false;
        }
    }

    pub(super) fn toggle_numbers(&mut self, ctx: &mut Context) {
        self.desk.game_mut().shows_numbers ^= true;
        ctx.play("numbers");
    }

    pub(super) fn toggle_solving(&mut self, ctx: &mut Context) {
        ctx.unrank(Unranked::Hint);
        ctx.play("hint");
        self.desk.forget_hint();
        let game = self.desk.game_mut();
        (game.is_solving, game.is_paused) = (!game.is_solving, false);
    }

    pub(super) fn solve_on(&mut self, ctx: &mut Context) {
        let board = self.game().board.clone();
        let Some(direction) = self.plan.onward(&board).first().map(|step| step.direction) else {
            return self.desk.game_mut().is_solving = false;
        };
        let interval = (SOLVE_TICKS / self.plan.length() as u64).clamp(1, SLOWEST_SOLVE_TICKS);
        if ctx.ticks().is_multiple_of(interval) {
            self.slide(Run { direction, bricks: 1 }, ctx);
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
    format!("Game > New ({}) shuffles the bricks.", ctx.key_label(desk::NEW))
}
