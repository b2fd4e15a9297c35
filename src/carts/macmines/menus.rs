//! The menus, and what their entries do.

use strum::VariantArray;

use super::MacMines;
use super::keys::{BEST_TIMES, PAUSE};
use super::rules::{Level, Setup, Status, Twist};
use super::settings::{self, SOUND, STUPIDITY_AVOIDANCE};
use super::topics;
use crate::cartridge::Context;
use crate::desk::{self, Command, Puzzle};
use crate::language::tr;
use crate::ui::Topic;
use crate::ui::{Menu, MenuItem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Own {
    Pause,
    Level(Level),
    Twist(Twist),
    Sound,
    StupidityAvoidance,
    ClickOptions,
    Export,
    Import,
}

fn item(label: impl Into<String>, own: Own, topic: Topic) -> MenuItem<Command<Own>> {
    MenuItem::new(label, Command::Own(own)).explained_by(topic)
}

impl MacMines {
    pub(super) fn menu_bar(&self, ctx: &Context) -> Vec<Menu<Command<Own>>> {
        let chosen = settings::chosen(ctx);
        let pause = item(tr!("verb" => "Pause"), Own::Pause, topics::PLAYING)
            .key(PAUSE)
            .checked(self.desk.is_paused)
            .enabled(self.game().status() == Status::Playing);
        let levels = Level::VARIANTS.iter().map(|&level| {
            let label = match level {
                Level::Custom => tr!("skill level" => "Custom..."),
                _ => level.title().text(),
            };
            item(label, Own::Level(level), topics::SKILL_LEVELS).checked(level == chosen.level)
        });
        let option = |label: &str, own, on| item(label, own, topics::GAME_OPTIONS).checked(on);
        let twists = Twist::VARIANTS.iter().map(|&twist| {
            option(twist.title().text(), Own::Twist(twist), chosen.twists.has(twist))
        });
        let options = twists.chain([
            MenuItem::separator(),
            option(tr!("Sound"), Own::Sound, ctx.get(&SOUND)),
            option(
                tr!("Stupidity Avoidance"),
                Own::StupidityAvoidance,
                ctx.get(&STUPIDITY_AVOIDANCE),
            ),
            item(tr!("Click Options..."), Own::ClickOptions, topics::CLICK_OPTIONS),
        ]);
        let scores = vec![
            MenuItem::new(tr!("Best Times..."), Command::Scores)
                .explained_by(topics::BEST_TIMES)
                .key(BEST_TIMES),
            MenuItem::separator(),
            item(tr!("Export Scores..."), Own::Export, topics::BEST_TIMES),
            item(tr!("Import Scores..."), Own::Import, topics::BEST_TIMES),
        ];
        vec![
            desk::game_menu(self, vec![pause]),
            Menu { title: tr!("menu of skill levels" => "Level"), items: levels.collect() },
            Menu { title: tr!("Options"), items: options.collect() },
            Menu { title: tr!("MacMines' menu" => "Scores"), items: scores },
            desk::help_menu(Vec::new()),
        ]
    }

    pub(super) fn obey(&mut self, command: Own, ctx: &mut Context) {
        let chosen = settings::chosen(ctx);
        match command {
            Own::Pause => {
                self.desk.is_paused = !self.desk.is_paused;
                ctx.play("tick");
            }
            Own::Level(level) => match Setup::standard(level, chosen.twists) {
                Some(setup) => self.change_setup(setup, ctx),
                None => self.ask_for_custom_level(ctx),
            },
            Own::Twist(twist) => {
                self.change_setup(Setup { twists: chosen.twists.toggled(twist), ..chosen }, ctx);
            }
            Own::Sound => ctx.toggle(&SOUND),
            Own::StupidityAvoidance => ctx.toggle(&STUPIDITY_AVOIDANCE),
            Own::ClickOptions => self.ask_for_click_options(ctx),
            Own::Export => self.export_scores("", ctx),
            Own::Import => self.import_scores("", ctx),
        }
    }
}
