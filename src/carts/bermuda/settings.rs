//! The settings and keys, and the dialog that changes the settings.

use strum::{VariantArray, VariantNames};

use super::Bermuda;
use super::sea::Shape;
use super::view::draw_sample;
use crate::cartridge::{Action, AnySetting, Context, Scope, Setting};
use crate::desk::{self, Puzzle, Stage};
use crate::geometry::Point;
use crate::ui::{Cursor, Form, HasModals};

/// Which lines are drawn between the fields. Scans follow all eight regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Lines {
    Diagonal,
    Straight,
    All,
}

impl Lines {
    pub(super) fn shows(self, heading: Point) -> bool {
        let diagonal = heading.x != 0 && heading.y != 0;
        self == Self::All || diagonal == (self == Self::Diagonal)
    }
}

pub(super) const LINES: Setting<Lines> = Setting::choice("bermuda.lines", Lines::All);
pub(super) const SOUND: Setting<bool> = Setting::flag("bermuda.sound", true);
pub(super) const SHAPE: Setting<Shape> =
    Setting::choice("bermuda.shape", Shape::Rectangle).scoped(Scope::Deal);
pub(super) const LAYOUT: Setting<String> = Setting::text("bermuda.layout").scoped(Scope::OneRun);

pub(super) const ALL: &[&dyn AnySetting] = &[&LINES, &SOUND, &SHAPE, &LAYOUT];

pub(super) const SCAN_LINES: Action = Action::new("bermuda.scan_lines", "Show scan lines", "space");
pub(super) const SHADING: Action = Action::new("bermuda.shading", "Shading", "s");

pub(super) const KEYS: &[Action] = &[
    SCAN_LINES,
    Cursor::LEFT_BUTTON,
    Cursor::RIGHT_BUTTON,
    Cursor::UP,
    Cursor::DOWN,
    Cursor::LEFT,
    Cursor::RIGHT,
    desk::HINT,
    SHADING,
    desk::UNDO,
    desk::REDO,
    desk::NEW,
    desk::RESTART,
    desk::MENU,
    desk::HELP,
];

pub(super) const TOPIC: &str = "Settings";

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Lines,
    Sample,
    Shape,
    Sound,
    Ok,
}

fn chosen_lines(form: &Form<Id>) -> Lines {
    <Lines as VariantArray>::VARIANTS[form.chosen(Id::Lines)]
}

impl Bermuda {
    pub(super) fn open_settings(&mut self, ctx: &Context) {
        let styles = ["Show diagonal lines", "Show straight lines", "Show all lines"];
        let form = Form::new(Self::THEME, "Settings")
            .named("settings")
            .explained_by(TOPIC)
            .radio(Id::Lines, &styles, ctx.get(&LINES) as usize)
            .beside()
            .canvas(Id::Sample, 62, 33, |form, frame, area| {
                draw_sample(frame, area, chosen_lines(form));
            })
            .text("")
            .radio(Id::Shape, &["Rectangle", "Triangle"], self.game().shape() as usize)
            .beside()
            .check(Id::Sound, "Sound", ctx.get(&SOUND))
            .cancel_and_ok(Id::Ok);
        self.ask(form, |bermuda, form, _, ctx| {
            ctx.set(&LINES, chosen_lines(form));
            ctx.set(&SOUND, form.is_checked(Id::Sound));
            bermuda.choose_shape(Shape::ALL[form.chosen(Id::Shape)], ctx);
        });
    }

    /// Another shape means another game, so one under way is not given up unasked.
    fn choose_shape(&mut self, shape: Shape, ctx: &mut Context) {
        let change = move |bermuda: &mut Self, ctx: &mut Context| {
            ctx.set(&SHAPE, shape);
            bermuda.new_game(ctx);
        };
        if shape == self.game().shape() {
            ctx.set(&SHAPE, shape);
        } else if Self::stage(self.game()) == Stage::UnderWay {
            let question = format!("Give up this search, and start one on the {shape}?");
            let form = Form::confirm(Self::THEME, "New Board", &question, "Start");
            self.ask(form.explained_by(TOPIC), move |bermuda, _, (), ctx| change(bermuda, ctx));
        } else {
            change(self, ctx);
        }
    }
}
