//! Putting cartridges in and taking them out.

use std::path::Path;

use super::Console;
use super::inserted::{Inserted, Keeping};
use super::rewind::Rewind;
use crate::cartridge::{Effect, Entry, Session};
use crate::language::{tr, translated};
use crate::video::Roll;

/// A cartridge that is waiting for one that it launched.
pub(super) struct Parked {
    cartridge: Inserted,
    session: Session,
}

impl Console {
    pub(super) fn is_on_shelf(&self) -> bool {
        self.front.entry.id() == self.shelf.id()
    }

    /// Whether this ROM is in front, or is waiting behind.
    pub(super) fn is_running(&self, entry: &Entry) -> bool {
        let mut running = self.behind.iter().map(|parked| &parked.cartridge).chain([&self.front]);
        running.any(|other| other.entry.rom.states_name == entry.rom.states_name)
    }

    pub(super) fn put_front_away(&mut self) {
        self.front.put_away(&mut self.ctx);
        self.keep_sitting();
    }

    pub(super) fn launch(&mut self, name: &str) {
        let entry = self.library.find(Path::new(name), &mut self.ctx.store);
        if let Err(why) = entry.and_then(|entry| self.insert(entry, Keeping::Resumed)) {
            self.ctx.warn(why);
        }
    }

    /// Runs a cartridge in front of the present one, which waits.
    pub(super) fn insert(&mut self, entry: Entry, keeping: Keeping) -> Result<(), String> {
        self.put_front_away();
        let title = translated(&entry.rom.manifest.title).to_owned();
        let (started, session) =
            Inserted::start(entry, keeping, self.seed, &self.palettes, &mut self.ctx)
                .map_err(|why| tr!("{title} cannot start: {why}", title, why))?;
        let cartridge = std::mem::replace(&mut self.front, started);
        self.behind.push(Parked { cartridge, session });
        self.switched(Effect::Fade);
        Ok(())
    }

    /// Goes by way of the shelf to the ROM of this name, with no transition.
    pub(super) fn switch_to(&mut self, name: &str) -> Result<(), String> {
        let entry = if name == self.shelf.rom.name {
            None
        } else if name == self.first.rom.name {
            Some(self.first.clone())
        } else {
            Some(self.library.find(Path::new(name), &mut self.ctx.store)?)
        };
        self.back_to_shelf();
        if let Some(entry) = entry {
            self.insert(entry, Keeping::Resumed)?;
        }
        self.transition = None;
        Ok(())
    }

    pub(super) fn exit(&mut self) {
        self.put_front_away();
        match self.behind.pop() {
            Some(parked) => self.return_to(parked),
            None => self.has_quit = true,
        }
    }

    pub(super) fn back_to_shelf(&mut self) {
        self.put_front_away();
        self.show_shelf();
    }

    /// After a panic, nothing of the cartridge is trusted enough to save it.
    pub(super) fn abandon_cartridge(&mut self) {
        let title = translated(&self.shown().0.rom.manifest.title).to_owned();
        self.ctx.requests.clear();
        self.warn(tr!("{title} has failed and was stopped. Your scores are safe.", title));
        self.windows.modals.close_all();
        if self.watch.take().is_none() {
            self.has_quit |= self.is_on_shelf();
            self.show_shelf();
        }
    }

    fn show_shelf(&mut self) {
        self.watch = None;
        let first = std::mem::take(&mut self.behind).into_iter().next();
        if let Some(shelf) = first.filter(|first| first.cartridge.entry.id() == self.shelf.id()) {
            return self.return_to(shelf);
        }
        let (shelf, palettes) = (self.shelf.clone(), &self.palettes);
        match Inserted::start(shelf, Keeping::Never, self.seed, palettes, &mut self.ctx) {
            Ok((shelf, _)) => {
                self.front = shelf;
                self.came_back();
            }
            Err(_) => self.has_quit = true,
        }
    }

    fn return_to(&mut self, parked: Parked) {
        self.front = parked.cartridge;
        self.ctx.session = parked.session;
        self.came_back();
    }

    fn came_back(&mut self) {
        self.ctx.mixer.silence();
        self.ctx.speak_for_rom();
        self.apply_palette();
        self.switched(Effect::Scroll(Roll::Down));
    }

    fn switched(&mut self, effect: Effect) {
        self.rewind = Rewind::default();
        self.slot = 0;
        self.begin_transition(effect);
    }
}
