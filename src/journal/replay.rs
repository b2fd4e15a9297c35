//! A finished game as one small file.

use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use super::Journal;
use crate::audio::TICKS_PER_SECOND;
use crate::calendar::Stamp;
use crate::codec::{self, Record, Unreadable};
use crate::language::{Phrase, phrase, tr};

const LONGEST_HOURS: u32 = 24;
const MOST_STEPS: usize = 200_000;
const LARGEST_JOURNAL_BYTES: usize = 8 << 20;
/// Higher levels save little, and would hold up the tick on which the game ends.
const DEFLATE_LEVEL: u8 = 2;

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// The figure that its list is ordered by. A lost puzzle has none.
    pub(crate) score: Option<u32>,
    pub(crate) is_ranked: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Replay {
    pub(crate) cartridge: String,
    /// The version of the cartridge's own states and steps, and so of its rules.
    pub(crate) version: u16,
    /// The fingerprint of the ROM, where the steps are input and mean nothing without it.
    pub(crate) rom: Option<u64>,
    pub(crate) ended: Stamp,
    pub(crate) claim: Outcome,
    /// Deflated.
    journal: Vec<u8>,
}

impl Record for Replay {
    const KIND: [u8; 4] = *b"RPLY";
    const NOT_ONE: Phrase = phrase!("it is no replay");
    const VERSION: u16 = 1;
}

impl Journal {
    /// Whether a replay can hold it. The error is the cause alone.
    pub(crate) fn check_length(&self) -> Result<(), String> {
        if self.ticks / TICKS_PER_SECOND >= LONGEST_HOURS * 3600 {
            Err(tr!("it lasts over {n} hour" | "it lasts over {n} hours", n = LONGEST_HOURS))
        } else if self.steps().len() > MOST_STEPS {
            Err(tr!("it has over {most} steps", most = MOST_STEPS))
        } else {
            Ok(())
        }
    }
}

impl Replay {
    pub(crate) fn new(
        cartridge: String,
        version: u16,
        rom: Option<u64>,
        ended: Stamp,
        claim: Outcome,
        journal: &Journal,
    ) -> Self {
        let journal = deflate::compress_to_vec(&codec::encode(journal), DEFLATE_LEVEL);
        Self { cartridge, version, rom, ended, claim, journal }
    }

    /// The error is the cause alone.
    pub(crate) fn journal(&self) -> Result<Journal, String> {
        let bytes = inflate::decompress_to_vec_with_limit(&self.journal, LARGEST_JOURNAL_BYTES)
            .map_err(|error| match error.status {
                inflate::TINFLStatus::HasMoreOutput => {
                    tr!("it unpacks to over {size} MB", size = LARGEST_JOURNAL_BYTES >> 20)
                }
                _ => Unreadable::Damaged.to_string(),
            })?;
        let journal: Journal = codec::decode(&bytes).map_err(|why| why.to_string())?;
        journal.check_length()?;
        if journal.has(journal.end()) {
            Ok(journal)
        } else {
            Err(tr!("it has moves after its end").into())
        }
    }
}
