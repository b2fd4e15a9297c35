//! Making moves and running the clock, with the sounds, effects and scores that follow.

use super::MacMines;
use super::effect::{Effect, Happening};
use super::records::{self, List, Tally};
use super::rules::{Event, Game, Ground, Move, Status, Twist};
use crate::cartridge::{Context, Request};
use crate::desk::{MoveKind, Puzzle};
use crate::geometry::Point;

/// Uncovering more squares than a super-click can reach sounds like a flood.
const FLOOD_SQUARES: usize = 8;

impl MacMines {
    pub(super) fn make(&mut self, action: Move, square: Point, ctx: &mut Context) {
        let (before, mut after) = (self.game().clone(), self.game().clone());
        let Some(event) = after.play(action, square) else { return };
        if !after.is_over() {
            ctx.play(sound(event, &before, &after));
        }
        let revealed = after.covered() != before.covered();
        let kind = if revealed { MoveKind::Telling } else { MoveKind::Harmless };
        self.desk.play(kind, |game| *game = after);
        if revealed && before.status() == Status::Ready {
            self.count(Tally::ATTEMPT, ctx);
        }
        if event == Event::Randomized {
            self.stir(Twist::Randomizer, before.ground());
        }
        self.announce(ctx);
    }

    pub(super) fn advance(&mut self, ctx: &mut Context) {
        if self.is_suspended() {
            return;
        }
        self.effect = self.effect.and_then(Effect::aged);
        let before = *self.game().ground();
        if self.desk.game_mut().tick() == Some(Event::MineMoved) {
            ctx.play("moved");
            self.desk.forget_hint();
            self.stir(Twist::MovingMines, &before);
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
                // A lost game must not be resumed from before its end.
                ctx.request(Request::Checkpoint);
            }
            Status::Won => {
                ctx.play("win");
                let ticks = self.game().ticks();
                self.count(Tally::success(ticks), ctx);
                let result = List::of(self.game().setup()).map(|list| (list.ranking(), ticks, 0));
                self.desk.celebrate(Vec::from_iter(result), ctx);
            }
        }
    }

    fn count(&self, more: Tally, ctx: &mut Context) {
        if let Some(list) = List::of(self.game().setup()).filter(|_| ctx.is_ranked()) {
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
