//! The board being edited, and the way back to each earlier version of it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::carts::muncher::board::Board;
use crate::carts::muncher::library::{Library, Slot};
use crate::carts::muncher::maze::Tile;
use crate::geometry::Point;

const UNDO_STEPS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub(crate) slot: Slot,
    pub(crate) board: Board,
}

/// Why a tile was not put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    PlayerAlreadyPlaced,
    TooManyGhosts,
}

impl Draft {
    /// The board in `slot`, or a blank one if there is none that can be read.
    pub(super) fn open(slot: Slot, library: &Library) -> Self {
        Self { slot, board: library.board(slot).cloned().unwrap_or_default() }
    }

    pub(crate) fn is_changed(&self, library: &Library) -> bool {
        match library.board(self.slot) {
            Some(saved) => *saved != self.board,
            None => self.board != Board::default(),
        }
    }

    /// This draft with `tile` in place of whatever `cell` holds.
    pub(super) fn with(&self, tile: Tile, cell: Point) -> Result<Self, Refusal> {
        let maze = &self.board.maze;
        if tile == Tile::Player && maze.start().is_some() {
            return Err(Refusal::PlayerAlreadyPlaced);
        }
        let mut changed = self.clone();
        changed.board.maze[cell] = tile;
        changed.board.maze.is_within_limits().then_some(changed).ok_or(Refusal::TooManyGhosts)
    }

    pub(super) fn with_player_moved_to(&self, cell: Point) -> Self {
        let mut changed = self.clone();
        if let Some(start) = self.board.maze.start() {
            changed.board.maze[start] = Tile::Empty;
        }
        changed.board.maze[cell] = Tile::Player;
        changed
    }
}

/// Spans boards, so that edits left behind on another board can be had back too.
#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Draft>,
    future: Vec<Draft>,
}

impl History {
    pub(super) fn record(&mut self, replaced: Draft) {
        if self.past.len() == UNDO_STEPS {
            self.past.pop_front();
        }
        self.past.push_back(replaced);
        self.future.clear();
    }

    /// Lets earlier versions follow their boards, so that undo never puts one in the other's slot.
    pub(super) fn exchange(&mut self, first: Slot, second: Slot) {
        for Draft { slot, .. } in self.past.iter_mut().chain(&mut self.future) {
            *slot = if *slot == first {
                second
            } else if *slot == second {
                first
            } else {
                *slot
            };
        }
    }

    /// Steps `draft` back, and tells whether there was a step to take.
    pub(super) fn undo(&mut self, draft: &mut Draft) -> bool {
        let earlier = self.past.pop_back();
        earlier.map(|earlier| self.future.push(std::mem::replace(draft, earlier))).is_some()
    }

    pub(super) fn redo(&mut self, draft: &mut Draft) -> bool {
        let later = self.future.pop();
        later.map(|later| self.past.push_back(std::mem::replace(draft, later))).is_some()
    }
}
