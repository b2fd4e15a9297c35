//! A player's results over time, for the shelf and the statistics.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Context, Ranking, ScoreBook};
use crate::calendar::Stamp;
use crate::codec::Record;
use crate::language::{Phrase, phrase};
use crate::store::{Mergeable, Store};

/// How a game's results are spoken of while it is not running. One that has this has a daily game.
#[derive(Clone, Copy)]
pub struct Career {
    /// Each kind of game whose results can be compared.
    pub(crate) rankings: fn() -> Vec<Ranking>,
    /// A score with its unit.
    pub(crate) figure: fn(u32) -> String,
    /// What to say on the shelf, if not the best score.
    pub(crate) progress: fn(&Context) -> Option<String>,
}

/// A game that was played to its end, and could have entered a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub(crate) ended: Stamp,
    /// The key of its ranking.
    pub(crate) list: String,
    /// None for one that was lost.
    pub(crate) score: Option<u32>,
}

/// The latest last.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Results(Vec<Finished>);

impl Record for Results {
    const KIND: [u8; 4] = *b"RSLT";
    const NOT_ONE: Phrase = phrase!("it is no file of results");
    const VERSION: u16 = 1;
}

impl Mergeable for Results {
    fn merge_in(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.sort_by_key(|game| game.ended);
        self.0.dedup();
        self.0.drain(..self.0.len().saturating_sub(Self::MOST_KEPT));
    }
}

impl Results {
    const MOST_KEPT: usize = 2000;

    fn name(scores_name: &str) -> String {
        format!("scores/{scores_name}.results")
    }

    pub(super) fn add(game: Finished, scores_name: &str, store: &mut Store) {
        store.update(&Self::name(scores_name), |own: &mut Self| own.merge_in(Self(vec![game])));
    }

    /// With the best scores that they lack: older ones, and imported ones.
    pub(crate) fn load(scores_name: &str, store: &mut Store) -> Self {
        let Self(mut games) = store.load(&Self::name(scores_name)).unwrap_or_default();
        let book: ScoreBook = store.load(&ScoreBook::name(scores_name)).unwrap_or_default();
        let known = BTreeSet::from_iter(games.iter().map(|game| game.ended));
        for (list, entry) in book.listed() {
            if entry.replay.is_none_or(|ended| !known.contains(&ended)) {
                let (list, score) = (list.to_owned(), Some(entry.score));
                games.push(Finished { ended: entry.stamp, list, score });
            }
        }
        games.sort_by_key(|game| game.ended);
        Self(games)
    }

    pub(crate) fn of<'a>(&'a self, ranking: &'a Ranking) -> impl Iterator<Item = &'a Finished> {
        self.0.iter().filter(|game| game.list == ranking.key)
    }

    /// Those of `career`'s lists that have results, the one last played first.
    pub(crate) fn rankings(&self, career: Career) -> Vec<Ranking> {
        if self.0.is_empty() {
            return Vec::new();
        }
        let (mut unplayed, mut played) = ((career.rankings)(), Vec::new());
        let mut seen = BTreeSet::new();
        for game in self.0.iter().rev().filter(|game| seen.insert(&game.list)) {
            played.extend(unplayed.extract_if(.., |ranking| ranking.key == game.list));
        }
        played
    }
}

impl Context {
    /// Notes how the game that has just ended came out, for the list of this key.
    pub(crate) fn note_result(&mut self, list: String, score: Option<u32>) {
        if let Some((ended, _)) = self.session.ending.filter(|_| self.session.enters_lists()) {
            let game = Finished { ended, list, score };
            Results::add(game, &self.session.rom.scores_name, &mut self.store);
        }
    }
}
