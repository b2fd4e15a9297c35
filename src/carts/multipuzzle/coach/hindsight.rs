//! The coach's verdict on a slide that has been made.

use super::{Aim, solve};
use crate::carts::multipuzzle::rules::{Board, GAP, steps_between};
use crate::journal::Verdict;
use crate::language::tr;

/// The coach's ways on a large board are not the shortest, so there a slide is blamed only if it
/// has also taken its bricks further from home.
pub(in crate::carts::multipuzzle) fn judge(before: &Board, after: &Board) -> Verdict {
    let (way, left) = (solve(before), solve(after).len());
    let Some(first) = way.first().filter(|_| left > 0) else {
        return Verdict::sound(tr!("That finished the picture."));
    };
    let is_sure = first.aim == Aim::Shortest || scatter(after) > scatter(before);
    let was_advised = after.find(GAP) == before.find(GAP) - first.direction.step();
    if left > way.len() && is_sure && !was_advised {
        let sentence = tr!(
            "That led away: from {n} move off to {left}."
                | "That led away: from {n} moves off to {left}.",
            n = way.len(),
            left,
        );
        Verdict::fault(sentence, before.mover(first.direction))
    } else {
        Verdict::sound(tr!(
            "The picture is {n} move off." | "The picture is {n} moves off.",
            n = left
        ))
    }
}

/// The bricks' distances from home, summed.
fn scatter(board: &Board) -> i32 {
    let cells = board.size().area().points().filter(|&cell| board.at(cell) != GAP);
    cells.map(|cell| steps_between(cell, board.size().home(board.at(cell)))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::carts::multipuzzle::rules::tests::board;
    use crate::geometry::Point;

    #[test]
    fn a_slide_away_from_the_picture_is_blamed_and_one_toward_it_is_not() {
        let before = board(&["1 2 3", "4 5 6", ". 7 8"]);
        let away = judge(&before, &board(&["1 2 3", ". 5 6", "4 7 8"]));
        assert_eq!((away.is_fault, away.better), (true, Some(Point::new(1, 2))));
        assert!(!judge(&before, &board(&["1 2 3", "4 5 6", "7 . 8"])).is_fault);
    }
}
