//! Finds the layouts that fit the rays.
//!
//! The search starts from an empty box. If a ray comes out wrong, a stone is missing from one of
//! the squares that it examined, so each of those is tried in turn and then ruled out. No set of
//! stones is visited twice, and no layout that fits is passed over.

use std::ops::ControlFlow;

use super::super::rules::{BlackBox, Evidence, Ray, Squares};
use crate::geometry::Point;
use crate::rng::Rng;

/// The effort of visiting a set of stones, apart from one unit for each clue.
const VISIT_EFFORT: usize = 8;

/// The finding of a search for one layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Layout(Squares),
    /// Proved: there is none.
    None,
    OutOfEffort,
}

/// How one ray fares among the stones placed so far.
#[derive(Clone, Copy)]
struct Trial {
    fits: bool,
    examined: Squares,
}

pub(super) struct Search<'a> {
    evidence: &'a Evidence,
    /// Every ray from each of its ends: a wrong ray goes astray differently from each.
    clues: Vec<Ray>,
    /// One trial for each clue, at each depth of the search.
    trials: Vec<Trial>,
    /// The work that may still be done.
    pub(super) effort: usize,
    /// Of all the sets visited, the one that left the fewest clues unexplained, with that number.
    pub(super) closest: (usize, Squares),
    pub(super) rng: Rng,
}

impl<'a> Search<'a> {
    pub(super) fn new(evidence: &'a Evidence, effort: usize) -> Self {
        let clues = evidence.rays.iter().flat_map(|ray| ray.ends()).collect();
        let closest = (usize::MAX, Squares::default());
        // A fixed seed makes every hint a function of the evidence alone.
        Self { evidence, clues, trials: Vec::new(), effort, closest, rng: Rng::new(0) }
    }

    /// Shows `found` every layout that fits, has all of `stones`, and has none of `empty`.
    /// Tells whether it got to the end before the effort ran out or `found` broke off.
    pub(super) fn each(
        &mut self,
        stones: Squares,
        empty: Squares,
        found: &mut dyn FnMut(Squares) -> ControlFlow<()>,
    ) -> bool {
        let trials = (0..self.clues.len()).map(|clue| self.try_clue(clue, stones));
        self.trials = trials.collect();
        let open = self.evidence.size.squares() - stones - empty;
        self.descend(stones, open, found).is_continue()
    }

    /// A random layout that fits, has all of `stones`, and has none of `empty`.
    pub(super) fn any(&mut self, stones: Squares, empty: Squares) -> Finding {
        let mut first = None;
        let finished = self.each(stones, empty, &mut |layout| {
            first = Some(layout);
            ControlFlow::Break(())
        });
        first.map_or(if finished { Finding::None } else { Finding::OutOfEffort }, Finding::Layout)
    }

    fn try_clue(&self, clue: usize, stones: Squares) -> Trial {
        let Ray { entry, outcome } = self.clues[clue];
        let (actual, examined) = BlackBox { size: self.evidence.size, stones }.examine(entry);
        Trial { fits: actual == outcome, examined }
    }

    fn descend(
        &mut self,
        stones: Squares,
        mut open: Squares,
        found: &mut dyn FnMut(Squares) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.effort = self.effort.saturating_sub(VISIT_EFFORT + self.clues.len());
        if self.effort == 0 {
            return ControlFlow::Break(());
        }
        let first = self.trials.len() - self.clues.len();
        let misfits = self.trials[first..].iter().filter(|trial| !trial.fits).count();
        self.closest = self.closest.min((misfits, stones));
        let spare = self.evidence.stone_count - stones.len();
        if spare == 0 {
            return if misfits == 0 { found(stones) } else { ControlFlow::Continue(()) };
        }
        let remedies = self.remedies(first, open);
        for square in self.squares_to_try(&remedies, open) {
            open.remove(square);
            let unmended = remedies.iter().filter(|remedy| !remedy.contains(square));
            if needs_more_than(spare - 1, unmended.map(|&remedy| remedy & open)) {
                continue;
            }
            let stones = stones.with(square);
            for clue in 0..self.clues.len() {
                let before = self.trials[first + clue];
                let disturbed = before.examined.contains(square);
                self.trials.push(if disturbed { self.try_clue(clue, stones) } else { before });
            }
            self.descend(stones, open, found)?;
            self.trials.truncate(first + self.clues.len());
        }
        ControlFlow::Continue(())
    }

    /// For each clue that is wrong, the squares where a stone would change it; the fewest first.
    fn remedies(&self, first: usize, open: Squares) -> Vec<Squares> {
        let misfits = self.trials[first..].iter().filter(|trial| !trial.fits);
        let mut remedies: Vec<Squares> = misfits.map(|trial| trial.examined & open).collect();
        remedies.sort_by_cached_key(|remedy| remedy.len());
        remedies
    }

    /// Squares of which at least one must hold a stone, the most promising first.
    fn squares_to_try(&mut self, remedies: &[Squares], open: Squares) -> Vec<Point> {
        let mut squares: Vec<Point> = remedies.first().unwrap_or(&open).iter().collect();
        self.rng.shuffle(&mut squares);
        squares.sort_by_cached_key(|&square| {
            remedies.iter().filter(|remedy| !remedy.contains(square)).count()
        });
        squares
    }
}

/// Whether so many `stones` are surely too few: remedies that share no square need one each.
fn needs_more_than(stones: usize, remedies: impl Iterator<Item = Squares>) -> bool {
    let mut taken = Squares::default();
    let mut apart = remedies.filter(|&remedy| {
        let is_apart = (remedy & taken).is_empty();
        if is_apart {
            taken = taken | remedy;
        }
        is_apart
    });
    apart.nth(stones).is_some()
}
