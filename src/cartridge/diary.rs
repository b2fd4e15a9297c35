//! How each day's games came out, and the streak that they make.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::daily::{Daily, Timeliness};
use crate::calendar::Stamp;
use crate::codec::Record;
use crate::journal::Outcome;
use crate::language::{Phrase, phrase};
use crate::store::{Mergeable, Store};

/// Days since the calendar began.
type Day = i32;

/// The first try at one game of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Try {
    pub(crate) ended: Stamp,
    pub(crate) outcome: Outcome,
    pub(crate) is_on_time: bool,
}

impl Try {
    fn keeps_the_streak(&self) -> bool {
        self.is_on_time && self.outcome.is_ranked
    }
}

/// By day, and then by cartridge.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Diary(BTreeMap<Day, BTreeMap<String, Try>>);

impl Record for Diary {
    const KIND: [u8; 4] = *b"DAYS";
    const NOT_ONE: Phrase = phrase!("it is no file of daily games");
    const VERSION: u16 = 1;
}

impl Mergeable for Diary {
    fn merge_in(&mut self, other: Self) {
        for (day, tries) in other.0 {
            for (cartridge, theirs) in tries {
                let own = self.0.entry(day).or_default().entry(cartridge).or_insert(theirs);
                *own = std::cmp::min_by_key(*own, theirs, |first| first.ended);
            }
        }
    }
}

impl Diary {
    const NAME: &str = "scores/daily.days";

    pub(crate) fn load(store: &mut Store) -> Self {
        store.load(Self::NAME).unwrap_or_default()
    }

    /// Keeps the outcome, and says so, if this was the first try.
    pub(crate) fn keep(
        daily: Daily,
        cartridge: &str,
        (ended, outcome): (Stamp, Outcome),
        store: &mut Store,
    ) -> bool {
        daily.timeliness != Timeliness::Pretence
            && store.update(Self::NAME, |diary: &mut Self| {
                diary.enter(daily, cartridge, ended, outcome)
            })
    }

    fn enter(&mut self, daily: Daily, cartridge: &str, ended: Stamp, outcome: Outcome) -> bool {
        if self.first_try(daily.date, cartridge).is_some() {
            return false;
        }
        // A clock that is set back must not close a gap.
        let day = daily.date.num_days_from_ce();
        let is_on_time = daily.timeliness == Timeliness::OnItsDay && !self.counts(day + 1);
        let first = Try { ended, outcome, is_on_time };
        self.0.entry(day).or_default().insert(cartridge.to_owned(), first);
        true
    }

    pub(crate) fn first_try(&self, date: NaiveDate, cartridge: &str) -> Option<Try> {
        self.0.get(&date.num_days_from_ce())?.get(cartridge).copied()
    }

    pub(crate) fn games_done(&self, date: NaiveDate) -> usize {
        self.0.get(&date.num_days_from_ce()).map_or(0, BTreeMap::len)
    }

    pub(crate) fn is_in_a_streak(&self, date: NaiveDate) -> bool {
        self.counts(date.num_days_from_ce())
    }

    fn counts(&self, day: Day) -> bool {
        self.0.get(&day).is_some_and(|tries| tries.values().any(Try::keeps_the_streak))
    }

    /// The run of days that reaches yesterday or today. With the clock set back, it is the next.
    pub(crate) fn streak(&self, today: NaiveDate) -> usize {
        let mut days = self.0.range(today.num_days_from_ce() - 1..).map(|(&day, _)| day);
        let Some(within) = days.find(|&day| self.counts(day)) else { return 0 };
        let earlier = (Day::MIN..within).rev().take_while(|&day| self.counts(day));
        let later = (within..Day::MAX).take_while(|&day| self.counts(day));
        earlier.count() + later.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
    }

    fn play(diary: &mut Diary, day: u32, timeliness: Timeliness, score: u32) -> bool {
        let outcome = Outcome { score: Some(score), is_ranked: true };
        diary.enter(Daily::new("game", date(day), timeliness), "game", Stamp(score.into()), outcome)
    }

    fn played_on(days: &[u32]) -> Diary {
        let mut diary = Diary::default();
        days.iter().for_each(|&day| _ = play(&mut diary, day, Timeliness::OnItsDay, 5));
        diary
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_survives_a_clock_set_back() {
        let diary = played_on(&[10, 11, 12]);
        assert_eq!([3, 11, 12, 13, 14].map(|today| diary.streak(date(today))), [3, 3, 3, 3, 0]);
    }

    #[test]
    fn a_missed_day_is_mended_neither_afterwards_nor_by_the_clock() {
        for timeliness in [Timeliness::Afterwards, Timeliness::OnItsDay] {
            let mut diary = played_on(&[9, 10, 12]);
            assert!(play(&mut diary, 11, timeliness, 5));
            assert_eq!((diary.games_done(date(11)), diary.streak(date(12))), (1, 1));
        }
    }

    #[test]
    fn the_first_try_stays_also_when_two_diaries_are_merged() {
        let (mut diary, mut other) = (played_on(&[1]), played_on(&[2]));
        assert!(!play(&mut diary, 1, Timeliness::OnItsDay, 9));
        play(&mut other, 1, Timeliness::Afterwards, 7);
        other.merge_in(diary);
        assert_eq!(other.first_try(date(1), "game").unwrap().outcome.score, Some(5));
        assert_eq!(other.streak(date(2)), 2);
    }
}
