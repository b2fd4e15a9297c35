//! The plain rules by which people clear a field: one number, two numbers, the mine count.

use super::squares::{MAX_HEIGHT, MAX_WIDTH, Squares};
use crate::geometry::Point;

/// The argument behind a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// This number has all its mines, or needs all its covered squares.
    Single(Point),
    /// `needy` gets its mines only if it takes all of `other`'s, and all its own squares too.
    Pair { needy: Point, other: Point },
    /// No mines are left, or no safe squares.
    MineCount,
}

/// Squares that one argument settles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) safe: Squares,
    pub(crate) mines: Squares,
    pub(crate) rule: Rule,
}

/// What is known of a field so far.
#[derive(Clone)]
pub(crate) struct Logic {
    unknown: Squares,
    mines_left: usize,
    /// The squares that show a number.
    numbered: Squares,
    /// For each square, its number (0 until it shows one) less the mines proved around it.
    needs: [[i8; MAX_WIDTH as usize]; MAX_HEIGHT as usize],
    /// Where something changed since the rule for one number, and for two, was last tried.
    untried_singles: Squares,
    untried_pairs: Squares,
}

impl Logic {
    pub(crate) fn new(field: Squares, mines: usize) -> Self {
        Self {
            unknown: field,
            mines_left: mines,
            numbered: Squares::NONE,
            needs: Default::default(),
            untried_singles: Squares::NONE,
            untried_pairs: Squares::NONE,
        }
    }

    /// The squares that are neither uncovered nor proved.
    pub(crate) fn unknown(&self) -> Squares {
        self.unknown
    }

    /// Learns that `square` is safe, and its number unless it is a crater.
    pub(crate) fn uncover(&mut self, square: Point, number: Option<u8>) {
        if let Some(number) = number {
            self.numbered.insert(square);
            *self.need_mut(square) += number as i8;
        }
        self.unknown.remove(square);
        self.retry(Squares::within(1, square));
    }

    /// Finds the simplest argument that settles something, and learns from it.
    pub(crate) fn step(&mut self) -> Option<Step> {
        let step = self.single().or_else(|| self.pair()).or_else(|| self.mine_count())?;
        self.learn(step.safe, step.mines);
        Some(step)
    }

    /// How many mines are among the unknown squares.
    pub(crate) fn mines_left(&self) -> usize {
        self.mines_left
    }

    /// Each number that still touches an unknown square, with the mines that it needs there.
    pub(crate) fn needs(&self) -> impl Iterator<Item = (Point, usize)> {
        self.open_numbers().iter().map(|at| (at, self.need(at) as usize))
    }

    fn learn(&mut self, safe: Squares, mines: Squares) {
        self.unknown -= safe | mines;
        self.retry((safe | mines).grown());
        for mine in mines.iter() {
            self.mines_left -= 1;
            for square in Squares::within(1, mine).iter() {
                *self.need_mut(square) -= 1;
            }
        }
    }

    fn retry(&mut self, squares: Squares) {
        self.untried_singles |= squares;
        self.untried_pairs |= squares;
    }

    fn need(&self, square: Point) -> i32 {
        self.needs[square.y as usize][square.x as usize].into()
    }

    fn need_mut(&mut self, square: Point) -> &mut i8 {
        &mut self.needs[square.y as usize][square.x as usize]
    }

    /// The numbers that still touch an unknown square.
    fn open_numbers(&self) -> Squares {
        self.numbered & self.unknown.grown()
    }

    fn single(&mut self) -> Option<Step> {
        self.untried_singles = self.untried_singles & self.open_numbers();
        while let Some(number) = self.untried_singles.pop() {
            let (squares, rule) = (self.unknown.around(number), Rule::Single(number));
            if self.need(number) == 0 {
                return Some(Step { safe: squares, mines: Squares::NONE, rule });
            } else if self.need(number) == squares.len() as i32 {
                return Some(Step { safe: Squares::NONE, mines: squares, rule });
            }
        }
        None
    }

    fn pair(&mut self) -> Option<Step> {
        let open = self.open_numbers();
        for one in (self.untried_pairs & open).iter() {
            let partners = open.without(one) & self.unknown.around(one).grown();
            let compare = |two| self.compare(one, two).or_else(|| self.compare(two, one));
            if let Some(step) = partners.iter().find_map(compare) {
                return Some(step);
            }
            self.untried_pairs.remove(one);
        }
        None
    }

    fn compare(&self, needy: Point, other: Point) -> Option<Step> {
        let excess = usize::try_from(self.need(needy) - self.need(other)).ok()?;
        let (of_needy, of_other) = (self.unknown.around(needy), self.unknown.around(other));
        let (mines, safe) = (of_needy - of_other, of_other - of_needy);
        (mines.len() == excess && of_needy != of_other).then_some(Step {
            safe,
            mines,
            rule: Rule::Pair { needy, other },
        })
    }

    fn mine_count(&self) -> Option<Step> {
        let (safe, mines) = match (self.unknown.len(), self.mines_left) {
            (0, _) => return None,
            (_, 0) => (self.unknown, Squares::NONE),
            (squares, mines) if squares == mines => (Squares::NONE, self.unknown),
            _ => return None,
        };
        Some(Step { safe, mines, rule: Rule::MineCount })
    }
}
