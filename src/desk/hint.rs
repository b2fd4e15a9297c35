//! A coach's advice, and how it is shown.

use serde::Serialize;

use crate::geometry::{Grid, Point, Rect};
use crate::ui::{BAR, Theme};
use crate::video::{Colour, Frame, HEIGHT, WIDTH};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Hint {
    pub(crate) cell: Point,
    /// The puzzle's own word for what to do, as scripts see it.
    pub(crate) action: &'static str,
    pub(crate) certain: bool,
    /// A sentence or two.
    pub(crate) reason: String,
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
        let cell = grid.rect(self.cell);
        let text_width = room.map_or(WIDTH - 16, |room| room.width - 9);
        let lines = theme.body.wrap(&self.reason, text_width);
        let width = lines.iter().map(|line| theme.body.width(line)).max().unwrap_or(0) + 9;
        let height = lines.len() as i32 * theme.body.line_height() + 4;
        let y = if cell.centre().y < (BAR.bottom() + HEIGHT) / 2 {
            HEIGHT - height - 1
        } else {
            BAR.bottom() + 1
        };
        let balloon = room.unwrap_or(Rect::new(0, y, WIDTH, height)).centred(width, height);
        frame.fill_rounded(balloon, 2, Colour::BLACK);
        frame.fill_rounded(balloon.inset(1), 1, Colour::YELLOW);
        frame.text_wrapped(
            &self.reason,
            Rect::at(balloon.corner().offset(5, 3), text_width, height),
            theme.body,
            Colour::BLACK,
        );
    }
}
