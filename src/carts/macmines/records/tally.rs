//! The statistics of the score lists.
//!
//! Each installation counts into a tally of its own for each list, and starts a fresh one after a
//! Clear. A tally only ever grows, so of two copies the larger is the later. Merging by maximum
//! and showing the sum then counts every game once, however often files go back and forth.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::List;
use crate::codec::Record;
use crate::language::{Phrase, phrase};
use crate::store::Mergeable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) attempts: u64,
    pub(crate) successes: u64,
    /// The time of all the successes together.
    pub(crate) ticks: u64,
}

impl Tally {
    pub(crate) const ATTEMPT: Self = Self { attempts: 1, successes: 0, ticks: 0 };

    pub(crate) fn success(ticks: u32) -> Self {
        Self { attempts: 0, successes: 1, ticks: ticks.into() }
    }

    pub(crate) fn average_ticks(self) -> Option<u64> {
        self.ticks.checked_div(self.successes)
    }

    fn joined(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        let successes = join(self.successes, other.successes);
        // A game that was under way during a Clear has lost its attempt.
        let attempts = join(self.attempts, other.attempts).max(successes);
        Self { attempts, successes, ticks: join(self.ticks, other.ticks) }
    }
}

/// Names a tally: the stamp of the moment when it was begun.
pub(crate) type Source = u64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tallies {
    all: BTreeMap<List, BTreeMap<Source, Tally>>,
    /// The tally that this installation counts into.
    own: BTreeMap<List, Source>,
}

impl Record for Tallies {
    const KIND: [u8; 4] = *b"MTAL";
    const NOT_ONE: Phrase = phrase!("it is no statistics file");
    const VERSION: u16 = 1;
}

/// The other installation goes on counting into its own tallies, so this one must not.
impl Mergeable for Tallies {
    fn merge_in(&mut self, other: Self) {
        for (list, tallies) in other.all {
            tallies.into_iter().for_each(|(source, tally)| self.merge(list, source, tally));
        }
    }
}

impl Tallies {
    pub(crate) fn of(&self, list: List) -> impl Iterator<Item = (Source, Tally)> {
        self.all.get(&list).into_iter().flatten().map(|(&source, &tally)| (source, tally))
    }

    pub(crate) fn total(&self, list: List) -> Tally {
        self.of(list).fold(Tally::default(), |sum, (_, one)| sum.joined(one, u64::saturating_add))
    }

    /// Adds to this installation's tally, which is named `fresh` if it has to be begun.
    pub(super) fn count(&mut self, list: List, more: Tally, fresh: Source) {
        let own = *self.own.entry(list).or_insert(fresh);
        self.join(list, own, more, u64::saturating_add);
    }

    pub(super) fn merge(&mut self, list: List, source: Source, tally: Tally) {
        self.join(list, source, tally, u64::max);
    }

    pub(super) fn clear(&mut self, list: List) {
        self.all.remove(&list);
        self.own.remove(&list);
    }

    fn join(&mut self, list: List, source: Source, other: Tally, join: fn(u64, u64) -> u64) {
        let tally = self.all.entry(list).or_default().entry(source).or_default();
        *tally = tally.joined(other, join);
    }
}
