//! The coach: a certain move with its proof, or else the best guess with its odds.

mod endgame;
mod guess;
mod hindsight;
mod odds;
#[cfg(test)]
mod tests;
mod wording;

use std::cmp::Reverse;

pub(super) use self::hindsight::judge;
use self::odds::{Budget, Odds, Riddle};
use super::rules::{Face, Game, Logic, Rule, Squares, Step};
use crate::geometry::Point;

/// The work allowed for counting layouts in one hint.
const WORK: usize = 20_000_000;

/// All that the player can see, and nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    field: Squares,
    mines: usize,
    next_move_is_safe: bool,
    marked: Squares,
    /// Each uncovered square, with its number unless it is a crater.
    uncovered: Vec<(Point, Option<u8>)>,
}

impl Sight {
    /// What shows of a game that is not over.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let field = game.setup().squares();
        let shown = |square| match game.face(square) {
            Face::Number(number) => (square, Some(number)),
            _ => (square, None),
        };
        (!game.is_over()).then(|| Self {
            field,
            mines: game.setup().mines(),
            next_move_is_safe: game.is_undealt(),
            marked: game.marked(),
            uncovered: (field - game.covered()).iter().map(shown).collect(),
        })
    }

    fn logic(&self) -> Logic {
        let mut logic = Logic::new(self.field, self.mines);
        for &(square, number) in &self.uncovered {
            logic.uncover(square, number);
        }
        logic
    }

    fn number(&self, square: Point) -> u8 {
        self.uncovered.iter().find(|(at, _)| *at == square).and_then(|shown| shown.1).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Action {
    Uncover,
    Mark,
    Unmark,
}

impl Action {
    /// The move that follows this advice.
    #[cfg(any(test, feature = "bench"))]
    pub(super) fn to_move(self) -> super::rules::Move {
        use super::rules::Move;
        match self {
            Self::Uncover => Move::Uncover { spare_marks: true },
            Self::Mark | Self::Unmark => Move::Mark,
        }
    }
}

/// Why the coach advises what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reason {
    FirstMove,
    Rule(Rule),
    /// Every layout that fits the proof's numbers and the mine count agrees.
    EveryLayout,
    /// A guess with its exact chance of a mine, and that of the safest square.
    Guess {
        risk: f64,
        least_risk: f64,
    },
    /// A guess on a field with too many layouts to count.
    RoughGuess,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(super) square: Point,
    pub(super) action: Action,
    /// The numbers that prove it, and the mines beside them that were proved before.
    pub(super) proof: Squares,
    reason: Reason,
}

impl Advice {
    pub(super) fn is_certain(&self) -> bool {
        !matches!(self.reason, Reason::Guess { .. } | Reason::RoughGuess)
    }

    /// Advice to uncover `square`, or first to take its mark off.
    fn to_open(sight: &Sight, square: Point, proof: Squares, reason: Reason) -> Self {
        let action = if sight.marked.contains(square) { Action::Unmark } else { Action::Uncover };
        Self { square, action, proof, reason }
    }

    /// The first thing that the player has yet to do about a step.
    fn from_step(sight: &Sight, step: &Step, proved_mines: Squares) -> Option<Self> {
        let numbers = match step.rule {
            Rule::Single(number) => Squares::only(number),
            Rule::Pair { needy, other } => Squares::only(needy) | Squares::only(other),
            Rule::MineCount => Squares::NONE,
        };
        let proof = with_mines_beside(numbers, proved_mines);
        Self::from_facts(sight, step.safe, step.mines, proof, Reason::Rule(step.rule))
    }

    fn from_facts(
        sight: &Sight,
        safe: Squares,
        mines: Squares,
        proof: Squares,
        reason: Reason,
    ) -> Option<Self> {
        match (safe & sight.marked).first().or(safe.first()) {
            Some(square) => Some(Self::to_open(sight, square, proof, reason)),
            None => (mines - sight.marked).first().map(|square| Self {
                square,
                action: Action::Mark,
                proof,
                reason,
            }),
        }
    }
}

/// What to do next. A mark that is provably wrong comes first, then the simplest certain move.
pub(super) fn advise(sight: &Sight) -> Option<Advice> {
    if sight.next_move_is_safe {
        // A corner is the likeliest to open an area.
        let corner = sight.field.first()?;
        return Some(Advice::to_open(sight, corner, Squares::NONE, Reason::FirstMove));
    }
    let mut logic = sight.logic();
    let (mut simplest, mut proved_mines) = (None, Squares::NONE);
    while let Some(step) = logic.step() {
        match Advice::from_step(sight, &step, proved_mines) {
            Some(advice) if advice.action == Action::Unmark => return Some(advice),
            advice => simplest = simplest.or(advice),
        }
        proved_mines |= step.mines;
    }
    if simplest.is_some() && (sight.marked & logic.unknown()).is_empty() {
        return simplest;
    }

    let (riddle, mut budget) = (Riddle::left_by(&logic), Budget(WORK));
    let Some(odds) = riddle.odds(&mut budget) else {
        return simplest.or_else(|| rough_guess(sight, &riddle));
    };
    let (safe, mines) = (odds.proved_safe(), odds.proved_mines());
    match Advice::from_facts(sight, safe, mines, Squares::NONE, Reason::EveryLayout) {
        Some(advice) if advice.action == Action::Unmark || simplest.is_none() => {
            let numbers = short_proof(riddle, advice.square, &mut budget);
            Some(Advice { proof: with_mines_beside(numbers, proved_mines), ..advice })
        }
        _ => simplest.or_else(|| best_guess(sight, &riddle, &odds, &mut budget)),
    }
}

fn with_mines_beside(numbers: Squares, mines: Squares) -> Squares {
    numbers | (numbers.grown() & mines)
}

/// Drops each number, the farthest first, that the verdict on `square` can do without.
fn short_proof(mut riddle: Riddle, square: Point, budget: &mut Budget) -> Squares {
    let distance = |at: Point| (at.x - square.x).pow(2) + (at.y - square.y).pow(2);
    riddle.clues.sort_by_key(|clue| Reverse(distance(clue.at)));
    for number in riddle.clues.clone() {
        let mut fewer = riddle.clone();
        fewer.clues.retain(|clue| clue.at != number.at);
        let Some(odds) = fewer.odds(budget) else { break };
        if (odds.proved_safe() | odds.proved_mines()).contains(square) {
            riddle = fewer;
        }
    }
    riddle.numbers()
}

fn best_guess(sight: &Sight, riddle: &Riddle, odds: &Odds, budget: &mut Budget) -> Option<Advice> {
    let square = guess::best(riddle, odds, budget)?;
    let reason = Reason::Guess { risk: odds.risk(square), least_risk: odds.least_risk() };
    Some(Advice::to_open(sight, square, Squares::NONE, reason))
}

/// Judges each square by the neediest number beside it alone.
fn rough_guess(sight: &Sight, riddle: &Riddle) -> Option<Advice> {
    let density = |mines: usize, squares: Squares| mines as f64 / squares.len() as f64;
    let risk = |square: Point| {
        let beside = Squares::within(1, square);
        let clues = riddle.clues.iter().filter(|clue| beside.contains(clue.at));
        let risks = clues.map(|clue| density(clue.need, riddle.unknown.around(clue.at)));
        risks.reduce(f64::max).unwrap_or(density(riddle.mines, riddle.unknown))
    };
    let risks = riddle.unknown.iter().map(|square| (square, risk(square)));
    let (square, _) = risks.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Advice::to_open(sight, square, Squares::NONE, Reason::RoughGuess))
}
