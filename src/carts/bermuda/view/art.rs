//! The ROM's sheets, and which sprite is where in them.

use crate::cartridge::Context;
use crate::carts::bermuda::layout::FIELD_SIZE;
use crate::carts::bermuda::rules::{Field, SHIPS};
use crate::carts::bermuda::sea::Shape;
use crate::video::{Sheet, Sprite};

pub(super) const DIGIT_WIDTH: i32 = 10;
pub(super) const DIGIT_HEIGHT: i32 = 14;
pub(super) const SHIP_WIDTH: i32 = 32;
pub(super) const SHIP_HEIGHT: i32 = 16;

/// The tiles of `fields.png` that follow the numbers from 0 to 4.
#[derive(Clone, Copy)]
pub(super) enum Tile {
    Circle = 5,
    Mark,
    PromisedMark,
    Wreck,
    Shade,
}

pub(in crate::carts::bermuda) struct Art {
    charts: [Sheet; 2],
    fields: Sheet,
    digits: Sheet,
    ships: Sheet,
}

impl Art {
    pub(in crate::carts::bermuda) fn load(ctx: &Context) -> Result<Self, String> {
        Ok(Self {
            charts: [ctx.sheet("rectangle")?, ctx.sheet("triangle")?],
            fields: ctx.sheet("fields")?,
            digits: ctx.sheet("digits")?,
            ships: ctx.sheet("ships")?,
        })
    }

    pub(super) fn chart(&self, shape: Shape) -> Sprite<'_> {
        self.charts[shape as usize].whole()
    }

    pub(super) fn tile(&self, tile: Tile) -> Sprite<'_> {
        self.fields.tile(tile as i32, FIELD_SIZE, FIELD_SIZE)
    }

    pub(super) fn field(&self, field: Field) -> Option<Sprite<'_>> {
        Some(match field {
            Field::Untouched => return None,
            Field::Number(count) => self.fields.tile(count.into(), FIELD_SIZE, FIELD_SIZE),
            Field::HiddenNumber(_) => self.tile(Tile::Circle),
            Field::Marked => self.tile(Tile::Mark),
            Field::Found => self.tile(Tile::Wreck),
        })
    }

    pub(super) fn digit(&self, digit: i32) -> Sprite<'_> {
        self.digits.tile(digit, DIGIT_WIDTH, DIGIT_HEIGHT)
    }

    pub(super) fn ship(&self, ship: usize) -> Sprite<'_> {
        self.ships.tile(ship as i32, SHIP_WIDTH, SHIP_HEIGHT)
    }

    pub(super) fn lost_ship(&self, ship: usize) -> Sprite<'_> {
        self.ship(SHIPS + ship)
    }
}
