//! Game codes: a layout's few bytes, written to be read aloud and typed.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

/// Crockford's base 32, which forgives case and look-alike letters.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.ignore.push_str("- ");
    specification.encoding().expect("the alphabet has 32 letters")
});

/// Catches slips of the finger, and the codes of other cartridges.
fn check_byte(cartridge: &str, bytes: &[u8]) -> u8 {
    crc32fast::hash(&[cartridge.as_bytes(), bytes].concat()) as u8
}

/// Names a layout in the ledger of games that have been copied.
pub(super) fn fingerprint(cartridge: &str, bytes: &[u8]) -> u64 {
    crate::codec::fingerprint(&[cartridge.as_bytes(), bytes].concat())
}

pub(super) fn write(cartridge: &str, bytes: &[u8]) -> String {
    let letters: Vec<char> =
        BASE_32.encode(&[bytes, &[check_byte(cartridge, bytes)]].concat()).chars().collect();
    letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
}

pub(super) fn read(cartridge: &str, typed: &str) -> Option<Vec<u8>> {
    let mut bytes = BASE_32.decode(typed.to_uppercase().as_bytes()).ok()?;
    (bytes.pop()? == check_byte(cartridge, &bytes)).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_slip_or_another_games_code_is_noticed() {
        let code = write("mines", &[1, 2, 3, 4]);
        assert!(code.starts_with("0410-61"), "{code}");
        assert_eq!(read("mines", &code.replace("041", "051")), None);
        assert_eq!(read("box", &code), None);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn a_code_reads_back_however_it_is_typed(bytes in prop::collection::vec(any::<u8>(), 0..20)) {
            let sloppy = write("mines", &bytes).to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
            prop_assert_eq!(read("mines", &sloppy), Some(bytes));
        }
    }
}
