//! Holds every stored type to the outline of its version, in `tests/formats`.
//!
//! Bincode goes by position, so a change of shape needs a new version and an upgrade. With
//! `MODE4_RENEW=1` the outline of a new version is written. An existing one never is.

mod tracer;

use std::fs;
use std::path::Path;

use serde::de::DeserializeOwned;

use self::tracer::outline;
use crate::cartridge::{Cartridge, Diary, Input, Results, ScoreBook};
use crate::codec::Record;
use crate::console::{Backup, SavedConsole};
use crate::journal::{Addition, Journal, Ledger, Replay, Replayable, SavedGame};
use crate::library::pack::Pack;
use crate::store::InboxIndex;

pub(crate) fn assert_unchanged<T: DeserializeOwned>(name: &str, version: u16) {
    let file = format!("tests/formats/{name}-v{version}.txt");
    let (path, now) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(&file), outline::<T>());
    if !path.exists() && std::env::var_os("MODE4_RENEW").is_some() {
        fs::write(&path, &now).unwrap();
    }
    let kept = fs::read_to_string(path).unwrap_or_else(|_| panic!("MODE4_RENEW=1 writes {file}"));
    assert!(
        now.lines().eq(kept.lines()),
        "{file} no longer holds: raise the version. It is now\n{now}"
    );
}

/// `Inner` is whatever the record holds as bytes, and so has no version of its own.
pub(crate) fn assert_record_unchanged<T: Record, Inner: DeserializeOwned>(name: &str) {
    assert_unchanged::<(T, Inner)>(name, T::VERSION);
}

pub(crate) fn assert_cartridge_unchanged<C: Cartridge<State: Replayable>>(name: &str) {
    assert_unchanged::<(C::State, <C::State as Replayable>::Step)>(name, C::STATE_VERSION);
}

#[test]
fn the_consoles_records_have_the_shapes_of_their_versions() {
    assert_record_unchanged::<SavedGame, (Addition, Input)>("state");
    assert_record_unchanged::<Replay, (Journal, Input)>("replay");
    assert_record_unchanged::<SavedConsole, ()>("console");
    assert_record_unchanged::<ScoreBook, ()>("scores");
    assert_record_unchanged::<Diary, ()>("daily");
    assert_record_unchanged::<Results, ()>("results");
    assert_record_unchanged::<Ledger, ()>("ledger");
    assert_record_unchanged::<Backup, ()>("data");
    assert_record_unchanged::<Pack, ()>("pack");
    assert_record_unchanged::<InboxIndex, ()>("pasted");
}

#[test]
fn an_outline_tells_apart_what_bincode_would() {
    let outlines = [
        outline::<(u8, Option<u32>)>(),
        outline::<(Option<u32>, u8)>(),
        outline::<(u8, Option<i32>)>(),
        outline::<(u8, Result<u32, ()>)>(),
        outline::<(u8, Result<u32, bool>)>(),
    ];
    assert_eq!(std::collections::BTreeSet::from(outlines).len(), 5);
}
