//! Bermuda Triangle Ship Rescue: find four ships with a sonar that only counts.

#[cfg(feature = "bench")]
mod bench;
mod coach;
mod code;
mod controls;
mod layout;
mod menus;
mod rules;
mod sea;
mod settings;
mod sonar;
mod view;
mod words;

use serde::{Deserialize, Serialize};
use serde_json::json;

#[cfg(feature = "bench")]
pub(super) use self::bench::benchmark;
use self::coach::{Reason, Shading, Survey};
use self::controls::Controls;
use self::menus::Own;
use self::rules::{Field, Game, Move, Outcome};
use self::settings::{LAYOUT, SHAPE, SOUND};
use self::sonar::Echo;
use self::view::{Art, PARADE_TICKS};
use crate::cartridge::{Action, AnySetting, Context, Job, Unranked};
use crate::desk::{Command, Desk, Hint, HintAction, MoveKind, Puzzle, Stage, given_layout};
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::ui::{HasModals, Menu, ScoreTable, Theme};
use crate::video::Frame;

pub(super) struct Bermuda {
    desk: Desk<Self>,
    art: Art,
    controls: Controls,
    shading: Option<Shading>,
    echo: Option<Echo>,
    par: Option<usize>,
    par_job: Option<Job<usize>>,
}

/// What a saved state shows on the chart besides the game.
#[derive(Serialize, Deserialize)]
pub(super) struct Aids {
    shaded: bool,
    lines_from: Option<Point>,
}

impl Bermuda {
    fn make(&mut self, action: Move, ctx: &mut Context) {
        let kind = if self.game().tells(action) { MoveKind::Telling } else { MoveKind::Harmless };
        let outcome = self.desk.play(kind, |game| game.play(action));
        match outcome {
            Some(Outcome::Counted(count)) => self.echo = Some(Echo::count(action.field(), count)),
            Some(Outcome::Found) => self.echo = Some(Echo::find(action.field())),
            Some(Outcome::Flipped) => ctx.play("flip"),
            Some(Outcome::Marked) => ctx.play("mark"),
            Some(Outcome::Unmarked) => ctx.play("unmark"),
            None => ctx.play("refuse"),
        }
        if outcome.is_some() && self.game().is_won() {
            self.win(ctx);
        }
    }

    fn win(&mut self, ctx: &mut Context) {
        let result = (menus::ranking(self.game().shape()), self.game().moves() as u32, 0);
        self.desk.celebrate(vec![result], ctx);
        self.work_out_par();
    }

    fn work_out_par(&mut self) {
        let game = self.game().clone();
        self.par = None;
        self.par_job = game.is_won().then(|| Job::start(move || coach::par(&game)));
    }

    fn toggle_shading(&mut self, ctx: &mut Context) {
        if self.shading.take().is_none() {
            ctx.unrank(Unranked::Hint);
            self.shading = Some(Shading::default());
        }
        ctx.play("flip");
    }
}

impl Puzzle for Bermuda {
    type Game = Game;
    type Extra = Aids;
    type Command = Own;

    const THEME: &'static Theme = Theme::OS2;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = settings::KEYS;
    const HINT_ROOM: Option<Rect> = Some(layout::HINT);
    const CELEBRATION_TICKS: i32 = PARADE_TICKS;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        ctx.switch_sound_by(&SOUND);
        let shape = ctx.get(&SHAPE);
        let given = given_layout(&LAYOUT, ctx, |ships| Game::with_ships(shape, ships))?;
        Ok(Self {
            desk: Desk::new(given.unwrap_or_else(|| Game::deal(shape, ctx.rng()))),
            art: Art::load(ctx)?,
            controls: Controls::default(),
            shading: None,
            echo: None,
            par: None,
            par_job: None,
        })
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn stage(game: &Game) -> Stage {
        if game.is_won() {
            Stage::Over
        } else if game.fields().all(|(_, field)| field == Field::Untouched) {
            Stage::Fresh
        } else {
            Stage::UnderWay
        }
    }

    fn restarted(game: &Game) -> Result<Game, String> {
        Ok(game.restarted())
    }

    fn code(game: &Game) -> Result<Vec<u8>, String> {
        Ok(code::pack(game).to_vec())
    }

    fn game_of_code(&self, code: &[u8]) -> Result<Game, String> {
        code::unpack(code).ok_or_else(|| "That code gives no four ships. Look for a slip.".into())
    }

    fn check(game: &Game, _: &Aids) -> Result<(), String> {
        game.check().map_err(|why| why.to_string())
    }

    fn new_game(&mut self, ctx: &mut Context) {
        let game = Game::deal(ctx.get(&SHAPE), ctx.rng());
        self.desk.deal(game, ctx);
        self.shading = None;
        self.game_replaced(ctx);
        ctx.play("new");
    }

    fn menus(&self, _: &Context) -> Vec<Menu<Command<Own>>> {
        menus::bar(self)
    }

    fn command(&mut self, command: Own, ctx: &mut Context) {
        match command {
            Own::Shading => self.toggle_shading(ctx),
            Own::Settings => self.open_settings(ctx),
        }
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        if let Some(action) = self.read_move(event, ctx) {
            self.make(action, ctx);
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.echo = self.echo.and_then(|echo| echo.ticked(ctx));
        if self.desk.celebration() == Some(sonar::FIND_TICKS) {
            ctx.play("won");
        }
        if self.desk.is_covered() {
            self.controls = Controls::default();
        }
        self.par = Job::finish(&mut self.par_job, ctx).or(self.par);
        self.shading = self.shading.take().map(|shading| shading.following(self.game()));
    }

    fn hint(&mut self, _: &mut Context) -> Result<Hint, String> {
        let advice = Survey::of(self.game()).advice().ok_or("No ship is lost any more.")?;
        Ok(Hint {
            cell: advice.field,
            action: HintAction::Scan,
            certain: advice.reason == Reason::Certain,
            reason: words::reason(advice.reason),
        })
    }

    fn game_replaced(&mut self, _: &mut Context) {
        (self.controls.gesture, self.echo) = Default::default();
        self.work_out_par();
    }

    fn extra(&self) -> Aids {
        Aids { shaded: self.shading.is_some(), lines_from: self.scan_lines_origin() }
    }

    fn set_extra(&mut self, Aids { shaded, lines_from }: Aids, _: &mut Context) {
        self.controls.lines_from = lines_from;
        self.shading = shaded.then(|| Shading::default().following(self.game()));
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        let rankings = sea::Shape::ALL.map(menus::ranking).to_vec();
        self.show(ScoreTable::new(Self::THEME, rankings, self.game().shape() as usize, ctx));
    }

    fn grid(&self) -> Grid {
        layout::grid(self.game().shape())
    }

    fn is_on_board(&self, cell: Point) -> bool {
        self.game().shape().contains(cell)
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        view::draw(self, frame, ctx);
    }

    fn is_busy(&self) -> bool {
        self.echo.is_some() || self.par_job.is_some()
    }

    fn report(&self, _: &Context) -> serde_json::Value {
        let game = self.game();
        json!({
            "status": if game.is_won() { "won" } else { "playing" },
            "shape": game.shape().to_string(),
            "ships": game.ships(),
            "lost": game.lost(),
            "moves": game.moves(),
            "cells": game.rows(),
            "shading": self.shading.as_ref().map(Shading::fields),
            "par": self.par,
        })
    }
}
