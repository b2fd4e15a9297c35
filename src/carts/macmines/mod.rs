//! MacMines: find the mines, among craters, moving mines and a randomizer.

#[cfg(feature = "bench")]
mod bench;
mod best_times;
mod clicks;
mod coach;
mod controls;
mod dialogs;
mod effect;
mod keys;
mod layout;
mod menus;
mod on_desk;
mod play;
mod records;
mod rules;
mod settings;
mod speed;
pub(super) mod topics;
mod view;

use serde::Deserialize;
use serde_json::json;

#[cfg(feature = "bench")]
pub(super) use self::bench::benchmark;
use self::best_times::BestTimes;
use self::coach::{Advice, Sight};
use self::controls::Grip;
use self::effect::Effect;
use self::layout::Layout;
use self::menus::Own;
use self::on_desk::Outcome;
use self::records::List;
pub(super) use self::records::Tallies;
use self::rules::{Game, Move, Squares, Status};
use self::view::Art;
use crate::cartridge::{Action, AnySetting, Audience, Career, Context, Offer, Setting, Surface};
use crate::codec::Stored;
use crate::desk::{Command, Desk, Hint, Puzzle, Saved, SavedV1, Thought};
use crate::geometry::{Grid, Point};
use crate::input::Event;
use crate::language::{Wording, in_english, tr};
use crate::ui::{HasModals, Menu, Theme};
use crate::video::Frame;

pub(super) struct MacMines {
    desk: Desk<Self>,
    art: Art,
    /// The squares that prove the hint, while there is one.
    proof: Squares,
    grip: Option<Grip>,
    effect: Option<Effect>,
    /// The clicks on the field that changed nothing, and so are no moves.
    wasted_clicks: u32,
    /// The status that sounds and scores have caught up with.
    announced: Status,
}

/// What version 1 stored beside its games.
#[derive(Deserialize)]
pub(crate) struct ExtraV1 {
    paused: bool,
    _proof: Squares,
}

impl MacMines {
    fn layout(&self) -> Layout {
        Layout::of(self.game().setup())
    }

    fn waste_click(&mut self) {
        let is_timed = self.game().status() == Status::Playing;
        self.wasted_clicks = self.wasted_clicks.saturating_add(is_timed.into());
    }

    fn lit(&self) -> Squares {
        self.desk.hint().map_or(Squares::NONE, |_| self.proof)
    }
}

impl Puzzle for MacMines {
    type Game = Game;
    /// The wasted clicks.
    type Aids = u32;
    type Scene = ();
    type Advice = (Option<Advice>, Sight);
    type Command = Own;

    const THEME: &'static Theme = Theme::MAC;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = keys::ALL;
    const SOUND: Option<&'static Setting<bool>> = Some(&settings::SOUND);
    const CAREER: Career = Career {
        rankings: || List::all().map(List::ranking).collect(),
        figure: |ticks| tr!("{seconds} s", seconds = records::shown_seconds(ticks.into())),
        progress: |_| None,
    };
    const STATE_VERSION: u16 = 2;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        // What it refuses came from the command line.
        let game = in_english(|| settings::first_game(ctx))?;
        Ok(Self {
            desk: Desk::new(game),
            art: Art::load(ctx)?,
            proof: Squares::NONE,
            grip: None,
            effect: None,
            wasted_clicks: 0,
            announced: Status::Ready,
        })
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn game_of_code(code: &[u8]) -> Result<Game, String> {
        Game::from_code(code).ok_or_else(|| tr!("That code describes no possible field.").into())
    }

    fn claims(offer: &Offer, _: &Context) -> Result<bool, String> {
        records::Records::is_export(&offer.bytes).map_err(|why| why.to_string())
    }

    fn open(&mut self, offer: Offer, _: &mut Context) {
        if let Ok(records) = records::Records::from_file(&offer.bytes) {
            self.ask_how_to_import(records);
        }
    }

    fn new_game(&mut self, ctx: &mut Context) {
        let game = settings::deal(ctx);
        self.desk.deal(game, ctx);
        self.game_replaced(ctx);
        ctx.play("deal");
    }

    fn menus(&self, ctx: &Context) -> Vec<Menu<Command<Own>>> {
        self.menu_bar(ctx)
    }

    fn command(&mut self, command: Own, ctx: &mut Context) {
        self.obey(command, ctx);
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        self.board_event(event, ctx);
    }

    fn answer(
        &mut self,
        _: (Move, Point),
        outcome: Option<Outcome>,
        before: &Game,
        ctx: &mut Context,
    ) {
        if self.game() == before {
            self.waste_click();
        }
        if let Some(outcome) = outcome {
            self.answer_move(outcome, before, ctx);
        }
    }

    fn tick(&mut self, outcome: Option<Outcome>, ctx: &mut Context) {
        self.advance(outcome, ctx);
    }

    fn consult(&mut self, _: &mut Context) -> Result<Thought<Self::Advice>, String> {
        let sight = Sight::of(self.game()).ok_or(tr!("This game is over."))?;
        Ok(Box::new(move || (coach::advise(&sight), sight)))
    }

    fn advised(&mut self, (advice, sight): Self::Advice) -> Option<Hint> {
        let advice = advice?;
        self.proof = advice.proof;
        Some(Hint {
            cell: advice.square,
            action: advice.action.into(),
            certain: advice.is_certain(),
            reason: Wording::new(move || advice.sentence(&sight)),
            is_framed: true,
        })
    }

    fn game_replaced(&mut self, _: &mut Context) {
        self.grip = None;
        self.effect = None;
        if self.game().ticks() == 0 {
            self.wasted_clicks = 0;
        }
    }

    fn aids(&self) -> u32 {
        self.wasted_clicks
    }

    fn set_aids(&mut self, wasted_clicks: u32, _: &mut Context) {
        self.wasted_clicks = wasted_clicks;
    }

    fn scene(&self, _: Audience) {}

    /// A loaded game that is over was announced at the time.
    fn set_scene(&mut self, (): (), _: &mut Context) {
        self.announced = self.game().status();
    }

    fn upgrade(old: Stored) -> Option<Saved<Self>> {
        let saved: SavedV1<Game, ExtraV1> = old.read()?;
        let is_paused = saved.extra.paused;
        Some(saved.upgraded(|game| game, is_paused, (0, ())))
    }

    fn list(&self) -> Option<String> {
        List::of(self.game().setup()).map(List::key)
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        self.show(BestTimes::new(List::nearest(self.game().setup()), ctx));
    }

    fn grid(&self) -> Grid {
        self.layout().grid
    }

    fn surface(&self) -> Surface {
        Surface::of(self.cells()).with_keys(&[keys::QUESTION])
    }

    fn is_on_board(&self, cell: Point) -> bool {
        self.game().setup().squares().contains(cell)
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        view::draw(self, frame, ctx);
    }

    fn is_busy(&self) -> bool {
        self.effect.is_some()
    }

    fn report(&self, _: &Context) -> serde_json::Value {
        let (game, listed) = (self.game(), |squares: Squares| Vec::from_iter(squares.iter()));
        json!({
            "status": if self.is_suspended() { json!("paused") } else { json!(game.status()) },
            "level": game.setup().level,
            "width": game.setup().width(),
            "height": game.setup().height(),
            "ticks": game.ticks(),
            "mines": listed(game.ground().mines),
            "mines_left": game.mines_left(),
            "craters": listed(game.ground().craters),
            "randomizer": game.ground().randomizer,
            "cells": game.rows(),
            "lit": listed(self.lit()),
            "bbbv": self.speed().map(|speed| speed.bbbv),
            "speed": self.speed(),
        })
    }
}
