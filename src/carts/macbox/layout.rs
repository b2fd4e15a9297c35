//! Where everything is on the screen.

use super::rules::{Port, Size};
use crate::geometry::{Grid, Point, Rect};
use crate::ui::{BAR, Theme};
use crate::video::{HEIGHT, WIDTH};

/// All of the screen below the menu bar.
pub(super) const DESKTOP: Rect = Rect::new(0, BAR.bottom(), WIDTH, HEIGHT - BAR.bottom());
/// The room for the box's window.
const STAGE: Rect = Rect::new(6, 14, 171, 183);
const LARGEST_CELL: i32 = 24;
/// The title bar's lower edge is the top line of the grid.
const TITLE_BAR: i32 = Theme::TITLE_HEIGHT - 2;

pub(super) const PANEL: Rect = Rect::new(183, 17, 132, 127);
pub(super) const HIDER: Rect = Rect::new(PANEL.x + 2, PANEL.y + 2, 64, 53);
pub(super) const SEEKER: Rect = HIDER.offset(HIDER.width, 0);
pub(super) const STONES: Rect = Rect::new(PANEL.x + 2, HIDER.bottom() + 2, 128, 15);
pub(super) const SHOTS: Rect = STONES.offset(0, STONES.height + 1);
pub(super) const SCORE: Rect = Rect::new(PANEL.x + 2, SHOTS.bottom() + 2, 128, 34);
pub(super) const BULB: Rect = Rect::new(195, 150, 44, 44);
pub(super) const TRASH: Rect = BULB.offset(HIDER.width, 0);

/// Where a box and its border lie. Each cell owns the grid lines above it and to its left.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) size: Size,
    pub(super) grid: Grid,
}

impl Board {
    pub(super) fn on_stage(size: Size) -> Self {
        let room = Rect { y: STAGE.y + TITLE_BAR, height: STAGE.height - TITLE_BAR, ..STAGE };
        Self::within(size, room)
    }

    pub(super) fn within(size: Size, room: Rect) -> Self {
        let (across, down) = (size.width + 2, size.height + 2);
        let largest = ((room.width - 1) / across).min((room.height - 1) / down).min(LARGEST_CELL);
        // An even cell has an odd inside, with a middle pixel for the sprites and the ray.
        let cell = largest - largest % 2;
        let first = room.centred(across * cell + 1, down * cell + 1).corner().offset(cell, cell);
        Self { size, grid: Grid { x: first.x, y: first.y, cell_width: cell, cell_height: cell } }
    }

    /// The squares, with the lines round them.
    pub(super) const fn surface(self) -> Rect {
        let Grid { x, y, cell_width, cell_height } = self.grid;
        Rect::new(x, y, self.size.width * cell_width + 1, self.size.height * cell_height + 1)
    }

    /// The squares and the border.
    pub(super) const fn bounds(self) -> Rect {
        self.surface().inset(-self.grid.cell_width)
    }

    pub(super) const fn window(self) -> Rect {
        let bounds = self.bounds();
        Rect { y: bounds.y - TITLE_BAR, height: bounds.height + TITLE_BAR, ..bounds }
    }

    /// A cell without its grid lines.
    pub(super) const fn inside(self, cell: Point) -> Rect {
        let Rect { x, y, width, height } = self.grid.rect(cell);
        Rect::new(x + 1, y + 1, width - 1, height - 1)
    }

    pub(super) fn area_of(self, cell: Point) -> Option<Area> {
        let square = self.size.contains(cell).then_some(Area::Square(cell));
        square.or_else(|| self.size.port_at(cell).map(Area::Port))
    }

    pub(super) fn area_at(self, pixel: Point) -> Area {
        let fixed = [
            (BAR, Area::MenuBar),
            (HIDER, Area::Hider),
            (SEEKER, Area::Seeker),
            (STONES, Area::Stones),
            (SHOTS, Area::Shots),
            (SCORE, Area::Score),
            (BULB, Area::Bulb),
            (TRASH, Area::Trash),
            (PANEL, Area::Frame),
            (self.window(), Area::Frame),
        ];
        let other = fixed.into_iter().find(|(rect, _)| rect.contains(pixel));
        let other = other.map_or(Area::Background, |(_, area)| area);
        self.area_of(self.grid.cell_at(pixel)).unwrap_or(other)
    }
}

/// A part of the screen that the pointer can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Area {
    Square(Point),
    Port(Port),
    Hider,
    Seeker,
    Stones,
    Shots,
    Score,
    Bulb,
    Trash,
    MenuBar,
    /// The edges of the windows.
    Frame,
    Background,
}
