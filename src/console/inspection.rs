//! What scripts ask.

use std::path::Path;

use serde_json::json;

use super::Console;
use crate::cartridge::{Context, Diary, Entry, Running, Timing};
use crate::geometry::{Grid, Point};
use crate::journal::Unranked;
use crate::language::in_english;
use crate::services::Files;
use crate::video::Transition;

impl Console {
    /// The cartridge on the screen, with its context: the replay's, or else the one in front.
    pub(super) fn shown(&self) -> (&Entry, &dyn Running, &Context) {
        match &self.watch {
            Some(watch) => watch.tape.parts(),
            None => (&self.front.entry, &*self.front.program, &self.ctx),
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        let is_busy = match &self.watch {
            _ if self.windows.modals.is_open() => self.windows.modals.is_busy(),
            Some(watch) => watch.is_busy(),
            None => self.front.program.is_busy(),
        };
        is_busy || self.transition.is_some()
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The cartridge's own state, for a bot.
    #[cfg(any(test, feature = "bench"))]
    pub(crate) fn game_state(&self) -> Option<Vec<u8>> {
        self.front.program.save()
    }

    pub(crate) fn files(&self) -> &(dyn Files + 'static) {
        &*self.ctx.platform.files
    }

    pub(crate) fn save_picture(&self, path: &Path) -> Result<(), String> {
        let saved = self.files().save(path, &self.picture().png());
        saved.map_err(|cause| format!("{}: {cause}", path.display()))
    }

    pub(crate) fn find_text(&self, text: &str) -> Option<Point> {
        self.frame.labels.find(text)
    }

    pub(crate) fn grid(&self) -> Option<Grid> {
        let (_, program, ctx) = self.shown();
        program.report(ctx).grid
    }

    /// Everything about the game, hidden things too, which unranks one that a person is playing.
    pub(crate) fn inspect(&mut self) -> serde_json::Value {
        self.ctx.session.review_rank(&mut self.ctx.store);
        if self.ctx.platform.timing == Timing::RealTime && self.watch.is_none() {
            self.ctx.unrank(Unranked::Inspected);
        }
        let daily = self.ctx.session.daily.filter(|_| self.watch.is_none()).map(|daily| {
            let streak = Diary::load(&mut self.ctx.store).streak(self.ctx.platform.today());
            json!({ "date": daily.date.to_string(), "streak": streak })
        });
        let (entry, program, ctx) = self.shown();
        let report = in_english(|| program.report(ctx));
        let screen = if self.watch.is_some() { "replay" } else { report.screen };
        json!({
            "tick": self.ticks,
            "cartridge": entry.id(),
            "screen": self.windows.modals.window().map_or(screen, |window| window.name()),
            "ranked": ctx.is_ranked(),
            "palette": ctx.palette.name,
            "text": self.frame.labels.texts().collect::<Vec<_>>(),
            "overlapping": self.frame.labels.overlapping(),
            "clipped": self.frame.labels.clipped(),
            "transition": self.transition.as_ref().map(Transition::progress),
            "grid": report.grid,
            "game": report.game,
            "daily": daily,
            "replay": self.watch.as_ref().map(|watch| watch.report()),
        })
    }
}
