//! The cartridges. Nothing outside this folder names a game.

mod bermuda;
mod macbox;
mod macmines;
mod mconfig;
mod multipuzzle;
mod muncher;

use crate::cartridge::Entry;
use crate::desk::Hosted;

/// The cartridge that `mode4 config` runs.
pub(crate) const CONFIG: &str = "mconfig";

/// In the order of the shelf.
pub(crate) fn all() -> Vec<Entry> {
    vec![
        Entry::built_in::<muncher::Muncher>("muncher"),
        Entry::built_in::<Hosted<macmines::MacMines>>("macmines"),
        Entry::built_in::<Hosted<macbox::MacBox>>("macbox"),
        Entry::built_in::<Hosted<bermuda::Bermuda>>("bermuda"),
        Entry::built_in::<Hosted<multipuzzle::MultiPuzzle>>("multipuzzle"),
        Entry::built_in::<mconfig::Mconfig>(CONFIG),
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
