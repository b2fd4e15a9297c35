//! Two pulse waves, a triangle and noise. The console's sound is mono, so panning is lost.

use serde::{Deserialize, Serialize};

use crate::audio::{SAMPLE_RATE, SAMPLES_PER_TICK};

pub(super) const CHANNELS: usize = 4;
const TRIANGLE: usize = 2;
const NOISE: usize = 3;
/// At full volume. A triangle sounds softer than the others.
const LEVELS: [f32; CHANNELS] = [4900.0, 4900.0, 8200.0, 4900.0];
const DUTIES: [f32; 4] = [0.125, 0.25, 0.5, 0.75];
const NOTE_MODE: u32 = 1 << 6;
/// A triangle that stopped at once would click.
const TRIANGLE_FADE_SAMPLES: u32 = SAMPLE_RATE / 1000;
/// Noise takes a new level this often a second, times the square of its frequency.
const NOISE_RATE: f32 = 0.0441;
/// A whole turn of a wave.
const TURN: f32 = (1_u64 << 32) as f32;

/// The arguments of `tone`, as they came.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Tone {
    pub(super) frequency: u32,
    pub(super) duration: u32,
    pub(super) volume: u32,
    pub(super) flags: u32,
}

impl Tone {
    pub(super) fn channel(self) -> usize {
        self.flags as usize % CHANNELS
    }

    /// Hertz at the start and at the end.
    fn slide(self) -> [f32; 2] {
        let [start, end] = [self.frequency as u16, (self.frequency >> 16) as u16];
        let hertz =
            |pitch: u16| if self.flags & NOTE_MODE == 0 { pitch.into() } else { note(pitch) };
        [hertz(start), hertz(if end == 0 { start } else { end })]
    }

    /// The corners of its loudness: each a time in samples, and a part of the full volume.
    fn envelope(self) -> [(u32, f32); 5] {
        let [sustain, mut release, decay, attack] =
            self.duration.to_le_bytes().map(|ticks| u32::from(ticks) * SAMPLES_PER_TICK as u32);
        if self.channel() == TRIANGLE {
            release = release.max(TRIANGLE_FADE_SAMPLES);
        }
        let [held, peak, ..] =
            self.volume.to_le_bytes().map(|part| f32::from(part.min(100)) / 100.0);
        [
            (0, 0.0),
            (attack, if peak == 0.0 { 1.0 } else { peak }),
            (attack + decay, held),
            (attack + decay + sustain, held),
            (attack + decay + sustain + release, 0.0),
        ]
    }
}

/// A MIDI note, with 256ths of a semitone in the high byte. Plain products are the same on every
/// machine, as `powf` is not.
fn note(pitch: u16) -> f32 {
    const LOWEST_HERTZ: f64 = 8.175_798_915_643_707;
    const SEMITONE: f64 = 1.059_463_094_359_295_3;
    const BEND: f64 = 1.000_225_659_305_069_8;
    let [note, bend] = pitch.to_le_bytes();
    let steps = (0..note).map(|_| SEMITONE).chain((0..bend).map(|_| BEND));
    (LOWEST_HERTZ * steps.product::<f64>()) as f32
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Channel {
    tone: Option<Tone>,
    /// Samples since the tone began.
    played: u32,
    phase: u32,
    /// Whose highest bit is the noise's level.
    dice: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Synthesiser([Channel; CHANNELS]);

/// Whether a tick of sound moves the tones on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Advancing,
    /// The game is late, and its notes wait for it.
    Holding,
}

impl Synthesiser {
    pub(super) fn start(&mut self, tone: Tone) {
        let channel = &mut self.0[tone.channel()];
        // A tone that follows another carries its wave on, and so does not click.
        if channel.tone.is_none() {
            channel.phase = if tone.channel() == TRIANGLE { 1 << 30 } else { 0 };
        }
        channel.tone = Some(tone);
        channel.played = 0;
    }

    /// Moves the tones on unheard, for an update that has to share its tick with the next.
    pub(super) fn skip_tick(&mut self) {
        for channel in self.0.iter_mut().filter(|channel| channel.tone.is_some()) {
            channel.played = channel.played.saturating_add(SAMPLES_PER_TICK as u32);
        }
    }

    /// None for silence.
    pub(super) fn tick(&mut self, pace: Pace) -> Option<Vec<i16>> {
        if self.0.iter().all(|channel| channel.tone.is_none()) {
            return None;
        }
        let mut sum = vec![0; SAMPLES_PER_TICK];
        self.0.iter_mut().for_each(|channel| channel.add_to(&mut sum, pace));
        Some(sum)
    }
}

impl Channel {
    fn add_to(&mut self, sum: &mut [i16], pace: Pace) {
        let Some(tone) = self.tone else { return };
        let (envelope, [low, high]) = (tone.envelope(), tone.slide());
        let length = envelope[4].0;
        if self.played >= length {
            self.tone = None;
            return;
        }
        let mut corner = 1;
        for level in sum {
            while envelope[corner].0 <= self.played {
                corner += 1;
            }
            let [(from, was), (to, will_be)] = [envelope[corner - 1], envelope[corner]];
            let loudness = was + (will_be - was) * (self.played - from) as f32 / (to - from) as f32;
            let hertz = low + (high - low) * self.played as f32 / length as f32;
            let own = self.wave(tone, hertz) * loudness * LEVELS[tone.channel()];
            *level = level.saturating_add(own as i16);
            self.played += u32::from(pace == Pace::Advancing);
            if self.played == length {
                break;
            }
        }
    }

    /// The next sample, from -1 to 1.
    fn wave(&mut self, tone: Tone, hertz: f32) -> f32 {
        let rate = if tone.channel() == NOISE { hertz * hertz * NOISE_RATE } else { hertz };
        let (at, step) = (self.phase as f32 / TURN, (rate / SAMPLE_RATE as f32).min(1.0));
        let has_turned;
        (self.phase, has_turned) = self.phase.overflowing_add((step * TURN) as u32);
        match tone.channel() {
            NOISE => {
                if has_turned {
                    self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                if self.dice >> 31 == 1 { 1.0 } else { -1.0 }
            }
            _ if step == 0.0 || step > 0.5 => 0.0,
            TRIANGLE => 2.0 * (2.0 * at - 1.0).abs() - 1.0,
            _ => {
                // The mean over the sample, so that an edge between two samples does not whistle.
                let duty = DUTIES[(tone.flags >> 2) as usize % DUTIES.len()];
                let high = (duty - at).clamp(0.0, step) + (at + step - 1.0).clamp(0.0, duty);
                2.0 * (high / step).min(1.0) - 1.0
            }
        }
    }
}
