//! Exact odds, by counting every layout that fits the numbers.
//!
//! Squares that touch the same numbers form a group. The groups get their mines one after another,
//! and all that matters of the choices so far is what the half-served numbers still need. So the
//! layouts are the paths through a narrow layered graph, counted once forward and once backward.

use std::collections::BTreeMap;

use crate::carts::macmines::rules::{Logic, Squares};
use crate::geometry::Point;

/// A number, and how many mines it still needs among the unknown squares.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clue {
    pub(super) at: Point,
    pub(super) need: usize,
}

/// The part of a field that is still in doubt.
#[derive(Clone, Debug)]
pub(super) struct Riddle {
    pub(super) unknown: Squares,
    pub(super) mines: usize,
    pub(super) clues: Vec<Clue>,
}

/// An allowance of work, which keeps a hint quick and yet the same on every machine.
pub(super) struct Budget(pub(super) usize);

impl Budget {
    /// `None` once the allowance is used up.
    pub(super) fn spend(&mut self, work: usize) -> Option<()> {
        let left = self.0.checked_sub(work);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }
}

/// Squares that share their chance of a mine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chance {
    pub(super) squares: Squares,
    /// The layouts with a mine on any one of them, and those without.
    mined: f64,
    clear: f64,
}

impl Chance {
    pub(super) fn risk(&self) -> f64 {
        self.mined / (self.mined + self.clear)
    }
}

pub(super) struct Odds {
    /// How many layouts fit. The largest field has fewer than 10^158.
    pub(super) layouts: f64,
    /// Every unknown square's chance; empty if no layout fits.
    pub(super) chances: Vec<Chance>,
}

impl Odds {
    pub(super) fn proved_safe(&self) -> Squares {
        self.squares_where(|chance| chance.mined == 0.0)
    }

    pub(super) fn proved_mines(&self) -> Squares {
        self.squares_where(|chance| chance.clear == 0.0)
    }

    pub(super) fn risk(&self, square: Point) -> f64 {
        self.chances.iter().find(|chance| chance.squares.contains(square)).map_or(0.0, Chance::risk)
    }

    pub(super) fn least_risk(&self) -> f64 {
        self.chances.iter().map(Chance::risk).fold(1.0, f64::min)
    }

    pub(super) fn squares_where(&self, wanted: impl Fn(&Chance) -> bool) -> Squares {
        let chances = self.chances.iter().filter(|chance| wanted(chance));
        chances.fold(Squares::NONE, |all, chance| all | chance.squares)
    }
}

/// For each clue, the mines given to it so far; back to 0 once it is served in full.
type Served = Vec<u8>;

/// One way to fill a group, from a state before it to a state after it.
struct Edge {
    from: usize,
    to: usize,
    mines: usize,
}

struct Layer {
    group: Squares,
    edges: Vec<Edge>,
    states_after: usize,
}

/// For each state of a layer, a weight for each number of mines laid before it.
type Weights = Vec<Vec<f64>>;

/// What an edge costs beyond its sums, in the budget's units.
const EDGE_WORK: usize = 100;

impl Riddle {
    pub(super) fn left_by(logic: &Logic) -> Self {
        let clues = logic.needs().map(|(at, need)| Clue { at, need }).collect();
        Self { unknown: logic.unknown(), mines: logic.mines_left(), clues }
    }

    /// `None` if the budget runs out.
    pub(super) fn odds(&self, budget: &mut Budget) -> Option<Odds> {
        let (layers, inland) = (self.layers(budget)?, self.inland());
        let totals = self.most_mines_beside_clues() + 1;

        let mut none_laid = vec![0.0; totals];
        none_laid[0] = 1.0;
        let mut before: Vec<Weights> = vec![vec![none_laid]];
        for (index, layer) in layers.iter().enumerate() {
            before.push(layer.forward(&before[index], totals));
        }
        let Some(ways) = before.pop().and_then(|mut ends| ends.pop()) else {
            return Some(Odds { layouts: 0.0, chances: Vec::new() });
        };

        let inland_ways = binomials(inland.len());
        let rest = |laid: usize| inland_ways.get(self.mines - laid).copied().unwrap_or(0.0);
        let by_inland_mines = (0..totals).map(|laid| (self.mines - laid, ways[laid] * rest(laid)));
        let layouts = by_inland_mines.clone().map(|(_, layouts)| layouts).sum();
        let mut chances = vec![chance(inland, by_inland_mines)];
        let mut after = vec![(0..totals).map(rest).collect()];
        for (layer, before) in layers.iter().zip(&before).rev() {
            let (chance, weights) = layer.backward(before, &after, totals);
            chances.push(chance);
            after = weights;
        }
        chances.retain(|chance| layouts > 0.0 && !chance.squares.is_empty());
        Some(Odds { layouts, chances })
    }

    /// The squares that the clues stand on.
    pub(super) fn numbers(&self) -> Squares {
        self.clues.iter().map(|clue| clue.at).collect()
    }

    /// The unknown squares that touch no number.
    pub(super) fn inland(&self) -> Squares {
        self.unknown - self.numbers().grown()
    }

    /// Whether some number needs more mines than it has squares.
    pub(super) fn is_plainly_impossible(&self) -> bool {
        self.clues.iter().any(|clue| clue.need > self.unknown.around(clue.at).len())
    }

    fn most_mines_beside_clues(&self) -> usize {
        self.mines.min(self.clues.iter().map(|clue| clue.need).sum())
    }

    /// The groups, in an order that leaves few numbers half served at a time.
    fn groups(&self) -> Vec<Squares> {
        let numbers = self.numbers();
        let (mut left, mut begun) = (self.unknown & numbers.grown(), Squares::NONE);
        let mut groups = Vec::new();
        loop {
            let open = numbers & left.grown();
            let nearly_served = (open & begun).iter().min_by_key(|&at| left.around(at).len());
            let Some(number) = nearly_served.or(open.first()) else { return groups };
            while let Some(square) = left.around(number).first() {
                let touched = numbers.around(square);
                let alike = |&other: &Point| numbers.around(other) == touched;
                let group = left.around(number).iter().filter(alike).collect();
                groups.push(group);
                left -= group;
                begun |= touched;
            }
        }
    }

    fn layers(&self, budget: &mut Budget) -> Option<Vec<Layer>> {
        let edge_work = EDGE_WORK + self.most_mines_beside_clues();
        let mut states = BTreeMap::from([(vec![0; self.clues.len()], 0)]);
        let mut left = self.unknown;
        let mut layers = Vec::new();
        for group in self.groups() {
            left -= group;
            budget.spend(states.len() * (group.len() + 1) * edge_work)?;
            let edges;
            (edges, states) = self.fill(group, left, &states);
            layers.push(Layer { group, edges, states_after: states.len() });
        }
        Some(layers)
    }

    /// Every way to fill `group` from each of `states` that the squares `left` can still complete.
    fn fill(
        &self,
        group: Squares,
        left: Squares,
        states: &BTreeMap<Served, usize>,
    ) -> (Vec<Edge>, BTreeMap<Served, usize>) {
        let reach = group.grown();
        let touched = self.clues.iter().enumerate().filter(|(_, clue)| reach.contains(clue.at));
        let touched: Vec<_> =
            touched.map(|(index, clue)| (index, clue.need, left.around(clue.at).len())).collect();
        let (mut edges, mut next) = (Vec::new(), BTreeMap::new());
        for (served, &from) in states {
            let fits = |&mines: &usize| {
                touched.iter().all(|&(clue, need, room)| {
                    (need.saturating_sub(room)..=need)
                        .contains(&(usize::from(served[clue]) + mines))
                })
            };
            for mines in (0..=group.len()).filter(fits) {
                let mut served = served.clone();
                for &(clue, _, room) in &touched {
                    served[clue] = if room == 0 { 0 } else { served[clue] + mines as u8 };
                }
                let fresh = next.len();
                edges.push(Edge { from, to: *next.entry(served).or_insert(fresh), mines });
            }
        }
        (edges, next)
    }
}

impl Layer {
    /// From the ways to reach each state before this layer, those to reach each state after it.
    fn forward(&self, before: &Weights, totals: usize) -> Weights {
        let ways = binomials(self.group.len());
        let mut after = vec![vec![0.0; totals]; self.states_after];
        for &Edge { from, to, mines } in &self.edges {
            for (sum, weight) in after[to].iter_mut().skip(mines).zip(&before[from]) {
                *sum += weight * ways[mines];
            }
        }
        after
    }

    /// From the ways to finish after this layer, its chance and the ways to finish from before it.
    fn backward(&self, before: &Weights, after: &Weights, totals: usize) -> (Chance, Weights) {
        let ways = binomials(self.group.len());
        let mut finishes = vec![vec![0.0; totals]; before.len()];
        let mut layouts = vec![0.0; ways.len()];
        for &Edge { from, to, mines } in &self.edges {
            for (laid, finish) in after[to].iter().skip(mines).enumerate() {
                finishes[from][laid] += finish * ways[mines];
                layouts[mines] += finish * ways[mines] * before[from][laid];
            }
        }
        (chance(self.group, layouts.into_iter().enumerate()), finishes)
    }
}

/// The chance of `squares`, given how many layouts put each number of mines on them.
fn chance(squares: Squares, layouts: impl Iterator<Item = (usize, f64)>) -> Chance {
    let size = squares.len() as f64;
    let mut chance = Chance { squares, mined: 0.0, clear: 0.0 };
    for (mines, layouts) in layouts {
        chance.mined += layouts * mines as f64 / size;
        chance.clear += layouts * (size - mines as f64) / size;
    }
    chance
}

/// The ways to choose 0, 1, ... `n` things of `n`.
fn binomials(n: usize) -> Vec<f64> {
    let mut ways = vec![1.0];
    for k in 0..n {
        ways.push(ways[k] * (n - k) as f64 / (k + 1) as f64);
    }
    ways
}
