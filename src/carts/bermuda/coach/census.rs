//! Counts every layout that fits the numbers, and keeps an even sample of them.
//!
//! Ships are placed in field order, each only where every number can still come right. The last
//! ship's places are a set, taken whole, so the work is at most one step for each of the
//! 955,860 ways to place the first three.

use super::Survey;
use super::set::FieldSet;
use crate::carts::bermuda::rules::SHIPS;
use crate::carts::bermuda::sea::{HEADINGS, heading_between};
use crate::geometry::Point;

/// The sample holds every layout if they are fewer than this, and otherwise half as many or more.
const SAMPLE_LIMIT: usize = 8192;

/// The field numbers of the four ships.
pub(super) type Layout = [usize; SHIPS];

/// The heading from `origin` to `ship` as one bit of eight, or no bit if they are not in line.
pub(super) fn heading_bit(origin: Point, ship: Point) -> u8 {
    heading_between(origin, ship).map_or(0, |heading| 1 << heading)
}

pub(super) struct Census {
    /// How many layouts fit.
    pub(super) layouts: usize,
    /// Where some of them have a lost ship.
    pub(super) possible: FieldSet,
    /// Where all of them have one.
    pub(super) certain: FieldSet,
    pub(super) sample: Vec<Layout>,
    /// One layout in this many is in the sample.
    stride: usize,
}

impl Census {
    pub(super) fn of(survey: &Survey) -> Self {
        let clues = survey.clues();
        let open = survey.open();
        let mut census = Self {
            layouts: 0,
            possible: FieldSet::default(),
            certain: open,
            sample: Vec::new(),
            stride: 1,
        };
        let mut layout = [0; SHIPS];
        let placed = survey.found.len();
        layout[..placed].copy_from_slice(&survey.found);
        if placed < SHIPS {
            census.place(&clues, &mut layout, placed, open);
        }
        census.possible = census.possible & open;
        census.certain = census.certain & census.possible;
        census
    }

    /// Tries the next ship on the `free` fields, with `placed` ships of `layout` fixed.
    fn place(&mut self, clues: &[Clue], layout: &mut Layout, placed: usize, mut free: FieldSet) {
        for clue in clues {
            free = free & clue.room(&layout[..placed]);
            if free.is_empty() {
                return;
            }
        }
        if placed == SHIPS - 1 {
            return self.record(*layout, free);
        }
        // Each field leaves the set as it is tried, so that no layout is met twice.
        while let Some(field) = free.next() {
            layout[placed] = field;
            self.place(clues, layout, placed + 1, free);
        }
    }

    /// Takes in the layouts that have the first three ships of `layout` and the last on `places`.
    fn record(&mut self, layout: Layout, mut places: FieldSet) {
        let [first, second, third, _] = layout;
        let fixed = FieldSet::default().with(first).with(second).with(third);
        let size = places.size();
        self.possible = self.possible | fixed | places;
        self.certain = self.certain & if size == 1 { fixed | places } else { fixed };

        let mut number = self.layouts;
        self.layouts += size;
        while self.sample.len() * self.stride < self.layouts {
            let wanted = self.sample.len() * self.stride;
            self.sample
                .extend(places.nth(wanted - number).map(|last| [first, second, third, last]));
            number = wanted + 1;
            if self.sample.len() == SAMPLE_LIMIT {
                self.sample = self.sample.iter().copied().step_by(2).collect();
                self.stride *= 2;
            }
        }
    }
}

/// One scan's number, with tables that make it quick to apply.
pub(super) struct Clue {
    count: usize,
    /// The [`heading_bit`] of a ship on each field.
    bits: Vec<u8>,
    /// For each set of headings that have a ship, the fields on the other headings.
    unlit: Vec<FieldSet>,
}

impl Clue {
    pub(super) fn new(fields: &[Point], origin: Point, count: u8) -> Self {
        let bits: Vec<u8> = fields.iter().map(|&ship| heading_bit(origin, ship)).collect();
        let mut unlit = vec![FieldSet::default()];
        for heading in 0..HEADINGS.len() {
            let beam = (0..bits.len()).filter(|&field| bits[field] == 1 << heading).collect();
            unlit = unlit.iter().map(|&set| set | beam).chain(unlit.iter().copied()).collect();
        }
        Self { count: count.into(), bits, unlit }
    }

    pub(super) fn fits(&self, layout: &Layout) -> bool {
        layout.iter().fold(0, |lit, &ship| lit | self.bits[ship]).count_ones() as usize
            == self.count
    }

    /// Where the ships that are still to be placed may go.
    pub(super) fn room(&self, placed: &[usize]) -> FieldSet {
        let lit = placed.iter().fold(0, |lit, &ship| lit | self.bits[ship]);
        let unlit = self.unlit[usize::from(lit)];
        match self.count - lit.count_ones() as usize {
            0 => !unlit,
            missing if missing == SHIPS - placed.len() => unlit,
            _ => !FieldSet::default(),
        }
    }
}
