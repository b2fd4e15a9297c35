//! What the coach and the status line say.

use super::Bermuda;
use super::coach::Reason;
use super::gesture::Gesture;
use super::rules::{Field, Game, SHIPS};
use super::sea::heading_between;
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::geometry::Point;
use crate::input::Device;
use crate::plain_text::{counted, grouped, listed};
use crate::ui::Cursor;

pub(super) fn reason(reason: Reason) -> String {
    let Reason::Telling { layouts, left, ship_percent } = reason else {
        return "A ship must be here: every layout that fits the numbers has one.".to_owned();
    };
    let find = match ship_percent {
        0 => String::new(),
        percent => format!(". Its chance of finding a ship is {}%", percent.min(99)),
    };
    let (layouts, left) = (grouped(layouts), grouped(roughly(left)));
    format!("This scan should cut {layouts} possible layouts to about {left}{find}.")
}

/// Why these scans put a ship on `field`.
pub(super) fn proof(field: Point, scans: &[(Point, u8)], game: &Game) -> String {
    let found = Vec::from_iter(game.fields().filter(|&(_, shown)| shown == Field::Found));
    let looks_for_it = |&(origin, _): &(Point, u8)| {
        let heading = heading_between(origin, field);
        heading.is_some() && found.iter().all(|&(ship, _)| heading_between(origin, ship) != heading)
    };
    let (facing, others): (Vec<_>, Vec<_>) = scans.iter().copied().partition(looks_for_it);
    let (needing, ruling) = (numbers(&facing), numbers(&others));
    let ships = counted(game.lost(), "lost ship");
    let need = match facing.len() {
        0 => return format!("With {ships}, the lit {ruling} can be right only if one is here."),
        1 => format!("The lit {needing} needs a ship on its lines"),
        _ => format!("The lit {needing} each need a ship, and their lines meet here"),
    };
    match others.len() {
        0 => format!("{need}. With {ships}, there is no other way."),
        1 => format!("{need}. The lit {ruling} rules out every other way."),
        _ => format!("{need}. The lit {ruling} rule out every other way."),
    }
}

/// Like `0s and 2`.
fn numbers(scans: &[(Point, u8)]) -> String {
    let named = |number: u8| match scans.iter().filter(|&&(_, count)| count == number).count() {
        0 => None,
        1 => Some(number.to_string()),
        _ => Some(format!("{number}s")),
    };
    listed(&Vec::from_iter((0..=SHIPS as u8).filter_map(named)))
}

pub(super) fn narrowed(had: usize, left: usize) -> String {
    format!("This scan cut {} layouts to {}.", grouped(had), grouped(left))
}

/// The result of a game that is won, or else a word on what is under the cursor.
pub(super) fn status(bermuda: &Bermuda, ctx: &Context) -> String {
    let (game, cell) = (bermuda.game(), bermuda.desk.cursor.cell());
    if game.is_won() {
        return format!("All four found! {}", result(bermuda));
    }
    if bermuda.desk.is_covered() || bermuda.desk.hint().is_some() {
        return String::new();
    }
    if let Some(Gesture::Drag(from)) = bermuda.controls.gesture {
        let fields = cell.map_or(0, |to| game.markable(from, to).len());
        return format!("Release to mark {}.", counted(fields, "field"));
    }
    let [scan, mark] =
        [Cursor::LEFT_BUTTON, Cursor::RIGHT_BUTTON].map(|action| ctx.key_label(action));
    let uses_mouse = ctx.hands.device == Device::Mouse;
    match cell.and_then(|cell| game.field(cell)) {
        Some(Field::Number(0)) => "No ship lies in line with this field.".to_owned(),
        Some(Field::Number(count)) => {
            format!("The sonar sees a ship in {} from here.", counted(count.into(), "direction"))
        }
        Some(Field::HiddenNumber(_)) if uses_mouse => {
            "A hidden number. Click to show it again.".to_owned()
        }
        Some(Field::HiddenNumber(_)) => format!("A hidden number. {scan} shows it again."),
        Some(Field::Found) => "Found! This ship still counts in every scan.".to_owned(),
        _ if uses_mouse => "The left button scans a field. The right button marks it.".to_owned(),
        _ => format!("{scan} scans a field. {mark} marks it."),
    }
}

pub(super) fn result(bermuda: &Bermuda) -> String {
    let par = bermuda.par.map(|par| format!(" Par is {par}.")).unwrap_or_default();
    format!("You took {}.{par}", counted(bermuda.game().moves(), "move"))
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
