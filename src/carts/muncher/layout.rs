//! Where things are on the screens, and their colours.

use super::maze::{COLUMNS, ROWS};
use super::rules::CELL_PIXELS;
use crate::geometry::{Grid, Point, Rect};
use crate::video::{Colour, WIDTH};

pub(super) const BOARD: Rect = Rect::new(88, 0, COLUMNS * CELL_PIXELS, ROWS * CELL_PIXELS);
pub(super) const GRID: Grid =
    Grid { x: BOARD.x, y: BOARD.y, cell_width: CELL_PIXELS, cell_height: CELL_PIXELS };
pub(super) const PANEL: Rect = Rect::new(2, 0, 82, BOARD.height);
pub(super) const PROMPT_LINE: Rect = Rect::new(0, BOARD.bottom(), WIDTH, 10);
/// Where the prompt line is in use, notices keep above it.
pub(super) const NOTICE: Rect = Rect::new(BOARD.x, PROMPT_LINE.y - 17, BOARD.width, 14);
pub(super) const SPRITE_PIXELS: i32 = 14;

/// Each of these folds onto a different colour of a four-colour palette.
pub(super) const BRIGHT: Colour = Colour::YELLOW;
pub(super) const COOL: Colour = Colour::LIGHT_CYAN;
pub(super) const HOT: Colour = Colour::LIGHT_RED;

/// The top left of a sprite that stands at `pixel` of the board.
pub(super) const fn sprite_corner(pixel: Point) -> Point {
    let overhang = (SPRITE_PIXELS - CELL_PIXELS) / 2;
    pixel.offset(BOARD.x - overhang, BOARD.y - overhang)
}

/// A line of text across the whole screen.
pub(super) const fn line(y: i32) -> Rect {
    Rect::new(0, y, WIDTH, 8)
}

/// Which half of a blink `ticks` falls in. It blinks two and a half times a second.
pub(super) const fn blink(ticks: u64) -> bool {
    (ticks / 12).is_multiple_of(2)
}
