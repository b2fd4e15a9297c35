//! The few rays that prove a hint, and what they say.

use super::super::rules::{BlackBox, Evidence, Outcome, Ray, Squares};
use super::search::{Finding, Search};
use super::{Advice, Move, Reason};
use crate::desk::{Clues, smallest_proof};
use crate::language::tr;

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
    match (action, rays) {
        (Move::Mark(_), &[ray]) => only_cause_of(ray).to_owned(),
        (Move::Mark(_), _) => tr!(
            "Only a stone here fits the {n} lit ray."
                | "Only a stone here fits the {n} lit rays at once.",
            n = rays.len()
        ),
        (_, &[ray]) => would_spoil(ray).to_owned(),
        _ => tr!(
            "A stone here would spoil the {n} lit ray."
                | "A stone here would spoil the {n} lit rays.",
            n = rays.len()
        ),
    }
}

fn only_cause_of(ray: Ray) -> &'static str {
    match ray.outcome {
        Outcome::Hit => tr!("Only a stone here can cause the lit hit."),
        Outcome::Reflection => tr!("Only a stone here can cause the lit reflection."),
        _ if is_straight(ray) => tr!("Only a stone here can cause the lit straight ray."),
        Outcome::Exit(_) => tr!("Only a stone here can cause the lit detour."),
    }
}

fn would_spoil(ray: Ray) -> &'static str {
    match ray.outcome {
        Outcome::Hit => tr!("A stone here would spoil the lit hit."),
        Outcome::Reflection => tr!("A stone here would spoil the lit reflection."),
        _ if is_straight(ray) => tr!("A stone here would spoil the lit straight ray."),
        Outcome::Exit(_) => tr!("A stone here would spoil the lit detour."),
    }
}

fn is_straight(Ray { entry, outcome }: Ray) -> bool {
    outcome.exit().is_some_and(|exit| (exit.side, exit.index) == (entry.inward(), entry.index))
}
