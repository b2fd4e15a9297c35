//! Speed and smoothness: how many one-pixel moves a tick holds.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::cartridge::TICKS_PER_SECOND;

const CREDIT_PER_TICK: u32 = 1250;
/// What a step costs on top of the speed.
const BASE_STEP_COST: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pace {
    /// A delay: 1 is the fastest.
    pub(crate) speed: u32,
    /// Pixels to a step.
    pub(crate) smoothness: u32,
}

impl Pace {
    /// One pixel a tick.
    pub(crate) const USUAL: Self = Self { speed: 1000, smoothness: 1 };
    pub(crate) const SPEEDS: RangeInclusive<u32> = 1..=32767;
    pub(crate) const SMOOTHNESSES: RangeInclusive<u32> = 1..=4;

    /// To the nearest whole number.
    pub(crate) fn pixels_per_second(self) -> u32 {
        let cost = self.step_cost();
        (self.smoothness * CREDIT_PER_TICK * TICKS_PER_SECOND + cost / 2) / cost
    }

    pub(crate) fn is_valid(self) -> bool {
        Self::SPEEDS.contains(&self.speed) && Self::SMOOTHNESSES.contains(&self.smoothness)
    }

    /// The moves of one tick. `credit` carries the fraction of a step to the next.
    pub(super) fn moves(self, credit: &mut u32) -> u32 {
        let cost = self.step_cost();
        // What was saved up at a slower speed must not come out as one leap.
        let total = (*credit).min(cost - 1) + CREDIT_PER_TICK;
        *credit = total % cost;
        total / cost * self.smoothness
    }

    fn step_cost(self) -> u32 {
        self.speed + BASE_STEP_COST
    }
}
