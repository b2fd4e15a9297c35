//! What keys and clicks do on the board.

use super::clicks::{ClickAction, ClickKind};
use super::keys::QUESTION;
use super::layout::{Icon, Target};
use super::menus::Own;
use super::rules::{Move, Status};
use super::{MacMines, settings};
use crate::cartridge::Context;
use crate::desk::{self, Command, Puzzle};
use crate::geometry::Point;
use crate::input::{Button, Event, Key, KeyPress};
use crate::ui::GridEvent;

/// What a button that is down will do when it comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    Field(ClickKind),
    /// Two buttons together, which can only super-click.
    Both,
    /// The cover of a paused game.
    Cover,
    Control(Target),
}

impl MacMines {
    pub(super) fn board_event(&mut self, event: Event, ctx: &mut Context) {
        let asks_for_more = matches!(
            event,
            Event::KeyDown(KeyPress { key: Key::Space | Key::Enter, repeat: false, .. })
        );
        if asks_for_more && self.game().status() == Status::Lost {
            return desk::run(self, Command::New, ctx);
        }
        if ctx.pressed(QUESTION, event)
            && !self.desk.is_paused
            && let Some(square) = self.desk.cursor.cell()
        {
            self.play((Move::Question, square), ctx);
        }
        self.control_event(event, ctx);
        match self.grid_event(event, ctx) {
            Some(GridEvent::Press { cell, button, modifiers }) => {
                self.grip = self.press(ClickKind::of(button, modifiers), cell, ctx);
            }
            Some(GridEvent::Join) if !self.desk.is_paused => self.grip = Some(Grip::Both),
            Some(GridEvent::Part) => self.let_go(self.desk.cursor.cell(), ctx),
            Some(GridEvent::Release { cell, .. }) => self.let_go(cell, ctx),
            Some(GridEvent::Moved(_) | GridEvent::Join) | None => {}
        }
    }

    fn let_go(&mut self, square: Option<Point>, ctx: &mut Context) {
        let Some((grip, square)) = self.grip.take().zip(square) else { return };
        if grip == Grip::Cover {
            self.desk.is_paused = false;
        } else if !self.desk.is_paused {
            match self.on_release(grip, square, ctx) {
                Some(action) => self.play((action, square), ctx),
                None => self.waste_click(),
            }
        }
    }

    /// A sign goes on at once. Whatever uncovers waits for the release, so the player can slide off.
    fn press(&mut self, kind: ClickKind, square: Point, ctx: &mut Context) -> Option<Grip> {
        let covered = self.game().covered().contains(square);
        match ctx.get(kind.setting()) {
            _ if self.desk.is_paused => return Some(Grip::Cover),
            ClickAction::Mark if covered => self.play((Move::Mark, square), ctx),
            ClickAction::Question if covered => self.play((Move::Question, square), ctx),
            _ => return Some(Grip::Field(kind)),
        }
        None
    }

    /// The move that a grip makes if it ends on `square`.
    pub(super) fn on_release(&self, grip: Grip, square: Point, ctx: &Context) -> Option<Move> {
        let uncovers =
            matches!(grip, Grip::Field(kind) if ctx.get(kind.setting()) == ClickAction::Uncover);
        if self.game().covered().contains(square) {
            uncovers.then(|| Move::Uncover { spare_marks: ctx.get(&settings::STUPIDITY_AVOIDANCE) })
        } else {
            let always =
                matches!(grip, Grip::Both | Grip::Field(ClickKind::Plain | ClickKind::Middle));
            (uncovers || always).then_some(Move::SuperClick)
        }
    }

    /// Works the play button, the timer and the desktop's icons.
    fn control_event(&mut self, event: Event, ctx: &mut Context) {
        let target = self.layout().target(ctx.pointer());
        match (event, target) {
            (Event::Press(click), Some(target)) if click.button == Button::Left => {
                self.grip = Some(Grip::Control(target));
            }
            (Event::Release(_) | Event::FocusLost, _) => {
                let grip = self.grip.take_if(|grip| matches!(grip, Grip::Control(_)));
                let command = match target.filter(|&target| grip == Some(Grip::Control(target))) {
                    _ if event == Event::FocusLost => return,
                    Some(Target::PlayButton) => Command::New,
                    Some(Target::Timer) if self.game().status() == Status::Playing => {
                        Command::Own(Own::Pause)
                    }
                    Some(Target::Icon(Icon::BestTimes)) => Command::Scores,
                    Some(Target::Icon(Icon::Hint)) => Command::Hint,
                    Some(Target::Icon(Icon::Help)) => Command::Help(None),
                    Some(Target::Timer) | None => return,
                };
                desk::run(self, command, ctx);
            }
            _ => {}
        }
    }
}
