//! The coach: advice drawn from the rays and the marks alone, and par.

#[cfg(feature = "bench")]
pub(super) mod bench;
mod hindsight;
pub(super) mod proof;
mod search;
mod survey;
#[cfg(test)]
mod tests;

use super::rules::{BlackBox, Evidence, Game, Port, Ray, Squares, Status};
use crate::geometry::Point;
use crate::language::tr;
pub(super) use hindsight::{judge_shot, judge_solving};
use survey::Survey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Move {
    Shoot(Port),
    Mark(Point),
    Unmark(Point),
    Solve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// With stones where the marks are, `ray` would have gone otherwise. If `proved`, the mark
    /// named is to blame; if not, it is the likeliest to be.
    Contradicts { ray: Ray, proved: bool },
    /// It holds in every layout that fits the rays.
    Proved,
    /// No shot splits the layouts better. Their number is known if all were counted.
    Telling { layouts: Option<usize>, outcomes: usize },
    /// No ray can tell the layouts that are left apart, so any of them earns full credit.
    Twin,
    /// The search ran out of effort.
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(super) action: Move,
    pub(super) reason: Reason,
}

impl Advice {
    pub(super) const fn is_certain(self) -> bool {
        matches!(self.reason, Reason::Proved | Reason::Contradicts { proved: true, .. })
    }

    pub(super) fn sentence(self) -> String {
        let fixed = match (self.action, self.reason) {
            (_, Reason::Contradicts { proved: true, .. }) => {
                tr!("Your marks would send the lit ray astray: no stone can be here.")
            }
            (_, Reason::Contradicts { proved: false, .. }) => {
                tr!("Your marks would send the lit ray astray: this one is the most doubtful.")
            }
            (_, Reason::Telling { layouts: Some(layouts), outcomes }) => {
                return tr!(
                    "Shoot here: it splits the {n} layout left {ways} ways."
                        | "Shoot here: it splits the {n} layouts left {ways} ways.",
                    n = layouts,
                    ways = outcomes,
                );
            }
            (_, Reason::Telling { layouts: None, .. }) => {
                tr!("Shoot here: many layouts still fit, and this ray looks the most telling.")
            }
            (Move::Shoot(_), _) => {
                tr!("Shoot here: I can prove nothing yet, and any ray may help.")
            }
            (Move::Mark(_), Reason::Proved) => {
                tr!("Every layout that fits the rays has a stone here.")
            }
            (Move::Mark(_), Reason::Twin) => {
                tr!("Mark here: no ray tells the layouts left apart, so any earns full credit.")
            }
            (Move::Mark(_), _) => tr!("A guess: the best layout that I found has a stone here."),
            (Move::Unmark(_), Reason::Proved) => {
                tr!("No layout that fits the rays has a stone here.")
            }
            (Move::Unmark(_), Reason::Twin) => {
                tr!("Unmark this: it does not fit the rays together with your other marks.")
            }
            (Move::Unmark(_), _) => tr!("A guess: the best layout that I found has no stone here."),
            (Move::Solve, Reason::Guess) => tr!("I can find nothing better: click the light bulb."),
            (Move::Solve, _) => tr!("No ray could prove your marks wrong: click the light bulb."),
        };
        fixed.to_owned()
    }
}

impl Evidence {
    fn unused_ports(&self) -> impl Iterator<Item = Port> {
        self.size.ports().filter(|&port| !self.rays.iter().any(|ray| ray.uses(port)))
    }

    /// The rays that would have gone otherwise among `stones`.
    fn misfits(&self, stones: Squares) -> impl Iterator<Item = Ray> {
        let supposed = BlackBox { size: self.size, stones };
        self.rays.iter().copied().filter(move |ray| supposed.shoot(ray.entry) != ray.outcome)
    }

    /// A ray that the marks get wrong, from an end where the one on `mark` has a part in that.
    fn misfit_at(&self, mark: Point) -> Option<Ray> {
        let supposed = BlackBox { size: self.size, stones: self.marks };
        let mut ends = self.misfits(self.marks).flat_map(Ray::ends);
        ends.find(|end| supposed.examine(end.entry).1.contains(mark))
    }
}

pub(super) fn advise(evidence: &Evidence) -> Advice {
    advise_from(evidence, &Survey::of(evidence))
}

fn advise_from(evidence: &Evidence, survey: &Survey) -> Advice {
    let unmarked = evidence.size.squares() - evidence.marks;
    let proved = |stone| Advice { action: Move::Mark(stone), reason: Reason::Proved };
    faulty_mark(evidence, survey)
        .or_else(|| survey.proved_stone(unmarked).map(proved))
        .or_else(|| next_shot(survey))
        .unwrap_or_else(|| finish(evidence, survey))
}

fn faulty_mark(evidence: &Evidence, survey: &Survey) -> Option<Advice> {
    if let Some(mark) = survey.proved_empty(evidence.marks) {
        let contradicts = |ray| Reason::Contradicts { ray, proved: true };
        let reason = evidence.misfit_at(mark).map_or(Reason::Proved, contradicts);
        return Some(Advice { action: Move::Unmark(mark), reason });
    }
    // Until all the marks are down, a wrong ray may only be waiting for the next one.
    if evidence.marks.len() < evidence.stone_count {
        return None;
    }
    let any_misfit = evidence.misfits(evidence.marks).next()?;
    let strays = evidence.marks - nearest(&survey.layouts, evidence.marks)?;
    let mark = strays.iter().min_by_key(|&mark| survey.votes(mark))?;
    let ray = evidence.misfit_at(mark).unwrap_or(any_misfit);
    Some(Advice { action: Move::Unmark(mark), reason: Reason::Contradicts { ray, proved: false } })
}

fn next_shot(survey: &Survey) -> Option<Advice> {
    let (port, outcomes) = survey.most_telling_shot()?;
    let layouts = survey.is_complete.then_some(survey.layouts.len());
    let reason = match outcomes {
        2.. => Reason::Telling { layouts, outcomes },
        _ if survey.is_complete => return None,
        _ => Reason::Guess,
    };
    Some(Advice { action: Move::Shoot(port), reason })
}

/// With nothing left to learn, brings the marks to the nearest layout that fits.
fn finish(evidence: &Evidence, survey: &Survey) -> Advice {
    let marks = evidence.marks;
    let fits = marks.len() == evidence.stone_count && evidence.misfits(marks).next().is_none();
    if fits {
        return Advice { action: Move::Solve, reason: Reason::Proved };
    }
    let (target, reason) = match nearest(&survey.layouts, marks) {
        Some(layout) => (layout, Reason::Twin),
        None => (survey.closest, Reason::Guess),
    };
    let unmark = (marks - target).iter().map(Move::Unmark);
    let action = unmark.chain((target - marks).iter().map(Move::Mark)).next();
    Advice { action: action.unwrap_or(Move::Solve), reason }
}

fn nearest(layouts: &[Squares], marks: Squares) -> Option<Squares> {
    layouts.iter().copied().min_by_key(|&layout| (marks - layout).len())
}

fn play(game: &mut Game, action: Move) {
    match action {
        Move::Shoot(port) => _ = game.shoot(port),
        Move::Mark(square) | Move::Unmark(square) => _ = game.toggle(square),
        Move::Solve => game.solve(),
    }
}

/// The shots that the coach takes on `hidden`, or `None` if it falls short of full credit.
pub(super) fn par(hidden: BlackBox) -> Option<usize> {
    let mut game = Game::new(hidden);
    while game.status() == Status::Playing {
        // Marks change no survey, so one serves until the next shot.
        let before = game.evidence();
        let survey = Survey::of(&before);
        while game.status() == Status::Playing && game.shots() == before.rays.len() {
            let advice =
                next_shot(&survey).unwrap_or_else(|| advise_from(&game.evidence(), &survey));
            play(&mut game, advice.action);
        }
    }
    game.verdict().filter(|verdict| verdict.is_perfect()).map(|_| game.shots())
}
