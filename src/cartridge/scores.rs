//! A cartridge's top-ten lists.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::{Context, Record, Request};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) name: String,
    /// What the list is ordered by.
    pub(crate) score: u32,
    /// A second figure that is only shown.
    pub(crate) detail: u32,
    /// From [`Context::stamp`]. Tells entries apart, and the older wins a tie.
    pub(crate) stamp: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    LowestFirst,
    HighestFirst,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreBook {
    lists: BTreeMap<String, Vec<Score>>,
}

impl Record for ScoreBook {
    const KIND: [u8; 4] = *b"SCOR";
    const NOUN: &'static str = "score file";
    const VERSION: u16 = 1;
}

impl ScoreBook {
    pub(crate) const PLACES: usize = 10;

    /// The entries of one list, best first.
    pub(crate) fn list(&self, key: &str) -> &[Score] {
        self.lists.get(key).map_or(&[], |list| &list[..list.len().min(Self::PLACES)])
    }

    /// Enters a score, unless that very one is there already, and returns its place from 0.
    pub(crate) fn add(&mut self, key: &str, order: Order, score: Score) -> Option<usize> {
        let list = self.lists.entry(key.to_owned()).or_default();
        let is_it = |entry: &Score| (entry.stamp, entry.score) == (score.stamp, score.score);
        if !list.iter().any(is_it) {
            list.push(score.clone());
        }
        list.sort_by_key(|entry| {
            (if order == Order::LowestFirst { entry.score } else { !entry.score }, entry.stamp)
        });
        list.truncate(Self::PLACES);
        list.iter().position(is_it)
    }

    pub(crate) fn clear(&mut self, key: &str) {
        self.lists.remove(key);
    }

    pub(crate) fn rename(&mut self, stamp: u64, name: &str) {
        let entries = self.lists.values_mut().flatten().filter(|entry| entry.stamp == stamp);
        entries.for_each(|entry| name.clone_into(&mut entry.name));
    }
}

impl Context {
    pub(crate) fn scores(&mut self) -> ScoreBook {
        self.record("scores")
    }

    pub(crate) fn update_scores<R>(&mut self, change: impl FnOnce(&mut ScoreBook) -> R) -> R {
        // A game that has scored must not be resumed to score again.
        self.request(Request::Checkpoint);
        self.update_record("scores", change)
    }

    /// A record that the cartridge keeps beside its scores, as `scores/<cartridge>.<extension>`.
    pub(crate) fn record<T: Record + Default>(&mut self, extension: &str) -> T {
        self.store.load(&self.record_name(extension)).unwrap_or_default()
    }

    pub(crate) fn update_record<T: Record + Default, R>(
        &mut self,
        extension: &str,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        self.store.update(&self.record_name(extension), change)
    }

    fn record_name(&self, extension: &str) -> String {
        format!("scores/{}.{extension}", self.rom().manifest.cartridge)
    }

    /// A number larger than any before it, and unlike any on another machine: microseconds since 1970.
    pub(crate) fn stamp(&mut self) -> u64 {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(0, |since| since.as_micros() as u64);
        self.last_stamp = now.max(self.last_stamp + 1);
        self.last_stamp
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(score: u32, stamp: u64) -> Score {
        Score { name: String::new(), score, detail: 0, stamp }
    }

    #[test]
    fn the_older_entry_wins_a_tie_and_the_eleventh_drops_off() {
        let mut book = ScoreBook::default();
        let places: Vec<_> =
            (1..=11).map(|stamp| book.add("all", Order::HighestFirst, score(50, stamp))).collect();
        assert_eq!(places, (0..10).map(Some).chain([None]).collect::<Vec<_>>());
        assert_eq!(book.add("all", Order::HighestFirst, score(51, 12)), Some(0));
        assert_eq!(book.list("all").last(), Some(&score(50, 9)));
    }

    #[test]
    fn the_same_entry_is_never_listed_twice() {
        let mut book = ScoreBook::default();
        for entry in [score(9, 1), score(7, 2), score(9, 1)] {
            book.add("all", Order::LowestFirst, entry);
        }
        assert_eq!(book.list("all"), [score(7, 2), score(9, 1)]);
    }
}
