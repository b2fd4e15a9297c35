//! The sprite sheets, and what is where on them.

use super::settings::Portrait;
use crate::cartridge::Context;
use crate::geometry::Direction;
use crate::video::{Sheet, Sprite};

pub(super) const ICON_SIDE: i32 = 32;
pub(super) const PATTERN_COUNT: usize = 28;
const PIECE_SIDE: i32 = 19;
const PIECES_PER_SCALE: i32 = 9;
/// As many as the largest box has pairs of ports.
const SYMBOLS_PER_SCALE: i32 = 24;
const COUNTER_SIDE: i32 = 9;
const POINTER_SIDE: i32 = 23;

#[derive(Clone, Copy)]
pub(super) enum Piece {
    Stone,
    Mark,
    MarkedStone,
    Right,
    Wrong,
    Missed,
    Pencil,
    Hit,
    Reflection,
}

#[derive(Clone, Copy)]
pub(super) enum Counter {
    Unmarked,
    Marked,
    TooMany,
}

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Computer,
    Bulb,
    LitBulb,
    Trash,
    OpenTrash,
    Hide,
    NoScore,
    PathShown,
    HiddenShown,
    BothShown,
}

/// Each points with its middle pixel.
#[derive(Clone, Copy)]
pub(super) enum Pointer {
    Shoot(Direction),
    Cross,
    Hand,
    Move,
    Resize,
}

pub(super) struct Art {
    pieces: Sheet,
    symbols: Sheet,
    counters: Sheet,
    icons: Sheet,
    portraits: Sheet,
    patterns: Sheet,
    pointers: Sheet,
}

impl Art {
    pub(super) fn load(ctx: &Context) -> Result<Self, String> {
        Ok(Self {
            pieces: ctx.sheet("pieces")?,
            symbols: ctx.sheet("symbols")?,
            counters: ctx.sheet("counters")?,
            icons: ctx.sheet("icons")?,
            portraits: ctx.sheet("portraits")?,
            patterns: ctx.sheet("patterns")?,
            pointers: ctx.sheet("pointers")?,
        })
    }

    pub(super) fn piece(&self, piece: Piece, cell_width: i32) -> Sprite<'_> {
        square(&self.pieces, scale(cell_width) * PIECES_PER_SCALE + piece as i32, PIECE_SIDE)
    }

    /// The symbol of the `nth` ray that came out somewhere else.
    pub(super) fn symbol(&self, nth: i32, cell_width: i32) -> Sprite<'_> {
        square(&self.symbols, scale(cell_width) * SYMBOLS_PER_SCALE + nth, PIECE_SIDE)
    }

    pub(super) fn counter(&self, counter: Counter) -> Sprite<'_> {
        square(&self.counters, counter as i32, COUNTER_SIDE)
    }

    pub(super) fn icon(&self, icon: Icon) -> Sprite<'_> {
        square(&self.icons, icon as i32, ICON_SIDE)
    }

    pub(super) fn portrait(&self, portrait: Portrait) -> Sprite<'_> {
        square(&self.portraits, portrait as i32, ICON_SIDE)
    }

    pub(super) fn pattern(&self, index: usize) -> Sprite<'_> {
        square(&self.patterns, index as i32, ICON_SIDE)
    }

    pub(super) fn pointer(&self, pointer: Pointer) -> Sprite<'_> {
        let index = match pointer {
            Pointer::Shoot(direction) => direction as i32,
            Pointer::Cross => 4,
            Pointer::Hand => 5,
            Pointer::Move => 6,
            Pointer::Resize => 7,
        };
        square(&self.pointers, index, POINTER_SIDE)
    }
}

fn square(sheet: &Sheet, index: i32, side: i32) -> Sprite<'_> {
    sheet.tile(index, side, side)
}

/// Pieces and symbols come small, medium and large.
const fn scale(cell_width: i32) -> i32 {
    match cell_width {
        ..16 => 0,
        16..20 => 1,
        20.. => 2,
    }
}
