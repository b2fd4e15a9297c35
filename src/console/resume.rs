//! The resume file, which follows the game under way by adding to its end.

use crate::cartridge::{Context, Drawer, Entry, Running, TICKS_PER_SECOND};
use crate::codec;
use crate::journal::{Addition, Mark, Place, SavedGame, Snapshot, Unranked};
use crate::store::Claim;

/// Recorded input has to be played through, so no more than this of it follows a snapshot.
pub(super) const INPUT_MARK_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// The file is written anew when its additions outweigh the rest by this much, which keeps the
/// cost of a move the same however long the game.
const SLACK_BYTES: usize = 64 << 10;

pub(super) struct ResumeFile {
    drawer: Drawer,
    claim: Claim,
    is_there: bool,
    /// None if the file cannot just be added to.
    written: Option<Written>,
}

struct Written {
    place: Place,
    unranked: Option<Unranked>,
    marked_at: u32,
    /// How much more may be added.
    room_bytes: usize,
}

impl ResumeFile {
    pub(super) fn new(drawer: Drawer, claim: Claim, is_there: bool) -> Self {
        Self { drawer, claim, is_there, written: None }
    }

    /// Gives the file up, with its game in `drawer`. A loaded state, for one, may belong in another
    /// than this. If a game is there already, it waits behind that.
    pub(super) fn leave_in(mut self, drawer: &Drawer, ctx: &mut Context) {
        if *drawer == self.drawer || !self.is_there {
            return;
        }
        let Some(game) = ctx.store.read(&self.claim.name) else { return };
        let (name, store) = (ctx.file_of(drawer), &mut ctx.store);
        let claim = if ctx.session.is_set_up {
            store.claim_for_this_run(&name)
        } else {
            let empty = store.claim(&name).filter(|_| !store.has(&name));
            empty.unwrap_or_else(|| store.claim_spare(&name))
        };
        store.write(&claim.name, game);
        self.discard(ctx);
    }

    pub(super) fn outdate(&mut self) {
        self.written = None;
    }

    pub(super) fn keep_up(&mut self, program: &dyn Running, entry: &Entry, ctx: &mut Context) {
        if !program.is_under_way() {
            self.discard(ctx);
        } else if self.add(program, entry, ctx).is_none() {
            match saved_game(program, entry, ctx) {
                Some(saved) => self.rewrite(&saved, ctx),
                None => self.discard(ctx),
            }
        }
    }

    /// None if the file has to be written anew.
    fn add(&mut self, program: &dyn Running, entry: &Entry, ctx: &mut Context) -> Option<()> {
        let (written, journal) = self.written.as_mut().zip(ctx.session.journal.as_ref())?;
        let (place, unranked) = (journal.end(), ctx.session.unranked);
        if (place, unranked) == (written.place, written.unranked) {
            return Some(());
        }
        let mut new_snapshot = None;
        if mark_ticks(entry).is_some_and(|ticks| place.ticks - written.marked_at >= ticks) {
            new_snapshot = Some(snapshot(program, ctx)?);
            written.marked_at = place.ticks;
        }
        let addition = Addition::since(written.place, journal, unranked, new_snapshot);
        written.room_bytes = written.room_bytes.checked_sub(addition.len())?;
        (written.place, written.unranked) = (place, unranked);
        ctx.store.append(&self.claim.name, &addition).then_some(())
    }

    fn rewrite(&mut self, saved: &SavedGame, ctx: &mut Context) {
        let (file, place) = (codec::seal(saved), saved.journal.end());
        let (unranked, room_bytes) = (saved.unranked, file.len() + SLACK_BYTES);
        self.written = Some(Written { place, unranked, marked_at: place.ticks, room_bytes });
        self.is_there = true;
        ctx.store.write(&self.claim.name, file);
    }

    fn discard(&mut self, ctx: &mut Context) {
        self.written = None;
        if std::mem::take(&mut self.is_there) {
            ctx.store.remove(&self.claim.name);
        }
    }
}

pub(super) fn mark_ticks(entry: &Entry) -> Option<u32> {
    entry.referee.map_or(Some(INPUT_MARK_TICKS), |referee| referee.mark_ticks())
}

pub(super) fn snapshot(program: &dyn Running, ctx: &Context) -> Option<Snapshot> {
    Some(Snapshot {
        state: program.save()?,
        rng: ctx.session.rng.clone(),
        ticks: ctx.session.ticks,
    })
}

pub(super) fn mark(program: &dyn Running, ctx: &Context) -> Option<Mark> {
    Some(Mark { place: ctx.session.journal.as_ref()?.end(), snapshot: snapshot(program, ctx)? })
}

/// The game as a file holds it. A snapshot goes along only where the steps are slow to play out.
pub(super) fn saved_game(program: &dyn Running, entry: &Entry, ctx: &Context) -> Option<SavedGame> {
    Some(SavedGame {
        cartridge: entry.id().to_owned(),
        version: entry.state_version,
        mark: if mark_ticks(entry).is_some() { Some(mark(program, ctx)?) } else { None },
        journal: ctx.session.journal.clone()?,
        ticks: ctx.session.ticks,
        unranked: ctx.session.unranked,
        thumbnail: None,
    })
}
