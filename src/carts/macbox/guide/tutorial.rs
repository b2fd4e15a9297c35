//! The Movement Tutorial: a lesson for each rule, on a small box that the player may shoot at.

use std::rc::Rc;

use super::super::THEME;
use super::super::art::Art;
use super::super::flight::Flight;
use super::super::layout::{Area, Board, DESKTOP};
use super::super::rules::{Game, Port, Ray, Size, Status};
use super::super::settings::Finish;
use super::super::view::BoardView;
use super::{example, port};
use crate::cartridge::Context;
use crate::carts::macbox::topics;
use crate::geometry::Direction::{Down, Left, Right, Up};
use crate::geometry::{Point, Rect};
use crate::input::Event;
use crate::language::{Phrase, phrase, tr};
use crate::ui::Topic;
use crate::ui::{Cursor, GridEvent, Modal, Reply};
use crate::ui::{Pager, Window, Wish};
use crate::video::Frame;

const SIZE: Size = Size::new(6, 6);
/// The box gives way to a language that needs more room.
const BOX_SIDES: [i32; 3] = [145, 129, 113];
const PAPER: Rect = DESKTOP.centred(302, BOX_SIDES[0]);
const WRONG_GUESS: Phrase = phrase!("Not there. Try another shot.");
const RAY_TICKS_PER_CELL: i32 = 8;

struct Lesson {
    title: Phrase,
    stones: &'static [[i32; 2]],
    shots: &'static [Port],
    text: Phrase,
    /// If the stone is hidden for the player to find, what to say once it is found.
    praise: Option<Phrase>,
}

const LESSONS: [Lesson; 9] = [
    Lesson {
        title: phrase!("lesson" => "Go straight"),
        stones: &[[4, 1]],
        shots: &[port(Down, 1), port(Left, 4)],
        text: phrase!(
            "With no stone near, a ray crosses the box in a straight line. Both of its ends get \
               the same symbol.\n\nIn these lessons you can see the stones and the rays. Click the \
               border to try your own shots."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("lesson" => "Hit"),
        stones: &[[3, 2]],
        shots: &[port(Down, 3), port(Left, 2)],
        text: phrase!(
            "A ray that meets a stone head-on is swallowed. It never comes out, and the place \
               where it went in gets a red circle."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("lesson" => "Turn"),
        stones: &[[3, 2]],
        shots: &[port(Down, 2), port(Right, 1)],
        text: phrase!(
            "A ray never brushes past a stone. When one lies a square ahead and a square to the \
               side, the ray makes a right-angled turn away from it."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("lesson" => "Many turns"),
        stones: &[[0, 0], [5, 0], [5, 4]],
        shots: &[port(Down, 1)],
        text: phrase!(
            "One ray can turn many times, always by the same rule. So the two ends do not tell \
               the whole story: check with other shots."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("lesson" => "Reflection"),
        stones: &[[1, 1], [3, 1]],
        shots: &[port(Down, 2)],
        text: phrase!(
            "With a stone ahead on both sides, the ray turns twice on the spot, and goes back \
               the way that it came. That is shown by a yellow circle."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("lesson" => "Reflection at the edge"),
        stones: &[[2, 5]],
        shots: &[port(Down, 1), port(Down, 3)],
        text: phrase!(
            "Next to a stone on the edge, a ray would have to turn before it is even inside. \
               That counts as a reflection too."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("lesson" => "A hit comes first"),
        stones: &[[1, 2], [2, 2], [4, 5], [5, 5]],
        shots: &[port(Down, 1), port(Down, 4)],
        text: phrase!(
            "A stone straight ahead is always a hit, even if its neighbour would have turned or \
               reflected the ray."
        ),
        praise: None,
    },
    Lesson {
        title: phrase!("lesson" => "Your turn"),
        stones: &[[3, 1]],
        shots: &[port(Left, 2)],
        text: phrase!(
            "One stone is hidden. This ray went in on the left and came out at the bottom. \
               Where did it turn, and what did it turn away from?\n\nClick the square with the \
               stone."
        ),
        praise: Some(phrase!(
            "Right! The stone was one square past the turn, on the side that the ray turned away \
             from."
        )),
    },
    Lesson {
        title: phrase!("lesson" => "One more"),
        stones: &[[4, 0]],
        shots: &[port(Left, 3), port(Up, 3), port(Up, 5)],
        text: phrase!(
            "Again one stone is hidden. A straight ray suggests that its own lane is empty, and \
               the lanes on both sides too. What do the yellow circles tell you?\n\nClick the \
               square with the stone."
        ),
        praise: Some(phrase!(
            "Right! That is all there is to it. In a real game, start near the corners, and mark \
             stones as you find them. Press H whenever you want a hint."
        )),
    },
];

pub(crate) struct Tutorial {
    pager: Pager,
    box_side: i32,
    art: Rc<Art>,
    game: Game,
    cursor: Cursor,
    /// How many of the lesson's own shots have been fired.
    fired: usize,
    flight: Option<Flight>,
    has_guessed_wrong: bool,
}

impl Tutorial {
    pub(crate) fn new(art: Rc<Art>) -> Self {
        Self::at(0, art)
    }

    fn at(page: usize, art: Rc<Art>) -> Self {
        Self {
            pager: pager(page),
            box_side: box_side(),
            art,
            game: example(SIZE, LESSONS[page].stones),
            cursor: Cursor::default(),
            fired: 0,
            flight: None,
            has_guessed_wrong: false,
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.pager.page]
    }

    fn board(&self) -> Board {
        Board::within(SIZE, Rect { width: self.box_side, ..self.pager.paper() })
    }

    fn is_quiz(&self) -> bool {
        self.lesson().praise.is_some() && self.game.status() == Status::Playing
    }

    fn shoot(&mut self, port: Port) {
        let is_new = self.game.ray_at(port).is_none();
        let flight = self.game.shoot(port).map(|ray| Flight::unseen(ray, is_new));
        let shown = |flight: Flight| flight.shown(self.game.hidden(), RAY_TICKS_PER_CELL);
        self.flight = if self.is_quiz() { flight } else { flight.map(shown) };
    }

    fn guess(&mut self, square: Point, ctx: &mut Context) {
        self.has_guessed_wrong = !self.game.hidden().stones.contains(square);
        if self.has_guessed_wrong {
            self.game.note(square);
            ctx.play("refuse");
        } else {
            self.game.toggle(square);
            self.game.solve();
            self.fired = 0;
            ctx.play("perfect");
        }
    }
}

fn pager(page: usize) -> Pager {
    Pager::new(THEME, tr!("Movement Tutorial"), page, LESSONS.len(), PAPER)
}

/// The largest that leaves room beside it for every lesson.
fn box_side() -> i32 {
    let leaves_room = |&side: &i32| {
        let room = Rect::new(0, 0, PAPER.width - side - 8, PAPER.height - 15);
        LESSONS.iter().all(|lesson| {
            let foot = lesson.praise.map_or(0, |_| height_of(WRONG_GUESS, room.width));
            height_of(lesson.text, room.width) + foot <= room.height
        })
    };
    let [.., smallest] = BOX_SIDES;
    BOX_SIDES.into_iter().find(leaves_room).unwrap_or(smallest)
}

fn height_of(text: Phrase, width: i32) -> i32 {
    THEME.body.wrap(text.text(), width).len() as i32 * THEME.body.line_height()
}

impl Modal for Tutorial {
    type Answer = ();

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<()>> {
        let board = self.board();
        let is_on_board = |at| board.area_of(at).is_some();
        let (meaning, wish) =
            self.pager.event_with_board(event, &mut self.cursor, board.grid, is_on_board, ctx);
        if let Some(GridEvent::Press { cell, .. }) = meaning {
            match board.area_of(cell) {
                Some(Area::Port(port)) => self.shoot(port),
                Some(Area::Square(square)) if self.is_quiz() => self.guess(square, ctx),
                _ => {}
            }
        }
        match wish? {
            Wish::Page(page) => *self = Self::at(page, self.art.clone()),
            Wish::Close => return Some(Reply::Cancel),
            Wish::Click => {}
        }
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        Flight::tick(&mut self.flight, ctx);
        if let Some(&port) = self.lesson().shots.get(self.fired).filter(|_| self.flight.is_none()) {
            self.fired += 1;
            self.shoot(port);
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.pager.draw(frame, ctx);
        let (lesson, board) = (self.lesson(), self.board());
        let is_flying = |ray: &Ray| self.flight.as_ref().is_some_and(|it| ray.uses(it.ray.entry));
        let landed = self.game.rays().filter(|ray| !self.is_quiz() && !is_flying(ray));
        let view = BoardView {
            shows_stones: !self.is_quiz(),
            pointed_at: self.cursor.cell(),
            trails: landed.map(|ray| self.game.hidden().path(ray.entry)).collect(),
            flight: self.flight.as_ref(),
            ..BoardView::new(&self.game, &self.art, board, Finish::chosen(ctx))
        };
        view.draw(frame);
        self.cursor.draw(frame, board.grid);

        let text = lesson.praise.filter(|_| !self.is_quiz()).unwrap_or(lesson.text);
        let column = self.pager.draw_lesson(frame, self.box_side, lesson.title.text(), text.text());
        if self.has_guessed_wrong {
            let y = column.bottom() - height_of(WRONG_GUESS, column.width);
            frame.text_wrapped(WRONG_GUESS.text(), Rect { y, ..column }, THEME.body, THEME.alert);
        }
    }

    fn refresh(&mut self, _: &mut Context) {
        self.pager = pager(self.pager.page);
        self.box_side = box_side();
    }

    fn window(&self) -> Window {
        Window::Own("tutorial")
    }

    fn is_busy(&self) -> bool {
        self.flight.is_some() || self.fired < self.lesson().shots.len()
    }

    fn topic(&self) -> Option<Topic> {
        Some(topics::RAYS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_shows_what_it_teaches() {
        let outcomes = LESSONS.map(|lesson| {
            let hidden = *example(SIZE, lesson.stones).hidden();
            let names = lesson.shots.iter().map(|&port| hidden.shoot(port).to_string());
            names.collect::<Vec<_>>().join(" ")
        });
        let taught = [
            "T1 R4",
            "hit hit",
            "L3 T4",
            "L3",
            "reflect",
            "reflect reflect",
            "hit hit",
            "B2",
            "R3 reflect reflect",
        ];
        assert_eq!(outcomes, taught);
    }
}
