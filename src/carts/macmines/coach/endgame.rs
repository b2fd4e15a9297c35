//! Perfect guessing, once few enough layouts are left to play every one of them out.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::odds::{Budget, Odds, Riddle};
use crate::carts::macmines::rules::Squares;
use crate::geometry::Point;

const MOST_LAYOUTS: f64 = 1000.0;
/// In squares looked at, summed over layouts.
const WORK: usize = 2_500_000;
/// What else a step of listing layouts, or of playing them out, costs in those units.
const STEP_WORK: usize = 200;

/// What a square would show, in place of a number.
const MINE: u8 = 9;

/// The square that wins the most layouts, if that can be worked out.
pub(super) fn best(riddle: &Riddle, odds: &Odds) -> Option<Point> {
    if odds.layouts > MOST_LAYOUTS {
        return None;
    }
    let mut budget = Budget(WORK);
    let mut layouts = Vec::new();
    list_layouts(riddle, riddle.unknown, Squares::NONE, &mut layouts, &mut budget)?;
    let shown = |square| {
        let shown_by = |mines: &Squares| {
            if mines.contains(square) { MINE } else { mines.around(square).len() as u8 }
        };
        layouts.iter().map(shown_by).collect()
    };
    let shows = riddle.unknown.iter().map(shown).collect();
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (square, _) = Search { shows, known: HashMap::new(), budget }.best_move(&all)?;
    riddle.unknown.iter().nth(square?)
}

/// Lists every way to go on from `mines` over the squares that are still `open`.
fn list_layouts(
    riddle: &Riddle,
    open: Squares,
    mines: Squares,
    layouts: &mut Vec<Squares>,
    budget: &mut Budget,
) -> Option<()> {
    budget.spend(STEP_WORK)?;
    let can_hold =
        |need, laid: Squares, room: Squares| (laid.len()..=laid.len() + room.len()).contains(&need);
    let settled = (riddle.unknown - open).grown();
    let mut clues = riddle.clues.iter().filter(|clue| settled.contains(clue.at));
    if !can_hold(riddle.mines, mines, open)
        || !clues.all(|clue| can_hold(clue.need, mines.around(clue.at), open.around(clue.at)))
    {
        return Some(());
    }
    let beside_clue = riddle.clues.iter().find_map(|clue| open.around(clue.at).first());
    let Some(square) = beside_clue.or(open.first()) else {
        layouts.push(mines);
        return Some(());
    };
    list_layouts(riddle, open.without(square), mines, layouts, budget)?;
    list_layouts(riddle, open.without(square), mines | Squares::only(square), layouts, budget)
}

struct Search {
    /// For each square, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// For sets of layouts already played out, how many of them are won.
    known: HashMap<Vec<u16>, usize>,
    budget: Budget,
}

impl Search {
    /// The best square, if any tells `layouts` apart, and how many of them it goes on to win.
    fn best_move(&mut self, layouts: &[u16]) -> Option<(Option<usize>, usize)> {
        self.budget.spend(STEP_WORK + layouts.len() * self.shows.len())?;
        let mut moves: Vec<(usize, usize)> = (0..self.shows.len())
            .filter_map(|square| Some((square, self.survivors_if_telling(square, layouts)?)))
            .collect();
        moves.sort_by_key(|&(_, survivors)| Reverse(survivors));
        let mut best = (None, 1);
        for (square, survivors) in moves {
            if survivors <= best.1 {
                break;
            }
            let wins = self.wins_after(square, layouts, survivors - best.1)?;
            if wins > best.1 {
                best = (Some(square), wins);
            }
            // A safe square costs nothing, so no other move can do better.
            if survivors == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// In how many of `layouts` the square is safe, unless it shows the same in all of those.
    fn survivors_if_telling(&self, square: usize, layouts: &[u16]) -> Option<usize> {
        let (mut survivors, mut seen) = (0, 0u16);
        for &layout in layouts {
            let shown = self.shows[square][usize::from(layout)];
            survivors += usize::from(shown != MINE);
            seen |= 1 << shown;
        }
        ((seen & !(1 << MINE)).count_ones() > 1).then_some(survivors)
    }

    /// The layouts won after uncovering `square`; 0 once `margin` of its survivors are lost.
    fn wins_after(&mut self, square: usize, layouts: &[u16], margin: usize) -> Option<usize> {
        let mut by_number: [Vec<u16>; MINE as usize + 1] = Default::default();
        for &layout in layouts {
            by_number[usize::from(self.shows[square][usize::from(layout)])].push(layout);
        }
        let (mut won, mut lost) = (0, 0);
        for alike in &by_number[..usize::from(MINE)] {
            let wins = self.wins(alike)?;
            won += wins;
            lost += alike.len() - wins;
            if lost >= margin {
                return Some(0);
            }
        }
        Some(won)
    }

    fn wins(&mut self, layouts: &[u16]) -> Option<usize> {
        if layouts.len() <= 1 {
            return Some(layouts.len());
        }
        if let Some(&wins) = self.known.get(layouts) {
            return Some(wins);
        }
        let (_, wins) = self.best_move(layouts)?;
        self.known.insert(layouts.to_vec(), wins);
        Some(wins)
    }
}
