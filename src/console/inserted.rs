//! A cartridge that is switched on, with its journal.

use std::time::Duration;

use super::palettes::Palettes;
use super::resume::{ResumeFile, mark, mark_ticks, saved_game, snapshot};
use super::today;
use crate::calendar::Stamp;
use crate::cartridge::{
    Audience, Context, Daily, Drawer, Entry, Playback, Recorder, Request, Role, Running, Session,
    Timing,
};
use crate::codec::Unreadable;
use crate::input::Event;
use crate::journal::{Clock, Journal, Mark, SavedGame, Unranked};
use crate::language::tr;

/// How long playing recorded input out may hold the console up. The rest of it is dropped.
const RESTORING_TIME: Duration = Duration::from_millis(150);

pub(super) struct Inserted {
    pub(super) entry: Entry,
    pub(super) program: Box<dyn Running>,
    /// There if the cartridge does not record its own moves.
    recorder: Option<Recorder>,
    pub(super) resume_file: Option<ResumeFile>,
    /// The drawer that the game in the resume file belongs in.
    pub(super) drawer: Drawer,
}

/// Where a cartridge's game under way is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keeping {
    /// In the usual file, from which it is resumed.
    Resumed,
    /// Beside that file, which is left as it is.
    Apart,
    /// In that day's own file, from which it is resumed.
    Daily(Daily),
    Never,
}

impl Inserted {
    /// Starts a cartridge in a new session of `ctx`, and gives the session that was there.
    pub(super) fn start(
        entry: Entry,
        keeping: Keeping,
        seed: Option<u64>,
        palettes: &Palettes,
        ctx: &mut Context,
    ) -> Result<(Self, Session), String> {
        ctx.settings.admit(&entry.settings(), &ctx.store);
        for why in entry.actions().filter_map(|action| action.check_keys().err()) {
            ctx.warn(why);
        }
        let session = match keeping {
            Keeping::Daily(daily) => today::session(&entry, daily, ctx)?,
            _ => new_session(&entry, seed, ctx),
        };
        let previous = std::mem::replace(&mut ctx.session, session);
        palettes.apply(ctx);
        ctx.speak_for_rom();
        let program = match (entry.start)(ctx) {
            Ok(program) => program,
            Err(why) => {
                ctx.session = previous;
                ctx.offer = None;
                palettes.apply(ctx);
                ctx.speak_for_rom();
                return Err(why);
            }
        };
        let drawer = program.drawer();
        let mut inserted = Self { entry, program, recorder: None, resume_file: None, drawer };
        ctx.requests.retain(|request| !matches!(request, Request::NewJournal));
        inserted.new_journal(ctx);
        if let (Keeping::Daily(daily), Some(journal)) = (keeping, &mut ctx.session.journal) {
            journal.id = daily.id();
            ctx.session.daily = Some(daily);
        }
        inserted.open_drawer(keeping, ctx);
        if let Some(offer) = ctx.offer.take() {
            inserted.program.open(offer, ctx);
        }
        Ok((inserted, previous))
    }

    pub(super) fn event(&mut self, event: Event, ctx: &mut Context) {
        if let Some(recorder) = &mut self.recorder {
            recorder.event(event, &self.entry, ctx);
        }
        self.program.event(event, ctx);
    }

    pub(super) fn pause(&mut self, ctx: &mut Context) {
        if let Some(recorder) = &mut self.recorder {
            recorder.pause(&self.entry, ctx);
        }
        self.program.pause(ctx);
    }

    pub(super) fn tick(&mut self, ctx: &mut Context) {
        if !self.program.get_ready(ctx) {
            return;
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.catch_up(&self.entry, ctx);
            ctx.session.count_tick(Clock::Running);
        }
        ctx.session.ticks = ctx.session.ticks.wrapping_add(1);
        self.program.tick(ctx);
        // Input has no beginning of its own, and must not pile up without end.
        let is_full = |journal: &Journal| journal.check_length().is_err();
        if self.recorder.is_some() && ctx.session.journal.as_ref().is_none_or(is_full) {
            self.new_journal(ctx);
        }
    }

    pub(super) fn new_journal(&mut self, ctx: &mut Context) {
        let start = snapshot(&*self.program, ctx);
        ctx.session.daily = None;
        ctx.session.journal = start.map(|start| Journal::new(ctx.platform.stamp(), start));
        self.history_changed();
    }

    pub(super) fn amend_start(&mut self, ctx: &mut Context) {
        if let Some(Journal { start, .. }) = &mut ctx.session.journal {
            start.state = self.program.amended_start(&start.state, Audience::Player);
            self.history_changed();
        }
    }

    /// The journal is no longer what was written, with more at its end.
    fn history_changed(&mut self) {
        self.recorder = self.entry.referee.is_none().then(Recorder::default);
        if let Some(file) = &mut self.resume_file {
            file.outdate();
        }
    }

    /// Makes the resume file match the game: there if one is under way, and gone if not.
    pub(super) fn checkpoint(&mut self, ctx: &mut Context) {
        self.follow_to_drawer(ctx);
        if let Some(file) = &mut self.resume_file {
            file.keep_up(&*self.program, &self.entry, ctx);
        }
    }

    /// Writes the game whole, before the cartridge is left. Its folder may have gone meanwhile.
    pub(super) fn put_away(&mut self, ctx: &mut Context) {
        self.program.prepare_to_save(ctx);
        if let Some(file) = &mut self.resume_file {
            file.outdate();
        }
        self.checkpoint(ctx);
    }

    pub(super) fn mark(&self, ctx: &Context) -> Option<Mark> {
        mark(&*self.program, ctx)
    }

    /// Goes back to a mark of the journal `id`.
    pub(super) fn return_to(
        &mut self,
        id: Stamp,
        mark: &Mark,
        ctx: &mut Context,
    ) -> Result<(), String> {
        let journal = ctx.session.journal.as_mut().filter(|journal| journal.id == id);
        journal.ok_or("it is from before the journal began")?.cut_at(mark.place);
        self.history_changed();
        self.program.load(&mark.snapshot.state, ctx)?;
        ctx.session.rng = mark.snapshot.rng.clone();
        ctx.session.ticks = mark.snapshot.ticks;
        ctx.mixer.silence();
        Ok(())
    }

    pub(super) fn save(&mut self, ctx: &mut Context) -> Option<SavedGame> {
        self.program.prepare_to_save(ctx);
        saved_game(&*self.program, &self.entry, ctx)
    }

    /// A host that rewinds saves on every tick, which must not add to the journal or to the disk.
    pub(super) fn save_for_host(&mut self, ctx: &mut Context) -> Option<SavedGame> {
        let end = ctx.session.journal.as_ref()?.end();
        // A snapshot would hold all that this adds.
        if mark_ticks(&self.entry).is_none() {
            self.program.prepare_to_save(ctx);
        }
        let saved = saved_game(&*self.program, &self.entry, ctx);
        ctx.session.journal.as_mut()?.cut_at(end);
        let mut saved = saved?;
        // Recorded input would soon outgrow the room that a host keeps for a state.
        if let Some(mark) = saved.mark.take_if(|_| self.recorder.is_some()) {
            saved.journal = Journal::new(saved.journal.id, mark.snapshot);
        }
        Some(saved)
    }

    /// Reads a state that is this cartridge's to load. The store tells the player of any other.
    pub(super) fn read(&self, name: &str, ctx: &mut Context) -> Option<SavedGame> {
        let saved = SavedGame::read(&ctx.store.read(name)?);
        match saved {
            Ok(saved) if saved.cartridge != self.entry.id() => {
                let why = tr!("it is a state of {cartridge}", cartridge = saved.cartridge);
                ctx.store.leave_untouched(name, &why);
                None
            }
            _ => {
                let saved = saved.and_then(|saved| self.upgraded(saved));
                saved.map_err(|why| ctx.store.reject(name, &why)).ok()
            }
        }
    }

    pub(super) fn upgraded(&self, mut saved: SavedGame) -> Result<SavedGame, Unreadable> {
        self.entry.upgrade_journal(&mut saved.journal, saved.version)?;
        if let Some(mark) = &mut saved.mark {
            self.entry.upgrade(&mut mark.snapshot, saved.version)?;
        }
        Ok(SavedGame { version: self.entry.state_version, ..saved })
    }

    /// Puts a saved game in place of the present one, unless it is impossible.
    pub(super) fn restore(
        &mut self,
        saved: SavedGame,
        unranked: Option<Unranked>,
        ctx: &mut Context,
    ) -> Result<(), String> {
        let SavedGame { journal, mark, ticks, .. } = saved;
        // These come first, as the cartridge may add to both while it loads.
        let old_journal = ctx.session.journal.replace(journal.clone());
        let old_rank = std::mem::replace(&mut ctx.session.unranked, unranked);
        let mut playback =
            Playback { program: &mut *self.program, entry: &self.entry, journal: &journal };
        let from = mark.unwrap_or_else(|| journal.first_mark());
        let mut place = playback.jump(&from, journal.end(), ctx).inspect_err(|_| {
            ctx.session.journal = old_journal;
            ctx.session.unranked = old_rank;
        })?;
        if place != journal.end() {
            // What the input did to scores and settings has been done once already.
            let mut scratch = ctx.for_replay(self.entry.rom.clone());
            scratch.session.rng = ctx.session.rng.clone();
            scratch.session.ticks = ctx.session.ticks;
            playback.restore_input(place, &mut scratch);
            ctx.platform.allow(RESTORING_TIME);
            while place != journal.end() && playback.advance(&mut place, &mut scratch) {}
            if let Some(journal) = &mut ctx.session.journal {
                journal.cut_at(place);
            }
            ctx.session.rng = scratch.session.rng;
        }
        ctx.session.ticks = ticks.wrapping_sub((journal.end().ticks - place.ticks).into());
        self.drawer = self.wanted_drawer(ctx);
        ctx.mixer.silence();
        self.history_changed();
        Ok(())
    }
}

pub(super) fn new_session(entry: &Entry, seed: Option<u64>, ctx: &Context) -> Session {
    let role = if seed.is_some() { Role::Seeded } else { Role::Playing };
    let mut session =
        Session::new(entry.rom.clone(), role, seed.unwrap_or_else(|| ctx.platform.system.seed()));
    session.is_set_up = seed.is_some() || ctx.settings.sets_up_a_game(&entry.settings());
    // Scripted runs need both a seed and the score tables.
    if seed.is_some() && ctx.platform.timing == Timing::RealTime {
        session.always_unranked = Some(Unranked::ChosenSeed);
        session.unranked = session.always_unranked;
    }
    session
}
