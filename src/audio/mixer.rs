//! One speaker voice and a few sample voices, added together.

use super::tune::TIMER_HZ;
use super::{SAMPLE_RATE, SAMPLES_PER_TICK, Sample, Sound, Tune};

const SAMPLE_VOICES: usize = 8;
/// A square wave sounds much louder than a recording with the same peak.
const SPEAKER_LEVEL: i32 = 4500;

#[derive(Default)]
pub(crate) struct Mixer {
    speaker: Option<SpeakerVoice>,
    voices: Vec<SampleVoice>,
    /// The next tick of a sound that the cartridge makes itself.
    stream: Option<Vec<i16>>,
}

struct SpeakerVoice {
    tune: Tune,
    note: usize,
    ticks_into_note: u16,
    /// Timer counts into the wave, times the sample rate.
    phase: u64,
}

struct SampleVoice {
    sample: Sample,
    played: usize,
}

impl Mixer {
    pub(crate) fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Tune(tune) => {
                self.speaker = Some(SpeakerVoice { tune, note: 0, ticks_into_note: 0, phase: 0 })
            }
            Sound::Sample(sample) => {
                if self.voices.len() == SAMPLE_VOICES {
                    self.voices.remove(0);
                }
                self.voices.push(SampleVoice { sample, played: 0 });
            }
        }
    }

    pub(crate) fn stream(&mut self, samples: Vec<i16>) {
        self.stream = Some(samples);
    }

    /// Takes over whatever `other` has begun to play.
    pub(crate) fn take_from(&mut self, other: &mut Self) {
        self.speaker = other.speaker.take().or(self.speaker.take());
        self.stream = other.stream.take();
        other.voices.drain(..).for_each(|voice| self.play(Sound::Sample(voice.sample)));
    }

    pub(crate) fn silence(&mut self) {
        *self = Self::default();
    }

    /// The next tick's sound, at `volume` percent.
    pub(crate) fn mix(&mut self, volume: u8) -> [i16; SAMPLES_PER_TICK] {
        if self.speaker.is_none() && self.voices.is_empty() && self.stream.is_none() {
            return [0; SAMPLES_PER_TICK];
        }
        let mut sum = [0; SAMPLES_PER_TICK];
        for (level, own) in sum.iter_mut().zip(self.stream.take().unwrap_or_default()) {
            *level = own.into();
        }
        self.speaker.take_if(|speaker| !speaker.add_to(&mut sum));
        self.voices.retain_mut(|voice| voice.add_to(&mut sum));
        sum.map(|level| {
            (level * i32::from(volume) / 100).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        })
    }
}

impl SpeakerVoice {
    /// Returns whether there was anything left to play.
    fn add_to(&mut self, sum: &mut [i32]) -> bool {
        let Some(&note) = self.tune.0.get(self.note) else { return false };
        if let Some(divisor) = note.divisor {
            let period = u64::from(divisor) * u64::from(SAMPLE_RATE);
            self.phase %= period;
            for level in sum {
                *level += if self.phase < period / 2 { SPEAKER_LEVEL } else { -SPEAKER_LEVEL };
                self.phase = (self.phase + TIMER_HZ) % period;
            }
        }
        self.ticks_into_note += 1;
        if self.ticks_into_note == note.ticks {
            (self.note, self.ticks_into_note) = (self.note + 1, 0);
        }
        true
    }
}

impl SampleVoice {
    /// Returns whether there is more to play.
    fn add_to(&mut self, sum: &mut [i32]) -> bool {
        sum.iter_mut()
            .zip(&self.sample.0[self.played..])
            .for_each(|(level, &own)| *level += i32::from(own));
        self.played += sum.len();
        self.played < self.sample.0.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speaker_plays_its_pitch_for_its_time() {
        let mut mixer = Mixer::default();
        mixer.play(Sound::Tune("A4:60".parse().unwrap()));
        let second: Vec<i16> = (0..60).flat_map(|_| mixer.mix(100)).collect();
        assert_eq!(second.windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count(), 440);
        assert_eq!(mixer.mix(100), [0; SAMPLES_PER_TICK]);
    }

    #[test]
    fn voices_add_up_obey_the_volume_and_clip_without_wrapping() {
        let mut mixer = Mixer::default();
        (0..2).for_each(|_| mixer.play(Sound::Sample(Sample([20_000; 1600].into()))));
        assert_eq!([mixer.mix(50)[0], mixer.mix(100)[0], mixer.mix(100)[0]], [20_000, i16::MAX, 0]);
    }
}
