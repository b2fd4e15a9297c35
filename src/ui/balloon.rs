//! A few words over the game, such as a notice or a hint, that cut through no others.

use crate::geometry::Rect;
use crate::video::{Colour, Font, Frame, HEIGHT, SCREEN, WIDTH};

/// With more lines than this, a narrower font is tried.
const HANDY_LINES: usize = 8;
const MOST_LINES: usize = 18;
const PADDING_WIDTH: i32 = 9;
const PADDING_HEIGHT: i32 = 4;

pub(crate) struct Balloon<'a> {
    pub(crate) words: &'a str,
    pub(crate) font: Font,
    pub(crate) ink: Colour,
    pub(crate) paper: Colour,
    pub(crate) edge: Colour,
}

/// Where a balloon goes. It grows from there towards the middle of the screen.
#[derive(Clone, Copy)]
pub(crate) enum Room {
    /// No wider than its words, and against this line.
    Line(i32),
    /// In place of all that is here.
    Over(Rect),
}

impl Room {
    pub(crate) const FOOT: Self = Self::Line(HEIGHT - 1);

    fn least(self) -> Rect {
        match self {
            Self::Line(y) => Rect::new(WIDTH / 2, y, 0, 0),
            Self::Over(area) => area,
        }
    }
}

impl Balloon<'_> {
    /// Words that would fill the screen end in dots.
    fn lines(&self, width: i32) -> (Font, Vec<String>) {
        let is_good =
            |font: &Font| *font == Font::Small || font.wrap(self.words, width).len() <= HANDY_LINES;
        let font = self.font.and_narrower().find(is_good).unwrap_or(self.font);
        let mut lines = Vec::from_iter(font.wrap(self.words, width).into_iter().map(str::to_owned));
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES - 1);
            lines.push("...".to_owned());
        }
        (font, lines)
    }

    /// Returns the room for another one beside it.
    pub(crate) fn draw(&self, frame: &mut Frame, room: Room) -> Room {
        let least = room.least();
        let widest = if least.is_empty() { WIDTH - 8 } else { least.width };
        let (font, lines) = self.lines(widest - PADDING_WIDTH);
        let width = lines.iter().map(|line| font.width(line)).max().unwrap_or(0);
        let height = lines.len() as i32 * font.line_height();

        let grows_up = least.centre().y > HEIGHT / 2;
        let mut area = least.centred(
            least.width.max(width + PADDING_WIDTH),
            least.height.max(height + PADDING_HEIGHT),
        );
        area.y = if grows_up { least.bottom() - area.height } else { least.y };
        let area = frame.labels.hide_whole(area.kept_within(SCREEN));

        frame.fill_rounded(area, 1, self.edge);
        frame.fill_rounded(area.inset(1), 1, self.paper);
        let first = area.centred(width, height).corner().offset(1, 1);
        for (row, line) in (0..).zip(lines) {
            frame.text(&line, first.offset(0, row * font.line_height()), font, self.ink);
        }
        let y = if grows_up { area.y - 1 } else { area.bottom() + 1 };
        match room {
            Room::Line(_) => Room::Line(y),
            Room::Over(_) => Room::Over(Rect { y, height: 1, ..least }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    #[test]
    fn words_that_it_would_cut_are_hidden_whole_and_others_stay() {
        let mut frame = Frame::new();
        frame.text("Above it", Point::new(130, 170), Font::Big, Colour::RED);
        frame.text("A status line that is long", Point::new(4, 190), Font::Big, Colour::RED);
        let (ink, paper) = (Colour::WHITE, Colour::BLUE);
        let balloon = Balloon { words: "News", font: Font::Small, ink, paper, edge: ink };
        balloon.draw(&mut frame, Room::FOOT);
        assert_eq!(Vec::from_iter(frame.labels.texts()), ["Above it", "News"]);
        assert!(!frame.picture(Rect::new(0, 180, WIDTH, 20)).concat().contains('4'));
    }
}
