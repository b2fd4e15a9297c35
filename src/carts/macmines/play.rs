//! The sounds, effects and scores that follow a move or a tick.

use super::MacMines;
use super::effect::{Effect, Happening};
use super::on_desk::Outcome;
use super::records::{self, List, Tally};
use super::rules::{Event, Game, Ground, Status, Twist};
use crate::cartridge::{Context, Earned};
use crate::desk::Puzzle;

/// Uncovering more squares than a super-click can reach sounds like a flood.
const FLOOD_SQUARES: usize = 8;

impl MacMines {
    pub(super) fn answer_move(&mut self, outcome: Outcome, before: &Game, ctx: &mut Context) {
        if !self.game().is_over() {
            ctx.play(sound(outcome.event, before, self.game()));
        }
        if before.status() == Status::Ready && self.game().status() != Status::Ready {
            self.count(Tally::ATTEMPT, ctx);
        }
        if outcome.event == Event::Randomized {
            self.stir(Twist::Randomizer, &outcome.ground);
        }
        self.announce(ctx);
    }

    pub(super) fn advance(&mut self, outcome: Option<Outcome>, ctx: &mut Context) {
        if self.is_suspended() {
            return;
        }
        self.effect = self.effect.and_then(Effect::aged);
        if let Some(Outcome { event: Event::MineMoved, ground }) = outcome {
            ctx.play("moved");
            self.stir(Twist::MovingMines, &ground);
        }
        self.announce(ctx);
    }

    /// Points out the numbers that are no longer what they were `before`.
    fn stir(&mut self, twist: Twist, before: &Ground) {
        let game = self.game();
        let uncovered = game.setup().squares() - game.covered();
        let changed = uncovered.iter().filter(|&at| before.number(at) != game.ground().number(at));
        self.effect = Effect::of(Happening::Stir { twist, changed: changed.collect() });
    }

    /// Answers a win or a loss, whether a move, a moving mine or a redo brought it.
    fn announce(&mut self, ctx: &mut Context) {
        let status = self.game().status();
        if std::mem::replace(&mut self.announced, status) == status {
            return;
        }
        match status {
            Status::Ready | Status::Playing => {}
            Status::Lost => {
                ctx.play("blast");
                self.effect = Effect::of(Happening::Blast);
            }
            Status::Won => {
                ctx.play("win");
                let ticks = self.game().ticks();
                self.count(Tally::success(ticks), ctx);
                let earned = |list: List| Earned {
                    ranking: list.ranking(),
                    score: ticks,
                    details: Vec::new(),
                };
                let result = List::of(self.game().setup()).map(earned);
                self.desk.celebrate(Vec::from_iter(result), ctx);
            }
        }
    }

    fn count(&self, more: Tally, ctx: &mut Context) {
        if let Some(list) = List::of(self.game().setup()).filter(|_| ctx.session.enters_lists()) {
            records::count(list, more, ctx);
        }
    }
}

fn sound(event: Event, before: &Game, after: &Game) -> &'static str {
    let opened = before.covered() - after.covered();
    match event {
        Event::Uncovered if opened.len() > FLOOD_SQUARES => "flood",
        Event::Uncovered if opened.is_subset(after.ground().craters) => "crater",
        Event::Uncovered => "uncover",
        Event::Marked => "mark",
        Event::Questioned => "question",
        Event::Unmarked => "unmark",
        Event::Spared => "spared",
        Event::Randomized => "randomizer",
        Event::MineMoved => "moved",
    }
}
