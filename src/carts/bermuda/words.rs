//! What the coach and the status line say.

use super::Bermuda;
use super::coach::Reason;
use super::gesture::Gesture;
use super::rules::{Field, Game};
use super::sea::heading_between;
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::geometry::Point;
use crate::input::Device;
use crate::language::{grouped, listed, tr};
use crate::ui::Cursor;

pub(super) fn reason(reason: Reason) -> String {
    let Reason::Telling { layouts, left, ship_percent } = reason else {
        return tr!("A ship must be here: every layout that fits the numbers has one.").to_owned();
    };
    let cut = tr!(
        "This scan should cut {n} possible layout to about {left}."
            | "This scan should cut {n} possible layouts to about {left}.",
        n = layouts,
        left = grouped(roughly(left))
    );
    if ship_percent == 0 {
        return cut;
    }
    let find = tr!("Its chance of finding a ship is {percent}%.", percent = ship_percent.min(99));
    format!("{cut} {find}")
}

/// Why these scans put a ship on `field`.
pub(super) fn proof(field: Point, scans: &[(Point, u8)], game: &Game) -> String {
    let found = Vec::from_iter(game.fields().filter(|&(_, shown)| shown == Field::Found));
    let looks_for_it = |&(origin, _): &(Point, u8)| {
        let heading = heading_between(origin, field);
        heading.is_some() && found.iter().all(|&(ship, _)| heading_between(origin, ship) != heading)
    };
    let (facing, others): (Vec<_>, Vec<_>) = scans.iter().copied().partition(looks_for_it);
    if facing.is_empty() {
        return only_if_here(&others, game.lost());
    }
    let need = tr!(
        "The lit {numbers} needs a ship on its lines."
            | "The lit {numbers} each need a ship, and their lines meet here.",
        n = facing.len(),
        numbers = numbers(&facing)
    );
    let no_other_way = if others.is_empty() {
        tr!(
            "With {n} lost ship, there is no other way."
                | "With {n} lost ships, there is no other way.",
            n = game.lost()
        )
    } else {
        tr!(
            "The lit {numbers} rules out every other way."
                | "The lit {numbers} rule out every other way.",
            n = others.len(),
            numbers = numbers(&others)
        )
    };
    format!("{need} {no_other_way}")
}

/// For scans of which none is looking for the ship.
fn only_if_here(scans: &[(Point, u8)], lost: usize) -> String {
    match scans {
        [(_, number)] => tr!(
            "With {n} lost ship, the lit {number} can be right only if one is here."
                | "With {n} lost ships, the lit {number} can be right only if one is here.",
            n = lost,
            number
        ),
        _ => tr!(
            "With {n} lost ship, the lit {numbers} can be right only if one is here."
                | "With {n} lost ships, the lit {numbers} can be right only if one is here.",
            n = lost,
            numbers = numbers(scans)
        ),
    }
}

/// Like `0, 0 and 2`.
fn numbers(scans: &[(Point, u8)]) -> String {
    let mut numbers = Vec::from_iter(scans.iter().map(|(_, count)| count.to_string()));
    numbers.sort();
    listed(&numbers)
}

pub(super) fn narrowed(had: usize, left: usize) -> String {
    tr!(
        "This scan cut {n} layout to {left}." | "This scan cut {n} layouts to {left}.",
        n = had,
        left = grouped(left)
    )
}

/// The result of a game that is won, or else a word on what is under the cursor.
pub(super) fn status(bermuda: &Bermuda, ctx: &Context) -> String {
    let (game, cell) = (bermuda.game(), bermuda.desk.cursor.cell());
    if game.is_won() {
        return format!("{} {}", tr!("All four found!"), result(bermuda));
    }
    if bermuda.desk.is_covered() || bermuda.desk.hint().is_some() {
        return String::new();
    }
    if let Some(Gesture::Drag(from)) = bermuda.controls.gesture {
        let fields = cell.map_or(0, |to| game.markable(from, to).len());
        return tr!("Release to mark {n} field." | "Release to mark {n} fields.", n = fields);
    }
    let [scan_key, mark_key] =
        [Cursor::LEFT_BUTTON, Cursor::RIGHT_BUTTON].map(|action| ctx.key_label(action));
    let uses_mouse = ctx.hands.device == Device::Mouse;
    match cell.and_then(|cell| game.field(cell)) {
        Some(Field::Number(0)) => tr!("No ship lies in line with this field.").to_owned(),
        Some(Field::Number(count)) => tr!(
            "The sonar sees a ship in {n} direction from here."
                | "The sonar sees a ship in {n} directions from here.",
            n = count
        ),
        Some(Field::HiddenNumber(_)) if uses_mouse => {
            tr!("A hidden number. Click to show it again.").to_owned()
        }
        Some(Field::HiddenNumber(_)) => {
            tr!("A hidden number. {key} shows it again.", key = scan_key)
        }
        Some(Field::Found) => tr!("Found! This ship still counts in every scan.").to_owned(),
        _ if uses_mouse => tr!(
            "status line, 64 letters" => "The left button scans a field. The right button marks it."
        )
        .to_owned(),
        _ => tr!("{scan_key} scans a field. {mark_key} marks it.", scan_key, mark_key),
    }
}

pub(super) fn result(bermuda: &Bermuda) -> String {
    let took = tr!("You took {n} move." | "You took {n} moves.", n = bermuda.game().moves());
    match bermuda.par {
        Some(par) => format!("{took} {}", tr!("Par is {par}.", par)),
        None => took,
    }
}

/// Rounded to two figures, since it comes from a sample.
fn roughly(number: usize) -> usize {
    let unit = 10_usize.pow(number.max(10).ilog10() - 1);
    (number + unit / 2) / unit * unit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_gives_the_layouts_exactly_and_the_forecast_roughly() {
        assert_eq!(
            reason(Reason::Telling { layouts: 1_002_003, left: 345_678, ship_percent: 0 }),
            "This scan should cut 1,002,003 possible layouts to about 350,000."
        );
    }
}
