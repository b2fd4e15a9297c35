//! Judging the marks, and the score that follows.

use super::{BlackBox, Squares};

/// How the marks compare with the stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// Marks that earn credit: on a stone, or standing in for one that no ray could place.
    pub(crate) right: Squares,
    pub(crate) wrong: Squares,
    /// Stones that no right mark accounts for.
    pub(crate) missed: Squares,
}

impl Verdict {
    pub(crate) fn of(hidden: &BlackBox, marks: Squares) -> Self {
        if hidden.is_twin(marks) {
            return Self { right: marks, wrong: Squares::default(), missed: Squares::default() };
        }
        let unseen = hidden.unseen();
        let (mut wrong, mut missed) = (marks - hidden.stones, hidden.stones - marks);
        for (mark, stone) in (wrong & unseen).iter().zip((missed & unseen).iter()) {
            wrong.remove(mark);
            missed.remove(stone);
        }
        Self { right: marks - wrong, wrong, missed }
    }

    pub(crate) fn is_perfect(&self) -> bool {
        (self.wrong | self.missed).is_empty()
    }

    /// The stones found, less one for each wrong mark.
    fn credit(&self) -> usize {
        self.right.len().saturating_sub(self.wrong.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) points: usize,
    /// Of the maximum, rounded down.
    pub(crate) percent: usize,
}

impl Score {
    pub(super) fn new(maximum: usize, stones: usize, shots: usize, verdict: &Verdict) -> Self {
        let points = maximum.saturating_sub(shots) * verdict.credit() / stones;
        Self { points, percent: points * 100 / maximum }
    }
}
