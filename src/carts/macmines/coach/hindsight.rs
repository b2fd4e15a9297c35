//! The coach's verdict on a move in a replay.

use super::odds::{Budget, Riddle};
use super::wording::percent;
use super::{Sight, WORK};
use crate::carts::macmines::rules::{Game, Move, Squares};
use crate::geometry::Point;
use crate::journal::Verdict;
use crate::language::tr;

pub(crate) fn judge(game: &Game, action: Move, square: Point) -> Option<Verdict> {
    let sight = Sight::of(game).filter(|sight| !sight.next_move_is_safe)?;
    let mut after = game.clone();
    after.play(action, square)?;
    let opened = match action {
        Move::SuperClick => game.super_click_reach(square) - after.covered(),
        _ => Squares::only(square) - after.covered(),
    };
    let marked = after.marked() - game.marked();
    if (opened | marked).is_empty() {
        return None;
    }

    let (mut logic, mut safe, mut mines) = (sight.logic(), Squares::NONE, Squares::NONE);
    while let Some(step) = logic.step() {
        safe |= step.safe;
        mines |= step.mines;
    }
    let is_proved = |safe, mines| opened.is_subset(safe) && marked.is_subset(mines);
    let odds = (!is_proved(safe, mines))
        .then(|| Riddle::left_by(&logic).odds(&mut Budget(WORK)))
        .flatten();
    if let Some(odds) = &odds {
        safe |= odds.proved_safe();
        mines |= odds.proved_mines();
    }
    let nearest = safe.iter().min_by_key(|at| (at.x - square.x).pow(2) + (at.y - square.y).pow(2));
    Some(if is_proved(safe, mines) {
        Verdict::sound(tr!("Certain, from the numbers."))
    } else if !(opened & mines).is_empty() {
        Verdict::fault(tr!("A slip: the numbers proved a mine there."), nearest)
    } else if !(marked & safe).is_empty() {
        Verdict::fault(tr!("A wrong mark: the numbers proved that square safe."), None)
    } else if nearest.is_some() {
        Verdict::fault(tr!("A guess, when the framed square was certainly safe."), nearest)
    } else if let Some((odds, guessed)) = odds.zip(opened.first()) {
        let risk = percent(odds.risk(guessed));
        Verdict::sound(tr!("Nothing was certain. This guess risked {risk}.", risk))
    } else {
        Verdict::sound(tr!("A guess, where the coach saw nothing certain."))
    })
}
