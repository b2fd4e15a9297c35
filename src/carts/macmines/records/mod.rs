//! Best times and statistics: keeping, clearing, exporting and importing them.

mod exchange;
mod list;
mod tally;
#[cfg(test)]
mod tests;

pub(super) use self::list::List;
pub(crate) use self::tally::Tallies;
pub(super) use self::tally::Tally;
use crate::cartridge::{Best, Context, Score, ScoreBook, TICKS_PER_SECOND};
use crate::language::decimal;

/// The extension of the statistics file, beside the score file.
const TALLIES: &str = "tallies";

/// All the lists, as they stood at some moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Records {
    pub(super) times: ScoreBook,
    pub(super) tallies: Tallies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Import {
    Replace,
    Combine,
}

impl Records {
    pub(super) fn load(ctx: &mut Context) -> Self {
        let tallies = ctx.store.load(&ctx.session.record_name(TALLIES)).unwrap_or_default();
        Self { times: ctx.scores(), tallies }
    }

    pub(super) fn best_times(&self) -> usize {
        List::all().map(|list| self.times.top_ten(&list.key(), Best::Lowest).len()).sum()
    }

    /// Brings these records into the player's own.
    pub(super) fn import(&self, how: Import, ctx: &mut Context) {
        let doomed = || List::all().filter(|_| how == Import::Replace);
        ctx.update_scores(|book| {
            // An export has no replays, and one's own entries in it must not lose theirs.
            let before = book.clone();
            let replay_of =
                |time: &Score| before.entries().find(|own| own.stamp == time.stamp)?.replay;
            doomed().for_each(|list| book.clear(&list.key()));
            for key in List::all().map(List::key) {
                for time in &self.times.top_ten(&key, Best::Lowest) {
                    book.add(&key, Best::Lowest, Score { replay: replay_of(time), ..time.clone() });
                }
            }
        });
        update_tallies(ctx, |own| {
            doomed().for_each(|list| own.clear(list));
            for list in List::all() {
                self.tallies.of(list).for_each(|(source, tally)| own.merge(list, source, tally));
            }
        });
    }
}

fn update_tallies(ctx: &mut Context, change: impl FnOnce(&mut Tallies)) {
    ctx.store.update(&ctx.session.record_name(TALLIES), change);
}

/// Adds an attempt or a success to a list's statistics.
pub(super) fn count(list: List, more: Tally, ctx: &mut Context) {
    let fresh = ctx.platform.stamp().0;
    update_tallies(ctx, |tallies| tallies.count(list, more, fresh));
}

pub(super) fn clear(lists: &[List], ctx: &mut Context) {
    ctx.update_scores(|book| lists.iter().for_each(|list| book.clear(&list.key())));
    update_tallies(ctx, |tallies| {
        lists.iter().for_each(|&list| tallies.clear(list));
    });
}

/// A time as the player's language writes it.
pub(super) fn shown_seconds(ticks: u64) -> String {
    decimal(ticks as f64 / f64::from(TICKS_PER_SECOND), 2)
}

/// A time for an export, to the hundredth of a second, which tells every tick apart.
fn seconds(ticks: u64) -> String {
    let per_second = u64::from(TICKS_PER_SECOND);
    format!(
        "{}.{:02}",
        ticks / per_second,
        (ticks % per_second * 100 + per_second / 2) / per_second
    )
}

/// Reads what [`seconds`] wrote.
fn ticks(seconds: &str) -> Option<u64> {
    let per_second = u64::from(TICKS_PER_SECOND);
    let (whole, hundredths) = seconds.split_once('.').filter(|parts| parts.1.len() == 2)?;
    let part = (hundredths.parse::<u64>().ok()? * per_second + 50) / 100;
    whole.parse::<u64>().ok()?.checked_mul(per_second)?.checked_add(part)
}
