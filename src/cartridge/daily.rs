//! The game of a day, which is the same for everyone.

use chrono::{NaiveDate, NaiveTime, TimeDelta};

use super::Drawer;
use crate::calendar::Stamp;
use crate::codec;
use crate::rng::Rng;

/// No clock on Earth is further ahead of UTC.
const FURTHEST_AHEAD: TimeDelta = TimeDelta::hours(14);

/// When a day's game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timeliness {
    OnItsDay,
    Afterwards,
    /// On a date that the player has made up, so that nothing is kept of it.
    Pretence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub(crate) date: NaiveDate,
    pub(crate) timeliness: Timeliness,
    seed: u64,
}

impl Daily {
    pub(crate) fn new(cartridge: &str, date: NaiveDate, timeliness: Timeliness) -> Self {
        let seed = codec::fingerprint(format!("{cartridge} {date}").as_bytes());
        Self { date, timeliness, seed }
    }

    /// The dice to deal it with. What a cartridge makes of them must never change.
    pub(crate) fn dice(self) -> Rng {
        Rng::new(self.seed)
    }

    /// The id of its journal, which every try shares. It lies just before the day began anywhere.
    pub(crate) fn id(self) -> Stamp {
        let dawn = self.date.and_time(NaiveTime::MIN).and_utc() - FURTHEST_AHEAD;
        Stamp((dawn.timestamp_micros() as u64).wrapping_sub(self.seed % 1_000_000))
    }

    pub(crate) fn drawer(self) -> Drawer {
        Drawer::Named(format!("daily-{}", self.date))
    }
}
