//! The cartridges. Nothing outside this folder names a game.

mod bermuda;
mod macbox;
mod macmines;
mod mconfig;
mod multipuzzle;
mod muncher;

use include_dir::{Dir, include_dir};

#[cfg(any(test, feature = "bench"))]
pub(crate) use self::muncher::bots_way;
use crate::cartridge::{Entry, Rom};
use crate::desk::Hosted;

/// The cartridge that `mode4 config` runs.
pub(crate) const CONFIG: &str = "mconfig";

// Only a program that calls `all` carries these. build.rs names the folder.
static MUNCHER: Dir = include_dir!("$MODE4_ROMS/muncher");
static MACMINES: Dir = include_dir!("$MODE4_ROMS/macmines");
static MACBOX: Dir = include_dir!("$MODE4_ROMS/macbox");
static BERMUDA: Dir = include_dir!("$MODE4_ROMS/bermuda");
static MULTIPUZZLE: Dir = include_dir!("$MODE4_ROMS/multipuzzle");
static MCONFIG: Dir = include_dir!("$MODE4_ROMS/mconfig");

/// In the order of the shelf.
pub(crate) fn all() -> Vec<Entry> {
    vec![
        Entry::new::<muncher::Muncher>(Rom::built_in(&MUNCHER)),
        Entry::new::<Hosted<macmines::MacMines>>(Rom::built_in(&MACMINES))
            .keeping::<macmines::Tallies>(),
        Entry::new::<Hosted<macbox::MacBox>>(Rom::built_in(&MACBOX)),
        Entry::new::<Hosted<bermuda::Bermuda>>(Rom::built_in(&BERMUDA)),
        Entry::new::<Hosted<multipuzzle::MultiPuzzle>>(Rom::built_in(&MULTIPUZZLE)),
        Entry::new::<mconfig::Mconfig>(Rom::built_in(&MCONFIG)),
    ]
}

#[cfg(feature = "bench")]
pub(crate) const BENCHMARKS: &[(&str, crate::bench::Benchmark)] = &[
    ("muncher", muncher::benchmark),
    ("macmines", macmines::benchmark),
    ("macbox", macbox::benchmark),
    ("bermuda", bermuda::benchmark),
    ("multipuzzle", multipuzzle::benchmark),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::assert_cartridge_unchanged;
    use crate::ui::assert_has_topics;

    #[test]
    fn the_games_store_the_shapes_of_their_versions() {
        assert_cartridge_unchanged::<muncher::Muncher>("muncher");
        assert_cartridge_unchanged::<Hosted<macmines::MacMines>>("macmines");
        assert_cartridge_unchanged::<Hosted<macbox::MacBox>>("macbox");
        assert_cartridge_unchanged::<Hosted<bermuda::Bermuda>>("bermuda");
        assert_cartridge_unchanged::<Hosted<multipuzzle::MultiPuzzle>>("multipuzzle");
    }

    #[test]
    fn every_topic_that_the_code_names_has_its_page() {
        assert_has_topics(&Rom::built_in(&MUNCHER), muncher::topics::ALL);
        assert_has_topics(&Rom::built_in(&MACMINES), macmines::topics::ALL);
        assert_has_topics(&Rom::built_in(&MACBOX), macbox::topics::ALL);
        assert_has_topics(&Rom::built_in(&BERMUDA), bermuda::topics::ALL);
        assert_has_topics(&Rom::built_in(&MULTIPUZZLE), multipuzzle::topics::ALL);
    }

    #[test]
    fn every_default_key_is_one_that_exists() {
        for entry in all() {
            entry.actions().for_each(|action| assert_eq!(action.check_keys(), Ok(())));
        }
    }
}
