//! A game in a file: a save state, or the resume file, which grows as the game goes on.
//!
//! After the sealed record come any number of additions. Each is its length and its CRC-32, in four
//! little-endian bytes each, and then its contents.

use serde::{Deserialize, Serialize};

use super::{Journal, Mark, Place, Snapshot, Steps, Unranked};
use crate::calendar::Stamp;
use crate::codec::{self, Record, Stored, Unreadable};
use crate::language::{Phrase, phrase};
use crate::picture::Photo;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub(crate) cartridge: String,
    /// The version of the cartridge's own states and steps.
    pub(crate) version: u16,
    pub(crate) journal: Journal,
    pub(crate) mark: Option<Mark>,
    /// The cartridge's clock, which counts the ticks that the journal leaves out too.
    pub(crate) ticks: u64,
    pub(crate) unranked: Option<Unranked>,
    pub(crate) thumbnail: Option<Photo>,
}

#[derive(Deserialize)]
struct SavedGameV1 {
    cartridge: String,
    version: u16,
    snapshot: Snapshot,
    unranked: Option<Unranked>,
    thumbnail: Option<Photo>,
}

impl Record for SavedGame {
    const KIND: [u8; 4] = *b"STAT";
    const NOT_ONE: Phrase = phrase!("it is no saved state");
    const VERSION: u16 = 2;

    fn upgrade(old: Stored) -> Option<Self> {
        let SavedGameV1 { cartridge, version, snapshot, unranked, thumbnail } = old.read()?;
        // The dice were only thrown to deal, so all copies of a game have the same.
        let id = Stamp(codec::fingerprint(&codec::encode(&snapshot.rng)));
        let (ticks, journal) = (snapshot.ticks, Journal::new(id, snapshot));
        Some(Self { cartridge, version, journal, mark: None, ticks, unranked, thumbnail })
    }
}

/// What has happened since the file was last written to.
#[derive(Serialize, Deserialize)]
pub(crate) struct Addition {
    steps: Steps,
    ticks: u32,
    unranked: Option<Unranked>,
    snapshot: Option<Snapshot>,
}

impl Addition {
    pub(crate) fn since(
        written: Place,
        journal: &Journal,
        unranked: Option<Unranked>,
        snapshot: Option<Snapshot>,
    ) -> Vec<u8> {
        let steps = Steps(journal.steps()[written.steps..].to_vec());
        let contents = codec::encode(&Self { steps, ticks: journal.ticks, unranked, snapshot });
        let header = [contents.len() as u32, crc32fast::hash(&contents)].map(u32::to_le_bytes);
        [header.as_flattened(), &contents].concat()
    }

    /// The first addition in `bytes`, and the rest of them.
    fn read(bytes: &[u8]) -> Result<(Self, &[u8]), Unreadable> {
        let (length, rest) = bytes.split_first_chunk().ok_or(Unreadable::CutShort)?;
        let (sum, rest) = rest.split_first_chunk().ok_or(Unreadable::CutShort)?;
        let length = u32::from_le_bytes(*length) as usize;
        let (contents, rest) = rest.split_at_checked(length).ok_or(Unreadable::CutShort)?;
        if crc32fast::hash(contents) != u32::from_le_bytes(*sum) {
            return Err(Unreadable::Damaged);
        }
        Ok((codec::decode(contents)?, rest))
    }
}

impl SavedGame {
    /// Reads a file with its additions. The last may be torn, by a crash as it was written.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (mut game, mut rest) = codec::unseal_start::<Self>(bytes)?;
        // A power cut may leave zeros where the last additions should be.
        while rest.iter().any(|&byte| byte != 0) {
            match Addition::read(rest) {
                Ok((addition, after)) => {
                    game.add(addition)?;
                    rest = after;
                }
                Err(Unreadable::CutShort) => break,
                Err(why) => return Err(why),
            }
        }
        game.check().map(|()| game)
    }

    pub(crate) fn check(&self) -> Result<(), Unreadable> {
        let mut places = self.mark.iter().map(|mark| mark.place).chain([self.journal.end()]);
        if places.all(|place| self.journal.has(place)) { Ok(()) } else { Err(Unreadable::Damaged) }
    }

    fn add(&mut self, addition: Addition) -> Result<(), Unreadable> {
        let journal = &mut self.journal;
        let earliest = addition.steps.0.first().map_or(addition.ticks, |first| first.tick);
        let latest = addition.steps.0.last().map_or(addition.ticks, |last| last.tick);
        if !journal.has(journal.end()) || earliest < journal.ticks || latest > addition.ticks {
            return Err(Unreadable::Damaged);
        }
        self.ticks = self.ticks.wrapping_add((addition.ticks - journal.ticks).into());
        journal.steps.0.extend(addition.steps.0);
        journal.ticks = addition.ticks;
        self.unranked = addition.unranked;
        if let Some(snapshot) = addition.snapshot {
            self.mark = Some(Mark { place: journal.end(), snapshot });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journal::Clock;
    use crate::journal::tests::empty;

    /// A file with three additions of a step each, and its length after each part.
    fn grown() -> (Vec<u8>, Vec<usize>) {
        let mut journal = empty();
        let mut file = codec::seal(&SavedGame {
            cartridge: "game".to_owned(),
            version: 1,
            journal: journal.clone(),
            mark: None,
            ticks: 0,
            unranked: None,
            thumbnail: None,
        });
        let mut lengths = vec![file.len()];
        for step in 1..=3_u8 {
            let written = journal.end();
            journal.tick(Clock::Running);
            journal.record(&step);
            file.extend(Addition::since(written, &journal, None, None));
            lengths.push(file.len());
        }
        (file, lengths)
    }

    #[test]
    fn a_file_torn_anywhere_in_its_additions_keeps_all_that_are_whole() {
        let (file, lengths) = grown();
        for length in lengths[0]..=file.len() {
            let whole = lengths.iter().filter(|&&end| end <= length).count() - 1;
            let end = SavedGame::read(&file[..length]).unwrap().journal.end();
            assert_eq!(end, Place { steps: whole, ticks: whole as u32 });
        }
    }

    #[test]
    fn zeros_at_the_end_are_a_power_cut_and_a_changed_step_is_damage() {
        let (mut file, lengths) = grown();
        file.extend([0; 30]);
        assert_eq!(SavedGame::read(&file).unwrap().journal.steps().len(), 3);
        file[lengths[1] - 4] ^= 1;
        assert_eq!(SavedGame::read(&file).err(), Some(Unreadable::Damaged));
    }
}
