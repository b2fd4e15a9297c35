//! Bermuda Triangle Ship Rescue: find four ships with a sonar that only counts.

#[cfg(feature = "bench")]
mod bench;
mod coach;
mod code;
mod controls;
mod dialogs;
mod gesture;
mod keys;
mod layout;
mod menus;
mod on_desk;
mod rules;
mod sea;
mod settings;
mod shading;
mod sonar;
pub(super) mod topics;
mod tutorial;
mod view;
mod words;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;

#[cfg(feature = "bench")]
pub(super) use self::bench::benchmark;
use self::coach::{Advice, Proof, Reason, Survey};
use self::gesture::Controls;
use self::menus::Own;
use self::rules::{Game, Move, Outcome};
use self::sea::Shape;
use self::settings::{LAYOUT, SHAPE, SOUND};
use self::shading::Shading;
use self::sonar::Echo;
use self::tutorial::Tutorial;
use self::view::{Art, PARADE_TICKS};
use crate::cartridge::{
    Action, AnySetting, Audience, Career, Context, Earned, Job, Ranking, Setting, Surface,
};
use crate::codec::Stored;
use crate::desk::{Command, Desk, Hint, Puzzle, Saved, SavedV1, Thought, given_layout};
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::journal::Unranked;
use crate::language::{Wording, tr};
use crate::ui::{HasModals, Menu, ScoreTable, Theme};
use crate::video::Frame;

pub(super) struct Bermuda {
    desk: Desk<Self>,
    art: Rc<Art>,
    controls: Controls,
    shading: Option<Shading>,
    echo: Option<Echo>,
    /// Of the last hint.
    proof: Proof,
    par: Option<usize>,
    par_job: Option<Job<usize>>,
}

/// What the chart shows besides the game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Aids {
    shaded: bool,
    lines_from: Option<Point>,
}

fn first_game(ctx: &mut Context) -> Result<Game, String> {
    if let Some(daily) = ctx.session.daily {
        return Ok(Game::deal(Shape::Rectangle, &mut daily.dice()));
    }
    let shape = ctx.get(&SHAPE);
    let given = given_layout(&LAYOUT, ctx, |ships| Game::with_ships(shape, ships))?;
    Ok(given.unwrap_or_else(|| Game::deal(shape, ctx.rng())))
}

impl Bermuda {
    fn win(&mut self, ctx: &mut Context) {
        let (ranking, score) = (menus::ranking(self.game().shape()), self.game().moves() as u32);
        self.desk.celebrate(vec![Earned { ranking, score, details: Vec::new() }], ctx);
        self.work_out_par(ctx);
    }

    /// A day's game has it from the start.
    fn work_out_par(&mut self, ctx: &Context) {
        let (game, is_daily) = (self.game().clone(), ctx.session.daily.is_some());
        if is_daily && (self.par.is_some() || self.par_job.is_some()) {
            return;
        }
        self.par = None;
        self.par_job = (game.is_won() || is_daily)
            .then(|| Job::start(&ctx.platform, move || coach::par(&game)));
    }

    /// The scans that prove the hint on the screen.
    fn lit(&self) -> impl Iterator<Item = (Point, u8)> {
        self.desk.hint().and(self.proof.as_ref()).into_iter().flatten().copied()
    }

    fn follow_with_shading(&mut self, ctx: &Context) {
        if let Some(mut shading) = self.shading.take() {
            shading.follow(self.game(), &ctx.platform);
            self.shading = Some(shading);
        }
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
    type Aids = Aids;
    type Scene = ();
    type Advice = Option<(Advice, Proof)>;
    type Command = Own;

    const THEME: &'static Theme = Theme::OS2;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = keys::ALL;
    const SOUND: Option<&'static Setting<bool>> = Some(&SOUND);
    const CAREER: Career = Career {
        rankings: || {
            Shape::ALL
                .map(|shape| Ranking { title: shape.title().into(), ..menus::ranking(shape) })
                .into()
        },
        figure: |moves| tr!("{n} move" | "{n} moves", n = moves),
        progress: |_| None,
    };
    const STATE_VERSION: u16 = 2;
    const HINT_ROOM: Option<Rect> = Some(layout::HINT);
    const CELEBRATION_TICKS: i32 = PARADE_TICKS;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let mut bermuda = Self {
            desk: Desk::new(first_game(ctx)?),
            art: Art::load(ctx)?.into(),
            controls: Controls::default(),
            shading: None,
            echo: None,
            proof: None,
            par: None,
            par_job: None,
        };
        bermuda.work_out_par(ctx);
        Ok(bermuda)
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn game_of_code(code: &[u8]) -> Result<Game, String> {
        code::unpack(code)
            .ok_or_else(|| tr!("That code gives no four ships. Look for a slip.").into())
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
            Own::Tutorial => self.show(Tutorial::new(self.art.clone())),
            Own::Settings => self.open_settings(ctx),
        }
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        if let Some(action) = self.read_move(event, ctx) {
            self.play(action, ctx);
        }
    }

    fn answer(&mut self, action: Move, outcome: Option<Outcome>, _: &Game, ctx: &mut Context) {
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

    fn tick(&mut self, _: Option<Outcome>, ctx: &mut Context) {
        self.echo = self.echo.and_then(|echo| echo.ticked(ctx));
        if self.desk.celebration() == Some(sonar::FIND_TICKS) {
            ctx.play("won");
        }
        if self.desk.is_covered() {
            self.controls = Controls::default();
        }
        self.par = Job::finish(&mut self.par_job).or(self.par);
        self.follow_with_shading(ctx);
    }

    fn consult(&mut self, _: &mut Context) -> Result<Thought<Self::Advice>, String> {
        if self.game().is_won() {
            return Err(tr!("No ship is lost any more.").to_owned());
        }
        let survey = Survey::of(self.game());
        Ok(Box::new(move || survey.lesson()))
    }

    fn advised(&mut self, advice: Self::Advice) -> Option<Hint> {
        let (Advice { field, reason }, proof) = advice?;
        self.proof = proof.clone();
        let (certain, game) = (reason == Reason::Certain, self.game().clone());
        let reason = Wording::new(move || match &proof {
            Some(scans) => words::proof(field, scans, &game),
            None => words::reason(reason),
        });
        Some(Hint { cell: field, action: "scan", certain, reason, is_framed: true })
    }

    fn game_replaced(&mut self, ctx: &mut Context) {
        self.controls.gesture = None;
        self.echo = None;
        self.work_out_par(ctx);
    }

    fn aids(&self) -> Aids {
        Aids { shaded: self.shading.is_some(), lines_from: self.controls.lines_from }
    }

    fn set_aids(&mut self, Aids { shaded, lines_from }: Aids, ctx: &mut Context) {
        self.controls.lines_from = lines_from;
        self.shading = shaded.then(|| self.shading.take().unwrap_or_default());
        self.follow_with_shading(ctx);
    }

    fn gives_help(aids: &Aids) -> bool {
        aids.shaded
    }

    fn scene(&self, _: Audience) {}

    fn upgrade(old: Stored) -> Option<Saved<Self>> {
        let saved: SavedV1<Game, Aids> = old.read()?;
        let aids = saved.extra.clone();
        Some(saved.upgraded(|game| game, false, (aids, ())))
    }

    fn list(&self) -> Option<String> {
        Some(menus::ranking(self.game().shape()).key)
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        let rankings = Shape::ALL.map(menus::ranking).to_vec();
        self.show(ScoreTable::new(Self::THEME, rankings, self.game().shape() as usize, ctx));
    }

    fn grid(&self) -> Grid {
        layout::grid(self.game().shape())
    }

    fn surface(&self) -> Surface {
        Surface::of(self.cells()).with_keys(&[keys::SCAN_LINES])
    }

    fn is_on_board(&self, cell: Point) -> bool {
        self.game().shape().contains(cell)
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        view::draw(self, frame, ctx);
    }

    fn bar_text(&self, _: &Context) -> String {
        self.par
            .filter(|_| !self.game().is_won())
            .map_or(String::new(), |par| tr!("Par {par}", par))
    }

    fn is_busy(&self) -> bool {
        self.echo.is_some()
            || self.par_job.is_some()
            || self.shading.as_ref().is_some_and(Shading::is_busy)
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
            "lit": Vec::from_iter(self.lit().map(|(field, _)| field)),
        })
    }
}
