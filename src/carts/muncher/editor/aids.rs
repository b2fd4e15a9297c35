//! The editor's helpers: the mirror, filling with food, and the bot's verdict.

use super::draft::Draft;
use super::{Editor, Message, cannot_play};
use crate::cartridge::{Context, Job};
use crate::carts::muncher::maze::{CELLS, COLUMNS, Flaw, ROWS, Tile};
use crate::carts::muncher::rating;
use crate::geometry::Point;
use crate::language::{Wording, phrase, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mirror {
    #[default]
    Off,
    Sides,
    Corners,
}

impl Mirror {
    /// Where a stroke on `cell` is repeated.
    pub(super) fn images(self, cell: Point) -> Vec<Point> {
        let (x, y) = (COLUMNS - 1 - cell.x, ROWS - 1 - cell.y);
        match self {
            Self::Off => Vec::new(),
            Self::Sides => vec![Point::new(x, cell.y)],
            Self::Corners => vec![Point::new(x, cell.y), Point::new(cell.x, y), Point::new(x, y)],
        }
    }
}

impl Editor {
    pub(super) fn turn_mirror(&mut self, ctx: &mut Context) {
        let (mirror, sentence) = match self.mirror {
            Mirror::Off => (Mirror::Sides, phrase!("Mirror: left and right.")),
            Mirror::Sides => (Mirror::Corners, phrase!("Mirror: all four corners.")),
            Mirror::Corners => (Mirror::Off, phrase!("Mirror: off.")),
        };
        self.mirror = mirror;
        self.confirm(sentence.into(), ctx);
    }

    /// Repeats a tile in the mirror. It spares the player, and stops at the last ghost allowed.
    pub(super) fn mirrored(&self, mut draft: Draft, tile: Tile) -> Draft {
        for cell in self.mirror.images(self.work.cursor) {
            if draft.board.maze[cell] != Tile::Player {
                draft = draft.with(tile, cell).unwrap_or(draft);
            }
        }
        draft
    }

    /// Puts food on every empty cell that the player can walk to.
    pub(super) fn fill(&mut self, ctx: &mut Context) {
        let mut draft = self.work.draft.clone();
        let maze = &mut draft.board.maze;
        let Some(start) = maze.start() else {
            return self.point_out(Flaw::NoPlayer, |flaw| tr!("Cannot fill: {flaw}.", flaw), ctx);
        };
        let distances = maze.distances(start);
        let is_bare = |&cell: &Point| maze[cell] == Tile::Empty && distances[cell].is_some();
        let bare = Vec::from_iter(CELLS.points().filter(is_bare));
        bare.iter().for_each(|&cell| maze[cell] = Tile::Food);
        self.change_to(draft);
        let count = bare.len();
        let sentence =
            move || tr!("Filled {n} cell with food." | "Filled {n} cells with food.", n = count);
        self.confirm(Wording::new(sentence), ctx);
    }

    pub(super) fn call_the_bot(&mut self, ctx: &mut Context) {
        let Draft { slot, board } = self.work.draft.clone();
        if let Some(flaw) = board.maze.flaw() {
            return self.point_out(flaw, cannot_play, ctx);
        }
        self.verdict = Some(Job::start(&ctx.platform, move || rating::verdict(slot, &board.maze)));
        self.message = Some(Message::Done(phrase!("The bot is playing...").into()));
    }

    pub(crate) fn tick(&mut self, ctx: &mut Context) {
        if let Some(sentence) = Job::finish(&mut self.verdict) {
            ctx.announce(&sentence.text());
            self.confirm(sentence, ctx);
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.verdict.is_some()
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        let mut draft = self.work.draft.clone();
        draft.board.set_title(title);
        self.change_to(draft);
    }
}
