//! Recorded sounds, read from WAV files.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hound::{SampleFormat, WavReader};

use super::SAMPLE_RATE;

const RATES: RangeInclusive<u32> = 4000..=384_000;
const LONGEST_SECONDS: u32 = 120;

/// Mono sound at the mixer's rate.
#[derive(Clone, Debug)]
pub(crate) struct Sample(pub(super) Arc<[i16]>);

impl Sample {
    pub(crate) fn from_wav(bytes: &[u8]) -> Result<Self, String> {
        let unusable = |error: hound::Error| format!("not a usable WAV: {error}");
        let mut reader = WavReader::new(bytes).map_err(unusable)?;
        let spec = reader.spec();
        if !RATES.contains(&spec.sample_rate) || !(8..=32).contains(&spec.bits_per_sample) {
            let (bits, rate) = (spec.bits_per_sample, spec.sample_rate);
            return Err(format!(
                "a WAV may have 8 to 32 bits at 4 to 384 kHz; this has {bits} at {rate} Hz"
            ));
        }
        if reader.duration() / spec.sample_rate > LONGEST_SECONDS {
            return Err(format!("a WAV may last {LONGEST_SECONDS} seconds at most"));
        }
        let from_float = |level: f32| (level.clamp(-1.0, 1.0) * 32767.0) as i64;
        let from_integer = |level: i32| i64::from(level) << 16 >> spec.bits_per_sample;
        let levels: Result<Vec<i64>, _> = match spec.sample_format {
            SampleFormat::Float => reader.samples().map(|level| level.map(from_float)).collect(),
            SampleFormat::Int => reader.samples().map(|level| level.map(from_integer)).collect(),
        };
        let levels = levels.map_err(unusable)?;
        let mono: Vec<i64> = levels.chunks(spec.channels.into()).map(mean).collect();
        Ok(Self(resampled(&mono, spec.sample_rate.into()).collect()))
    }
}

fn mean(levels: &[i64]) -> i64 {
    levels.iter().sum::<i64>() / levels.len() as i64
}

/// Linear interpolation in integers, so that every machine gets the same samples.
fn resampled(levels: &[i64], rate: i64) -> impl Iterator<Item = i16> {
    let ours = i64::from(SAMPLE_RATE);
    (0..levels.len() as i64 * ours / rate).map(move |index| {
        let (whole, part) = ((index * rate / ours) as usize, index * rate % ours);
        let next = levels.get(whole + 1).copied().unwrap_or(0);
        ((levels[whole] * (ours - part) + next * part) / ours) as i16
    })
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use hound::{WavSpec, WavWriter};

    use super::*;

    /// A tenth of a second at half of full scale.
    fn steady_wav(spec: WavSpec) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, spec).unwrap();
        for _ in 0..spec.sample_rate / 10 * u32::from(spec.channels) {
            match spec.sample_format {
                SampleFormat::Float => writer.write_sample(0.5_f32).unwrap(),
                SampleFormat::Int => {
                    writer.write_sample(1_i32 << (spec.bits_per_sample - 2)).unwrap()
                }
            }
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[test]
    fn every_usual_kind_of_wav_keeps_its_length_and_loudness() {
        use SampleFormat::{Float, Int};
        let kinds = [
            (8, Int, 1, 8000),
            (16, Int, 2, 44_100),
            (24, Int, 2, 96_000),
            (32, Int, 1, 22_050),
            (32, Float, 2, 48_000),
        ];
        for (bits_per_sample, sample_format, channels, sample_rate) in kinds {
            let spec = WavSpec { channels, sample_rate, bits_per_sample, sample_format };
            let Sample(levels) = Sample::from_wav(&steady_wav(spec)).unwrap();
            assert_eq!(levels.len(), 4800, "{spec:?}");
            assert!(levels[2400].abs_diff(16384) <= 1, "{spec:?}");
        }
    }

    #[test]
    fn a_damaged_wav_is_refused_or_read_but_never_a_panic() {
        let wav = steady_wav(WavSpec {
            channels: 2,
            sample_rate: 8000,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        });
        assert!(Sample::from_wav(&wav[..100]).unwrap_err().starts_with("not a usable WAV"));
        let damaged = (0..44).flat_map(|at| {
            [0, 1, 0x80, 0xFF].map(|byte| [&wav[..at], &[byte], &wav[at + 1..]].concat())
        });
        assert!(damaged.filter(|wav| Sample::from_wav(wav).is_err()).count() > 100);
    }
}
