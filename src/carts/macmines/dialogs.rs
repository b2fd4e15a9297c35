//! The dialogs for the level, the clicks and the score file.

use std::path::Path;

use strum::VariantArray;

use super::MacMines;
use super::clicks::{ClickAction, ClickKind};
use super::records::{Import, Records};
use super::rules::{Level, Plan, Setup, Status};
use super::settings;
use super::topics;
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::language::{Wording, tr};
use crate::ui::Window;
use crate::ui::{Flow, Form, HasModals, Reply, Requester, Role};

const EXPORT_NAME: &str = "macmines-scores.txt";

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Number(usize),
    Click(ClickKind),
    Defaults,
    Ok,
}

impl MacMines {
    /// Takes up another level or other options, asking first if that costs a game.
    pub(super) fn change_setup(&mut self, setup: Setup, ctx: &mut Context) {
        let change = move |mines: &mut Self, ctx: &mut Context| {
            settings::choose(setup, ctx);
            mines.new_game(ctx);
        };
        if let Err(why) = setup.check() {
            ctx.play("refuse");
            let advice =
                Wording::new(move || format!("{why} {}", tr!("Change the custom level first.")));
            self.show(Form::message(Self::THEME, tr!("Custom Level"), advice));
        } else if self.game().status() == Status::Playing {
            let question = tr!("This change starts a new game. Give up the one under way?");
            let form = Form::confirm(Self::THEME, tr!("New Game"), question, tr!("Give Up"));
            self.ask(form, move |mines, _, (), ctx| change(mines, ctx));
        } else {
            change(self, ctx);
        }
    }

    pub(super) fn ask_for_custom_level(&mut self, ctx: &Context) {
        let mut form = Form::new(Self::THEME, tr!("Custom Level"))
            .named(Window::Own("custom"))
            .explained_by(topics::SKILL_LEVELS);
        for (index, (label, setting)) in settings::CUSTOM.into_iter().enumerate() {
            form = form.number(
                Id::Number(index),
                label.text(),
                setting.range(),
                ctx.get(setting).into(),
            );
        }
        let form = form.text(tr!("The last two count when Craters\nand Moving Mines are on."));
        self.converse(form.cancel_and_ok(Id::Ok), |mines, form, reply, ctx| {
            let Reply::Answer(_) = reply else { return stay_unless_cancelled(reply) };
            let numbers = std::array::from_fn(|index| form.value(Id::Number(index)) as u16);
            let plan = Plan::from_numbers(numbers);
            let setup = Setup { level: Level::Custom, plan, ..settings::chosen(ctx) };
            if let Err(why) = setup.check() {
                return complain(form, &why.to_string(), ctx);
            }
            mines.change_setup(setup, ctx);
            Flow::Close
        });
    }

    pub(super) fn ask_for_click_options(&mut self, ctx: &Context) {
        let kinds = || ClickKind::VARIANTS.iter().copied();
        let labels: Vec<&str> = ClickAction::VARIANTS.iter().map(|action| action.label()).collect();
        let mut form = Form::new(Self::THEME, tr!("Click Options"))
            .named(Window::Own("clicks"))
            .explained_by(topics::CLICK_OPTIONS);
        for kind in kinds() {
            form = form.popup(
                Id::Click(kind),
                kind.label(),
                &labels,
                ctx.get(kind.setting()) as usize,
            );
        }
        let form = form.button(Id::Defaults, tr!("Defaults"), Role::Plain).cancel_and_ok(Id::Ok);
        self.converse(form, move |_, form, reply, ctx| {
            if reply == Reply::Answer(Id::Defaults) {
                kinds().for_each(|kind| {
                    form.choose(Id::Click(kind), kind.setting().default() as usize)
                });
            }
            let Reply::Answer(Id::Ok) = reply else { return stay_unless_cancelled(reply) };
            let action = |kind| ClickAction::VARIANTS[form.chosen(Id::Click(kind))];
            let is_offered = |needed| kinds().any(|kind| action(kind) == needed);
            if !is_offered(ClickAction::Uncover) || !is_offered(ClickAction::Mark) {
                return complain(
                    form,
                    tr!("To win, one click must uncover and one must mark."),
                    ctx,
                );
            }
            kinds().for_each(|kind| ctx.set(kind.setting(), action(kind)));
            Flow::Close
        });
    }

    /// `trouble` is what went wrong with the last try, if anything.
    pub(super) fn export_scores(&mut self, trouble: &str, ctx: &Context) {
        let requester = Requester::save(Self::THEME, tr!("Export Scores"), EXPORT_NAME, ctx);
        self.ask(requester.because(trouble), |mines, _, path, ctx| {
            let text = Records::load(ctx).to_text();
            match ctx.platform.files.save(&path, text.as_bytes()) {
                Ok(()) => ctx.notify(tr!("Scores exported to {file}", file = name(&path))),
                Err(cause) => {
                    ctx.play("refuse");
                    let trouble = tr!("Cannot write {file}: {cause}.", file = name(&path), cause);
                    mines.export_scores(&trouble, ctx);
                }
            }
        });
    }

    pub(super) fn import_scores(&mut self, trouble: &str, ctx: &Context) {
        let requester = Requester::open(Self::THEME, tr!("Import Scores"), ctx);
        self.ask(requester.because(trouble), |mines, _, path, ctx| {
            let read = |file: Vec<u8>| Records::from_file(&file).map_err(|why| why.to_string());
            match ctx.platform.files.read(&path).and_then(read) {
                Ok(records) => mines.ask_how_to_import(records),
                Err(cause) => {
                    ctx.play("refuse");
                    let trouble = tr!("Cannot import {file}: {cause}.", file = name(&path), cause);
                    mines.import_scores(&trouble, ctx);
                }
            }
        });
    }

    pub(super) fn ask_how_to_import(&mut self, records: Records) {
        let count = records.best_times();
        let question = Wording::new(move || {
            tr!(
                "The file holds {n} best time. Shall its lists join yours, or take their place?"
                    | "The file holds {n} best times. Shall its lists join yours, or take their place?",
                n = count
            )
        });
        let form = Form::new(Self::THEME, tr!("Import Scores"))
            .named(Window::Own("import"))
            .explained_by(topics::BEST_TIMES)
            .worded(question)
            .button(Import::Replace, tr!("Replace"), Role::Plain)
            .hotkey('r')
            .button(Import::Combine, tr!("Cancel"), Role::Cancel)
            .button(Import::Combine, tr!("Combine"), Role::Default)
            .hotkey('c');
        self.ask(form, move |_, _, how, ctx| {
            records.import(how, ctx);
            ctx.notify(match how {
                Import::Replace => tr!("Scores replaced"),
                Import::Combine => tr!("Scores combined"),
            });
        });
    }
}

fn stay_unless_cancelled(reply: Reply<Id>) -> Flow {
    if reply == Reply::Cancel { Flow::Close } else { Flow::Stay }
}

fn complain(form: &mut Form<Id>, why: &str, ctx: &mut Context) -> Flow {
    ctx.play("refuse");
    form.complain(why);
    Flow::Stay
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
