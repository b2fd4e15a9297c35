//! How stored data is written: bincode, inside an envelope that says what it is and proves it whole.
//!
//! The envelope is `MODE4\x1A`, four bytes of kind, a 16-bit version, a 32-bit length, and a CRC-32
//! of all those and the contents. Numbers are little-endian.

use bincode::config::{Config, standard};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 6] = b"MODE4\x1A";
const HEADER_BYTES: usize = 16;
/// Without a limit, one damaged length would abort the process.
pub(crate) const LARGEST_BYTES: usize = 64 << 20;

/// Something that is kept in a file of its own.
pub(crate) trait Record: Serialize + DeserializeOwned {
    const KIND: [u8; 4];
    /// What the player calls such a file.
    const NOUN: &'static str;
    const VERSION: u16;
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it is no {0}")]
    OtherKind(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged")]
    Damaged,
    #[error("it is from a newer version of mode4")]
    Newer,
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

pub(crate) fn unseal<T: Record>(bytes: &[u8]) -> Result<T, Unreadable> {
    if !is_sealed(bytes) && !MAGIC.starts_with(bytes) {
        return Err(Unreadable::OtherKind(T::NOUN));
    }
    let (header, rest) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(Unreadable::CutShort)?;
    let (sum, contents) = rest.split_first_chunk::<4>().ok_or(Unreadable::CutShort)?;
    let [_, _, _, _, _, _, kind @ .., v0, v1, l0, l1, l2, l3] = *header;
    if contents.len() < u32::from_le_bytes([l0, l1, l2, l3]) as usize {
        Err(Unreadable::CutShort)
    } else if *sum != checksum(header, contents) {
        Err(Unreadable::Damaged)
    } else if kind != T::KIND {
        Err(Unreadable::OtherKind(T::NOUN))
    } else if u16::from_le_bytes([v0, v1]) > T::VERSION {
        Err(Unreadable::Newer)
    } else {
        decode(contents)
    }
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

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    pub(crate) struct Notes<const VERSION: u16>(pub(crate) Vec<String>);

    impl<const VERSION: u16> Record for Notes<VERSION> {
        const KIND: [u8; 4] = *b"NOTE";
        const NOUN: &'static str = "note";
        const VERSION: u16 = VERSION;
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
