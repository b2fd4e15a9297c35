//! The record of a game: its start and its steps, each with its tick.
//!
//! One journal is the resume file while the game lasts, and its replay afterwards. To this module
//! states and steps are bytes. A [`Referee`] knows what they mean.

mod referee;
mod replay;
mod saved;
mod steps;
mod unranked;

use serde::{Deserialize, Serialize};

pub use self::referee::Referee;
pub(crate) use self::referee::{Audit, Impossible, Replayable, Verdict, referee};
pub(crate) use self::replay::{Outcome, Replay};
pub(crate) use self::saved::{Addition, SavedGame};
pub(crate) use self::steps::{Steps, Timed};
pub(crate) use self::unranked::{Ledger, Unranked};
use crate::audio::TICKS_PER_SECOND;
use crate::calendar::Stamp;
use crate::codec;
use crate::rng::Rng;

/// A replay shows this much of a pause, and this much of thinking that no clock counts.
const PAUSE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const THOUGHT_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A game at one tick: the cartridge's own state, and the console's clock and dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) state: Vec<u8>,
    pub(crate) rng: Rng,
    pub(crate) ticks: u64,
}

/// A point in a journal: after so many of its steps, and so many of its ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) steps: usize,
    pub(crate) ticks: u32,
}

/// The game as it was at a place, which saves playing up to there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub(crate) place: Place,
    pub(crate) snapshot: Snapshot,
}

/// What a tick meant to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    Running,
    Paused,
    /// The rules take no notice of time.
    Idle,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Journal {
    /// When the game began, which every copy of it shares.
    pub(crate) id: Stamp,
    pub(crate) start: Snapshot,
    steps: Steps,
    ticks: u32,
}

impl Journal {
    pub(crate) fn new(id: Stamp, start: Snapshot) -> Self {
        Self { id, start, steps: Steps::default(), ticks: 0 }
    }

    pub(crate) fn record(&mut self, step: &impl Serialize) {
        self.steps.0.push(Timed { tick: self.ticks, step: codec::encode(step) });
    }

    pub(crate) fn tick(&mut self, clock: Clock) {
        let waited = self.ticks - self.steps.0.last().map_or(0, |last| last.tick);
        let counts = match clock {
            Clock::Running => true,
            Clock::Paused => waited < PAUSE_TICKS,
            Clock::Idle => waited < THOUGHT_TICKS,
        };
        self.ticks = self.ticks.saturating_add(counts.into());
    }

    pub(crate) fn steps(&self) -> &[Timed] {
        &self.steps.0
    }

    pub(crate) fn end(&self) -> Place {
        Place { steps: self.steps.0.len(), ticks: self.ticks }
    }

    pub(crate) fn first_mark(&self) -> Mark {
        Mark { place: Place::default(), snapshot: self.start.clone() }
    }

    /// The place just after the step of this index.
    pub(crate) fn after_step(&self, index: usize) -> Place {
        Place { steps: index + 1, ticks: self.steps.0[index].tick }
    }

    /// The place at `ticks`, once the steps of that tick are taken.
    pub(crate) fn at_tick(&self, ticks: u32) -> Place {
        let ticks = ticks.min(self.ticks);
        Place { steps: self.steps.0.partition_point(|step| step.tick <= ticks), ticks }
    }

    /// Forgets all that came after `place`.
    pub(crate) fn cut_at(&mut self, place: Place) {
        self.steps.0.truncate(place.steps);
        self.ticks = self.ticks.min(place.ticks);
    }

    /// Whether the journal passes through `place`. One from a file may not even reach its own end.
    pub(crate) fn has(&self, Place { steps, ticks }: Place) -> bool {
        let Some((before, after)) = self.steps.0.split_at_checked(steps) else { return false };
        before.last().is_none_or(|last| last.tick <= ticks)
            && ticks <= after.first().map_or(self.ticks, |next| next.tick)
    }

    /// Rewrites every step, as for another version.
    pub(crate) fn map_steps<E>(
        &mut self,
        rewrite: impl Fn(&[u8]) -> Result<Vec<u8>, E>,
    ) -> Result<(), E> {
        for timed in &mut self.steps.0 {
            timed.step = rewrite(&timed.step)?;
        }
        Ok(())
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(super) fn empty() -> Journal {
        Journal::new(Stamp(7), Snapshot { state: vec![0], rng: Rng::new(0), ticks: 0 })
    }

    #[test]
    fn a_long_pause_is_kept_short_and_a_running_clock_is_kept_whole() {
        let mut journal = empty();
        for (clock, kept) in
            [(Clock::Paused, PAUSE_TICKS), (Clock::Idle, THOUGHT_TICKS), (Clock::Running, 5000)]
        {
            journal.record(&());
            let before = journal.end().ticks;
            (0..5000).for_each(|_| journal.tick(clock));
            assert_eq!(journal.end().ticks - before, kept);
        }
    }
}
