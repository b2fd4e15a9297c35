//! Adding what another console has stored to what this one has.

use std::path::Path;

use super::Store;
use crate::codec::{self, Record};
use crate::services::Files;
use crate::typed_toml::{LARGEST_BYTES, TypedToml, Value};

/// Each is a change of the file, so their number is bounded. A console has a few hundred.
const MOST_SETTINGS: usize = 500;
/// The settings that suit one machine's screen or disks, by how their keys start.
const LOCAL_SETTINGS: [&str; 3] = ["display.fullscreen", "display.scaling", "files."];

/// A record of which two copies make one.
pub(crate) trait Mergeable: Record + Default {
    /// Doing it again with the same `other` changes nothing.
    fn merge_in(&mut self, other: Self);
}

impl Store {
    /// None if `theirs` is no such record. Otherwise, whether it has added anything.
    pub(crate) fn merge_record<T: Mergeable>(&mut self, name: &str, theirs: &[u8]) -> Option<bool> {
        let theirs: T = codec::unseal(theirs).ok().filter(|_| name.starts_with("scores/"))?;
        Some(self.update(name, |own: &mut T| {
            let before = codec::encode(own);
            own.merge_in(theirs);
            codec::encode(own) != before
        }))
    }

    /// Takes those of another file's settings that the player has not set, and says if there were any.
    pub(crate) fn add_settings(&mut self, file: &[u8], files: &(dyn Files + 'static)) -> bool {
        let own = self.read_settings();
        let is_wanted = |(key, value): &(String, Value)| {
            let text = value.to_string();
            let is_a_path =
                text.starts_with('/') || text.contains('\\') || text.starts_with("file:");
            !own.contains_key(key)
                && !LOCAL_SETTINGS.iter().any(|local| key.starts_with(local))
                && (!is_a_path || files.exists(Path::new(&text)))
        };
        let theirs = TypedToml::parse(&file[..file.len().min(LARGEST_BYTES)]).values();
        let wanted = Vec::from_iter(theirs.into_iter().filter(is_wanted).take(MOST_SETTINGS));
        wanted.iter().for_each(|(key, value)| self.write_setting(key, value));
        !wanted.is_empty()
    }
}
