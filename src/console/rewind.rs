//! Going back in time, through states rather than pictures.

use std::collections::VecDeque;

use super::states::Snapshot;
use super::{Console, keys};
use crate::cartridge::{Rewinding, TICKS_PER_SECOND, Unranked};

/// One snapshot is shown each tick, so this is also how many times faster than play rewinding runs.
const TICKS_PER_SNAPSHOT: u64 = 2;
const MOST_SNAPSHOTS: usize = 120 * (TICKS_PER_SECOND as u64 / TICKS_PER_SNAPSHOT) as usize;
const MOST_BYTES: usize = 6 << 20;
const TICKS_PER_UNDO: u32 = 12;

#[derive(Default)]
pub(super) struct Rewind {
    past: VecDeque<Snapshot>,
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

    fn push(&mut self, mut snapshot: Snapshot) {
        // A paused game would otherwise push all of its past out.
        if self.past.back().is_some_and(|last| last.state == snapshot.state) {
            return;
        }
        snapshot.state.shrink_to_fit();
        self.bytes += snapshot.state.len();
        self.past.push_back(snapshot);
        while self.bytes > MOST_BYTES || self.past.len() > MOST_SNAPSHOTS {
            self.bytes -= self.past.pop_front().map_or(0, |oldest| oldest.state.len());
        }
    }

    fn pop(&mut self) -> Option<Snapshot> {
        self.past.pop_back().inspect(|last| self.bytes -= last.state.len())
    }
}

impl Console {
    pub(super) fn remember_for_rewind(&mut self) {
        if self.ticks.is_multiple_of(TICKS_PER_SNAPSHOT)
            && self.front.program.rewinding() == Rewinding::Snapshots
        {
            self.front
                .snapshot(&self.ctx)
                .into_iter()
                .for_each(|snapshot| self.rewind.push(snapshot));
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
        if self
            .rewind
            .pop()
            .is_some_and(|earlier| self.front.restore(&earlier, &mut self.ctx).is_ok())
        {
            self.ctx.unrank(Unranked::Rewind);
        }
        true
    }
}
