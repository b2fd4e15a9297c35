//! The replays that the console keeps: each cartridge's last games, and those behind its scores.

use std::path::Path;

use super::Console;
use super::watch::{Tape, Then, Watch};
use crate::calendar::Stamp;
use crate::cartridge::{Audience, Effect, Entry, ScoreBook};
use crate::codec;
use crate::journal::{Outcome, Place, Replay};
use crate::language::tr;

const LAST_GAMES_KEPT: usize = 20;

impl Console {
    pub(super) fn keep_replay(&mut self, ended: Stamp, place: Place, claim: Outcome) {
        let (entry, ctx) = (&self.front.entry, &mut self.ctx);
        let Some(mut journal) = ctx.session.journal.clone() else { return };
        journal.cut_at(place);
        if let Err(why) = journal.check_length() {
            return ctx.notify(tr!("This game has no replay: {why}.", why));
        }
        journal.start.state =
            self.front.program.amended_start(&journal.start.state, Audience::Anyone);
        let rom = entry.referee.is_none().then(|| entry.rom.fingerprint());
        let replay =
            Replay::new(entry.id().to_owned(), entry.state_version, rom, ended, claim, &journal);
        ctx.store.write(&ctx.session.replay_name(ended), codec::seal(&replay));
        self.drop_old_replays();
    }

    /// Each sitting of an endless game takes the place of the last, since it holds that too.
    pub(super) fn keep_sitting(&mut self) {
        let journal = self.ctx.session.journal.as_ref().filter(|_| self.front.entry.is_endless);
        if let Some(journal) = journal.filter(|journal| journal.end().ticks > 0) {
            let claim = Outcome { score: None, is_ranked: self.ctx.is_ranked() };
            self.keep_replay(journal.id, journal.end(), claim);
        }
    }

    fn drop_old_replays(&mut self) {
        let (session, store) = (&self.ctx.session, &mut self.ctx.store);
        let mut old = session.kept_replays(store);
        old.truncate(old.len().saturating_sub(LAST_GAMES_KEPT));
        let scores = ScoreBook::name(&session.rom.scores_name);
        let book = match store.load::<ScoreBook>(&scores) {
            Some(book) => book,
            // There is no telling which replays a score file of another version needs.
            None if store.has(&scores) => return,
            None => ScoreBook::default(),
        };
        old.retain(|&ended| book.entries().all(|entry| entry.replay != Some(ended)));
        old.into_iter().for_each(|ended| store.remove(&session.replay_name(ended)));
    }

    /// The last games of the cartridge in front, the latest first.
    pub(super) fn last_games(&mut self) -> Vec<Replay> {
        let (session, store) = (&self.ctx.session, &mut self.ctx.store);
        let last = session.kept_replays(store).into_iter().rev().take(LAST_GAMES_KEPT);
        last.filter_map(|ended| store.load(&session.replay_name(ended))).collect()
    }

    /// Plays the game that ended then, or else the last one.
    pub(super) fn watch_kept(&mut self, ended: Option<Stamp>) {
        let (session, store) = (&self.ctx.session, &mut self.ctx.store);
        let Some(ended) = ended.or_else(|| session.kept_replays(store).pop()) else {
            return self.ctx.refuse(tr!("No game has ended yet, so there is none to watch."));
        };
        let replay =
            store.load(&session.replay_name(ended)).ok_or(tr!("it is no longer there").to_owned());
        match replay.and_then(|replay| self.watch_replay(replay, Then::Return)) {
            Ok(()) => self.begin_transition(Effect::Fade),
            Err(why) => self.ctx.refuse(tr!("That replay cannot be played: {why}.", why)),
        }
    }

    /// The error names the file.
    pub(super) fn watch_file(&mut self, path: &Path, then: Then) -> Result<(), String> {
        let watched = self.read_replay(path).and_then(|replay| self.watch_replay(replay, then));
        watched.map_err(|why| format!("{}: {why}", path.display()))
    }

    pub(super) fn read_replay(&self, path: &Path) -> Result<Replay, String> {
        codec::unseal(&self.files().read(path)?).map_err(|why| why.to_string())
    }

    pub(super) fn watch_replay(&mut self, replay: Replay, then: Then) -> Result<(), String> {
        let tape = Tape::open(self.cartridge_for(&replay)?, replay, &self.ctx)?;
        self.interrupt();
        self.windows.modals.close_all();
        self.watch = Some(Watch::new(tape, then).into());
        self.apply_palette();
        Ok(())
    }

    /// Moves can be shown with any ROM of their cartridge. Input needs the very ROM it went to.
    fn cartridge_for(&mut self, replay: &Replay) -> Result<Entry, String> {
        let fits = |entry: &Entry| {
            entry.id() == replay.cartridge
                && replay.rom.is_none_or(|rom| rom == entry.rom.fingerprint())
        };
        let at_hand = [&self.front.entry].into_iter().chain(&self.library.built_in);
        if let Some(entry) = at_hand.into_iter().find(|entry| fits(entry)) {
            return Ok(entry.clone());
        }
        let (library, store) = (&self.library, &mut self.ctx.store);
        let listings = library.listings(store);
        let alike = listings.iter().filter(|rom| rom.may_be(&replay.cartridge));
        let mut opened = alike.filter_map(|rom| library.find(rom.name.as_ref(), store).ok());
        opened.find(fits).ok_or_else(|| {
            let name = crate::plain_text::excerpt(&replay.cartridge);
            tr!("it was played on a ROM of `{name}` that is not on the shelf", name)
        })
    }

    /// Plays a file out unseen, and describes it if it gives the score that it claims.
    pub(crate) fn verify(&mut self, path: &Path) -> Result<serde_json::Value, String> {
        self.watch_file(path, Then::Quit)?;
        let mut tape = self.watch.take().expect("it has just been opened").tape;
        let outcome = tape.verify().map_err(|why| format!("{}: {why}", path.display()))?;
        Ok(serde_json::json!({
            "cartridge": tape.replay.cartridge,
            "score": outcome.score,
            "ranked": outcome.is_ranked,
            "ticks": tape.end().ticks,
        }))
    }
}
