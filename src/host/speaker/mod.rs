//! The sound device. Whatever happens to it, the console plays on.

#[cfg(feature = "sound")]
mod device;
#[cfg(feature = "sound")]
mod keeper;
#[cfg(feature = "sound")]
mod queue;

#[cfg(feature = "sound")]
pub(crate) use device::Speaker;

/// Stands in for the device in a build without the `sound` feature.
#[cfg(not(feature = "sound"))]
pub(crate) struct Speaker;

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub(crate) fn open() -> Self {
        report_silence("this build has no `sound` feature");
        Self
    }

    pub(crate) fn play(&mut self, _samples: &[i16]) {}
}

pub(super) fn is_silent(samples: &[i16]) -> bool {
    samples.iter().fold(0, |any, sample| any | sample) == 0
}

fn report_silence(cause: &str) {
    super::native::log(&format!("playing without sound: {cause}"));
}
