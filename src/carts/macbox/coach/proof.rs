//! The few rays that prove a hint, and what they say.

use super::super::rules::{BlackBox, Evidence, Outcome, Ray, Squares};
use super::search::{Finding, Search};
use super::{Advice, Move, Reason};
use crate::desk::{Clues, smallest_proof};
use crate::plain_text::{counted, listed};

/// More rays than this are no help to a person.
const MOST_RAYS: usize = 4;
const MOST_TRIES: usize = 60;
const EFFORT_PER_TRY: usize = 150_000;

/// The fewest rays that, with the number of stones, prove the advice to mark or unmark.
pub(in crate::carts::macbox) fn proof(evidence: &Evidence, advice: Advice) -> Option<Vec<Ray>> {
    let none = Squares::default();
    let (stones, empty) = match (advice.action, advice.reason) {
        (Move::Mark(square), Reason::Proved) => (none, none.with(square)),
        (Move::Unmark(square), Reason::Proved) => (none.with(square), none),
        _ => return None,
    };
    let numbered = || (0..).zip(evidence.rays.iter().copied());
    let doubt = |chosen: Clues| {
        let rays = numbered().filter(|(index, _)| chosen >> index & 1 == 1).map(|(_, ray)| ray);
        let part = Evidence { rays: rays.collect(), ..*evidence };
        match Search::new(&part, EFFORT_PER_TRY).any(stones, empty) {
            Finding::None => None,
            Finding::OutOfEffort => Some(!chosen),
            Finding::Layout(stones) => {
                let rival = BlackBox { size: evidence.size, stones };
                let wrong = numbered().filter(|(_, ray)| rival.shoot(ray.entry) != ray.outcome);
                Some(wrong.map(|(index, _)| 1 << index).sum())
            }
        }
    };
    let rays = smallest_proof(evidence.rays.len(), (MOST_RAYS, MOST_TRIES), doubt)?;
    Some(rays.into_iter().map(|index| evidence.rays[index]).collect())
}

pub(in crate::carts::macbox) fn sentence(action: Move, rays: &[Ray]) -> String {
    let kinds = ["hit", "reflection", "detour", "straight ray"].map(|kind| {
        match rays.iter().filter(|&&ray| kind_of(ray) == kind).count() {
            0 => None,
            1 => Some(kind.to_owned()),
            count => Some(counted(count, kind)),
        }
    });
    let lit = listed(&Vec::from_iter(kinds.into_iter().flatten()));
    match (action, rays.len()) {
        (Move::Mark(_), 1) => format!("Only a stone here can cause the lit {lit}."),
        (Move::Mark(_), _) => format!("Only a stone here fits the lit {lit} at once."),
        _ => format!("A stone here would spoil the lit {lit}."),
    }
}

fn kind_of(Ray { entry, outcome }: Ray) -> &'static str {
    match outcome {
        Outcome::Hit => "hit",
        Outcome::Reflection => "reflection",
        Outcome::Exit(exit) if (exit.side, exit.index) == (entry.inward(), entry.index) => {
            "straight ray"
        }
        Outcome::Exit(_) => "detour",
    }
}
