//! A scan's answer as it plays out in time. It knows the count and nothing of the ships.

use crate::cartridge::Context;
use crate::geometry::Point;

/// Long enough for a beam to cross the board, and for four pings to fade.
const COUNT_TICKS: i32 = 4 * PING_TICKS;
const PING_TICKS: i32 = 14;
pub(super) const FIND_TICKS: i32 = 36;

#[derive(Clone, Copy, Debug)]
pub(super) struct Echo {
    pub(super) field: Point,
    /// `None` if the scan found a ship.
    pub(super) count: Option<u8>,
    /// In ticks.
    pub(super) age: i32,
}

impl Echo {
    pub(super) fn count(field: Point, count: u8) -> Self {
        Self { field, count: Some(count), age: 0 }
    }

    pub(super) fn find(field: Point) -> Self {
        Self { field, count: None, age: 0 }
    }

    /// How many ticks ago each ping sounded, of those that have.
    pub(super) fn ping_ages(self) -> impl Iterator<Item = i32> {
        let pings = 0..i32::from(self.count.unwrap_or(0));
        pings.map(move |ping| self.age - ping * PING_TICKS).filter(|&age| age >= 0)
    }

    /// Plays whatever is due, and gives the echo a tick later unless it is over.
    pub(super) fn ticked(self, ctx: &mut Context) -> Option<Self> {
        match self.count {
            None if self.age == 0 => ctx.play("found"),
            Some(0) if self.age == 0 => ctx.play("nothing"),
            _ if self.ping_ages().any(|age| age == 0) => ctx.play("ping"),
            _ => {}
        }
        let life = if self.count.is_some() { COUNT_TICKS } else { FIND_TICKS };
        (self.age < life).then_some(Self { age: self.age + 1, ..self })
    }
}
