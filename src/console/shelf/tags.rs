//! What the shelf remembers of each cartridge, and of today.

use crate::cartridge::{Context, Diary, Drawer, Results};
use crate::console::today;
use crate::geometry::Rect;
use crate::library::{Library, Listing};
use crate::video::{Colour, Font, Frame};

const TAG_HEIGHT: i32 = 7;

pub(super) struct Tags {
    pub(super) is_waiting: bool,
    /// A best, or how far the player has come.
    pub(super) progress: Option<String>,
}

impl Tags {
    pub(super) fn of(rom: &Listing, library: &Library, ctx: &mut Context) -> Self {
        let is_waiting = library.states_name(rom, &mut ctx.store).is_some_and(|name| {
            let drawers = ctx.store.list(&Drawer::folder(&name));
            ctx.store.has(&Drawer::Usual.file(&name))
                || drawers.iter().any(|file| file.ends_with(".resume"))
        });
        let progress = library.built_in(&rom.manifest.cartridge).and_then(|entry| {
            let career = entry.career?;
            (career.progress)(ctx).or_else(|| {
                let results = Results::load(&entry.rom.scores_name, &mut ctx.store);
                let best = results.rankings(career).into_iter().find_map(|ranking| {
                    ranking.best.of(results.of(&ranking).filter_map(|game| game.score))
                })?;
                Some(format!("Best {}", (career.figure)(best)))
            })
        });
        Self { is_waiting, progress }
    }

    /// Sticks them on the corners of a label.
    pub(super) fn draw(&self, frame: &mut Frame, label: Rect) {
        if self.is_waiting {
            draw_tag(frame, "Game waiting", Rect { height: TAG_HEIGHT, ..label }, Colour::YELLOW);
        }
        if let Some(progress) = &self.progress {
            let foot = Rect { y: label.bottom() - TAG_HEIGHT, height: TAG_HEIGHT, ..label };
            draw_tag(frame, progress, foot, Colour::WHITE);
        }
    }
}

fn draw_tag(frame: &mut Frame, words: &str, row: Rect, ink: Colour) {
    let words = words.to_uppercase();
    let words = Font::Tiny.shortened(&words, row.width - 3);
    let tag = Rect { width: Font::Tiny.width(&words) + 3, ..row };
    frame.fill(tag, Colour::BLACK);
    frame.text_centred(&words, tag, Font::Tiny, ink);
}

/// None if no cartridge here has a daily game.
pub(super) fn today(library: &Library, ctx: &mut Context) -> Option<String> {
    let games = library.built_in.iter().filter(|entry| entry.career.is_some()).count();
    (games > 0).then(|| today::summary(&Diary::load(&mut ctx.store), ctx.platform.today(), games))
}
