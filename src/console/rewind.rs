//! Going back in time, through states rather than pictures.

use std::collections::VecDeque;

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
    past: VecDeque<Mark>,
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

    fn push(&mut self, journal: Stamp, mut mark: Mark) {
        if journal != self.journal {
            *self = Self { journal, ..Self::default() };
        }
        // A paused game would otherwise push all of its past out.
        if self.past.back().is_some_and(|last| last.snapshot.state == mark.snapshot.state) {
            return;
        }
        mark.snapshot.state.shrink_to_fit();
        self.bytes += mark.snapshot.state.len();
        self.past.push_back(mark);
        while self.bytes > MOST_BYTES || self.past.len() > MOST_SNAPSHOTS {
            self.bytes -= self.past.pop_front().map_or(0, |oldest| oldest.snapshot.state.len());
        }
    }

    fn pop(&mut self) -> Option<Mark> {
        self.past.pop_back().inspect(|last| self.bytes -= last.snapshot.state.len())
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
