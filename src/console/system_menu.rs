//! The system menu. Its changes are in force, and saved, at once.

use strum::VariantArray;

use super::Console;
use super::settings::{FILTER, FULLSCREEN, MUTE, PALETTE, SCALING, VOLUME};
use super::windows::Instruction;
use crate::cartridge::Context;
use crate::input::Event;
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
    Do(Instruction),
    Resume,
}

struct SystemMenu {
    form: Form<Id>,
    /// The values of the palette setting, in the pop-up's order.
    palettes: Vec<String>,
}

impl Console {
    pub(super) fn open_system_menu(&mut self) {
        let palettes: Vec<String> =
            [String::new()].into_iter().chain(self.palettes.names()).collect();
        let labels: Vec<_> = palettes
            .iter()
            .map(|name| {
                if name.is_empty() {
                    "Game's own".into()
                } else {
                    Theme::CONSOLE.body.shortened(name, 70)
                }
            })
            .collect();
        let volumes: Vec<String> =
            (0..=100).step_by(VOLUME_STEP.into()).map(|percent| format!("{percent}%")).collect();
        let clip = if self.clip.is_some() { "End the clip" } else { "Record a clip" };
        let mut form = Form::new(Theme::CONSOLE, "System Menu")
            .popup(Id::Palette, "Palette", &labels, 0)
            .beside()
            .check(Id::Fullscreen, "Full screen", false)
            .popup(Id::Scaling, "Scaling", &["Whole pixels", "Fill", "4:3"], 0)
            .beside()
            .popup(Id::Filter, "Filter", &["Off", "Scanlines", "CRT"], 0)
            .popup(Id::Volume, "Volume", &volumes, 0)
            .beside()
            .check(Id::Mute, "Mute", false)
            .button(Id::Do(Instruction::OpenStates), "States...", Role::Inline)
            .hotkey('s')
            .beside()
            .button(Id::Do(Instruction::OpenKeys), "Keys...", Role::Inline)
            .hotkey('k')
            .beside()
            .button(Id::Do(Instruction::Screenshot), "Screenshot", Role::Inline)
            .button(Id::Do(Instruction::OpenReplays), "Replays...", Role::Inline)
            .hotkey('r')
            .beside()
            .button(Id::Do(Instruction::OpenBackup), "Data...", Role::Inline)
            .hotkey('d')
            .beside()
            .button(Id::Do(Instruction::Clip), clip, Role::Inline)
            .button(Id::Do(Instruction::OpenToday), "Today...", Role::Inline)
            .hotkey('t')
            .beside()
            .button(Id::Do(Instruction::OpenStatistics), "Statistics...", Role::Inline)
            .button(Id::Do(Instruction::Quit), "Quit", Role::Plain)
            .hotkey('q')
            .button(Id::Do(Instruction::BackToShelf), "Back to the shelf", Role::Plain)
            .hotkey('b')
            .button(Id::Resume, "Resume", Role::Default)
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
        if let Some(why) = self.ctx.session.unranked.filter(|_| has_game) {
            form.complain(&format!("This game is unranked: {why}."));
        }
        let mut menu = SystemMenu { form, palettes };
        menu.tick(&mut self.ctx);
        self.open_window(menu);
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
        self.form.choose(Id::Scaling, index_of(Scaling::VARIANTS, &ctx.get(&SCALING)));
        self.form.choose(Id::Filter, index_of(Filter::VARIANTS, &ctx.get(&FILTER)));
        self.form.choose(Id::Volume, ctx.get(&VOLUME).div_ceil(VOLUME_STEP).into());
        self.form.set_checked(Id::Fullscreen, ctx.get(&FULLSCREEN));
        self.form.set_checked(Id::Mute, ctx.get(&MUTE));
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }

    fn window(&self) -> Window {
        Window::System
    }
}
