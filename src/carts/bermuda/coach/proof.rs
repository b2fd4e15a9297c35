//! The few scans that prove a ship.

use super::Survey;
use super::census::{Clue, Layout};
use super::set::FieldSet;
use crate::carts::bermuda::rules::SHIPS;
use crate::desk::{Clues, smallest_proof};
use crate::geometry::Point;

/// More scans than this are no help to a person.
const MOST_SCANS: usize = 6;
const MOST_TRIES: usize = 150;

impl Survey {
    /// The fewest scans, with their numbers, that leave no layout without a ship on `field`. It is
    /// given that there are four ships, where those found are, and that a number hides none.
    pub(in crate::carts::bermuda) fn proof(&self, field: Point) -> Option<Vec<(Point, u8)>> {
        let clues = self.clues();
        let elsewhere: FieldSet = self.open().filter(|&open| self.fields[open] != field).collect();
        let mut layout = [0; SHIPS];
        layout[..self.found.len()].copy_from_slice(&self.found);
        let doubt = |chosen: Clues| {
            let given = (0..).zip(&clues).filter(|(index, _)| chosen >> index & 1 == 1);
            let given = Vec::from_iter(given.map(|(_, clue)| clue));
            let rival = any_layout(&given, layout, self.found.len(), elsewhere)?;
            let wrong = (0..).zip(&clues).filter(|(_, clue)| !clue.fits(&rival));
            Some(wrong.map(|(index, _)| 1 << index).sum())
        };
        let scans = smallest_proof(clues.len(), (MOST_SCANS, MOST_TRIES), doubt)?;
        let scans = scans.into_iter().map(|scan| self.numbers[scan]);
        Some(scans.map(|(origin, count)| (self.fields[origin], count)).collect())
    }
}

/// Places the rest of the ships on `free` fields, if the clues allow it.
fn any_layout(
    clues: &[&Clue],
    mut layout: Layout,
    placed: usize,
    free: FieldSet,
) -> Option<Layout> {
    if placed == SHIPS {
        return Some(layout);
    }
    let mut free = clues.iter().fold(free, |free, clue| free & clue.room(&layout[..placed]));
    while let Some(field) = free.next() {
        layout[placed] = field;
        if let Some(whole) = any_layout(clues, layout, placed + 1, free) {
            return Some(whole);
        }
    }
    None
}
