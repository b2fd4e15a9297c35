//! `--watch`: starting a ROM afresh whenever its files change.

use std::path::PathBuf;

use super::Console;
use super::inserted::Keeping;
use crate::cartridge::{Context, Entry, RomFiles};
use crate::language::tr;
use crate::library::{Library, pack};
use crate::services::Files;

const TICKS_BETWEEN_LOOKS: u64 = 12;

pub(super) struct WatchedRom {
    path: PathBuf,
    seen: Result<RomFiles, String>,
    /// It has changed, and is reloaded once it has stopped, since a compiler may still be writing.
    is_changing: bool,
}

impl WatchedRom {
    pub(super) fn at(path: PathBuf, files: &(dyn Files + 'static)) -> Self {
        Self { seen: pack::read(files, &path), path, is_changing: false }
    }

    /// The error names it.
    pub(super) fn open(&self, library: &Library, ctx: &mut Context) -> Result<Entry, String> {
        let opened = if ctx.platform.files.exists(&self.path) {
            library.open(&self.path, &mut ctx.store)
        } else {
            Err("--watch needs a ROM's folder or file, and there is none".to_owned())
        };
        opened.map_err(|why| format!("{}: {why}", self.path.display()))
    }

    /// Returns whether it is time to reload.
    fn look(&mut self, files: &(dyn Files + 'static)) -> bool {
        let now = pack::read(files, &self.path);
        let was_changing = std::mem::replace(&mut self.is_changing, now != self.seen);
        self.seen = now;
        was_changing && !self.is_changing
    }
}

impl Console {
    /// A ROM that has become unusable is named, and the last good one plays on.
    pub(super) fn reload_if_changed(&mut self) {
        let Some(watched) = &mut self.watched_rom else { return };
        if !self.ticks.is_multiple_of(TICKS_BETWEEN_LOOKS)
            || !watched.look(&*self.ctx.platform.files)
        {
            return;
        }
        let reloaded = self.library.open(&watched.path, &mut self.ctx.store).and_then(|entry| {
            self.clear_the_way();
            self.insert(entry, Keeping::Never)
        });
        match reloaded {
            Ok(()) => {
                self.behind.clear();
                self.transition = None;
                self.notices = Default::default();
                self.ctx.notify(tr!("Reloaded."));
            }
            Err(why) => {
                self.ctx.warn(tr!("Cannot reload: {cause}.", cause = why.trim_end_matches('.')))
            }
        }
    }
}
