//! Shapes on the 160x160 picture. Their cost depends on what shows, however large they are.

use std::ops::Range;

use super::registers::{self, FRAMEBUFFER, SIDE};
use crate::wasm::sandbox::Fault;

/// An oval is traced all the way round, on the picture or not.
const LARGEST_OVAL: i64 = 1 << 16;
/// As the second draw colour, this hides an oval altogether.
const NO_OVAL: u8 = 15;

/// An index into the palette, or none.
pub(super) type Ink = Option<u8>;

/// Its numbers come from 32 bits, so their sums cannot overflow.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) x: i64,
    pub(super) y: i64,
    pub(super) width: i64,
    pub(super) height: i64,
}

impl Area {
    pub(super) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
    }
}

/// The part of a run of pixels that is on the picture.
pub(super) fn visible(start: i64, length: i64) -> Range<i64> {
    start.max(0)..(start + length).min(SIDE.into())
}

pub(super) struct Canvas<'a> {
    /// All of it, since a sprite may lie anywhere.
    pub(super) memory: &'a mut [u8],
    pub(super) inks: [Ink; 4],
    pub(super) work: &'a mut u64,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(memory: &'a mut [u8], work: &'a mut u64) -> Self {
        let inks = registers::draw_colours(memory).map(|draw| Some(draw.checked_sub(1)? % 4));
        Self { memory, inks, work }
    }

    /// The pixel must be on the picture.
    #[inline]
    pub(super) fn set(&mut self, x: i64, y: i64, colour: u8) {
        let index = (y * i64::from(SIDE) + x) as usize;
        let (byte, shift) = (&mut self.memory[FRAMEBUFFER.start + index / 4], index % 4 * 2);
        *byte = *byte & !(3 << shift) | colour << shift;
    }

    fn plot(&mut self, x: i64, y: i64, colour: u8) {
        *self.work += 4;
        if (0..SIDE.into()).contains(&x) && (0..SIDE.into()).contains(&y) {
            self.set(x, y, colour);
        }
    }

    pub(super) fn fill(&mut self, area: Area, ink: Ink) {
        let columns = visible(area.x, area.width);
        let Some(colour) = ink.filter(|_| !columns.is_empty()) else { return };
        // Whole bytes are filled at once, and the pixels on either side one by one.
        let left = ((columns.start + 3) / 4 * 4).min(columns.end);
        let right = (columns.end / 4 * 4).max(left);
        for y in visible(area.y, area.height) {
            *self.work += 12;
            let byte = |x: i64| FRAMEBUFFER.start + (y * i64::from(SIDE) + x) as usize / 4;
            self.memory[byte(left)..byte(right)].fill(colour * 0b0101_0101);
            for x in (columns.start..left).chain(right..columns.end) {
                self.set(x, y, colour);
            }
        }
    }

    pub(super) fn rectangle(&mut self, area: Area) {
        let [inside, edge, ..] = self.inks;
        self.fill(area, inside);
        for x in [area.x, area.x + area.width - 1] {
            self.fill(Area { x, width: 1, ..area }, edge);
        }
        for y in [area.y, area.y + area.height - 1] {
            self.fill(Area { y, height: 1, ..area }, edge);
        }
    }

    /// Goes from the upper end along the longer axis. Half a step across is rounded back.
    pub(super) fn line(&mut self, from: [i32; 2], to: [i32; 2]) {
        let Some(colour) = self.inks[0] else { return };
        let ends = if from[1] <= to[1] { [from, to] } else { [to, from] };
        let [from, to] = ends.map(|end| end.map(i64::from));
        let reach = [to[0] - from[0], to[1] - from[1]];
        let (along, across) = if reach[0].abs() > reach[1] { (0, 1) } else { (1, 0) };
        let [long, short] = [along, across].map(|axis| reach[axis].unsigned_abs());
        for place in visible(from[along].min(to[along]), long as i64 + 1) {
            let steps =
                (place.abs_diff(from[along]) * short + long.saturating_sub(1) / 2) / long.max(1);
            let mut at = [place; 2];
            at[across] = from[across] + steps as i64 * reach[across].signum();
            self.plot(at[0], at[1], colour);
        }
    }

    /// Zingl's ellipse in a rectangle: one quarter is traced from the side to the pole, and mirrored.
    pub(super) fn oval(&mut self, area: Area) -> Result<(), Fault> {
        if area.width.abs().max(area.height.abs()) > LARGEST_OVAL {
            return Err(Fault(format!("was given a size of more than {LARGEST_OVAL}")));
        }
        if registers::draw_colours(self.memory)[1] == NO_OVAL {
            return Ok(());
        }
        // Games count on an oval's edge being there even without a colour, in the last one.
        let (inside, edge) = (self.inks[0], self.inks[1].unwrap_or(3));
        let (across, down) = (area.width - 1, area.height - 1);
        let (across_squared, down_squared, odd) = (across * across, down * down, down % 2);
        let (mut left, mut right) = (area.x, area.x + across);
        let mut lower = area.y + area.height.div_euclid(2);
        let mut upper = lower - odd;
        let mut inward = 4 * (1 - across) * down_squared;
        let mut outward = 4 * (odd + 1) * across_squared;
        let mut error = inward + outward + odd * across_squared;
        let mut is_new_row = true;
        loop {
            for y in [lower, upper] {
                if is_new_row {
                    self.fill(Area { x: left + 1, y, width: right - left - 1, height: 1 }, inside);
                }
                self.plot(left, y, edge);
                self.plot(right, y, edge);
            }
            let twice = 2 * error;
            is_new_row = twice <= outward;
            if is_new_row {
                (lower, upper) = (lower + 1, upper - 1);
                outward += 8 * across_squared;
                error += outward;
            }
            if twice >= inward || twice > outward {
                (left, right) = (left + 1, right - 1);
                inward += 8 * down_squared;
                error += inward;
            }
            if left > right || lower - upper > 4 * LARGEST_OVAL {
                break;
            }
        }
        // The sides of a narrow oval meet before its tips.
        while lower - upper < area.height {
            for y in [lower, upper] {
                self.plot(left - 1, y, edge);
                self.plot(right + 1, y, edge);
            }
            (lower, upper) = (lower + 1, upper - 1);
        }
        Ok(())
    }
}
