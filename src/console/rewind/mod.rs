//! Going back in time, through states rather than pictures.

mod difference;

use std::collections::VecDeque;

use self::difference::Difference;
use super::{Console, keys};
use crate::calendar::Stamp;
use crate::cartridge::{Rewinding, TICKS_PER_SECOND};
use crate::journal::{Mark, Unranked};

/// One snapshot is shown each tick, so this is also how many times faster than play rewinding runs.
const TICKS_PER_SNAPSHOT: u64 = 2;
const MOST_SNAPSHOTS: usize = 120 * (TICKS_PER_SECOND as u64 / TICKS_PER_SNAPSHOT) as usize;
const MOST_BYTES: usize = 6 << 20;
const TICKS_PER_UNDO: u32 = 12;

#[derive(Default)]
pub(super) struct Rewind {
    latest: Option<Mark>,
    /// The marks before it. Each has no state, but the difference from the next one's.
    past: VecDeque<(Mark, Difference)>,
    /// The id of the journal that the marks belong to.
    journal: Stamp,
    bytes: usize,
    /// How long the key has been down, if it is.
    held_ticks: Option<u32>,
}

impl Rewind {
    pub(super) fn begin_hold(&mut self) {
        self.held_ticks = Some(0);
    }

    pub(super) fn is_held(&self) -> bool {
        self.held_ticks.is_some()
    }

    fn push(&mut self, journal: Stamp, mark: Mark) {
        if journal != self.journal {
            *self = Self { journal, ..Self::default() };
        }
        if let Some(mut last) = self.latest.take() {
            // A paused game would otherwise push all of its past out.
            if last.snapshot.state == mark.snapshot.state {
                self.latest = Some(last);
                return;
            }
            let state = std::mem::take(&mut last.snapshot.state);
            let difference = Difference::between(&state, &mark.snapshot.state);
            self.bytes += difference.bytes();
            self.past.push_back((last, difference));
        }
        let room = MOST_BYTES.saturating_sub(mark.snapshot.state.len());
        while self.bytes > room || self.past.len() >= MOST_SNAPSHOTS {
            self.bytes -= self.past.pop_front().map_or(0, |(_, oldest)| oldest.bytes());
        }
        self.latest = Some(mark);
    }

    fn pop(&mut self) -> Option<Mark> {
        let latest = self.latest.take()?;
        if let Some((mut mark, difference)) = self.past.pop_back() {
            self.bytes -= difference.bytes();
            mark.snapshot.state = difference.undo(&latest.snapshot.state);
            self.latest = Some(mark);
        }
        Some(latest)
    }
}

impl Console {
    pub(super) fn remember_for_rewind(&mut self) {
        if self.ticks.is_multiple_of(TICKS_PER_SNAPSHOT)
            && self.front.program.rewinding() == Rewinding::Snapshots
            && let Some(mark) = self.front.mark(&self.ctx)
            && let Some(journal) = &self.ctx.session.journal
        {
            self.rewind.push(journal.id, mark);
        }
    }

    /// Goes back a step if the key is down, and returns whether that takes the place of the game's tick.
    pub(super) fn rewind_tick(&mut self) -> bool {
        let Some(held_ticks) = self.rewind.held_ticks.take() else { return false };
        let rewinding = self.front.program.rewinding();
        // The first tick counts even after a tap too short for it to see.
        if held_ticks > 0 && !self.ctx.held(keys::REWIND) || rewinding == Rewinding::Off {
            return false;
        }
        self.rewind.held_ticks = Some(held_ticks + 1);
        if rewinding == Rewinding::Undo {
            if held_ticks.is_multiple_of(TICKS_PER_UNDO) {
                self.front.program.undo(&mut self.ctx);
            }
            return false;
        }
        if let Some(earlier) = self.rewind.pop()
            && self.front.return_to(self.rewind.journal, &earlier, &mut self.ctx).is_ok()
        {
            self.ctx.unrank(Unranked::Rewind);
        }
        true
    }
}
