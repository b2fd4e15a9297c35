//! Where everything is on the screen.

use super::sea::Shape;
use crate::geometry::{Grid, Point, Rect};

pub(super) const FIELD_SIZE: i32 = 15;

pub(super) const MOVES: Rect = Rect::new(45, 13, 35, 20);
pub(super) const FLEET: Rect = Rect::new(88, 13, 144, 20);
pub(super) const LOST: Rect = Rect::new(300, 13, 15, 20);
pub(super) const MOVES_CAPTION: Rect = Rect { x: 1, width: MOVES.x - 6, ..MOVES };
pub(super) const LOST_CAPTION: Rect =
    Rect { x: FLEET.right() + 2, width: LOST.x - FLEET.right() - 7, ..LOST };
pub(super) const CHART: Rect = Rect::new(4, 35, 312, 152);
pub(super) const STATUS: Rect = Rect::new(3, 188, 314, 12);
/// Over the status line.
pub(super) const NOTICE: Rect = Rect::new(2, 186, 316, 14);
/// Over the counters, so that a hint hides nothing of the chart.
pub(super) const HINT: Rect = Rect::new(2, 11, 316, 24);
/// The strip of open sea that the rescued ships sail along.
pub(super) const PARADE: Rect = CHART.centred(CHART.width, 62);

pub(super) const fn grid(shape: Shape) -> Grid {
    let cells = shape.bounds();
    let Point { x, y } =
        CHART.centred(cells.width * FIELD_SIZE, cells.height * FIELD_SIZE).corner();
    Grid { x, y, cell_width: FIELD_SIZE, cell_height: FIELD_SIZE }
}
