//! Sound, mixed one tick at a time.

mod mixer;
mod riff;
mod sample;
mod tune;

pub(crate) use mixer::Mixer;
pub(crate) use sample::Sample;
pub(crate) use tune::Tune;

/// How many samples of sound there are to a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// How many ticks there are to a second.
pub const TICKS_PER_SECOND: u32 = 60;
pub(crate) const SAMPLES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;

#[derive(Clone, Debug)]
pub(crate) enum Sound {
    /// For the PC speaker, which plays one tune at a time.
    Tune(Tune),
    Sample(Sample),
}
