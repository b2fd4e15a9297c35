//! A coach's advice, and how it is shown.

use serde::Serialize;

use crate::geometry::{Grid, Point, Rect};
use crate::language::Wording;
use crate::ui::{BAR, Balloon, Room, Theme};
use crate::video::{Colour, Frame, HEIGHT};

#[derive(Clone, Serialize)]
pub(crate) struct Hint {
    pub(crate) cell: Point,
    /// The puzzle's own word for what to do, as scripts see it.
    pub(crate) action: &'static str,
    pub(crate) certain: bool,
    /// A sentence or two.
    pub(crate) reason: Wording,
    /// False for advice that is about no one cell.
    #[serde(skip)]
    pub(crate) is_framed: bool,
}

impl Hint {
    pub(super) fn draw_frame(&self, frame: &mut Frame, grid: Grid) {
        if self.is_framed {
            for (inset, colour) in
                [(-2, Colour::BLACK), (-1, Colour::YELLOW), (0, Colour::LIGHT_RED)]
            {
                frame.outline(grid.rect(self.cell).inset(inset), colour);
            }
        }
    }

    /// Gives the reason in `room`, or else at the edge of the screen that is further from the cell.
    pub(super) fn draw_reason(
        &self,
        frame: &mut Frame,
        theme: &Theme,
        grid: Grid,
        room: Option<Rect>,
    ) {
        let is_cell_high = grid.rect(self.cell).centre().y < (BAR.bottom() + HEIGHT) / 2;
        let far_edge = if is_cell_high { Room::FOOT } else { Room::Line(BAR.bottom() + 1) };
        let (ink, paper) = (Colour::BLACK, Colour::YELLOW);
        Balloon { words: &self.reason.text(), font: theme.body, ink, paper, edge: ink }
            .draw(frame, room.map_or(far_edge, Room::Over));
    }
}
