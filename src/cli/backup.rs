//! `mode4 export` and `mode4 import`.

use std::path::Path;

use super::args::Options;
use super::replays::console;
use super::{about, print};
use crate::codec;
use crate::console::{Backup, Setup};

pub(super) fn export(setup: Setup, file: &Path, options: &Options) -> Result<(), String> {
    let mut console = console(setup, options)?;
    let head = console.files().head(file, codec::ENVELOPE_BYTES);
    if !head.is_empty() && !codec::is_kind::<Backup>(&head) {
        return Err(about(file, "this is no earlier export; give the result another name"));
    }
    console.export(file).map_err(|cause| about(file, &cause))
}

pub(super) fn import(setup: Setup, file: &Path, options: &Options) -> Result<(), String> {
    let mut console = console(setup, options)?;
    let report = console.import(file).map_err(|cause| about(file, &cause))?;
    console.shut_down()?;
    print(format!("{report}\n").as_bytes())
}
