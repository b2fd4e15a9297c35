//! Times and dates.

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, TimeDelta, Timelike};
use serde::{Deserialize, Serialize};

/// Microseconds since 1970. No two that a console makes are alike, so they name things too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stamp(pub(crate) u64);

impl Stamp {
    /// The player's clock at that moment.
    fn local(self, utc_offset_seconds: i32) -> NaiveDateTime {
        let utc = DateTime::from_timestamp_micros(self.0 as i64).unwrap_or_default().naive_utc();
        utc.checked_add_signed(TimeDelta::seconds(utc_offset_seconds.into())).unwrap_or(utc)
    }

    pub(crate) fn date(self, utc_offset_seconds: i32) -> NaiveDate {
        self.local(utc_offset_seconds).date()
    }

    /// Like `2026-12-25 08:31`.
    pub(crate) fn date_and_time(self, utc_offset_seconds: i32) -> String {
        let time = self.local(utc_offset_seconds);
        format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
    }

    /// Like `20261225-083102-123456`, in UTC, which sorts by time.
    pub(crate) fn file_stem(self) -> String {
        let time = self.local(0);
        format!(
            "{:04}{:02}{:02}-{:02}{:02}{:02}-{:06}",
            time.year(),
            time.month(),
            time.day(),
            time.hour(),
            time.minute(),
            time.second(),
            self.0 % 1_000_000
        )
    }

    pub(crate) fn of_file_stem(stem: &str) -> Option<Self> {
        let time = NaiveDateTime::parse_from_str(stem, "%Y%m%d-%H%M%S-%6f").ok()?;
        Some(Self(time.and_utc().timestamp_micros().try_into().ok()?))
    }
}

/// Reads a date like `2026-12-25`.
pub(crate) fn parse_date(text: &str) -> Result<NaiveDate, String> {
    let date = NaiveDate::parse_from_str(text, "%Y-%m-%d").ok();
    let date = date.filter(|date| (1971..=9999).contains(&date.year()));
    date.ok_or_else(|| "it is no date like 2026-12-25, from 1971 to 9999".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const LATE: Stamp = Stamp(1_798_241_399_000_042);

    #[test]
    fn the_date_is_the_players_own() {
        assert_eq!(LATE.date_and_time(0), "2026-12-25 23:29");
        assert_eq!(LATE.date(3600).to_string(), "2026-12-26");
    }

    #[test]
    fn a_file_stem_gives_its_stamp_back() {
        assert_eq!(LATE.file_stem(), "20261225-232959-000042");
        assert_eq!(Stamp::of_file_stem(&LATE.file_stem()), Some(LATE));
        assert_eq!(Stamp::of_file_stem("my best game"), None);
    }
}
