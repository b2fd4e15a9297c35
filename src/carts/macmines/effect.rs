//! The short animations that answer what happens in a game.

use super::rules::{Squares, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Happening {
    Blast,

    /// Mines moved by the doing of `twist`, and these numbers changed.
    Stir {
        twist: Twist,
        changed: Squares,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Effect {
    pub(super) happening: Happening,
    pub(super) age_ticks: i32,
}

impl Effect {
    pub(super) fn of(happening: Happening) -> Option<Self> {
        Some(Self { happening, age_ticks: 0 })
    }

    /// One tick later, unless it is over by then.
    pub(super) fn aged(self) -> Option<Self> {
        let life_ticks = match self.happening {
            Happening::Blast => 40,

            Happening::Stir { .. } => 50,
        };
        Some(Self { age_ticks: self.age_ticks + 1, ..self })
            .filter(|aged| aged.age_ticks < life_ticks)
    }
}
