//! A search for four ships: what a scan answers, what a mark does, and when the game is won.

use serde::{Deserialize, Serialize};

use super::sea::{self, Shape};
use crate::geometry::Point;
use crate::rng::Rng;

pub(super) const SHIPS: usize = 4;

/// What the player has done to a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Entry {
    Untouched,
    Marked,
    Scanned,
    /// Scanned, and its number then put out of sight.
    Hidden,
}

/// What a field shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Untouched,
    Marked,
    Number(u8),
    HiddenNumber(u8),
    Found,
}

impl Field {
    fn letter(self) -> char {
        match self {
            Self::Untouched => '.',
            Self::Marked => 'm',
            Self::Number(count) => char::from(b'0' + count),
            Self::HiddenNumber(_) => 'o',
            Self::Found => 'S',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Move {
    /// Scans a field, or hides or shows the number that it already has.
    Scan(Point),
    ToggleMark(Point),
    MarkLine {
        from: Point,
        to: Point,
    },
}

impl Move {
    /// The field on which it begins.
    pub(super) fn field(self) -> Point {
        let (Self::Scan(at) | Self::ToggleMark(at) | Self::MarkLine { from: at, .. }) = self;
        at
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Counted(u8),
    Found,
    Flipped,
    Marked,
    Unmarked,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Impossible {
    #[error("there must be {SHIPS} ships, not {0}")]
    ShipCount(usize),
    #[error("{},{} is outside the {shape}", .ship.x, .ship.y)]
    Outside { ship: Point, shape: Shape },
    #[error("two ships lie at {},{}", .0.x, .0.y)]
    Shared(Point),
    #[error("the fields do not fit the board")]
    Fields,
}

/// Counts, moves and finds all follow from the ships and the entries, so none is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    shape: Shape,
    ships: [Point; SHIPS],
    /// One for each cell of the shape's bounds, row by row.
    entries: Vec<Entry>,
}

impl Game {
    pub(super) fn deal(shape: Shape, rng: &mut Rng) -> Self {
        let mut fields: Vec<Point> = shape.fields().collect();
        rng.shuffle(&mut fields);
        Self::untouched(shape, std::array::from_fn(|ship| fields[ship]))
    }

    pub(super) fn with_ships(shape: Shape, ships: &[Point]) -> Result<Self, Impossible> {
        let ships = ships.try_into().map_err(|_| Impossible::ShipCount(ships.len()))?;
        let game = Self::untouched(shape, ships);
        game.check().map(|()| game)
    }

    fn untouched(shape: Shape, mut ships: [Point; SHIPS]) -> Self {
        ships.sort();
        Self { shape, ships, entries: shape.bounds().points().map(|_| Entry::Untouched).collect() }
    }

    pub(super) fn restarted(&self) -> Self {
        Self::untouched(self.shape, self.ships)
    }

    pub(super) fn check(&self) -> Result<(), Impossible> {
        let shape = self.shape;
        for (index, &ship) in self.ships.iter().enumerate() {
            if !shape.contains(ship) {
                return Err(Impossible::Outside { ship, shape });
            }
            if self.ships[..index].contains(&ship) {
                return Err(Impossible::Shared(ship));
            }
        }
        let cells = shape.bounds().points();
        let fits = |(cell, &entry)| shape.contains(cell) || entry == Entry::Untouched;
        let whole = cells.clone().count() == self.entries.len();
        (whole && cells.zip(&self.entries).all(fits)).then_some(()).ok_or(Impossible::Fields)
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    pub(super) fn ships(&self) -> [Point; SHIPS] {
        self.ships
    }

    /// Every field of the board with what it shows, row by row.
    pub(super) fn fields(&self) -> impl Iterator<Item = (Point, Field)> {
        self.shape.fields().filter_map(|at| Some((at, self.field(at)?)))
    }

    /// What the field at `at` shows, or `None` off the board.
    pub(super) fn field(&self, at: Point) -> Option<Field> {
        Some(match self.entries[self.index(at)?] {
            Entry::Untouched => Field::Untouched,
            Entry::Marked => Field::Marked,
            Entry::Scanned | Entry::Hidden if self.ships.contains(&at) => Field::Found,
            Entry::Scanned => Field::Number(self.count(at)),
            Entry::Hidden => Field::HiddenNumber(self.count(at)),
        })
    }

    /// The scans that found no ship.
    pub(super) fn moves(&self) -> usize {
        let scans = self.entries.iter().filter(|e| matches!(e, Entry::Scanned | Entry::Hidden));
        scans.count() - self.found()
    }

    pub(super) fn found(&self) -> usize {
        self.ships.iter().filter(|&&ship| self.field(ship) == Some(Field::Found)).count()
    }

    pub(super) fn lost(&self) -> usize {
        SHIPS - self.found()
    }

    pub(super) fn is_won(&self) -> bool {
        self.lost() == 0
    }

    /// The board as text, a string a row.
    pub(super) fn rows(&self) -> Vec<String> {
        let bounds = self.shape.bounds();
        let letter = |x, y| self.field(Point::new(x, y)).map_or(' ', Field::letter);
        (0..bounds.height).map(|y| (0..bounds.width).map(|x| letter(x, y)).collect()).collect()
    }

    /// Whether a move would tell the player something new.
    pub(super) fn tells(&self, action: Move) -> bool {
        matches!(action, Move::Scan(_))
            && matches!(self.field(action.field()), Some(Field::Untouched | Field::Marked))
    }

    /// Makes a move, or returns `None` if it would change nothing.
    pub(super) fn play(&mut self, action: Move) -> Option<Outcome> {
        if self.is_won() {
            return None;
        }
        match action {
            Move::Scan(at) => self.scan(at),
            Move::ToggleMark(at) => match self.field(at)? {
                Field::Untouched => self.enter(at, Entry::Marked, Outcome::Marked),
                Field::Marked => self.enter(at, Entry::Untouched, Outcome::Unmarked),
                _ => None,
            },
            Move::MarkLine { from, to } => {
                let fields = self.markable(from, to);
                let mut outcome = None;
                for at in fields {
                    outcome = self.enter(at, Entry::Marked, Outcome::Marked);
                }
                outcome
            }
        }
    }

    /// The fields that a drag would mark: none unless both its ends are on the board.
    pub(super) fn markable(&self, from: Point, to: Point) -> Vec<Point> {
        if !(self.shape.contains(from) && self.shape.contains(to)) {
            return Vec::new();
        }
        let mut line = self.shape.snapped_line(from, to);
        line.retain(|&at| self.field(at) == Some(Field::Untouched));
        line
    }

    fn scan(&mut self, at: Point) -> Option<Outcome> {
        let (entry, outcome) = match self.field(at)? {
            Field::Found => return None,
            Field::Number(_) => (Entry::Hidden, Outcome::Flipped),
            Field::HiddenNumber(_) => (Entry::Scanned, Outcome::Flipped),
            _ if self.ships.contains(&at) => (Entry::Scanned, Outcome::Found),
            _ => (Entry::Scanned, Outcome::Counted(self.count(at))),
        };
        self.enter(at, entry, outcome)
    }

    fn enter(&mut self, at: Point, entry: Entry, outcome: Outcome) -> Option<Outcome> {
        let index = self.index(at)?;
        self.entries[index] = entry;
        Some(outcome)
    }

    /// The headings from `origin` on which a ship lies, found or not.
    fn count(&self, origin: Point) -> u8 {
        sea::count(origin, &self.ships)
    }

    fn index(&self, at: Point) -> Option<usize> {
        self.shape.contains(at).then(|| (at.y * self.shape.bounds().width + at.x) as usize)
    }
}

#[cfg(test)]
pub(super) mod tests;
