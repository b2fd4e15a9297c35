//! What keys and clicks do on the board.

use strum::VariantArray;

use super::MacMines;
use super::layout::{Icon, Target};
use super::menus::Own;
use super::rules::{Move, Status};
use super::settings;
use crate::cartridge::{Action, Context, Setting};
use crate::desk::{self, Command, Puzzle};
use crate::geometry::Point;
use crate::input::{Button, Event, Modifiers};
use crate::ui::{Cursor, GridEvent};

const QUESTION: Action = Action::new("macmines.question", "Question mark", "q");
pub(super) const PAUSE: Action = Action::new("macmines.pause", "Pause", "p escape ctrl+p");
pub(super) const BEST_TIMES: Action = Action::new("macmines.best_times", "Best times", "ctrl+b");

pub(super) const KEYS: &[Action] = &[
    Cursor::UP,
    Cursor::DOWN,
    Cursor::LEFT,
    Cursor::RIGHT,
    Cursor::LEFT_BUTTON,
    Cursor::RIGHT_BUTTON,
    QUESTION,
    PAUSE,
    desk::HINT,
    desk::NEW,
    desk::RESTART,
    desk::UNDO,
    desk::REDO,
    BEST_TIMES,
    desk::MENU,
    desk::HELP,
];

/// What a kind of click does to a covered square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum ClickAction {
    Uncover,
    Mark,
    Question,
}

impl ClickAction {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Uncover => "Uncover square",
            Self::Mark => "Mark as mine",
            Self::Question => "Mark as questioned",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum ClickKind {
    Plain,
    Shift,
    Control,
    Option,
    Command,
    Right,
    Middle,
}

impl ClickKind {
    fn of(button: Button, modifiers: Modifiers) -> Self {
        match button {
            Button::Right => Self::Right,
            Button::Middle => Self::Middle,
            Button::Left if modifiers.shift => Self::Shift,
            Button::Left if modifiers.ctrl => Self::Control,
            Button::Left if modifiers.alt => Self::Option,
            Button::Left if modifiers.logo => Self::Command,
            Button::Left => Self::Plain,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Plain => "Click",
            Self::Shift => "Shift-Click",
            Self::Control => "Control-Click",
            Self::Option => "Option-Click",
            Self::Command => "Command-Click",
            Self::Right => "Right Button",
            Self::Middle => "Middle Button",
        }
    }

    pub(super) fn setting(self) -> &'static Setting<ClickAction> {
        match self {
            Self::Plain => &settings::CLICK,
            Self::Shift => &settings::SHIFT_CLICK,
            Self::Control => &settings::CONTROL_CLICK,
            Self::Option => &settings::OPTION_CLICK,
            Self::Command => &settings::COMMAND_CLICK,
            Self::Right => &settings::RIGHT_CLICK,
            Self::Middle => &settings::MIDDLE_CLICK,
        }
    }
}

/// What a button that is down will do when it comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    Field(ClickKind),
    /// The cover of a paused game.
    Cover,
    Control(Target),
}

impl MacMines {
    pub(super) fn board_event(&mut self, event: Event, ctx: &mut Context) {
        if ctx.pressed(QUESTION, event) && !self.paused {
            self.desk.cursor.cell().into_iter().for_each(|at| self.make(Move::Question, at, ctx));
        }
        self.control_event(event, ctx);
        match self.grid_event(event, ctx) {
            Some(GridEvent::Press { cell, button, modifiers }) => {
                self.grip = self.press(ClickKind::of(button, modifiers), cell, ctx);
            }
            Some(GridEvent::Release { cell, .. }) => match self.grip.take().zip(cell) {
                Some((Grip::Cover, _)) => self.paused = false,
                Some((Grip::Field(kind), cell)) if !self.paused => {
                    self.on_release(kind, cell, ctx)
                        .into_iter()
                        .for_each(|action| self.make(action, cell, ctx));
                }
                _ => {}
            },
            Some(GridEvent::Moved(_)) | None => {}
        }
    }

    /// A sign goes on at once. Whatever uncovers waits for the release, so the player can slide off.
    fn press(&mut self, kind: ClickKind, square: Point, ctx: &mut Context) -> Option<Grip> {
        let covered = self.game().covered().contains(square);
        match ctx.get(kind.setting()) {
            _ if self.paused => return Some(Grip::Cover),
            ClickAction::Mark if covered => self.make(Move::Mark, square, ctx),
            ClickAction::Question if covered => self.make(Move::Question, square, ctx),
            _ => return Some(Grip::Field(kind)),
        }
        None
    }

    /// The move that a click of this kind makes if it ends on `square`.
    pub(super) fn on_release(&self, kind: ClickKind, square: Point, ctx: &Context) -> Option<Move> {
        let uncovers = ctx.get(kind.setting()) == ClickAction::Uncover;
        if self.game().covered().contains(square) {
            uncovers.then(|| Move::Uncover { spare_marks: ctx.get(&settings::STUPIDITY_AVOIDANCE) })
        } else {
            (uncovers || kind == ClickKind::Plain).then_some(Move::SuperClick)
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
                    Some(Target::Icon(Icon::Help)) => Command::Help(""),
                    Some(Target::Timer) | None => return,
                };
                desk::run(self, command, ctx);
            }
            _ => {}
        }
    }
}
