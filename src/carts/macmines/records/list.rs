//! Which of the score lists a game belongs to.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::shown_seconds;
use crate::cartridge::{Best, Column, Ranking};
use crate::carts::macmines::rules::{Level, Setup, Twists};
use crate::language::{in_english, phrase};

/// A fixed level with a set of options: one of the original's 24 lists, or of 12 for ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct List {
    pub(crate) level: Level,
    pub(crate) twists: Twists,
}

impl List {
    /// The levels that keep scores.
    pub(crate) fn levels() -> impl Iterator<Item = Level> {
        Level::VARIANTS.iter().copied().filter(|level| level.plan().is_some())
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::levels().flat_map(|level| Twists::all().map(move |twists| Self { level, twists }))
    }

    /// The list that a game counts toward. A custom game has none.
    pub(crate) fn of(setup: &Setup) -> Option<Self> {
        setup.level.plan().map(|_| Self { level: setup.level, twists: setup.twists })
    }

    /// The list to show beside a game: its own, or Easy's with the same options.
    pub(crate) fn nearest(setup: &Setup) -> Self {
        Self::of(setup).unwrap_or(Self { level: Level::Easy, twists: setup.twists })
    }

    pub(crate) fn ranking(self) -> Ranking {
        let time = Column {
            heading: phrase!("Seconds").english,
            show: |ticks| shown_seconds(ticks.into()),
        };
        Ranking::new(self.key(), self.title(), Best::Lowest).with_columns(time, &[])
    }

    /// Its name in the score book, such as `easy+craters+moving-mines`.
    pub(crate) fn key(self) -> String {
        self.english_title().to_lowercase().replace(" + ", "+").replace(' ', "-")
    }

    /// Like `Easy + Craters`.
    pub(crate) fn title(self) -> String {
        let mut names = vec![self.level.title().text()];
        names.extend(self.twists.iter().map(|twist| twist.title().text()));
        names.join(" + ")
    }

    /// Its heading in an export.
    pub(super) fn english_title(self) -> String {
        in_english(|| self.title())
    }
}
