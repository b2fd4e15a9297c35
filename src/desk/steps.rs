//! Taking a step at the desk: it changes the game, goes into the journal, and gets its answer.

use super::course::{Change, Step};
use super::rules::{Rules, Stage};
use super::{Puzzle, StepOf};
use crate::cartridge::Context;
use crate::journal::Clock;

/// Records a step that is about to be taken, and unranks the game if it calls for that.
pub(super) fn record<P: Puzzle>(puzzle: &P, step: &StepOf<P>, ctx: &mut Context) {
    if let Some(why) = puzzle.desk().course.forfeit(step) {
        ctx.unrank(why);
    }
    ctx.record(step);
}

pub(super) fn play<P: Puzzle>(puzzle: &mut P, action: <P::Game as Rules>::Move, ctx: &mut Context) {
    let before = puzzle.game().clone();
    let (outcome, change) = puzzle.desk_mut().course.play(action);
    if change != Change::None {
        record(puzzle, &Step::Play(action), ctx);
        notice_end(puzzle, before.stage(), ctx);
    }
    if change == Change::Move {
        puzzle.desk_mut().coaching.forget();
    }
    puzzle.answer(action, outcome, &before, ctx);
}

pub(super) fn undo<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    if puzzle.desk().course.history.can_undo() {
        record(puzzle, &Step::Undo, ctx);
        puzzle.desk_mut().course.undo();
        ctx.play("tick");
        replaced(puzzle, ctx);
    }
}

pub(super) fn redo<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    let before = puzzle.game().stage();
    if puzzle.desk_mut().course.redo() {
        record(puzzle, &Step::Redo, ctx);
        notice_end(puzzle, before, ctx);
        ctx.play("tick");
        replaced(puzzle, ctx);
    }
}

pub(super) fn restart<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    match puzzle.desk_mut().course.restart() {
        Ok(()) => {
            record(puzzle, &Step::Restart, ctx);
            ctx.play("tick");
            replaced(puzzle, ctx);
        }
        Err(why) => ctx.refuse(why),
    }
}

pub(super) fn replaced<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    let desk = puzzle.desk_mut();
    desk.coaching.forget();
    desk.celebration.age = None;
    desk.is_paused &= desk.course.game().has_running_clock();
    puzzle.game_replaced(ctx);
}

/// Runs the game's clock for a tick, unless the player is away from the board.
pub(super) fn tick<P: Puzzle>(
    puzzle: &mut P,
    ctx: &mut Context,
) -> Option<<P::Game as Rules>::Outcome> {
    let is_stopped = puzzle.is_suspended();
    if is_stopped != puzzle.desk().course.is_stopped && !ctx.session.is_replaying() {
        record(puzzle, &Step::Stop(is_stopped), ctx);
        puzzle.desk_mut().course.is_stopped = is_stopped;
    }
    let desk = puzzle.desk_mut();
    if !desk.course.is_ticking() {
        ctx.session.count_tick(if is_stopped { Clock::Paused } else { Clock::Idle });
        return None;
    }
    ctx.session.count_tick(Clock::Running);
    let outcome = desk.course.history.now.run_clock()?;
    desk.coaching.forget();
    notice_end(puzzle, Stage::UnderWay, ctx);
    Some(outcome)
}

fn notice_end<P: Puzzle>(puzzle: &P, before: Stage, ctx: &mut Context) {
    if before != Stage::Over && puzzle.game().stage() == Stage::Over {
        let score = puzzle.game().final_score();
        ctx.end_game(score);
        if let Some(list) = puzzle.list() {
            ctx.note_result(list, score);
        }
    }
}
