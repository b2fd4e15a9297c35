//! Carries samples from the console's ticks to a device with its own rate and clock.

use std::collections::VecDeque;

use super::is_silent;
use crate::audio::{SAMPLE_RATE, SAMPLES_PER_TICK};

/// Sound that has fallen further behind than this is dropped.
const LONGEST_LAG_SAMPLES: usize = 12 * SAMPLES_PER_TICK;
const FRESH_SAMPLES: usize = 3 * SAMPLES_PER_TICK;

#[derive(Default)]
pub(super) struct Queue {
    samples: VecDeque<i16>,
    /// How far the device is between the first two samples, counted in its own hertz.
    phase: u32,
    /// Enough for one of the device's requests, and for a tick that comes late.
    cushion: usize,
    /// False from running dry until the cushion is back, so that a stall makes one gap, not many.
    flowing: bool,
}

impl Queue {
    pub(super) fn push(&mut self, tick: &[i16]) {
        // Lag is best made up where it cannot be heard.
        if is_silent(tick) && self.samples.len() > self.cushion {
            return;
        }
        self.samples.extend(tick);
        let excess = self.samples.len().saturating_sub(self.cushion + LONGEST_LAG_SAMPLES);
        self.samples.drain(..excess);
    }

    /// Keeps only the newest sound, so that a device that opens late does not start out behind.
    pub(super) fn drop_backlog(&mut self) {
        self.samples.drain(..self.samples.len().saturating_sub(FRESH_SAMPLES));
    }

    /// Fills `out` with mono sound at `device_hz`, or with silence for want of it.
    pub(super) fn pull(&mut self, out: &mut [f32], device_hz: u32) {
        let needed = out.len() as u64 * u64::from(SAMPLE_RATE) / u64::from(device_hz);
        self.cushion = needed as usize + SAMPLES_PER_TICK;
        self.flowing |= self.samples.len() > self.cushion;
        for sample in out {
            self.flowing &= self.samples.len() >= 2;
            *sample = if self.flowing { self.next(device_hz) } else { 0.0 };
        }
    }

    fn next(&mut self, device_hz: u32) -> f32 {
        let [now, next] = [0, 1].map(|index| f32::from(self.samples[index]) / 32_768.0);
        let sample = now + (next - now) * self.phase as f32 / device_hz as f32;
        self.phase += SAMPLE_RATE;
        while self.phase >= device_hz {
            self.phase -= device_hz;
            self.samples.pop_front();
        }
        sample
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One tick of a 600 Hz square wave at half scale.
    fn tone() -> Vec<i16> {
        (0..SAMPLES_PER_TICK).map(|index| if index % 80 < 40 { 16_384 } else { -16_384 }).collect()
    }

    fn pulled(queue: &mut Queue, frames: u32, device_hz: u32) -> Vec<f32> {
        let mut out = vec![9.0; frames as usize];
        queue.pull(&mut out, device_hz);
        out
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_loudness_at_any_rate() {
        for device_hz in [24_000, 44_100, 48_000, 96_000] {
            let mut queue = Queue::default();
            let mut tick = |_| {
                queue.push(&tone());
                pulled(&mut queue, device_hz / 60, device_hz)
            };
            let heard: Vec<f32> = (0..63).flat_map(&mut tick).collect();
            let second = &heard[heard.len() - device_hz as usize..];
            let falls = second.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
            assert_eq!(falls, 600, "at {device_hz} Hz");
            assert_eq!(second.iter().copied().fold(0.0, f32::max), 0.5);
        }
    }

    #[test]
    fn a_device_that_takes_nothing_does_not_fill_the_memory() {
        let mut queue = Queue::default();
        (0..100).for_each(|_| queue.push(&tone()));
        assert_eq!(queue.samples.len(), LONGEST_LAG_SAMPLES);
    }

    #[test]
    fn lag_is_made_up_during_silence() {
        let mut queue = Queue::default();
        (0..10).for_each(|_| queue.push(&tone()));
        for _ in 0..12 {
            pulled(&mut queue, 800, SAMPLE_RATE);
            queue.push(&[0; SAMPLES_PER_TICK]);
        }
        assert!(queue.samples.len() <= 3 * SAMPLES_PER_TICK);
    }
}
