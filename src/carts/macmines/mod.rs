//! MacMines: find the mines, among craters, moving mines and a randomizer.

#[cfg(feature = "bench")]
mod bench;
mod best_times;
mod coach;
mod controls;
mod dialogs;
mod effect;
mod layout;
mod menus;
mod play;
mod records;
mod rules;
mod settings;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

#[cfg(feature = "bench")]
pub(super) use self::bench::benchmark;
use self::best_times::BestTimes;
use self::coach::{Action as Advised, Sight};
use self::controls::Grip;
use self::effect::Effect;
use self::layout::Layout;
use self::menus::Own;
use self::records::List;
use self::rules::{Game, Squares, Status};
use self::view::Art;
use crate::cartridge::{Action, AnySetting, Context};
use crate::desk::{Command, Desk, Hint, HintAction, Puzzle, Stage};
use crate::geometry::{Grid, Point};
use crate::input::Event;
use crate::ui::{HasModals, Menu, Theme};
use crate::video::Frame;

pub(super) struct MacMines {
    desk: Desk<Self>,
    art: Art,
    paused: bool,
    /// The squares that prove the hint, while there is one.
    proof: Squares,
    grip: Option<Grip>,
    effect: Option<Effect>,
    /// The status that sounds and scores have caught up with.
    announced: Status,
}

/// What a saved state holds beside its games.
#[derive(Serialize, Deserialize)]
pub(super) struct Extra {
    paused: bool,
    proof: Squares,
}

impl MacMines {
    fn layout(&self) -> Layout {
        Layout::of(self.game().setup())
    }

    /// Whether a game is under way with its clocks stopped, and so with its field hidden.
    fn is_suspended(&self) -> bool {
        self.game().status() == Status::Playing && (self.paused || self.desk.is_covered())
    }

    fn lit(&self) -> Squares {
        self.desk.hint().map_or(Squares::NONE, |_| self.proof)
    }
}

impl Puzzle for MacMines {
    type Game = Game;
    type Extra = Extra;
    type Command = Own;

    const THEME: &'static Theme = Theme::MAC;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = controls::KEYS;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let game = settings::first_game(ctx)?;
        ctx.switch_sound_by(&settings::SOUND);
        Ok(Self {
            desk: Desk::new(game),
            art: Art::load(ctx)?,
            paused: false,
            proof: Squares::NONE,
            grip: None,
            effect: None,
            announced: Status::Ready,
        })
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn stage(game: &Game) -> Stage {
        match game.status() {
            Status::Ready => Stage::Fresh,
            Status::Playing => Stage::UnderWay,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn restarted(game: &Game) -> Result<Game, String> {
        Ok(game.restarted())
    }

    fn code(game: &Game) -> Result<Vec<u8>, String> {
        game.code().ok_or_else(|| "A game gets its code when its first square is uncovered.".into())
    }

    fn game_of_code(&self, code: &[u8]) -> Result<Game, String> {
        Game::from_code(code).ok_or_else(|| "That code describes no possible field.".into())
    }

    fn check(game: &Game, _: &Extra) -> Result<(), String> {
        game.check()
    }

    fn revisited(now: &Game, other: Game) -> Game {
        now.revisit(other)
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

    fn tick(&mut self, ctx: &mut Context) {
        self.advance(ctx);
    }

    fn hint(&mut self, _: &mut Context) -> Result<Hint, String> {
        let sight = Sight::of(self.game()).ok_or("This game is over.")?;
        let advice = coach::advise(&sight).ok_or("There is nothing left to advise.")?;
        (self.proof, self.paused) = (advice.proof, false);
        Ok(Hint {
            cell: advice.square,
            action: match advice.action {
                Advised::Uncover => HintAction::Uncover,
                Advised::Mark => HintAction::Mark,
                Advised::Unmark => HintAction::Unmark,
            },
            certain: advice.is_certain(),
            reason: advice.sentence(&sight),
        })
    }

    fn game_replaced(&mut self, _: &mut Context) {
        (self.grip, self.effect) = (None, None);
        self.paused &= self.game().status() == Status::Playing;
    }

    fn extra(&self) -> Extra {
        Extra { paused: self.paused, proof: self.lit() }
    }

    fn set_extra(&mut self, extra: Extra, _: &mut Context) {
        self.paused = extra.paused;
        self.proof = extra.proof & self.game().setup().squares();
        self.announced = self.game().status();
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        self.show(BestTimes::new(List::nearest(self.game().setup()), ctx));
    }

    fn pause(&mut self, _: &mut Context) {
        self.paused = self.game().status() == Status::Playing;
    }

    fn hides_board(&self) -> bool {
        self.is_suspended()
    }

    fn grid(&self) -> Grid {
        self.layout().grid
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
        })
    }
}
