//! Turns clicks, keys and menu choices into moves.

use super::MacBox;
use super::flight::Flight;
use super::guide::{Handling, HelpWindow, Tour, Tutorial};
use super::layout::Area;
use super::on_desk::Move;
use super::rules::{Player, Ray, Status};
use super::settings::{PREFERENCES, SHOW_HELP, SOLVE, TRASH};
use super::{THEME, topics};
use crate::cartridge::Context;
use crate::desk::{self, Command, Puzzle};
use crate::geometry::Point;
use crate::input::{Button, Event};
use crate::language::tr;
use crate::ui::{Form, GridEvent, HasModals, Menu, MenuItem};

const RAY_TICKS_PER_CELL: i32 = 3;
const OFF_SCREEN: Point = Point::new(-1000, -1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Own {
    Solve,
    Preferences,
    Portrait(Player),
    Background,
    HelpWindow,
    Tour,
    Tutorial,
}

impl MacBox {
    pub(super) fn menu_bar(&self) -> Vec<Menu<Command<Own>>> {
        let item = |label: &str, own| MenuItem::new(label, Command::Own(own));
        let solve =
            if self.game().status() == Status::Hiding { tr!("Hide Stones") } else { tr!("Solve") };
        let scores = MenuItem::new(tr!("High Scores..."), Command::Scores);
        let options = vec![
            item(tr!("Preferences..."), Own::Preferences)
                .key(PREFERENCES)
                .explained_by(topics::PREFERENCES),
            item(tr!("Portrait..."), Own::Portrait(Player::First))
                .explained_by(topics::PREFERENCES),
            item(tr!("Change Background..."), Own::Background).explained_by(topics::BACKGROUNDS),
        ];
        let toggle = if self.help_window.is_some() { tr!("Hide Help") } else { tr!("Show Help") };
        vec![
            desk::game_menu(self, vec![item(solve, Own::Solve).key(SOLVE), scores]),
            Menu { title: tr!("Options"), items: options },
            desk::help_menu(vec![
                item(tr!("Guided Tour"), Own::Tour),
                item(tr!("Movement Tutorial"), Own::Tutorial),
                item(toggle, Own::HelpWindow).key(SHOW_HELP),
            ]),
        ]
    }

    pub(super) fn obey(&mut self, command: Own, ctx: &mut Context) {
        match command {
            Own::Solve => match self.game().status() {
                Status::Hiding => self.close_box(ctx),
                // Enter marks in the other puzzles, so here it may be only a habit.
                Status::Playing if self.would_score_nothing() && ctx.held(SOLVE) => {
                    let question = tr!("No stone is marked. Open the box, and end the game?");
                    let form =
                        Form::warning(THEME, tr!("Solve"), question, tr!("the box" => "Open It"));
                    self.ask(form, |macbox, _, (), ctx| macbox.play(Move::Solve, ctx));
                }
                Status::Playing | Status::Solved => self.play(Move::Solve, ctx),
            },
            Own::Preferences => self.open_preferences(ctx),
            Own::Portrait(player) => self.choose_portrait(player, ctx),
            Own::Background => self.choose_background(ctx),
            Own::HelpWindow => {
                self.help_window = self.help_window.is_none().then(HelpWindow::default);
            }
            Own::Tour => self.show(Tour::new(self.art.clone(), self.backdrop.patterns.clone())),
            Own::Tutorial => self.show(Tutorial::new(self.art.clone())),
        }
    }

    fn would_score_nothing(&self) -> bool {
        self.game().marks().is_empty() && !self.game().aids_used().any()
    }

    /// What a click does on a part of the panel.
    pub(super) fn command_of(&self, area: Area) -> Option<Command<Own>> {
        let portrait = |player| Command::Own(Own::Portrait(player));
        match area {
            Area::Bulb => Some(Command::Own(Own::Solve)),
            Area::Trash => Some(Command::New),
            Area::Hider => self.game().hider().map(portrait),
            Area::Seeker => Some(portrait(self.game().seeker())),
            _ => None,
        }
    }

    pub(super) fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::KeyDown(_) => self.keyboard_leads = true,
            Event::Move(_) | Event::Press(_) => self.keyboard_leads = false,
            _ => {}
        }
        match self.help_window.as_mut().map(|window| window.event(event)) {
            Some(Handling::Closed) => self.help_window = None,
            // The board must not think that the pointer is on what lies under the window.
            Some(Handling::Taken) => _ = self.grid_event(Event::Move(OFF_SCREEN), ctx),
            _ if ctx.pressed(TRASH, event) => self.new_game(ctx),
            Some(Handling::Passed) | None => {
                self.panel_event(event, ctx);
                if let Some(GridEvent::Press { cell, button, .. }) = self.grid_event(event, ctx) {
                    self.click(cell, button, ctx);
                }
            }
        }
    }

    fn panel_event(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::Press(click) if click.button == Button::Left => {
                self.held = Some(self.board().area_at(click.at));
            }
            Event::Release(click) if click.button == Button::Left => {
                let clicked = self.held.take().filter(|&area| Some(area) == self.pointed_area(ctx));
                if let Some(command) = clicked.and_then(|area| self.command_of(area)) {
                    desk::run(self, command, ctx);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, cell: Point, button: Button, ctx: &mut Context) {
        match (button, self.game().size().port_at(cell)) {
            (Button::Left, Some(port)) => self.play(Move::Shoot(port), ctx),
            (Button::Left, None) => self.play(Move::Toggle(cell), ctx),
            (Button::Right, _) => self.play(Move::Note(cell), ctx),
            (Button::Middle, _) => {}
        }
    }

    pub(super) fn fly(&mut self, ray: Ray, is_new: bool, ctx: &Context) {
        let flight = Flight::unseen(ray, is_new);
        self.flight = Some(if self.shows_paths(ctx) {
            flight.shown(self.game().hidden(), RAY_TICKS_PER_CELL)
        } else {
            flight
        });
    }

    pub(super) fn shows_paths(&self, ctx: &Context) -> bool {
        self.aids_on(ctx).path || self.game().status() == Status::Solved
    }
}
