//! How stored data is written: bincode, inside an envelope that says what it is and proves it whole.
//!
//! The envelope is `MODE4\x1A`, four bytes of kind, a 16-bit version, a 32-bit length, and a CRC-32
//! of all those and the contents. Numbers are little-endian.

use std::cmp::Ordering;
use std::io::Read;

use bincode::config::{Config, standard};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::language::{Phrase, tr};

const MAGIC: &[u8; 6] = b"MODE4\x1A";
const HEADER_BYTES: usize = 16;
/// Where a sealed file's contents begin.
pub(crate) const ENVELOPE_BYTES: usize = HEADER_BYTES + 4;
/// Without a limit, one damaged length would abort the process.
const LARGEST_BYTES: usize = 64 << 20;

/// Something that is kept in a file of its own.
pub(crate) trait Record: Serialize + DeserializeOwned {
    const KIND: [u8; 4];
    /// What the player is told of any other file.
    const NOT_ONE: Phrase;
    const VERSION: u16;

    /// Makes the present version of an older one.
    fn upgrade(_old: Stored) -> Option<Self> {
        None
    }
}

/// Something that an older version stored.
#[derive(Clone, Copy)]
pub struct Stored<'a> {
    version: u16,
    bytes: &'a [u8],
}

impl<'a> Stored<'a> {
    pub(crate) fn new(version: u16, bytes: &'a [u8]) -> Self {
        Self { version, bytes }
    }

    /// The version that stored it.
    pub fn version(self) -> u16 {
        self.version
    }

    /// Reads it as `T`, which must have the shape that the stored type had in that version.
    pub fn read<T: DeserializeOwned>(self) -> Option<T> {
        decode(self.bytes).ok()
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("{0}")]
    OtherKind(Phrase),
    #[error("{}", tr!("it is cut short"))]
    CutShort,
    #[error("{}", tr!("it is damaged"))]
    Damaged,
    #[error("{}", tr!("it is from a newer version of mode4"))]
    Newer,
    #[error("{}", tr!("it is from an older version, which this one cannot read"))]
    Older,
    /// A whole file in the wrong place.
    #[error("{}", tr!("{not_one}, but another of the console's files", not_one = .0))]
    Misplaced(Phrase),
}

impl Unreadable {
    /// False for a file that is as whole as when it was written.
    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::OtherKind(_) | Self::CutShort | Self::Damaged)
    }
}

fn config() -> impl Config {
    standard().with_limit::<LARGEST_BYTES>()
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config()).expect("plain data always serialises")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match bincode::serde::decode_from_slice(bytes, config()) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        _ => Err(Unreadable::Damaged),
    }
}

pub(crate) fn seal<T: Record>(record: &T) -> Vec<u8> {
    let contents = encode(record);
    let header =
        [MAGIC, &T::KIND[..], &T::VERSION.to_le_bytes(), &(contents.len() as u32).to_le_bytes()]
            .concat();
    [&header, &checksum(&header, &contents)[..], &contents].concat()
}

/// Whether `bytes` start like a sealed file of any kind.
pub(crate) fn is_sealed(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Whether `bytes` start like a sealed file of this kind.
pub(crate) fn is_kind<T: Record>(bytes: &[u8]) -> bool {
    bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(&T::KIND))
}

/// Whether they start like one of its present version, too.
pub(crate) fn is_present<T: Record>(bytes: &[u8]) -> bool {
    bytes.starts_with(&[MAGIC, &T::KIND[..], &T::VERSION.to_le_bytes()].concat())
}

pub(crate) fn unseal<T: Record>(bytes: &[u8]) -> Result<T, Unreadable> {
    match unseal_start(bytes)? {
        (record, []) => Ok(record),
        _ => Err(Unreadable::Damaged),
    }
}

/// Reads the record that `bytes` begin with, and gives what follows it too.
pub(crate) fn unseal_start<T: Record>(bytes: &[u8]) -> Result<(T, &[u8]), Unreadable> {
    if !is_sealed(bytes) && !MAGIC.starts_with(bytes) {
        return Err(Unreadable::OtherKind(T::NOT_ONE));
    }
    let (header, rest) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(Unreadable::CutShort)?;
    let (sum, rest) = rest.split_first_chunk::<4>().ok_or(Unreadable::CutShort)?;
    let [_, _, _, _, _, _, kind @ .., v0, v1, l0, l1, l2, l3] = *header;
    let length = u32::from_le_bytes([l0, l1, l2, l3]) as usize;
    let (contents, rest) = rest.split_at_checked(length).ok_or(Unreadable::CutShort)?;
    if *sum != checksum(header, contents) {
        return Err(Unreadable::Damaged);
    }
    if kind != T::KIND {
        return Err(Unreadable::Misplaced(T::NOT_ONE));
    }
    let stored = Stored::new(u16::from_le_bytes([v0, v1]), contents);
    Ok((current(stored, T::VERSION, T::upgrade)?, rest))
}

/// Reads something of any version as it is in the `present` one.
pub(crate) fn current<T: DeserializeOwned>(
    stored: Stored,
    present: u16,
    upgrade: impl FnOnce(Stored) -> Option<T>,
) -> Result<T, Unreadable> {
    match stored.version.cmp(&present) {
        Ordering::Less => upgrade(stored).ok_or(Unreadable::Older),
        Ordering::Equal => decode(stored.bytes),
        Ordering::Greater => Err(Unreadable::Newer),
    }
}

/// Reads the length that stands before a string, a list or a map.
pub(crate) fn read_length(reader: &mut impl Read) -> Result<u64, Unreadable> {
    bincode::decode_from_std_read(reader, config()).map_err(|_| Unreadable::CutShort)
}

/// FNV-1a: a name for some bytes that is the same in every release.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix)
}

fn checksum(header: &[u8], contents: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(header);
    hasher.update(contents);
    hasher.finalize().to_le_bytes()
}

#[cfg(test)]
pub(crate) mod tests {
    use serde::Deserialize;

    use super::*;
    use crate::language::phrase;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    pub(crate) struct Notes<const VERSION: u16>(pub(crate) Vec<String>);

    impl<const VERSION: u16> Record for Notes<VERSION> {
        const KIND: [u8; 4] = *b"NOTE";
        const NOT_ONE: Phrase = phrase!("it is no note");
        const VERSION: u16 = VERSION;

        fn upgrade(old: Stored) -> Option<Self> {
            let notes: Vec<String> = old.read().filter(|_| old.version() == 2)?;
            Some(Self(notes.iter().map(|note| note.to_uppercase()).collect()))
        }
    }

    #[test]
    fn every_cut_and_every_flipped_bit_is_noticed() {
        let notes = Notes::<1>(vec!["do".into(), "re".into()]);
        let sealed = seal(&notes);
        assert_eq!(unseal(&sealed), Ok(notes));
        for at in 0..sealed.len() {
            assert_eq!(unseal::<Notes<1>>(&sealed[..at]), Err(Unreadable::CutShort));
            for bit in 0..8 {
                let mut damaged = sealed.clone();
                damaged[at] ^= 1 << bit;
                assert!(unseal::<Notes<1>>(&damaged).is_err_and(|why| why != Unreadable::Newer));
            }
        }
    }

    #[test]
    fn a_newer_version_is_told_from_damage() {
        assert_eq!(unseal::<Notes<1>>(&seal(&Notes::<2>(vec![]))), Err(Unreadable::Newer));
    }

    #[test]
    fn a_huge_length_is_refused_before_it_is_allocated() {
        assert_eq!(decode::<String>(&encode(&(1_u64 << 50))), Err(Unreadable::Damaged));
    }
}
