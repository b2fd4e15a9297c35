//! What the rays leave possible: every layout that fits, or a sample of them.

use std::ops::ControlFlow;

use super::super::rules::{BlackBox, Evidence, Outcome, Port, Squares};
use super::search::{Finding, Search};
use crate::geometry::Point;
use crate::information::total_information;

// A unit of effort is about one ray checked against one set of stones.
const CENSUS_EFFORT: usize = 350_000;
const SAMPLING_EFFORT: usize = 250_000;
const DRAW_EFFORT: usize = 25_000;
const PROOF_EFFORT: usize = 60_000;
/// More layouts than this are sampled instead.
const CENSUS_LAYOUTS: usize = 1_500;
const DRAWS: usize = 200;
const SAMPLES_PER_DRAW: usize = 4;
const STIRS_PER_SAMPLE: usize = 16;

pub(super) struct Survey<'a> {
    evidence: &'a Evidence,
    /// Layouts that fit every ray. Empty if the effort ran out before one was found.
    pub(super) layouts: Vec<Squares>,
    /// Whether `layouts` is all that there are.
    pub(super) is_complete: bool,
    /// The stones that explained the most rays.
    pub(super) closest: Squares,
}

impl<'a> Survey<'a> {
    /// The marks play no part in it.
    pub(super) fn of(evidence: &'a Evidence) -> Self {
        // With no port left to try, the census of a classic box is never cut short, which is why
        // the coach always finishes one. Its size bounds the work, and so many rays leave little.
        let is_classic = evidence.size.area() <= 64 && evidence.stone_count <= 5;
        let must_finish = is_classic && evidence.unused_ports().next().is_none();
        let mut search =
            Search::new(evidence, if must_finish { usize::MAX } else { CENSUS_EFFORT });
        let mut layouts = Vec::new();
        let is_complete = search.each(Squares::default(), Squares::default(), &mut |layout| {
            layouts.push(layout);
            let is_full = layouts.len() > CENSUS_LAYOUTS;
            if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if !is_complete {
            // The start of a census is all from one corner of the possibilities.
            layouts = layouts.iter().copied().step_by(layouts.len() / 16 + 1).collect();
            layouts.extend(sample(evidence, &mut search));
        }
        Self { evidence, layouts, is_complete, closest: search.closest.1 }
    }

    /// How many of the layouts have a stone on `square`.
    pub(super) fn votes(&self, square: Point) -> usize {
        self.layouts.iter().filter(|layout| layout.contains(square)).count()
    }

    /// One of `squares` that has a stone in every layout that fits.
    pub(super) fn proved_stone(&self, squares: Squares) -> Option<Point> {
        let always = self.layouts.iter().fold(squares, |always, &layout| always & layout);
        self.prove(always, |search, square| search.any(Squares::default(), square))
    }

    /// One of `squares` that has a stone in no layout that fits.
    pub(super) fn proved_empty(&self, squares: Squares) -> Option<Point> {
        let never = self.layouts.iter().fold(squares, |never, &layout| never - layout);
        self.prove(never, |search, square| search.any(square, Squares::default()))
    }

    /// The first of `squares` for which there is no counter-example.
    fn prove(
        &self,
        squares: Squares,
        counter_example: impl Fn(&mut Search, Squares) -> Finding,
    ) -> Option<Point> {
        // With no layout in hand the coach is guessing, and a proof could undo its guess for ever.
        self.layouts.first()?;
        let mut search = Search::new(self.evidence, PROOF_EFFORT);
        squares.iter().find(|&square| {
            self.is_complete
                || counter_example(&mut search, Squares::default().with(square)) == Finding::None
        })
    }

    /// The unused port whose outcome tells the most, and how many outcomes it may have.
    pub(super) fn most_telling_shot(&self) -> Option<(Port, usize)> {
        let splits = self.evidence.unused_ports().map(|port| (port, self.split(port)));
        let (port, tallies) = splits.max_by_key(|(_, tallies)| total_information(tallies))?;
        Some((port, tallies.len()))
    }

    /// How many of the layouts give each outcome at `port`.
    pub(super) fn split(&self, port: Port) -> Vec<u32> {
        let mut groups: Vec<(Outcome, u32)> = Vec::new();
        for &stones in &self.layouts {
            let outcome = BlackBox { size: self.evidence.size, stones }.shoot(port);
            match groups.iter_mut().find(|(known, _)| *known == outcome) {
                Some((_, count)) => *count += 1,
                None => groups.push((outcome, 1)),
            }
        }
        groups.into_iter().map(|(_, tally)| tally).collect()
    }
}

/// Draws layouts by short random searches, and stirs each to reach its neighbours.
fn sample(evidence: &Evidence, search: &mut Search) -> Vec<Squares> {
    let squares: Vec<Point> = evidence.size.squares().iter().collect();
    let mut samples = Vec::new();
    let mut effort = SAMPLING_EFFORT;
    for _ in 0..DRAWS {
        let allowance = effort.min(DRAW_EFFORT);
        search.effort = allowance;
        let finding = search.any(Squares::default(), Squares::default());
        effort -= allowance - search.effort;
        let Finding::Layout(mut layout) = finding else { continue };
        for _ in 0..SAMPLES_PER_DRAW {
            for _ in 0..STIRS_PER_SAMPLE {
                let mut moved = layout - layout.sample(1, &mut search.rng);
                moved.insert(squares[search.rng.below(squares.len())]);
                if moved.len() == layout.len() && evidence.misfits(moved).next().is_none() {
                    layout = moved;
                }
            }
            samples.push(layout);
        }
    }
    samples
}
