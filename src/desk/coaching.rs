//! Asking the coach for a hint, which it works out beside the ticks.

use super::course::Step;
use super::hint::Hint;
use super::{Puzzle, steps};
use crate::cartridge::{Context, Job, TICKS_PER_SECOND};
use crate::language::tr;

const READING_TICKS: u32 = 9 * TICKS_PER_SECOND;

pub(super) struct Coaching<Advice> {
    thinking: Option<Job<Advice>>,
    pub(super) hint: Option<Hint>,
    /// For how many ticks the hint has been showing. A hint that is only being recalled has one
    /// before it is there.
    pub(super) age: Option<u32>,
}

impl<Advice> Default for Coaching<Advice> {
    fn default() -> Self {
        Self { thinking: None, hint: None, age: None }
    }
}

impl<Advice> Coaching<Advice> {
    pub(super) fn forget(&mut self) {
        *self = Self::default();
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// A reason that lies over the game gives way once it has been read.
    pub(super) fn shows_reason(&self) -> bool {
        self.age.is_some_and(|age| age < READING_TICKS)
    }

    pub(super) fn tick(&mut self) {
        self.age = self.age.map(|age| age.saturating_add(1));
    }
}

pub(super) fn ask<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    if puzzle.desk().coaching.is_thinking() {
        return;
    }
    match puzzle.consult(ctx) {
        Ok(think) => {
            let thinking = Some(Job::start(&ctx.platform, think));
            puzzle.desk_mut().coaching = Coaching { thinking, ..Coaching::default() };
        }
        Err(why) => ctx.refuse(why),
    }
}

/// Brings back, quietly, the hint that a saved game was showing.
pub(super) fn recall<P: Puzzle>(puzzle: &mut P, age: Option<u32>, ctx: &mut Context) {
    let think = age.and_then(|_| puzzle.consult(ctx).ok());
    let thinking = think.map(|think| Job::start(&ctx.platform, think));
    puzzle.desk_mut().coaching =
        Coaching { age: age.filter(|_| thinking.is_some()), thinking, hint: None };
}

/// Shows the hint once it is ready.
pub(super) fn collect<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    let Some(advice) = Job::finish(&mut puzzle.desk_mut().coaching.thinking) else { return };
    let Some(hint) = puzzle.advised(advice) else {
        puzzle.desk_mut().coaching.forget();
        return ctx.refuse(tr!("There is nothing left to advise."));
    };
    if puzzle.desk().coaching.age.is_none() {
        steps::record(puzzle, &Step::Hint, ctx);
        ctx.play("hint");
        ctx.announce(&hint.reason.text());
        let desk = puzzle.desk_mut();
        desk.cursor.put(hint.cell);
        desk.coaching.age = Some(0);
        desk.is_paused = false;
    }
    puzzle.desk_mut().coaching.hint = Some(hint);
}
