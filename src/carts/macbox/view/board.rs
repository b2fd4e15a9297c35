//! Draws a box: its border, its squares, and a ray's path.

use super::super::art::{Art, Piece};
use super::super::flight::Flight;
use super::super::layout::Board;
use super::super::rules::{Game, Outcome, Port, Ray, Squares, Status};
use super::super::settings::Finish;
use crate::geometry::{Point, Rect};
use crate::video::{Colour, Frame, line_points};

const DASH_PERIOD: usize = 4;

pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    pub(crate) art: &'a Art,
    pub(crate) board: Board,
    pub(crate) finish: Finish,
    pub(crate) shows_stones: bool,
    pub(crate) pointed_at: Option<Point>,
    /// The rays whose ports are lit, besides the one that is pointed at.
    pub(crate) lit: Vec<Ray>,
    /// Paths to show, besides that of the ray in flight.
    pub(crate) trails: Vec<Vec<Point>>,
    pub(crate) flight: Option<&'a Flight>,
    /// How many rows from the top show the verdict, once there is one.
    pub(crate) judged_rows: i32,
}

impl<'a> BoardView<'a> {
    /// A game at rest.
    pub(crate) fn new(game: &'a Game, art: &'a Art, board: Board, finish: Finish) -> Self {
        Self {
            game,
            art,
            board,
            finish,
            shows_stones: game.status() == Status::Hiding,
            pointed_at: None,
            lit: Vec::new(),
            trails: Vec::new(),
            flight: None,
            judged_rows: i32::MAX,
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        frame.fill(self.board.bounds(), Colour::BLACK);
        self.draw_squares(frame);
        self.draw_border(frame);
        self.trails.iter().for_each(|trail| self.draw_path(frame, trail, i32::MAX));
        if let Some(flight) = self.flight {
            self.draw_path(frame, &flight.path, flight.distance(self.board.grid.cell_width));
        }
        self.draw_pieces(frame);
    }

    fn draw_squares(&self, frame: &mut Frame) {
        frame.fill(self.board.surface().inset(1), self.finish.lines);
        for square in self.board.size.rect().points() {
            frame.fill(self.board.inside(square), self.finish.surface);
        }
        let is_open = self.game.status() != Status::Solved;
        if let Some(square) = self.pointed_at.filter(|&at| is_open && self.board.size.contains(at))
        {
            let is_light = [Colour::WHITE, Colour::YELLOW].contains(&self.finish.surface);
            let edge = if is_light { Colour::BLACK } else { Colour::WHITE };
            frame.outline(self.board.inside(square).inset(-1), edge);
        }
    }

    fn draw_border(&self, frame: &mut Frame) {
        let size = self.board.size;
        for cell in size.rect().inset(-1).points().filter(|&cell| !size.contains(cell)) {
            let inside = self.board.inside(cell);
            if size.port_at(cell).is_none() {
                frame.fill(inside, Colour::DARK_GREY);
                let rivet = inside.centred(3, 3);
                frame.bevel(rivet, Colour::LIGHT_GREY, Colour::BLACK);
                continue;
            }
            let is_ready = self.pointed_at == Some(cell) && self.game.status() != Status::Hiding;
            frame.fill(inside, if is_ready { Colour::WHITE } else { Colour::LIGHT_GREY });
            frame.bevel(inside, Colour::WHITE, Colour::DARK_GREY);
        }
        let mut exits = 0;
        for ray in self.game.rays() {
            for end in ray.ends() {
                self.draw_result(frame, ray, end.entry, exits);
            }
            exits += i32::from(ray.outcome.exit().is_some());
        }
    }

    fn draw_result(&self, frame: &mut Frame, ray: Ray, port: Port, symbol: i32) {
        let cell = port.cell(self.board.size);
        let (inside, width) = (self.board.inside(cell), self.board.grid.cell_width);
        let flight = self.flight.filter(|flight| ray.uses(flight.ray.entry));
        if flight.is_some_and(|flight| flight.is_new && !flight.has_arrived()) {
            if port == ray.entry {
                frame.fill(inside, Colour::LIGHT_MAGENTA);
            }
            return;
        }
        let is_lit = flight.is_some()
            || self.lit.iter().any(|lit| lit.uses(port))
            || self.pointed_at.is_some_and(|at| self.game.cells_of(ray).contains(at));
        let is_ticked = self.game.notes().contains(cell);
        frame.fill(inside, if is_lit { Colour::LIGHT_CYAN } else { Colour::WHITE });
        if is_ticked {
            frame.stipple(inside, Colour::LIGHT_GREY);
        }
        let sprite = match ray.outcome {
            Outcome::Hit => self.art.piece(Piece::Hit, width),
            Outcome::Reflection => self.art.piece(Piece::Reflection, width),
            Outcome::Exit(_) => self.art.symbol(symbol, width),
        };
        frame.sprite_centred(sprite, inside);
        if is_ticked {
            let far = Point::new(inside.right() - 1, inside.y);
            frame.line(Point::new(inside.x, inside.bottom() - 1), far, Colour::BLACK);
        }
        if is_lit {
            frame.outline(inside.inset(-1), Colour::YELLOW);
            frame.outline(inside, Colour::BLUE);
        }
    }

    /// Draws the first `distance` pixels of a path, with a spark at its head.
    fn draw_path(&self, frame: &mut Frame, path: &[Point], distance: i32) {
        let centres: Vec<Point> = path.iter().map(|&at| self.board.inside(at).centre()).collect();
        let mut pixels = centres.windows(2).flat_map(|leg| line_points(leg[0], leg[1]).skip(1));
        let flown: Vec<Point> = pixels.by_ref().take(distance as usize).collect();
        frame.clipped(self.board.surface(), |frame| {
            let dot = |at: Point, side: i32| Rect::at(at, 1, 1).inset(-side / 2);
            flown.iter().for_each(|&at| frame.fill(dot(at, 3), Colour::MAGENTA));
            for &at in &flown {
                // By place and not by distance, so that a ray which comes back keeps its dashes.
                let is_dash = (at.x + at.y) as usize % DASH_PERIOD < DASH_PERIOD - 1;
                frame.plot(at, if is_dash { Colour::LIGHT_MAGENTA } else { Colour::BLACK });
            }
            if let Some(head) = pixels.next() {
                frame.fill_rounded(dot(head, 7), 2, Colour::LIGHT_MAGENTA);
                frame.fill_rounded(dot(head, 5), 1, Colour::WHITE);
            }
        });
    }

    fn draw_pieces(&self, frame: &mut Frame) {
        let (game, stones) = (self.game, self.game.hidden().stones);
        let visible = if self.shows_stones { stones } else { Squares::default() };
        let unjudged = [
            (game.marks() & visible, Piece::MarkedStone),
            (game.marks(), Piece::Mark),
            (visible, Piece::Stone),
            (game.notes(), Piece::Pencil),
        ];
        let judged = game.verdict().map(|verdict| {
            [
                (verdict.right, Piece::Right),
                (verdict.wrong, Piece::Wrong),
                (verdict.missed, Piece::Missed),
                (stones, Piece::Stone),
            ]
        });
        for square in self.board.size.rect().points() {
            let layers = judged.filter(|_| square.y < self.judged_rows).unwrap_or(unjudged);
            if let Some(&(_, piece)) = layers.iter().find(|(squares, _)| squares.contains(square)) {
                let sprite = self.art.piece(piece, self.board.grid.cell_width);
                frame.sprite_centred(sprite, self.board.inside(square));
            }
        }
    }
}
