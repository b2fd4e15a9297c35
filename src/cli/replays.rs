//! `mode4 verify` and `mode4 render`.

use std::path::Path;
use std::rc::Rc;

use super::args::Options;
use super::{about, check_output, home, play, print};
use crate::cartridge::Timing;
use crate::console::{Console, Setup};
use crate::host::native;

pub(super) fn console(setup: Setup, options: &Options) -> Result<Console, String> {
    let services = native::services(home(options), Timing::Scripted, Rc::default());
    Console::start(play::with_flags(setup, options)?.on_shelf().scripted(), services)
}

pub(super) fn verify(setup: Setup, replay: &Path, options: &Options) -> Result<(), String> {
    print(format!("{}\n", console(setup, options)?.verify(replay)?).as_bytes())
}

pub(super) fn render(
    setup: Setup,
    replay: &Path,
    output: &Path,
    options: &Options,
) -> Result<(), String> {
    check_output(replay, output, "gif")?;
    let mut console = console(setup, options)?;
    let gif = console.render(replay)?;
    console.files().save(output, &gif).map_err(|cause| about(output, &cause))
}
