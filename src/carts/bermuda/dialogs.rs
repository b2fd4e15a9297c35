//! The dialog that changes the settings.

use strum::VariantArray;

use super::sea::Shape;
use super::settings::{LINES, Lines, SHAPE, SOUND};
use super::view::draw_sample;
use super::{Bermuda, topics};
use crate::cartridge::Context;
use crate::desk::{Puzzle, Rules, Stage};
use crate::language::tr;
use crate::ui::{Form, HasModals, Window};

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Lines,
    Sample,
    Shape,
    Sound,
    Ok,
}

fn chosen_lines(form: &Form<Id>) -> Lines {
    Lines::VARIANTS[form.chosen(Id::Lines)]
}

impl Bermuda {
    pub(super) fn open_settings(&mut self, ctx: &Context) {
        let styles =
            [tr!("Show diagonal lines"), tr!("Show straight lines"), tr!("Show all lines")];
        let form = Form::new(Self::THEME, tr!("Settings"))
            .named(Window::Own("settings"))
            .explained_by(topics::SETTINGS)
            .radio(Id::Lines, &styles, ctx.get(&LINES) as usize)
            .beside()
            .canvas(Id::Sample, 62, 33, |form, frame, area| {
                draw_sample(frame, area, chosen_lines(form));
            })
            .text("")
            .radio(Id::Shape, &Shape::ALL.map(Shape::title), self.game().shape() as usize)
            .beside()
            .check(Id::Sound, tr!("Sound"), ctx.get(&SOUND))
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
        } else if self.game().stage() == Stage::UnderWay {
            let question = match shape {
                Shape::Rectangle => tr!("Give up this search, and start one on the rectangle?"),
                Shape::Triangle => tr!("Give up this search, and start one on the triangle?"),
            };
            let form =
                Form::confirm(Self::THEME, tr!("New Board"), question, tr!("verb" => "Start"));
            self.ask(form.explained_by(topics::SETTINGS), move |bermuda, _, (), ctx| {
                change(bermuda, ctx)
            });
        } else {
            change(self, ctx);
        }
    }
}
