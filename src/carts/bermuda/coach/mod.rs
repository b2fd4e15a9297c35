//! The coach: where ships can still be, which scan tells the most, and par.

mod census;
mod proof;
mod set;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use census::{Census, Clue, Layout, heading_bit};
use set::FieldSet;

use super::rules::{Field, Game, Move};
use crate::geometry::Point;
use crate::information;

/// All that the player has learnt. Marks are only opinions, and have no part in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Survey {
    /// The board's fields. The coach knows a field by its place in this list.
    fields: Vec<Point>,
    numbers: Vec<(usize, u8)>,
    found: Vec<usize>,
}

/// Some scans, each with its number.
pub(super) type Proof = Option<Vec<(Point, u8)>>;

/// The field to scan next, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(super) field: Point,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// Every layout that fits has a ship there.
    Certain,
    /// It tells the most for what it is likely to cost.
    Telling {
        layouts: usize,
        /// The layouts that its answer leaves, on average.
        left: usize,
        ship_percent: usize,
    },
}

impl Survey {
    pub(super) fn of(game: &Game) -> Self {
        let mut survey = Self::default();
        for (index, (at, field)) in game.fields().enumerate() {
            survey.fields.push(at);
            match field {
                Field::Number(count) | Field::HiddenNumber(count) => {
                    survey.numbers.push((index, count));
                }
                Field::Found => survey.found.push(index),
                Field::Untouched | Field::Marked => {}
            }
        }
        survey
    }

    /// Exactly the fields on which a lost ship can be.
    pub(super) fn possible_fields(&self) -> Vec<Point> {
        Census::of(self).possible.map(|field| self.fields[field]).collect()
    }

    /// How many layouts fit.
    pub(super) fn layouts(&self) -> usize {
        Census::of(self).layouts
    }

    /// The advice, with its proof if it is certain and a few scans give one. Of several certain
    /// ships, it names the easiest to see.
    pub(super) fn lesson(&self) -> Option<(Advice, Proof)> {
        let advice = self.advice()?;
        if advice.reason != Reason::Certain {
            return Some((advice, None));
        }
        let certain = Census::of(self).certain.map(|field| self.fields[field]);
        let proved = certain.map(|field| (Advice { field, ..advice }, self.proof(field)));
        proved.min_by_key(|(_, proof)| proof.as_ref().map_or(usize::MAX, Vec::len))
    }

    /// The best scan, or `None` when no ship is lost.
    pub(super) fn advice(&self) -> Option<Advice> {
        let Census { layouts, mut certain, sample, .. } = Census::of(self);
        if let Some(field) = certain.next() {
            return Some(Advice { field: self.fields[field], reason: Reason::Certain });
        }
        if sample.is_empty() {
            return None;
        }
        let (field, answers) = (self.open().map(|field| self.fields[field]))
            .map(|field| (field, Answers::at(field, &self.fields, &sample)))
            .min_by_key(|(_, answers)| Reverse(answers.worth()))?;
        Some(Advice { field, reason: answers.reason(layouts) })
    }

    fn clues(&self) -> Vec<Clue> {
        let clue =
            |&(origin, count): &(usize, u8)| Clue::new(&self.fields, self.fields[origin], count);
        self.numbers.iter().map(clue).collect()
    }

    /// The fields that have not been scanned.
    fn open(&self) -> FieldSet {
        let numbered = self.numbers.iter().map(|&(field, _)| field);
        let scanned: FieldSet = numbered.chain(self.found.iter().copied()).collect();
        (0..self.fields.len()).collect::<FieldSet>() & !scanned
    }
}

/// How many layouts of a sample give each answer to one scan: the counts from 0 up, and a find.
struct Answers([u32; Self::FIND + 1]);

impl Answers {
    /// A ship on the field itself lights all eight headings, which no count can.
    const FIND: usize = u8::BITS as usize;

    fn at(origin: Point, fields: &[Point], sample: &[Layout]) -> Self {
        let lights = |&ship| if ship == origin { u8::MAX } else { heading_bit(origin, ship) };
        let bits: Vec<u8> = fields.iter().map(lights).collect();
        let mut answers = [0; Self::FIND + 1];
        for &[a, b, c, d] in sample {
            answers[(bits[a] | bits[b] | bits[c] | bits[d]).count_ones() as usize] += 1;
        }
        Self(answers)
    }

    /// What the scan tells, over the chance that it costs a move.
    fn worth(&self) -> u64 {
        let paid: u32 = self.0[..Self::FIND].iter().sum();
        information::total_information(&self.0) / u64::from(paid.max(1))
    }

    fn reason(&self, layouts: usize) -> Reason {
        let tallies = self.0.map(u64::from);
        let sampled: u64 = tallies.iter().sum();
        let alike: u64 = tallies.iter().map(|tally| tally.pow(2)).sum();
        let rounded = |part: u64, whole: u64| ((part + whole / 2) / whole) as usize;
        Reason::Telling {
            layouts,
            left: rounded(layouts as u64 * alike, sampled.pow(2)),
            ship_percent: rounded(100 * tallies[Self::FIND], sampled),
        }
    }
}

/// The moves that the coach needs for the layout of `game`, from its start.
pub(super) fn par(game: &Game) -> usize {
    let mut game = game.restarted();
    while let Some(advice) = Survey::of(&game).advice() {
        game.play(Move::Scan(advice.field));
    }
    game.moves()
}
