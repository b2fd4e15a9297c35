//! What the unit tests share.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

/// A property test's configuration: the same `cases` on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// A good file with a few bytes changed, added or lost, or its end cut off: input for fuzzing.
pub(crate) fn mangled(file: &[u8]) -> impl Strategy<Value = Vec<u8>> + use<> {
    let file = file.to_vec();
    let byte = prop_oneof![any::<u8>(), 0..9_u8, prop::sample::select(&b"\0\x7F\x80\xFF\n #-"[..])];
    prop::collection::vec((0..16, any::<Index>(), byte), 1..6).prop_map(move |edits| {
        let mut file = file.clone();
        for (edit, place, byte) in edits {
            let at = place.index(file.len() + 1);
            match edit {
                0 => file.truncate(at),
                1 if at < file.len() => _ = file.remove(at),
                3.. if at < file.len() => file[at] = byte,
                _ => file.insert(at, byte),
            }
        }
        file
    })
}
