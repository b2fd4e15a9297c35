//! What is said of the daily games. None of it tells anything of a layout.

use chrono::NaiveDate;

use super::window::Game;
use crate::cartridge::{Career, Diary, Try};
use crate::language::tr;

pub(super) fn result(first: Try, career: Career) -> String {
    let lost = || tr!("the result of one game" => "Lost").to_owned();
    let result = first.outcome.score.map_or_else(lost, career.figure);
    if first.outcome.is_ranked { result } else { tr!("{result}, helped", result) }
}

pub(super) fn streak(days: usize) -> String {
    match days {
        0 => tr!("No streak yet").to_owned(),
        _ => tr!("Streak: {n} day" | "Streak: {n} days", n = days),
    }
}

/// `key` opens the system menu.
pub(super) fn kept(days: usize, key: &str) -> String {
    tr!("That is in the diary. {streak}. Share it under {key} > Today.", streak = streak(days), key)
}

/// For the shelf.
pub(in crate::console) fn summary(diary: &Diary, today: NaiveDate, games: usize) -> String {
    let done = diary.games_done(today);
    match diary.streak(today) {
        0 => tr!("Today {done}/{games}", done, games),
        days => {
            tr!("button, 24 letters" => "Today {done}/{games}, streak {days}", done, games, days)
        }
    }
}

/// None while there is nothing to tell.
pub(super) fn to_share(
    diary: &Diary,
    games: &[Game],
    date: NaiveDate,
    today: NaiveDate,
) -> Option<String> {
    let line = |game: &Game| {
        let first = diary.first_try(date, &game.rom.name)?;
        let (title, result) = (&game.rom.manifest.title, result(first, game.career));
        Some(if first.is_on_time {
            tr!("{title}: {result}", title, result)
        } else {
            tr!("{title}: {result}, late", title, result)
        })
    };
    let mut lines = vec![format!("mode4, {date}")];
    lines.extend(games.iter().filter_map(line));
    if date == today && diary.streak(today) > 0 {
        lines.push(streak(diary.streak(today)));
    }
    (diary.games_done(date) > 0).then(|| lines.join("\n"))
}
