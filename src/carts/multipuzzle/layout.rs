//! Where things lie on the screen.

use super::rules::Size;
use crate::geometry::{Grid, Rect};
use crate::ui::BAR;
use crate::video::{HEIGHT, SCREEN, WIDTH};

/// The most room that a picture gets.
pub(super) const TABLE: Rect = Rect::new(0, BAR.bottom(), WIDTH, 180);
pub(super) const FOOT: Rect = Rect::new(0, TABLE.bottom(), WIDTH, HEIGHT - TABLE.bottom());
pub(super) const NEXT: Rect = Rect::new(TABLE.right() - 104, TABLE.bottom() - 18, 100, 14);
pub(super) const PAUSED: Rect = TABLE.centred(160, 34);
pub(super) const PROGRESS: Rect = SCREEN.centred(200, 70);
pub(super) const PROGRESS_BAR: Rect =
    Rect::new(PROGRESS.x + 10, PROGRESS.y + 31, PROGRESS.width - 20, 11);
pub(super) const CANCEL: Rect = Rect::new(PROGRESS.centre().x - 30, PROGRESS.y + 48, 60, 14);

/// The whole bricks that fit a picture of this many pixels, in the middle of the table.
pub(super) fn grid(width: i32, height: i32, size: Size) -> Grid {
    let cell_width = width.min(TABLE.width) / size.columns;
    let cell_height = height.min(TABLE.height) / size.rows;
    let Rect { x, y, .. } = TABLE.centred(cell_width * size.columns, cell_height * size.rows);
    Grid { x, y, cell_width, cell_height }
}
