//! Which way the keys that are still down ask him to go.

use crate::cartridge::Context;
use crate::carts::muncher::keys;
use crate::carts::muncher::rules::Game;
use crate::geometry::Direction;
use crate::input::{Event, KeyPress};
use crate::ui::direction;

/// The steering keys that are down, the latest first.
fn held(ctx: &Context) -> impl Iterator<Item = (KeyPress, Direction)> {
    ctx.hands
        .held()
        .filter_map(|press| Some((press, direction(keys::STEER, Event::KeyDown(press), ctx)?)))
}

/// Letting go of a key hands over to one that is still down.
pub(super) fn after_release(ctx: &Context) -> Option<Direction> {
    held(ctx).next().map(|(_, way)| way)
}

/// A pad's diagonal asks for whichever of its two ways he is not going, and so takes every opening.
pub(super) fn of_diagonal(game: &Game, ctx: &Context) -> Option<Direction> {
    let mut ways = held(ctx).filter(|(press, _)| press.pad_button().is_some()).map(|(_, way)| way);
    let (latest, other) = (ways.next()?, ways.next()?);
    let muncher = &game.stage.muncher;
    let is_open = |way: Direction| {
        way == muncher.heading.opposite() || game.player().maze.is_open(muncher.cell(), way)
    };
    let open = [latest, other].into_iter().find(|&way| way != muncher.heading && is_open(way));
    open.or([latest, other].into_iter().find(|&way| way == muncher.heading))
}
