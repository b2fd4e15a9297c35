//! The tutorial: a lesson for each rule, on a small sea that the player may scan.

use std::rc::Rc;

use super::layout::FIELD_SIZE;
use super::rules::Field;
use super::sonar::Echo;
use super::view::{Art, Pond};
use super::{Bermuda, sea, topics};
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::language::{Phrase, phrase, tr};
use crate::ui::{Cursor, GridEvent, Modal, Pager, Reply, Topic, Window, Wish};
use crate::video::Frame;

const FIELDS: Rect = Rect::new(0, 0, 9, 9);
const SIDE: i32 = FIELDS.width * FIELD_SIZE;
const PAPER: Rect = Rect::new(9, 36, 302, SIDE + 2);

struct Lesson {
    title: Phrase,
    ships: &'static [[i32; 2]],
    /// The fields that are scanned already.
    scans: &'static [[i32; 2]],
    text: Phrase,
    /// If ships are lost for the player to find, what to say once they are found.
    praise: Option<Phrase>,
}

const LESSONS: [Lesson; 6] = [
    Lesson {
        title: phrase!("Eight lines"),
        ships: &[[7, 1], [1, 4]],
        scans: &[[7, 1], [1, 4], [4, 4]],
        text: phrase!(
            "A scan looks along eight lines, and counts those that have a ship. This one sees \
             two.\n\nIn the first lessons the ships are in view. Scan a few fields yourself."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("One behind another"),
        ships: &[[5, 4], [7, 4]],
        scans: &[[5, 4], [7, 4], [2, 4]],
        text: phrase!(
            "Two ships on one line count once, as the nearer hides the other.\n\nScan between \
             them to see both."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("Nothing is news"),
        ships: &[[6, 1]],
        scans: &[[6, 1], [4, 4]],
        text: phrase!(
            "A 0 clears all eight of its lines at one stroke. This ship is close, but on none of \
             them.\n\nIn a game, the right button marks fields that you know are empty."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("Your turn"),
        ships: &[[6, 3]],
        scans: &[[0, 3], [1, 8], [6, 0]],
        text: phrase!(
            "One ship is lost, and each of these three scans sees it. Where do their lines all \
             cross?\n\nScan that field. A scan that finds a ship costs no move."
        ),
        praise: Some(phrase!("Found! Numbers that see the same ship point to it.")),
    },
    Lesson {
        title: phrase!("Ruling out"),
        ships: &[[2, 6]],
        scans: &[[0, 4], [2, 1], [0, 0], [3, 4]],
        text: phrase!(
            "One ship again. The lines of the two 1s cross in several places, but the 0s clear \
             all of them but one.\n\nPoint at a number to see its lines."
        ),
        praise: Some(phrase!("Found! Each 0 took away places where the ship might have been.")),
    },
    Lesson {
        title: phrase!("On your own"),
        ships: &[[2, 2], [5, 7]],
        scans: &[],
        text: phrase!(
            "Two ships are lost, and nothing is scanned. Start near the middle, where the lines \
             are longest.\n\nA ship that you have found still counts in every scan."
        ),
        praise: Some(phrase!(
            "Both found! A real game has four, and the fewest moves win. The Game menu has a hint \
             whenever you want one."
        )),
    },
];

impl Lesson {
    fn answer(&self, at: Point) -> Field {
        let ships = Vec::from_iter(self.ships.iter().copied().map(Point::from));
        if ships.contains(&at) { Field::Found } else { Field::Number(sea::count(at, &ships)) }
    }

    fn given(&self) -> Vec<(Point, Field)> {
        self.scans.iter().map(|&scan| (scan.into(), self.answer(scan.into()))).collect()
    }
}

pub(super) struct Tutorial {
    pager: Pager,
    art: Rc<Art>,
    scanned: Vec<(Point, Field)>,
    cursor: Cursor,
    echo: Option<Echo>,
}

impl Tutorial {
    pub(super) fn new(art: Rc<Art>) -> Self {
        Self::at(0, art)
    }

    fn at(page: usize, art: Rc<Art>) -> Self {
        let pager = Self::pager(page);
        Self { pager, art, scanned: LESSONS[page].given(), cursor: Cursor::default(), echo: None }
    }

    fn pager(page: usize) -> Pager {
        Pager::new(Bermuda::THEME, tr!("Tutorial"), page, LESSONS.len(), PAPER)
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.pager.page]
    }

    fn grid(&self) -> Grid {
        let Point { x, y } = self.pager.paper().corner().offset(1, 1);
        Grid { x, y, cell_width: FIELD_SIZE, cell_height: FIELD_SIZE }
    }

    fn scan(&mut self, at: Point) {
        let field = self.lesson().answer(at);
        self.scanned.retain(|&(other, _)| other != at);
        self.scanned.push((at, field));
        self.echo = Some(match field {
            Field::Number(count) => Echo::count(at, count),
            _ => Echo::find(at),
        });
    }

    /// The number under the cursor, or else the latest.
    fn lines_from(&self) -> Option<Point> {
        let numbers = self.scanned.iter().filter(|(_, field)| *field != Field::Found);
        let mut numbers = numbers.map(|&(at, _)| at);
        numbers.clone().find(|&at| Some(at) == self.cursor.cell()).or(numbers.next_back())
    }
}

impl Modal for Tutorial {
    type Answer = ();

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<()>> {
        let grid = self.grid();
        let (meaning, wish) = self.pager.event_with_board(
            event,
            &mut self.cursor,
            grid,
            |at| FIELDS.contains(at),
            ctx,
        );
        if let Some(GridEvent::Press { cell, .. }) = meaning {
            self.scan(cell);
        }
        match wish? {
            Wish::Page(page) => *self = Self::at(page, self.art.clone()),
            Wish::Close => return Some(Reply::Cancel),
            Wish::Click => {}
        }
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.echo = self.echo.and_then(|echo| echo.ticked(ctx));
    }

    fn refresh(&mut self, _: &mut Context) {
        self.pager = Self::pager(self.pager.page);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.pager.draw(frame, ctx);
        let (lesson, grid) = (self.lesson(), self.grid());
        let area = Rect::new(grid.x, grid.y, SIDE, SIDE);
        let (lines_from, pointed_at) = (self.lines_from(), self.cursor.cell());
        Pond { area, grid, fields: &self.scanned, lines_from, pointed_at }.draw(frame, &self.art);
        self.cursor.draw(frame, grid);

        let found = self.scanned.iter().filter(|(_, field)| *field == Field::Found).count();
        let praise = lesson.praise.filter(|_| found == lesson.ships.len());
        self.pager.draw_lesson(
            frame,
            SIDE,
            lesson.title.text(),
            praise.unwrap_or(lesson.text).text(),
        );
    }

    fn window(&self) -> Window {
        Window::Own("tutorial")
    }

    fn is_busy(&self) -> bool {
        self.echo.is_some()
    }

    fn topic(&self) -> Option<Topic> {
        Some(topics::HOW_TO_PLAY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_shows_what_it_teaches() {
        let numbers = LESSONS.map(|lesson| {
            let digit =
                |(_, field)| if let Field::Number(count) = field { Some(count) } else { None };
            Vec::from_iter(lesson.given().into_iter().filter_map(digit))
        });
        assert_eq!(numbers, [&[2][..], &[1], &[0], &[1, 1, 1], &[1, 1, 0, 0], &[]]);
    }

    #[test]
    fn the_two_puzzles_each_have_one_answer() {
        for lesson in &LESSONS[3..5] {
            let given = lesson.given();
            let fits = |&ship: &Point| {
                let agrees = |&(at, field): &(Point, Field)| {
                    at != ship && field == Field::Number(sea::count(at, &[ship]))
                };
                given.iter().all(agrees)
            };
            assert_eq!(Vec::from_iter(FIELDS.points().filter(fits)), [lesson.ships[0].into()]);
        }
    }
}
