//! A ray on its way, and the sounds that it makes.

use super::rules::{BlackBox, Outcome, Ray};
use crate::cartridge::Context;
use crate::geometry::Point;

/// How long an unseen ray takes, whatever its path, so that the time gives nothing away.
const UNSEEN_TICKS: i32 = 6;
/// How long the ray's ports stay lit afterwards.
const GLOW_TICKS: i32 = 14;

pub(super) struct Flight {
    pub(super) ray: Ray,
    /// Empty if the path is not shown.
    pub(super) path: Vec<Point>,
    /// Whether the ray's result is not on the border yet.
    pub(super) is_new: bool,
    ticks_per_cell: i32,
    age: i32,
}

impl Flight {
    pub(super) fn unseen(ray: Ray, is_new: bool) -> Self {
        Self { ray, path: Vec::new(), is_new, ticks_per_cell: 1, age: 0 }
    }

    pub(super) fn shown(self, hidden: &BlackBox, ticks_per_cell: i32) -> Self {
        Self { path: hidden.path(self.ray.entry), ticks_per_cell, ..self }
    }

    fn arrival(&self) -> i32 {
        ((self.path.len() as i32 - 1) * self.ticks_per_cell).max(UNSEEN_TICKS)
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.age >= self.arrival()
    }

    /// How many pixels the ray has come, among cells of this width.
    pub(super) const fn distance(&self, cell_width: i32) -> i32 {
        self.age * cell_width / self.ticks_per_cell
    }

    /// Moves on the flight in `slot`, and ends it when its glow has faded.
    pub(super) fn tick(slot: &mut Option<Self>, ctx: &mut Context) {
        let Some(flight) = slot else { return };
        flight.sound().into_iter().for_each(|sound| ctx.play(sound));
        flight.age += 1;
        slot.take_if(|flight| flight.age > flight.arrival() + GLOW_TICKS);
    }

    fn sound(&self) -> Option<&'static str> {
        match (self.age, self.ray.outcome) {
            (0, _) => Some("fire"),
            (age, _) if age != self.arrival() => self.is_turning().then_some("turn"),
            (_, Outcome::Hit) => Some("hit"),
            (_, Outcome::Reflection) => Some("reflection"),
            (_, Outcome::Exit(_)) => Some("exit"),
        }
    }

    fn is_turning(&self) -> bool {
        let cell = (self.age / self.ticks_per_cell) as usize;
        let around = cell.checked_sub(1).and_then(|before| self.path.get(before..=cell + 1));
        self.age % self.ticks_per_cell == 0
            && matches!(around, Some(&[from, at, to]) if at - from != to - at)
    }
}
