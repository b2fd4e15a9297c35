//! A way home that is kept from one hint to the next.

use serde::Deserialize;

use super::{Aim, Step, solve};
use crate::carts::multipuzzle::rules::{Board, Brick};
use crate::desk::Hint;
use crate::geometry::Direction;
use crate::language::{Wording, tr};

/// Searching afresh at each hint could lead in circles, as the ways found are not the shortest.
/// So a plan stands for as long as the position is one of those along it.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Plan {
    start: Option<Board>,
    steps: Vec<Step>,
}

impl Plan {
    /// The plan that was made at `start`. Its steps are worked out again when they are wanted.
    pub(crate) fn made_at(start: Option<Board>) -> Self {
        Self { start: start.filter(|start| start.check().is_ok()), steps: Vec::new() }
    }

    pub(crate) fn start(&self) -> Option<&Board> {
        self.start.as_ref()
    }

    /// The steps from `board` to the picture. It may take a search.
    pub(crate) fn onward(&mut self, board: &Board) -> &[Step] {
        if let Some(start) = self.start.as_ref().filter(|_| self.steps.is_empty()) {
            self.steps = solve(start);
        }
        let done = self.progress(board).unwrap_or_else(|| {
            *self = Self { start: Some(board.clone()), steps: solve(board) };
            0
        });
        &self.steps[done..]
    }

    /// The next step, if `board` is on the plan.
    pub(crate) fn next(&self, board: &Board) -> Option<Step> {
        self.steps.get(self.progress(board)?).copied()
    }

    pub(crate) fn length(&self) -> usize {
        self.steps.len()
    }

    /// How many steps lie behind `board`. A plan that does not end in the picture is none.
    fn progress(&self, board: &Board) -> Option<usize> {
        let mut position = self.start.clone()?;
        let mut done = (position == *board).then_some(0);
        for (index, step) in self.steps.iter().enumerate() {
            position.slide(step.direction)?;
            done = (position == *board).then_some(index + 1).or(done);
        }
        done.filter(|_| position.is_solved())
    }

    /// The next move with its reason, unless the picture is whole.
    pub(crate) fn hint(&mut self, board: &Board) -> Option<Hint> {
        let steps = self.onward(board);
        let (Step { direction, aim }, left) = (*steps.first()?, steps.len());
        let cell = board.mover(direction)?;
        let brick = board.at(cell);
        Some(Hint {
            cell,
            action: "slide",
            is_framed: true,
            certain: aim == Aim::Shortest || left == 1,
            reason: Wording::new(move || advice(brick, direction, &reason(brick, aim, left))),
        })
    }
}

fn advice(brick: Brick, direction: Direction, reason: &str) -> String {
    match direction {
        Direction::Up => tr!("Slide {brick} up: {reason}", brick, reason),
        Direction::Right => tr!("Slide {brick} right: {reason}", brick, reason),
        Direction::Down => tr!("Slide {brick} down: {reason}", brick, reason),
        Direction::Left => tr!("Slide {brick} left: {reason}", brick, reason),
    }
}

/// A whole sentence, which suits any direction.
fn reason(brick: Brick, aim: Aim, left: usize) -> String {
    match aim {
        _ if left == 1 => tr!("why to slide a brick" => "that finishes the picture.").to_owned(),
        Aim::Place(next) if next == brick => {
            tr!("why to slide a brick" => "it is the next to go home.").to_owned()
        }
        Aim::Place(next) => {
            tr!("why to slide a brick" => "that makes way for {next}, the next to go home.", next)
        }
        Aim::Pair(first, last) => tr!(
            "why to slide a brick" => "{first} and {last} end a line, and go in together.",
            first,
            last,
        ),
        Aim::Finish => tr!(
            "why to slide a brick" => "that way the picture is {n} move off."
                | "that way the picture is {n} moves off.",
            n = left,
        ),
        Aim::Shortest => tr!(
            "why to slide a brick" => "that is the shortest way, at {n} move."
                | "that is the shortest way, at {n} moves.",
            n = left,
        ),
    }
}
