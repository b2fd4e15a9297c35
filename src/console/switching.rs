//! Putting cartridges in and taking them out.

use rand::TryRng;
use rand::rngs::SysRng;

use super::Console;
use super::palettes::Palettes;
use super::rewind::Rewind;
use crate::cartridge::{Context, Effect, Entry, Pace, Running, Session, Unranked};
use crate::video::Roll;

/// A cartridge that is switched on.
pub(super) struct Inserted {
    pub(super) entry: Entry,
    pub(super) program: Box<dyn Running>,
    pub(super) resume_name: String,
    /// What the resume file holds now.
    pub(super) resume_file: Option<(Vec<u8>, Option<Unranked>)>,
}

/// A cartridge that is waiting for one that it launched.
pub(super) struct Parked {
    cartridge: Inserted,
    session: Session,
}

impl Inserted {
    /// Starts a cartridge in a new session of `ctx`.
    pub(super) fn start(
        entry: Entry,
        seed: Option<u64>,
        palettes: &Palettes,
        ctx: &mut Context,
    ) -> Result<Self, String> {
        // Headless runs need both a seed and the score tables.
        let always_unranked =
            (seed.is_some() && ctx.pace == Pace::RealTime).then_some(Unranked::ChosenSeed);
        let mut resume_name = format!("states/{}.resume", entry.rom.name);
        if seed.is_some() || ctx.settings.sets_up_a_game(entry.settings) {
            // A game that this run has set up outlasts a visit to the shelf, but leaves the file alone.
            resume_name += "-for-this-run";
            ctx.store.keep_in_memory(&resume_name);
        }
        let seed = seed.or_else(|| SysRng.try_next_u64().ok()).unwrap_or_else(|| ctx.stamp());
        ctx.session = Session::new(entry.rom.clone(), seed, always_unranked);
        palettes.apply(ctx);
        let mut cartridge =
            Self { program: (entry.start)(ctx)?, entry, resume_name, resume_file: None };
        cartridge.resume(ctx);
        Ok(cartridge)
    }
}

impl Console {
    pub(super) fn is_on_shelf(&self) -> bool {
        self.front.entry.id() == self.library.shelf.id()
    }

    pub(super) fn launch(&mut self, name: &str) {
        let Some(entry) = self.library.find(name).cloned() else {
            return self.ctx.warn(format!("There is no cartridge {name}."));
        };
        self.checkpoint();
        let (title, session) = (entry.rom.manifest.title.clone(), self.ctx.session.clone());
        match Inserted::start(entry, self.seed, &self.palettes, &mut self.ctx) {
            Ok(started) => {
                self.behind.push(Parked {
                    cartridge: std::mem::replace(&mut self.front, started),
                    session,
                });
                self.switched(Effect::Fade);
            }
            Err(why) => {
                self.ctx.session = session;
                self.palettes.apply(&mut self.ctx);
                self.ctx.warn(format!("{title} cannot start: {why}"));
            }
        }
    }

    pub(super) fn exit(&mut self) {
        self.checkpoint();
        match self.behind.pop() {
            Some(parked) => self.return_to(parked),
            None => self.has_quit = true,
        }
    }

    pub(super) fn back_to_shelf(&mut self) {
        self.checkpoint();
        self.show_shelf();
    }

    /// After a panic, nothing of the cartridge is trusted enough to save it.
    pub(super) fn abandon_cartridge(&mut self) {
        let title = &self.front.entry.rom.manifest.title;
        self.notices.warn(format!("{title} has failed and was stopped. Your scores are safe."));
        self.ctx.requests.clear();
        self.windows.modals.close_all();
        self.has_quit |= self.is_on_shelf();
        self.show_shelf();
    }

    fn show_shelf(&mut self) {
        let first = std::mem::take(&mut self.behind).into_iter().next();
        if let Some(shelf) =
            first.filter(|first| first.cartridge.entry.id() == self.library.shelf.id())
        {
            return self.return_to(shelf);
        }
        match Inserted::start(self.library.shelf.clone(), self.seed, &self.palettes, &mut self.ctx)
        {
            Ok(cartridge) => {
                self.return_to(Parked { cartridge, session: self.ctx.session.clone() })
            }
            Err(_) => self.has_quit = true,
        }
    }

    fn return_to(&mut self, parked: Parked) {
        (self.front, self.ctx.session) = (parked.cartridge, parked.session);
        self.ctx.mixer.silence();
        self.apply_palette();
        self.switched(Effect::Scroll(Roll::Down));
    }

    fn switched(&mut self, effect: Effect) {
        (self.rewind, self.slot) = (Rewind::default(), 0);
        self.begin_transition(effect);
    }
}
