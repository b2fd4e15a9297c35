//! The system menu. Its changes are in force, and saved, at once.

use strum::VariantArray;

use super::Console;
use super::settings::{FILTER, FULLSCREEN, LANGUAGE, MUTE, PALETTE, SCALING, VOLUME};
use super::windows::Instruction;
use crate::cartridge::Context;
use crate::input::{Device, Event};
use crate::journal::Unranked;
use crate::language::{codes_for, tr};
use crate::ui::Window;
use crate::ui::{Form, Modal, Reply, Role, Theme};
use crate::video::{Filter, Frame, Scaling};

const VOLUME_STEP: u8 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Palette,
    Fullscreen,
    Scaling,
    Filter,
    Volume,
    Mute,
    Language,
    Do(Instruction),
    Resume,
}

struct SystemMenu {
    form: Form<Id>,
    /// The values of the palette setting, in the pop-up's order.
    palettes: Vec<String>,
    /// Likewise of the language setting.
    languages: Vec<String>,
    unranked: Option<Unranked>,
}

impl Console {
    pub(super) fn open_system_menu(&mut self) {
        let menu = self.system_menu();
        self.open_window(menu);
    }

    pub(super) fn reopen_in_language(&mut self) {
        self.apply_language();
        let mut menu = self.system_menu();
        menu.form.focus(Id::Language);
        menu.form.show_focus(self.ctx.hands.device != Device::Mouse);
        self.open_window(menu);
    }

    fn system_menu(&mut self) -> SystemMenu {
        let (languages, language_names): (Vec<_>, Vec<_>) =
            self.languages_on_offer().into_iter().unzip();
        let palettes: Vec<String> =
            [String::new()].into_iter().chain(self.palettes.names()).collect();
        let labels: Vec<_> = palettes
            .iter()
            .map(|name| {
                if name.is_empty() {
                    tr!("palette" => "Game's own").into()
                } else {
                    Theme::CONSOLE.body.shortened(name, 70)
                }
            })
            .collect();
        let volumes: Vec<String> = (0..=100)
            .step_by(VOLUME_STEP.into())
            .map(|percent| tr!("{percent}%", percent))
            .collect();
        let clip = if self.clip.is_some() { tr!("End the clip") } else { tr!("Record a clip") };
        let mut form = Form::new(Theme::CONSOLE, tr!("System Menu"))
            .popup(Id::Palette, tr!("Palette"), &labels, 0)
            .beside()
            .check(Id::Fullscreen, tr!("Full screen"), false)
            .popup(
                Id::Scaling,
                tr!("Scaling"),
                &[tr!("Whole pixels"), tr!("scaling" => "Fill"), "4:3"],
                0,
            )
            .beside()
            .popup(Id::Filter, tr!("Filter"), &[tr!("filter" => "Off"), tr!("Scanlines"), "CRT"], 0)
            .popup(Id::Volume, tr!("Volume"), &volumes, 0)
            .beside()
            .check(Id::Mute, tr!("Mute"), false)
            .popup(Id::Language, tr!("Language"), &language_names, 0)
            .button(Id::Do(Instruction::OpenStates), tr!("States..."), Role::Inline)
            .hotkey('s')
            .beside()
            .button(Id::Do(Instruction::OpenKeys), tr!("Keys..."), Role::Inline)
            .hotkey('k')
            .beside()
            .button(Id::Do(Instruction::Screenshot), tr!("Screenshot"), Role::Inline)
            .button(Id::Do(Instruction::OpenReplays), tr!("Replays..."), Role::Inline)
            .hotkey('r')
            .beside()
            .button(Id::Do(Instruction::OpenBackup), tr!("Data..."), Role::Inline)
            .hotkey('d')
            .beside()
            .button(Id::Do(Instruction::Clip), clip, Role::Inline)
            .button(Id::Do(Instruction::OpenToday), tr!("Today..."), Role::Inline)
            .hotkey('t')
            .beside()
            .button(Id::Do(Instruction::OpenStatistics), tr!("Statistics..."), Role::Inline)
            .button(Id::Do(Instruction::Quit), tr!("Quit"), Role::Plain)
            .hotkey('q')
            .button(Id::Do(Instruction::BackToShelf), tr!("Back to the shelf"), Role::Plain)
            .hotkey('b')
            .button(Id::Resume, tr!("Resume"), Role::Default)
            .focused_on(Id::Resume);
        let has_game = !self.is_on_shelf() && self.watch.is_none();
        form.set_enabled(Id::Do(Instruction::OpenStates), has_game);
        form.set_enabled(Id::Do(Instruction::OpenToday), self.daily_games().next().is_some());
        form.set_enabled(Id::Do(Instruction::OpenStatistics), self.front.entry.career.is_some());
        form.set_enabled(Id::Do(Instruction::OpenReplays), !self.is_on_shelf());
        form.set_enabled(
            Id::Do(Instruction::BackToShelf),
            !self.is_on_shelf() || self.watch.is_some(),
        );
        self.ctx.session.review_rank(&mut self.ctx.store);
        let unranked = self.ctx.session.unranked.filter(|_| has_game);
        let mut menu = SystemMenu { form, palettes, languages, unranked };
        menu.tell_rank();
        menu.tick(&mut self.ctx);
        menu
    }
}

impl SystemMenu {
    fn tell_rank(&mut self) {
        if let Some(why) = self.unranked {
            self.form.complain(&tr!("This game is unranked: {why}.", why));
        }
    }
}

fn index_of<T: PartialEq>(all: &[T], chosen: &T) -> usize {
    all.iter().position(|one| one == chosen).unwrap_or(0)
}

impl Modal for SystemMenu {
    type Answer = Instruction;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Instruction>> {
        let (Reply::Answer(id) | Reply::Change(id)) = self.form.event(event, ctx)? else {
            return Some(Reply::Cancel);
        };
        let chosen = self.form.chosen(id);
        match id {
            Id::Resume => return Some(Reply::Cancel),
            Id::Do(
                instruction @ (Instruction::OpenStates
                | Instruction::OpenKeys
                | Instruction::OpenReplays),
            ) => {
                return Some(Reply::Change(instruction));
            }
            Id::Do(instruction) => return Some(Reply::Answer(instruction)),
            Id::Palette => {
                ctx.set(&PALETTE, self.palettes[chosen].clone());
                return Some(Reply::Change(Instruction::ApplyPalette));
            }
            Id::Language => {
                ctx.set(&LANGUAGE, self.languages[chosen].clone());
                return Some(Reply::Answer(Instruction::ApplyLanguage));
            }
            Id::Fullscreen => ctx.toggle(&FULLSCREEN),
            Id::Scaling => ctx.set(&SCALING, Scaling::VARIANTS[chosen]),
            Id::Filter => ctx.set(&FILTER, Filter::VARIANTS[chosen]),
            Id::Volume => ctx.set(&VOLUME, chosen as u8 * VOLUME_STEP),
            Id::Mute => ctx.toggle(&MUTE),
        }
        None
    }

    /// Follows the settings, which the console's keys can change while the menu is open.
    fn tick(&mut self, ctx: &mut Context) {
        self.form.choose(Id::Palette, index_of(&self.palettes, &ctx.get(&PALETTE)));
        let codes = codes_for(&ctx.get(&LANGUAGE));
        let code = codes.into_iter().find(|code| self.languages.contains(code));
        self.form.choose(Id::Language, index_of(&self.languages, &code.unwrap_or_default()));
        self.form.choose(Id::Scaling, index_of(Scaling::VARIANTS, &ctx.get(&SCALING)));
        self.form.choose(Id::Filter, index_of(Filter::VARIANTS, &ctx.get(&FILTER)));
        self.form.choose(Id::Volume, ctx.get(&VOLUME).div_ceil(VOLUME_STEP).into());
        self.form.set_checked(Id::Fullscreen, ctx.get(&FULLSCREEN));
        self.form.set_checked(Id::Mute, ctx.get(&MUTE));
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.form.refresh(ctx);
        self.tell_rank();
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }

    fn window(&self) -> Window {
        Window::System
    }
}
