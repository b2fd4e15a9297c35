//! What the shelf remembers of each cartridge, and of today.

use crate::cartridge::{Career, Context, Diary, Drawer, Edge, Results};
use crate::console::today;
use crate::geometry::Rect;
use crate::language::tr;
use crate::library::{Library, Listing};
use crate::video::{Colour, Font, Frame};

const TAG_HEIGHT: i32 = 7;

pub(super) struct Tags {
    pub(super) is_waiting: bool,
    career: Option<Career>,
    best: Option<u32>,
}

impl Tags {
    pub(super) fn of(rom: &Listing, library: &Library, ctx: &mut Context) -> Self {
        let is_waiting = library.states_name(rom, &mut ctx.store).is_some_and(|name| {
            let drawers = ctx.store.list(&Drawer::folder(&name));
            ctx.store.has(&Drawer::Usual.file(&name))
                || drawers.iter().any(|file| file.ends_with(".resume"))
        });
        let entry = library.built_in(&rom.manifest.cartridge);
        let career = entry.and_then(|entry| entry.career);
        let best = entry.zip(career).and_then(|(entry, career)| {
            let results = Results::load(&entry.rom.scores_name, &mut ctx.store);
            results.rankings(career).into_iter().find_map(|ranking| {
                ranking.best.of(results.of(&ranking).filter_map(|game| game.score))
            })
        });
        Self { is_waiting, career, best }
    }

    /// How far the player has come, or else a best.
    pub(super) fn progress(&self, ctx: &Context) -> Option<String> {
        let career = self.career?;
        let best = || Some(tr!("Best {result}", result = (career.figure)(self.best?)));
        (career.progress)(ctx).or_else(best)
    }

    /// Sticks them on the corners of a label.
    pub(super) fn draw(&self, frame: &mut Frame, label: Rect, ctx: &Context) {
        if self.is_waiting {
            draw_tag(frame, tr!("Game waiting"), label, Edge::Top, Colour::YELLOW);
        }
        if let Some(progress) = self.progress(ctx) {
            draw_tag(frame, &progress, label, Edge::Bottom, Colour::WHITE);
        }
    }
}

fn draw_tag(frame: &mut Frame, words: &str, label: Rect, edge: Edge, ink: Colour) {
    let words = words.to_uppercase();
    let lines = Font::Tiny.wrap(&words, label.width - 3);
    let height = lines.len() as i32 * TAG_HEIGHT;
    let top = if edge == Edge::Top { label.y } else { label.bottom() - height };
    for (row, line) in (0..).zip(lines) {
        let tag =
            Rect::new(label.x, top + row * TAG_HEIGHT, Font::Tiny.width(line) + 3, TAG_HEIGHT);
        frame.fill(tag, Colour::BLACK);
        frame.edge_of_text(line, Font::Tiny.centred(line, tag), Font::Tiny, Colour::BLACK);
        frame.text_centred(line, tag, Font::Tiny, ink);
    }
}

/// None if no cartridge here has a daily game.
pub(super) fn today(library: &Library, ctx: &mut Context) -> Option<String> {
    let games = library.built_in.iter().filter(|entry| entry.career.is_some()).count();
    (games > 0).then(|| today::summary(&Diary::load(&mut ctx.store), ctx.platform.today(), games))
}
