//! A run's sound, written to a WAV file.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::audio::SAMPLE_RATE;
use crate::services::cause;

/// A WAV counts its bytes in 32 bits.
const MOST_SAMPLES: u32 = 12 * 3600 * SAMPLE_RATE;
/// The header is brought up to date this often, so that the file is whole even after a kill.
const SAMPLES_PER_UPDATE: u32 = SAMPLE_RATE / 10;

pub(crate) struct Recording {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
}

impl Recording {
    pub(crate) fn create(path: &Path) -> Result<Self, String> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer =
            WavWriter::create(path, spec).and_then(|mut writer| writer.flush().map(|()| writer));
        Ok(Self { path: path.to_owned(), writer: writer.map_err(|error| failure(path, error))? })
    }

    pub(super) fn add(&mut self, samples: &[i16]) -> Result<(), String> {
        if self.writer.len() >= MOST_SAMPLES {
            return Err(format!("--wav {}: a WAV holds twelve hours at most", self.path.display()));
        }
        let mut written = samples.iter().try_for_each(|&sample| self.writer.write_sample(sample));
        if self.writer.len().is_multiple_of(SAMPLES_PER_UPDATE) {
            written = written.and_then(|()| self.writer.flush());
        }
        written.map_err(|error| failure(&self.path, error))
    }

    pub(super) fn finish(self) -> Result<(), String> {
        self.writer.finalize().map_err(|error| failure(&self.path, error))
    }
}

fn failure(path: &Path, error: hound::Error) -> String {
    let why =
        if let hound::Error::IoError(error) = &error { cause(error) } else { error.to_string() };
    format!("--wav {}: {why}", path.display())
}
