//! A journal's steps, which are stored with the ticks between them, since those are small.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timed {
    /// How many of the journal's ticks came before it.
    pub(crate) tick: u32,
    pub(crate) step: Vec<u8>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<(u32, Vec<u8>)>")]
pub(crate) struct Steps(pub(super) Vec<Timed>);

impl Serialize for Steps {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut before = 0;
        serializer.collect_seq(
            self.0
                .iter()
                .map(|Timed { tick, step }| (tick - std::mem::replace(&mut before, *tick), step)),
        )
    }
}

impl From<Vec<(u32, Vec<u8>)>> for Steps {
    fn from(stored: Vec<(u32, Vec<u8>)>) -> Self {
        let mut tick = 0_u32;
        let timed = stored.into_iter().map(|(wait, step)| {
            tick = tick.saturating_add(wait);
            Timed { tick, step }
        });
        Self(timed.collect())
    }
}
