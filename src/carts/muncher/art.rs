//! The ROM's sheets, and which part of them shows what.

use super::layout::SPRITE_PIXELS;
use super::rules::{CELL_PIXELS, Prize};
use super::walls::Walls;
use crate::cartridge::Context;
use crate::geometry::{Direction, Point, Rect};
use crate::video::{Frame, Sheet, Sprite};

/// The rows of `sprites.png`.
#[derive(Clone, Copy)]
enum Row {
    Chomping,
    Dying,
    Ghosts,
    Things,
}

/// How far his mouth is open at each pixel from one cell to the next.
const MOUTHS: [i32; CELL_PIXELS as usize] = [2, 2, 1, 1, 0, 0, 0, 1, 1, 2];
const GHOST_COLOURS: usize = 4;
const TICKS_PER_HEM: u64 = 10;
const PORTRAIT: Rect = Rect::new(0, 0, 72, 80);

#[derive(Clone, Copy)]
pub(super) enum GhostLook {
    /// The ghost of this number, looking that way.
    Hunting(usize, Direction),
    Frightened,
    Blinking,
    Eyes(Direction),
}

#[derive(Clone, Copy)]
pub(super) enum Portrait {
    Muncher,
    Ghost,
    FrightenedGhost,
}

pub(crate) struct Art {
    pub(super) title: Sheet,
    pub(super) farewell: Sheet,
    pub(super) logo: Sheet,
    pub(super) badge: Sheet,
    pub(super) walls: Walls,
    portraits: Sheet,
    sprites: Sheet,
}

impl Art {
    pub(super) fn load(ctx: &Context) -> Result<Self, String> {
        Ok(Self {
            title: ctx.sheet("title")?,
            farewell: ctx.sheet("farewell")?,
            logo: ctx.sheet("logo")?,
            badge: ctx.sheet("badge")?,
            walls: Walls::new(ctx.sheet("walls")?),
            portraits: ctx.sheet("portraits")?,
            sprites: ctx.sheet("sprites")?,
        })
    }

    fn square(row: Row, column: i32) -> Rect {
        Rect::at(Point::new(column, row as i32) * SPRITE_PIXELS, SPRITE_PIXELS, SPRITE_PIXELS)
    }

    fn sprite(&self, row: Row, column: i32) -> Sprite<'_> {
        self.sprites.part(Self::square(row, column))
    }

    /// His mouth goes with his place, so it stops when he does: open, if he is on a cell.
    pub(super) fn muncher(&self, heading: Direction, at: Point) -> Sprite<'_> {
        let mouth = MOUTHS[(at.x + at.y).rem_euclid(CELL_PIXELS) as usize];
        self.sprite(Row::Chomping, heading as i32 * 3 + mouth)
    }

    /// He starts, sees stars, melts and pops.
    pub(super) fn dying(&self, ticks: u32) -> Sprite<'_> {
        const PICTURE_ENDS_TICKS: [u32; 10] = [16, 30, 44, 58, 70, 82, 88, 94, 100, 106];
        self.sprite(Row::Dying, PICTURE_ENDS_TICKS.partition_point(|&end| end <= ticks) as i32)
    }

    pub(super) fn laughing(&self) -> Sprite<'_> {
        self.sprite(Row::Dying, 11)
    }

    pub(super) fn draw_ghost(&self, frame: &mut Frame, look: GhostLook, corner: Point, ticks: u64) {
        let (body, eyes) = match look {
            GhostLook::Hunting(number, way) => (Some(number % GHOST_COLOURS), Some(way)),
            GhostLook::Frightened => (Some(GHOST_COLOURS), None),
            GhostLook::Blinking => (Some(GHOST_COLOURS + 1), None),
            GhostLook::Eyes(way) => (None, Some(way)),
        };
        if let Some(body) = body {
            let hem = (ticks / TICKS_PER_HEM % 2) as i32;
            frame.sprite(self.sprite(Row::Ghosts, body as i32 * 2 + hem), corner);
        }
        if let Some(way) = eyes {
            frame.sprite(self.sprite(Row::Things, way as i32), corner);
        }
    }

    pub(super) fn prize(&self, prize: Prize) -> Sprite<'_> {
        self.sprite(Row::Things, 4 + prize as i32)
    }

    /// There is so much food that only the middle of its square is drawn.
    pub(super) fn draw_food(&self, frame: &mut Frame, corner: Point) {
        const MARGIN: i32 = 4;
        let pellet = self.sprites.part(Self::square(Row::Things, 8).inset(MARGIN));
        frame.sprite(pellet, corner.offset(MARGIN, MARGIN));
    }

    pub(super) fn energy(&self, is_swollen: bool) -> Sprite<'_> {
        self.sprite(Row::Things, if is_swollen { 9 } else { 10 })
    }

    pub(super) fn spare_man(&self) -> Sprite<'_> {
        self.sprite(Row::Things, 11)
    }

    pub(super) fn portrait(&self, portrait: Portrait) -> Sprite<'_> {
        self.portraits.tile(portrait as i32, PORTRAIT.width, PORTRAIT.height)
    }
}
