//! The sprite sheets, and where each sprite lies on them.

use super::super::layout::{Icon, SQUARE_SIZES};
use super::super::rules::Twist;
use crate::cartridge::Context;
use crate::video::{Sheet, Sprite};

pub(super) const BADGE_SIZE: i32 = 11;
pub(super) const ICON_SIZE: i32 = 24;
pub(super) const DIGIT_WIDTH: i32 = 7;
const DIGIT_HEIGHT: i32 = 9;
const BLAST_SIZE: i32 = 40;
const BLAST_FRAMES: i32 = 6;
const TILES_PER_ROW: i32 = 8;

/// The first row of a sheet of squares.
#[derive(Clone, Copy)]
pub(super) enum Base {
    Covered,
    Open,
    Sunk,
    Lit,
    Scorched,
    Randomizer,
    Cheering,
    Changed,
}

/// The second row, which is drawn over the first. The third holds the numbers from 1 to 8.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    Flag,
    FlyingFlag,
    Question,
    Mine,
    Crater,
    WrongFlag,
    /// On the randomizer, when it has no number to show.
    Pips,
}

pub(crate) struct Art {
    squares: Vec<Sheet>,
    digits: Sheet,
    badges: Sheet,
    /// A sheet apart, since a player's ROM must keep the size of the other.
    modern_badge: Sheet,
    icons: Sheet,
    blast: Sheet,
    desktop: Sheet,
}

/// The squares in one size.
#[derive(Clone, Copy)]
pub(super) struct Tiles<'a> {
    sheet: &'a Sheet,
    size: i32,
}

impl<'a> Tiles<'a> {
    fn at(self, row: i32, column: i32) -> Sprite<'a> {
        self.sheet.tile(row * TILES_PER_ROW + column, self.size, self.size)
    }

    pub(super) fn base(self, base: Base) -> Sprite<'a> {
        self.at(0, base as i32)
    }

    pub(super) fn sign(self, sign: Sign) -> Sprite<'a> {
        self.at(1, sign as i32)
    }

    /// A zero is left blank.
    pub(super) fn number(self, number: u8) -> Option<Sprite<'a>> {
        number.checked_sub(1).map(|column| self.at(2, column.into()))
    }
}

impl Art {
    pub(crate) fn load(ctx: &Context) -> Result<Self, String> {
        let squares = SQUARE_SIZES.iter().map(|size| ctx.sheet(&format!("squares-{size}")));
        Ok(Self {
            squares: squares.collect::<Result<_, _>>()?,
            digits: ctx.sheet("digits")?,
            badges: ctx.sheet("badges")?,
            modern_badge: ctx.sheet("modern")?,
            icons: ctx.sheet("icons")?,
            blast: ctx.sheet("blast")?,
            desktop: ctx.sheet("desktop")?,
        })
    }

    pub(super) fn tiles(&self, size: i32) -> Tiles<'_> {
        let index = SQUARE_SIZES.iter().position(|&drawn| drawn == size).unwrap_or(0);
        Tiles { sheet: &self.squares[index], size }
    }

    /// A digit of the counters, or else their minus sign.
    pub(super) fn digit(&self, digit: char) -> Sprite<'_> {
        self.digits.tile(digit.to_digit(10).unwrap_or(10) as i32, DIGIT_WIDTH, DIGIT_HEIGHT)
    }

    pub(super) fn badge(&self, twist: Twist) -> Sprite<'_> {
        match twist {
            Twist::ModernRules => self.modern_badge.whole(),
            _ => self.badges.tile(twist as i32, BADGE_SIZE, BADGE_SIZE),
        }
    }

    pub(super) fn play_arrow(&self) -> Sprite<'_> {
        self.badges.tile(4, BADGE_SIZE, BADGE_SIZE)
    }

    pub(super) fn icon(&self, icon: Icon) -> Sprite<'_> {
        self.icons.tile(icon as i32, ICON_SIZE, ICON_SIZE)
    }

    pub(super) fn cup(&self) -> Sprite<'_> {
        self.icons.tile(3, ICON_SIZE, ICON_SIZE)
    }

    pub(super) fn blast(&self, frame: i32) -> Option<Sprite<'_>> {
        (frame < BLAST_FRAMES).then(|| self.blast.tile(frame, BLAST_SIZE, BLAST_SIZE))
    }

    pub(super) fn desktop(&self) -> Sprite<'_> {
        self.desktop.whole()
    }
}
