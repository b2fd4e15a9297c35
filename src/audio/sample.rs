//! Recorded sounds, read from WAV files.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use hound::{SampleFormat, WavReader};

use super::{SAMPLE_RATE, riff};

const RATES: RangeInclusive<u32> = 4000..=384_000;
const LONGEST_SECONDS: u32 = 120;

/// Mono sound at the mixer's rate.
#[derive(Clone, Debug)]
pub(crate) struct Sample(pub(super) Arc<[i16]>);

impl Sample {
    pub(crate) fn from_wav(bytes: &[u8]) -> Result<Self, String> {
        let mut reader =
            WavReader::new(riff::tidied(bytes).map_err(unusable)?).map_err(unusable)?;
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

fn unusable(cause: impl Display) -> String {
    format!("not a usable WAV: {cause}")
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

    fn chunk(name: &[u8; 4], length: u32, data: &[u8]) -> Vec<u8> {
        [name, &length.to_le_bytes(), data].concat()
    }

    #[test]
    fn the_chunks_around_the_sound_may_be_written_in_any_usual_way() {
        let (sample_format, bits_per_sample) = (SampleFormat::Int, 16);
        let plain =
            steady_wav(WavSpec { channels: 1, sample_rate: 8000, bits_per_sample, sample_format });
        let (head, format, data, sound) =
            (&plain[..12], &plain[12..36], &plain[36..], &plain[44..]);
        let layouts: [(&str, &[&[u8]]); 9] = [
            ("an odd chunk", &[format, &chunk(b"note", 3, b"abc\0"), data]),
            ("padded with a space", &[format, &chunk(b"note", 3, b"abc "), data]),
            ("not padded", &[&chunk(b"note", 3, b"abc"), format, data]),
            ("a long fact", &[format, &chunk(b"fact", 8, &[1; 8]), data]),
            ("a long format", &[&chunk(b"fmt ", 20, &format[8..]), &[2, 0, 0, 0], data]),
            ("the format last", &[data, format]),
            ("half a sample over", &[format, &chunk(b"data", 1601, sound), &[7, 0]]),
            ("sent down a pipe", &[format, &chunk(b"data", u32::MAX, sound)]),
            ("never finished", &[format, &chunk(b"data", 0, sound)]),
        ];
        for (layout, chunks) in layouts {
            let read = Sample::from_wav(&[head, &chunks.concat()].concat());
            assert_eq!(
                read.map(|sample| sample.0),
                Ok(Sample::from_wav(&plain).unwrap().0),
                "{layout}"
            );
        }
        let adpcm = [&plain[..20], &[2], &plain[21..]].concat();
        assert!(Sample::from_wav(&adpcm).unwrap_err().ends_with("save it as PCM"));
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
