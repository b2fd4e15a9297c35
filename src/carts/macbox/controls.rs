//! Turns clicks, keys and menu choices into moves.

use super::MacBox;
use super::flight::Flight;
use super::guide::{Handling, HelpWindow, Tour, Tutorial};
use super::layout::Area;
use super::rules::{Player, Port, Status};
use super::settings::{self, PREFERENCES, SHOW_HELP, SOLVE, TRASH};
use crate::cartridge::Context;
use crate::desk::{self, Command, MoveKind, Puzzle};
use crate::geometry::Point;
use crate::input::{Button, Event};
use crate::ui::{GridEvent, HasModals, Menu, MenuItem};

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
        let solve = if self.game().status() == Status::Hiding { "Hide Stones" } else { "Solve" };
        let scores = MenuItem::new("High Scores...", Command::Scores);
        let options = vec![
            item("Preferences...", Own::Preferences).key(PREFERENCES).explained_by("Preferences"),
            item("Portrait...", Own::Portrait(Player::First)).explained_by("Preferences"),
            item("Change Background...", Own::Background).explained_by("Backgrounds"),
        ];
        let toggle = if self.help_window.is_some() { "Hide Help" } else { "Show Help" };
        vec![
            desk::game_menu(self, vec![item(solve, Own::Solve).key(SOLVE), scores]),
            Menu { title: "Options", items: options },
            desk::help_menu(vec![
                item("Guided Tour", Own::Tour),
                item("Movement Tutorial", Own::Tutorial),
                item(toggle, Own::HelpWindow).key(SHOW_HELP),
            ]),
        ]
    }

    pub(super) fn obey(&mut self, command: Own, ctx: &mut Context) {
        match command {
            Own::Solve => match self.game().status() {
                Status::Hiding => self.close_box(ctx),
                Status::Playing => self.solve(ctx),
                Status::Solved => ctx.refuse(super::SOLVED),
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
            (Button::Left, Some(port)) => self.shoot(port, ctx),
            (Button::Left, None) => {
                match self.desk.play(MoveKind::Harmless, |game| game.toggle(cell)) {
                    Some(is_taken) => ctx.play(if is_taken { "mark" } else { "unmark" }),
                    None => ctx.refuse(super::SOLVED),
                }
            }
            (Button::Right, _) => {
                let is_noted = self.desk.play(MoveKind::Harmless, |game| game.note(cell));
                ctx.play(if is_noted { "pencil" } else { "refuse" });
            }
            (Button::Middle, _) => {}
        }
    }

    fn shoot(&mut self, port: Port, ctx: &mut Context) {
        let is_new = self.game().ray_at(port).is_none();
        let Some(ray) = self.desk.play(MoveKind::Telling, |game| game.shoot(port)) else {
            return ctx.refuse("No shooting until the stones are hidden.");
        };
        let flight = Flight::unseen(ray, is_new);
        self.flight = Some(if self.shows_paths(ctx) {
            flight.shown(self.game().hidden(), RAY_TICKS_PER_CELL)
        } else {
            flight
        });
    }

    pub(super) fn shows_paths(&self, ctx: &Context) -> bool {
        settings::aids(ctx).path || self.game().status() == Status::Solved
    }
}
