//! Choosing a guess. The safest square is not always the best: one that tells more saves a guess.

use super::endgame;
use super::odds::{Budget, Clue, Odds, Riddle};
use crate::geometry::Point;

/// A square is considered if it is at least this safe, next to the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const MOST_EDGE_CANDIDATES: usize = 10;
const MOST_INLAND_CANDIDATES: usize = 5;
/// What it is worth, beyond survival, that a guess leads to a certain move.
const PROGRESS_BONUS: f64 = 0.05;

/// The square most likely to lead to a win, when nothing is certain.
pub(super) fn best(riddle: &Riddle, odds: &Odds, budget: &mut Budget) -> Option<Point> {
    if let Some(square) = endgame::best(riddle, odds) {
        return Some(square);
    }
    let candidates = candidates(riddle, odds);
    let mut best = (*candidates.first()?, 0.0);
    for square in candidates {
        if (1.0 - odds.risk(square)) * (1.0 + PROGRESS_BONUS) <= best.1 {
            break;
        }
        match promise(riddle, odds, square, budget) {
            Some(promise) if promise > best.1 => best = (square, promise),
            Some(_) => {}
            None => break,
        }
    }
    Some(best.0)
}

/// The squares worth a closer look, the safest first.
fn candidates(riddle: &Riddle, odds: &Odds) -> Vec<Point> {
    let least_safety = (1.0 - odds.least_risk()) * NEARLY_AS_SAFE;
    let safe_enough = odds.squares_where(|chance| 1.0 - chance.risk() >= least_safety);
    let inland = riddle.inland();
    let by_risk = |a: &Point, b: &Point| odds.risk(*a).total_cmp(&odds.risk(*b));

    let mut candidates: Vec<Point> = (safe_enough - inland).iter().collect();
    candidates.sort_by(by_risk);
    candidates.truncate(MOST_EDGE_CANDIDATES);
    // A square tells the most when few of its neighbours are wholly unknown.
    let mut nooks: Vec<Point> = (safe_enough & inland).iter().collect();
    nooks.sort_by_key(|&at| inland.around(at).len() * 2 + riddle.unknown.around(at).len());
    candidates.extend(nooks.into_iter().take(MOST_INLAND_CANDIDATES));
    candidates.sort_by(by_risk);
    candidates
}

/// The chance of surviving `square` and the move after it, with a bonus for progress.
fn promise(riddle: &Riddle, odds: &Odds, square: Point, budget: &mut Budget) -> Option<f64> {
    let (mut survival, mut progress, mut answers) = (0.0, 0.0, 0);
    for need in 0..=riddle.unknown.around(square).len() {
        let mut next = riddle.clone();
        next.unknown.remove(square);
        next.clues.push(Clue { at: square, need });
        if next.is_plainly_impossible() {
            continue;
        }
        let next = next.odds(budget)?;
        let likelihood = next.layouts / odds.layouts;
        answers += usize::from(next.layouts > 0.0);
        survival += likelihood * (1.0 - next.least_risk());
        if !next.proved_safe().is_empty() {
            progress += likelihood;
        }
    }
    // A square whose number is known beforehand tells nothing.
    Some(if answers > 1 { survival * (1.0 + PROGRESS_BONUS * progress) } else { 0.0 })
}
