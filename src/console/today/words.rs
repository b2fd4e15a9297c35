//! What is said of the daily games. None of it tells anything of a layout.

use chrono::NaiveDate;

use super::window::Game;
use crate::cartridge::{Career, Diary, Try};
use crate::plain_text::counted;

pub(super) fn result(first: Try, career: Career) -> String {
    let score = first.outcome.score.map_or_else(|| "Lost".to_owned(), career.figure);
    if first.outcome.is_ranked { score } else { format!("{score}, helped") }
}

pub(super) fn streak(days: usize) -> String {
    if days == 0 { "No streak yet".to_owned() } else { format!("Streak: {}", counted(days, "day")) }
}

pub(super) fn kept(days: usize) -> String {
    format!("That is in the diary. {}.", streak(days))
}

/// For the shelf.
pub(in crate::console) fn summary(diary: &Diary, today: NaiveDate, games: usize) -> String {
    let done = format!("Today {}/{games}", diary.games_done(today));
    match diary.streak(today) {
        0 => done,
        days => format!("{done}, streak {days}"),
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
        let late = if first.is_on_time { "" } else { ", late" };
        Some(format!("{}: {}{late}", game.rom.manifest.title, result(first, game.career)))
    };
    let mut lines = vec![format!("mode4, {date}")];
    lines.extend(games.iter().filter_map(line));
    if date == today && diary.streak(today) > 0 {
        lines.push(streak(diary.streak(today)));
    }
    (diary.games_done(date) > 0).then(|| lines.join("\n"))
}
