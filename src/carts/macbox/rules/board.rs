//! The box: its size, the ports round its border, and sets of its squares.

use std::fmt;
use std::ops::{BitAnd, BitOr, RangeInclusive, Sub};

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Point, Rect};
use crate::rng::Rng;

pub(crate) const SIDES: RangeInclusive<i32> = 5..=12;
pub(crate) const STONE_COUNTS: RangeInclusive<usize> = 1..=10;

/// The squares across and down, without the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Size {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Size {
    pub(crate) const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub(crate) const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub(crate) const fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub(crate) const fn contains(self, cell: Point) -> bool {
        self.rect().contains(cell)
    }

    pub(crate) fn squares(self) -> Squares {
        self.rect().points().collect()
    }

    pub(crate) fn ports(self) -> impl Iterator<Item = Port> {
        Direction::ALL.into_iter().flat_map(move |side| {
            let count = match side {
                Direction::Up | Direction::Down => self.width,
                Direction::Left | Direction::Right => self.height,
            };
            (0..count as u8).map(move |index| Port { side, index })
        })
    }

    /// The port on a cell of the border. The corners have none.
    pub(crate) fn port_at(self, cell: Point) -> Option<Port> {
        self.ports().find(|port| port.cell(self) == cell)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A square of the border, where rays go in and come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Port {
    pub(crate) side: Direction,
    /// The column or row, from the top left.
    pub(crate) index: u8,
}

impl Port {
    /// The port that a ray leaves by when it steps onto the border at `cell`.
    pub(super) const fn reached(cell: Point, heading: Direction) -> Self {
        let index = match heading {
            Direction::Up | Direction::Down => cell.x,
            Direction::Left | Direction::Right => cell.y,
        };
        Self { side: heading, index: index as u8 }
    }

    pub(crate) const fn cell(self, size: Size) -> Point {
        let index = self.index as i32;
        match self.side {
            Direction::Up => Point::new(index, -1),
            Direction::Right => Point::new(size.width, index),
            Direction::Down => Point::new(index, size.height),
            Direction::Left => Point::new(-1, index),
        }
    }

    pub(crate) const fn inward(self) -> Direction {
        self.side.opposite()
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let side = match self.side {
            Direction::Up => 'T',
            Direction::Right => 'R',
            Direction::Down => 'B',
            Direction::Left => 'L',
        };
        write!(f, "{side}{}", self.index)
    }
}

/// A set of cells, a bit for each. It has room for the border of a box of up to 16x12, so that
/// a ray can look about itself without minding the edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Squares([u64; 4]);

impl Squares {
    const STRIDE: i32 = 18;

    /// The word and the bit of a cell of the box or its border.
    const fn place(cell: Point) -> (usize, u64) {
        let index = ((cell.y + 1) * Self::STRIDE + cell.x + 1) as u8;
        ((index / 64) as usize, 1 << (index % 64))
    }

    pub(crate) const fn contains(&self, cell: Point) -> bool {
        let (word, bit) = Self::place(cell);
        self.0[word] & bit != 0
    }

    pub(crate) const fn insert(&mut self, cell: Point) {
        let (word, bit) = Self::place(cell);
        self.0[word] |= bit;
    }

    pub(crate) const fn remove(&mut self, cell: Point) {
        let (word, bit) = Self::place(cell);
        self.0[word] &= !bit;
    }

    pub(crate) const fn toggle(&mut self, cell: Point) {
        let (word, bit) = Self::place(cell);
        self.0[word] ^= bit;
    }

    pub(crate) const fn with(mut self, cell: Point) -> Self {
        self.insert(cell);
        self
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Row by row.
    pub(crate) fn iter(self) -> impl Iterator<Item = Point> {
        let mut words = self.0;
        std::iter::from_fn(move || {
            let word = words.iter().position(|&word| word != 0)?;
            let index = word as i32 * 64 + words[word].trailing_zeros() as i32;
            words[word] &= words[word] - 1;
            Some(Point::new(index % Self::STRIDE - 1, index / Self::STRIDE - 1))
        })
    }

    /// `count` of these squares, chosen at random, or all if there are fewer.
    pub(crate) fn sample(self, count: usize, rng: &mut Rng) -> Self {
        let mut cells: Vec<Point> = self.iter().collect();
        (0..count.min(cells.len())).map(|_| cells.swap_remove(rng.below(cells.len()))).collect()
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl FromIterator<Point> for Squares {
    fn from_iter<I: IntoIterator<Item = Point>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Squares {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Squares {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
