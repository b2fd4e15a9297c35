//! What kind of game is played: its level, its numbers and its options.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::squares::{MAX_HEIGHT, MAX_WIDTH, Squares};
use crate::geometry::Point;
use crate::language::{Phrase, phrase, tr};

pub(crate) const WIDTHS: RangeInclusive<u16> = 4..=MAX_WIDTH as u16;
pub(crate) const HEIGHTS: RangeInclusive<u16> = 4..=MAX_HEIGHT as u16;
pub(crate) const MINES: RangeInclusive<u16> = 1..=(MAX_WIDTH * MAX_HEIGHT - 1) as u16;
pub(crate) const CRATERS: RangeInclusive<u16> = 0..=*MINES.end() - 1;
pub(crate) const INTERVALS_SECONDS: RangeInclusive<u16> = 1..=999;

/// A square and its neighbours.
const OPENING_SQUARES: u16 = 9;

/// No Guessing deals at most one mine, and one crater, to this many squares.
const NO_GUESS_SQUARES_PER_MINE: u16 = 4;
const NO_GUESS_SQUARES_PER_CRATER: u16 = 10;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Intermediate,
    Difficult,
    Custom,
}

impl Level {
    pub(crate) const fn title(self) -> Phrase {
        match self {
            Self::Easy => phrase!("skill level" => "Easy"),
            Self::Intermediate => phrase!("skill level" => "Intermediate"),
            Self::Difficult => phrase!("skill level" => "Difficult"),
            Self::Custom => phrase!("skill level" => "Custom"),
        }
    }

    /// Its key in the Best Times window.
    pub(crate) const fn letter(self) -> char {
        self.title().english.as_bytes()[0] as char
    }

    /// The level's numbers, unless they are the player's to choose.
    pub(crate) const fn plan(self) -> Option<Plan> {
        Some(Plan::from_numbers(match self {
            Self::Easy => [8, 8, 10, 5, 10],
            Self::Intermediate => [16, 16, 45, 20, 20],
            Self::Difficult => [30, 16, 99, 40, 30],
            Self::Custom => return None,
        }))
    }
}

/// The numbers of a level. The last two count only when their option is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) mines: u16,
    pub(crate) craters: u16,
    pub(crate) interval_seconds: u16,
}

impl Plan {
    pub(crate) const fn numbers(self) -> [u16; 5] {
        [self.width, self.height, self.mines, self.craters, self.interval_seconds]
    }

    pub(crate) const fn from_numbers(numbers: [u16; 5]) -> Self {
        let [width, height, mines, craters, interval_seconds] = numbers;
        Self { width, height, mines, craters, interval_seconds }
    }
}

/// An option that changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Twist {
    Craters,
    MovingMines,
    Randomizer,
    NoGuessing,
    /// The first square opens an area, and the last safe one wins.
    ModernRules,
}

impl Twist {
    pub(crate) const fn title(self) -> Phrase {
        match self {
            Self::Craters => phrase!("Craters"),
            Self::MovingMines => phrase!("Moving Mines"),
            Self::Randomizer => phrase!("Randomizer"),
            Self::NoGuessing => phrase!("No Guessing"),
            Self::ModernRules => phrase!("Modern Rules"),
        }
    }

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// Logic cannot keep up with mines that move, and modern games know none of the original's options.
    fn excludes(self, other: Self) -> bool {
        let bars = |one, other| match one {
            Self::NoGuessing => matches!(other, Self::MovingMines | Self::Randomizer),
            Self::ModernRules => !matches!(other, Self::NoGuessing | Self::ModernRules),
            _ => false,
        };
        bars(self, other) || bars(other, self)
    }

    /// Its key in the Best Times window.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Craters => 'C',
            Self::MovingMines => 'M',
            Self::Randomizer => 'R',
            Self::NoGuessing => 'N',
            Self::ModernRules => 'O',
        }
    }
}

/// A set of options that go together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) struct Twists(u8);

impl Twists {
    /// Every set that can be played.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..1 << Twist::VARIANTS.len()).filter_map(|bits| Self::try_from(bits).ok())
    }

    pub(crate) const fn has(self, twist: Twist) -> bool {
        self.0 & twist.bit() != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::VARIANTS.iter().copied().filter(move |&twist| self.has(twist))
    }

    /// With `twist` on, and whatever it excludes off.
    pub(crate) fn with(self, twist: Twist) -> Self {
        let kept = self.iter().filter(|&other| !twist.excludes(other));
        Self(kept.fold(twist.bit(), |bits, other| bits | other.bit()))
    }

    pub(crate) const fn without(self, twist: Twist) -> Self {
        Self(self.0 & !twist.bit())
    }

    pub(crate) fn toggled(self, twist: Twist) -> Self {
        if self.has(twist) { self.without(twist) } else { self.with(twist) }
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().fold(Self::default(), Self::with)
    }
}

impl TryFrom<u8> for Twists {
    type Error = &'static str;
    fn try_from(bits: u8) -> Result<Self, Self::Error> {
        let twists: Self = Self(bits).iter().collect();
        if twists.0 == bits { Ok(twists) } else { Err("these options do not go together") }
    }
}

impl From<Twists> for u8 {
    fn from(twists: Twists) -> Self {
        twists.0
    }
}

/// Why a game cannot be dealt. What only the command line can ask for is refused in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupError {
    #[error("The {what} must be from {} to {}.", range.start(), range.end())]
    OutOfRange { what: &'static str, range: RangeInclusive<u16> },
    #[error("{}", crowded(*squares, *hidden, *has_craters, *has_randomizer))]
    Crowded { squares: u16, hidden: u16, has_craters: bool, has_randomizer: bool },
    #[error("{}", tr!(
        "No Guessing takes at most {n} mine on {squares} squares."
            | "No Guessing takes at most {n} mines on {squares} squares.",
        n = *most, squares
    ))]
    TooManyMines { squares: u16, most: u16 },
    #[error("{}", tr!(
        "No Guessing takes at most {n} crater on {squares} squares."
            | "No Guessing takes at most {n} craters on {squares} squares.",
        n = *most, squares
    ))]
    TooManyCraters { squares: u16, most: u16 },
    #[error("{}", tr!(
        "Modern Rules take at most {n} mine on {squares} squares."
            | "Modern Rules take at most {n} mines on {squares} squares.",
        n = *most, squares
    ))]
    NoOpening { squares: u16, most: u16 },
    #[error("{x},{y} is off the {width}x{height} field.", x = .0.x, y = .0.y, width = .1.width, height = .1.height)]
    OffTheField(Point, Plan),
    #[error("{x},{y} is given twice.", x = .0.x, y = .0.y)]
    Repeated(Point),
}

fn crowded(squares: u16, hidden: u16, has_craters: bool, has_randomizer: bool) -> String {
    match (has_craters, has_randomizer) {
        (false, false) => {
            tr!("{squares} squares cannot hide {hidden} mines and leave one free.", squares, hidden)
        }
        (true, false) => tr!(
            "{squares} squares cannot hide {hidden} mines and craters and leave one free.",
            squares,
            hidden
        ),
        (false, true) => tr!(
            "{squares} squares cannot hide {hidden} things (the mines and the randomizer) and \
             leave one free.",
            squares,
            hidden
        ),
        (true, true) => tr!(
            "{squares} squares cannot hide {hidden} things (mines, craters and the randomizer) and \
             leave one free.",
            squares,
            hidden
        ),
    }
}

/// All that is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) level: Level,
    pub(crate) plan: Plan,
    pub(crate) twists: Twists,
}

impl Setup {
    /// One of the three fixed levels, or `None` for Custom.
    pub(crate) fn standard(level: Level, twists: Twists) -> Option<Self> {
        level.plan().map(|plan| Self { level, plan, twists })
    }

    pub(crate) fn width(&self) -> i32 {
        self.plan.width.into()
    }

    pub(crate) fn height(&self) -> i32 {
        self.plan.height.into()
    }

    pub(crate) fn squares(&self) -> Squares {
        Squares::field(self.width(), self.height())
    }

    pub(crate) fn mines(&self) -> usize {
        self.plan.mines.into()
    }

    pub(crate) fn craters(&self) -> u16 {
        if self.twists.has(Twist::Craters) { self.plan.craters } else { 0 }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let Plan { width, height, mines, craters, interval_seconds } = self.plan;
        for (what, value, range) in [
            ("width", width, WIDTHS),
            ("height", height, HEIGHTS),
            ("number of mines", mines, MINES),
            ("number of craters", craters, CRATERS),
            ("interval", interval_seconds, INTERVALS_SECONDS),
        ] {
            if !range.contains(&value) {
                return Err(SetupError::OutOfRange { what, range });
            }
        }
        self.check_room(width * height)?;
        self.check_density(width * height)
    }

    fn check_room(&self, squares: u16) -> Result<(), SetupError> {
        let (has_craters, has_randomizer) =
            (self.craters() > 0, self.twists.has(Twist::Randomizer));
        let hidden = self.plan.mines + self.craters() + u16::from(has_randomizer);
        if hidden >= squares {
            return Err(SetupError::Crowded { squares, hidden, has_craters, has_randomizer });
        }
        Ok(())
    }

    fn check_density(&self, squares: u16) -> Result<(), SetupError> {
        let most = squares - OPENING_SQUARES;
        if self.twists.has(Twist::ModernRules) && self.plan.mines > most {
            return Err(SetupError::NoOpening { squares, most });
        }
        if !self.twists.has(Twist::NoGuessing) {
            return Ok(());
        }
        let most = squares / NO_GUESS_SQUARES_PER_MINE;
        if self.plan.mines > most {
            return Err(SetupError::TooManyMines { squares, most });
        }
        let most = squares / NO_GUESS_SQUARES_PER_CRATER;
        if self.craters() > most {
            return Err(SetupError::TooManyCraters { squares, most });
        }
        Ok(())
    }
}
