//! Sets of squares, one bit each.
//!
//! The loops over rows are bare, since iterators make the unoptimised tests several times as slow.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::rng::Rng;

pub(crate) const MAX_WIDTH: i32 = 31;
pub(crate) const MAX_HEIGHT: i32 = 17;
const ROWS: usize = MAX_HEIGHT as usize;

/// A set of squares of the largest field. Squares beyond that field are never members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Squares([u32; ROWS]);

impl Squares {
    pub(crate) const NONE: Self = Self([0; ROWS]);

    /// Every square from `first` to `last`, which are opposite corners.
    fn block(first: Point, last: Point) -> Self {
        let left_of = |x: i32| (1u32 << x.clamp(0, MAX_WIDTH)) - 1;
        let row = left_of(last.x + 1) & !left_of(first.x);
        let mut block = Self::NONE;
        for y in first.y.max(0)..=last.y.min(MAX_HEIGHT - 1) {
            block.0[y as usize] = row;
        }
        block
    }

    /// A whole field.
    pub(crate) fn field(width: i32, height: i32) -> Self {
        Self::block(Point::new(0, 0), Point::new(width - 1, height - 1))
    }

    pub(crate) fn only(square: Point) -> Self {
        Self::block(square, square)
    }

    /// `centre` and every square up to `reach` steps from it.
    pub(crate) fn within(reach: i32, centre: Point) -> Self {
        Self::block(centre.offset(-reach, -reach), centre.offset(reach, reach))
    }

    /// The members that touch `centre`.
    pub(crate) fn around(self, centre: Point) -> Self {
        (self & Self::within(1, centre)).without(centre)
    }

    /// The members, and every square that touches one.
    pub(crate) fn grown(self) -> Self {
        let (mut grown, mut y) = (Self::NONE, 0);
        while y < ROWS {
            let row = self.0[y.saturating_sub(1)] | self.0[y] | self.0[(y + 1).min(ROWS - 1)];
            grown.0[y] = (row | row << 1 | row >> 1) & (u32::MAX >> 1);
            y += 1;
        }
        grown
    }

    pub(crate) fn contains(&self, square: Point) -> bool {
        Self::bit(square).is_some_and(|(y, bit)| self.0[y] & bit != 0)
    }

    pub(crate) fn insert(&mut self, square: Point) {
        if let Some((y, bit)) = Self::bit(square) {
            self.0[y] |= bit;
        }
    }

    pub(crate) fn remove(&mut self, square: Point) {
        if let Some((y, bit)) = Self::bit(square) {
            self.0[y] &= !bit;
        }
    }

    pub(crate) fn without(mut self, square: Point) -> Self {
        self.remove(square);
        self
    }

    pub(crate) fn len(&self) -> usize {
        let (mut members, mut y) = (0, 0);
        while y < ROWS {
            members += self.0[y].count_ones() as usize;
            y += 1;
        }
        members
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub(crate) fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The first member in reading order.
    pub(crate) fn first(self) -> Option<Point> {
        self.iter().next()
    }

    /// Takes the first member out.
    pub(crate) fn pop(&mut self) -> Option<Point> {
        self.first().inspect(|&square| self.remove(square))
    }

    /// The members in reading order.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Point> + Clone {
        let mut y = 0;
        std::iter::from_fn(move || {
            y += self.0[y..].iter().position(|&row| row != 0)?;
            let x = self.0[y].trailing_zeros();
            self.0[y] &= self.0[y] - 1;
            Some(Point::new(x as i32, y as i32))
        })
    }

    /// One member at random.
    pub(crate) fn pick(self, rng: &mut Rng) -> Option<Point> {
        self.iter().nth(rng.below(self.len()))
    }

    /// `count` members at random, or all if there are fewer.
    pub(crate) fn sample(self, count: usize, rng: &mut Rng) -> Self {
        let mut members: Vec<Point> = self.iter().collect();
        rng.shuffle(&mut members);
        members.into_iter().take(count).collect()
    }

    fn bit(square: Point) -> Option<(usize, u32)> {
        ((0..MAX_WIDTH).contains(&square.x) && (0..MAX_HEIGHT).contains(&square.y))
            .then(|| (square.y as usize, 1 << square.x))
    }

    fn combined(mut self, other: Self, rows: impl Fn(u32, u32) -> u32) -> Self {
        let mut y = 0;
        while y < ROWS {
            self.0[y] = rows(self.0[y], other.0[y]);
            y += 1;
        }
        self
    }
}

impl FromIterator<Point> for Squares {
    fn from_iter<I: IntoIterator<Item = Point>>(members: I) -> Self {
        let mut squares = Self::NONE;
        members.into_iter().for_each(|square| squares.insert(square));
        squares
    }
}

impl BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr for Squares {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl Sub for Squares {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Squares {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
