//! A cartridge's top-ten lists.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::calendar::Stamp;
use crate::codec::{Record, Stored};
use crate::language::{Phrase, phrase};
use crate::store::Mergeable;

pub(crate) const LONGEST_NAME: usize = 12;
const NO_NAME: Phrase = phrase!("who has given no name, 12 letters" => "Player");

/// One line of a top ten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Who made it.
    pub name: String,
    /// What the list is ordered by.
    pub score: u32,
    /// Further figures, which are only shown. An older entry may lack the later ones.
    pub(crate) details: Vec<u32>,
    /// When it was made. It tells entries apart, and the older wins a tie.
    pub(crate) stamp: Stamp,
    /// When its game ended, which names its replay.
    pub(crate) replay: Option<Stamp>,
}

/// Which scores head a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// As with times and moves.
    Lowest,
    /// As with points.
    Highest,
}

impl Best {
    pub(crate) fn of(self, scores: impl Iterator<Item = u32>) -> Option<u32> {
        if self == Self::Lowest { scores.min() } else { scores.max() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub(crate) heading: &'static str,
    pub(crate) show: fn(u32) -> String,
}

impl Column {
    pub(crate) const fn count(heading: &'static str) -> Self {
        Self { heading, show: |count| count.to_string() }
    }
}

/// One of a cartridge's top tens.
#[derive(Clone, Debug)]
pub struct Ranking {
    pub(crate) key: String,
    pub(crate) title: String,
    pub(crate) best: Best,
    pub(crate) score: Column,
    pub(crate) details: Vec<Column>,
}

impl Ranking {
    /// `key` names the list in the score file, and must never change. `title` is for the player.
    pub fn new(key: impl Into<String>, title: impl Into<String>, best: Best) -> Self {
        let (key, title) = (key.into(), title.into());
        Self {
            key,
            title,
            best,
            score: Column::count(phrase!("Score").english),
            details: Vec::new(),
        }
    }

    pub(crate) fn with_columns(self, score: Column, details: &[Column]) -> Self {
        Self { score, details: details.to_vec(), ..self }
    }
}

/// What a game has earned in one list.
pub(crate) struct Earned {
    pub(crate) ranking: Ranking,
    pub(crate) score: u32,
    pub(crate) details: Vec<u32>,
}

/// A name as a list takes it. The stand-in for none is stored in English.
pub(crate) fn name_or_none(name: &str) -> String {
    let name = name.trim();
    let is_none = name.is_empty() || name == NO_NAME.text();
    if is_none { NO_NAME.english } else { name }.chars().take(LONGEST_NAME).collect()
}

/// A stored name as the screen shows it.
pub(crate) fn shown_name(name: &str) -> &str {
    if name == NO_NAME.english { NO_NAME.text() } else { name }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreBook {
    lists: BTreeMap<String, Vec<Score>>,
}

#[derive(Deserialize)]
struct ScoreV1 {
    name: String,
    score: u32,
    detail: u32,
    stamp: Stamp,
}

impl Record for ScoreBook {
    const KIND: [u8; 4] = *b"SCOR";
    const NOT_ONE: Phrase = phrase!("it is no score file");
    const VERSION: u16 = 2;

    fn upgrade(old: Stored) -> Option<Self> {
        let upgraded = |ScoreV1 { name, score, detail, stamp }| Score {
            name,
            score,
            details: vec![detail],
            stamp,
            replay: None,
        };
        let lists = old.read::<BTreeMap<String, Vec<ScoreV1>>>()?.into_iter();
        let lists = lists.map(|(key, list)| (key, list.into_iter().map(upgraded).collect()));
        Some(Self { lists: lists.collect() })
    }
}

impl ScoreBook {
    pub(crate) const PLACES: usize = 10;

    pub(crate) fn name(scores_name: &str) -> String {
        format!("scores/{scores_name}.scores")
    }

    /// The entries of one list, best first.
    pub(crate) fn top_ten(&self, key: &str, best: Best) -> Vec<Score> {
        let mut list = self.lists.get(key).cloned().unwrap_or_default();
        keep_the_best(&mut list, best);
        list
    }

    pub(crate) fn has_entries(&self, key: &str) -> bool {
        self.lists.get(key).is_some_and(|list| !list.is_empty())
    }

    /// Enters a score, unless that very one is there already, and returns its place from 0.
    pub(crate) fn add(&mut self, key: &str, best: Best, score: Score) -> Option<usize> {
        let list = self.lists.entry(key.to_owned()).or_default();
        let is_it = |entry: &Score| (entry.stamp, entry.score) == (score.stamp, score.score);
        if !list.iter().any(is_it) {
            list.push(score.clone());
        }
        keep_the_best(list, best);
        list.iter().position(is_it)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Score> {
        self.lists.values().flatten()
    }

    /// Each entry, with the key of its list.
    pub(crate) fn listed(&self) -> impl Iterator<Item = (&str, &Score)> {
        self.lists.iter().flat_map(|(key, list)| list.iter().map(|entry| (key.as_str(), entry)))
    }

    pub(crate) fn clear(&mut self, key: &str) {
        self.lists.remove(key);
    }

    pub(crate) fn rename(&mut self, stamp: Stamp, name: &str) {
        let entries = self.lists.values_mut().flatten().filter(|entry| entry.stamp == stamp);
        entries.for_each(|entry| name.clone_into(&mut entry.name));
    }
}

fn keep_the_best(list: &mut Vec<Score>, best: Best) {
    list.sort_by_key(|entry| {
        (if best == Best::Lowest { entry.score } else { !entry.score }, entry.stamp)
    });
    list.truncate(ScoreBook::PLACES);
}

/// Only a list's cartridge knows which scores are best, so all stay until it adds one.
impl Mergeable for ScoreBook {
    fn merge_in(&mut self, other: Self) {
        for (key, theirs) in other.lists {
            let list = self.lists.entry(key).or_default();
            let mut known = BTreeSet::from_iter(list.iter().map(|own| (own.stamp, own.score)));
            list.extend(
                theirs.into_iter().filter(|entry| known.insert((entry.stamp, entry.score))),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(score: u32, stamp: u64) -> Score {
        Score { name: String::new(), score, details: Vec::new(), stamp: Stamp(stamp), replay: None }
    }

    #[test]
    fn the_older_entry_wins_a_tie_and_the_eleventh_drops_off() {
        let mut book = ScoreBook::default();
        let places: Vec<_> =
            (1..=11).map(|stamp| book.add("all", Best::Highest, score(50, stamp))).collect();
        assert_eq!(places, (0..10).map(Some).chain([None]).collect::<Vec<_>>());
        assert_eq!(book.add("all", Best::Highest, score(51, 12)), Some(0));
        assert_eq!(book.top_ten("all", Best::Highest).last(), Some(&score(50, 9)));
    }

    #[test]
    fn the_same_entry_is_never_listed_twice() {
        let mut book = ScoreBook::default();
        for entry in [score(9, 1), score(7, 2), score(9, 1)] {
            book.add("all", Best::Lowest, entry);
        }
        assert_eq!(book.top_ten("all", Best::Lowest), [score(7, 2), score(9, 1)]);
    }
}
