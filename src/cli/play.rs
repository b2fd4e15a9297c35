//! From flags and words to a running console.

use std::ffi::{OsStr, OsString};
use std::rc::Rc;

use super::args::Options;
use super::home;
use crate::cartridge::Timing;
use crate::console::settings::{FULLSCREEN, MUTE, PALETTE};
use crate::console::{Console, Setup, split_at_equals};
use crate::host::native::{self, Native};
use crate::host::{Recording, Run, ScriptFile, Window, prepare_environment, signals};
use crate::store::Store;

pub(super) fn play(setup: Setup, words: &[OsString], options: &Options) -> Result<(), String> {
    prepare_environment();
    signals::listen();
    let mut setup = words.iter().fold(with_flags(setup, options)?, Setup::open);
    let timing = if options.headless { Timing::Scripted } else { Timing::RealTime };
    if options.headless {
        setup = setup.scripted();
    }
    setup.has_script |= options.script.is_some();
    let script =
        options.script.as_deref().map(|path| ScriptFile::open(path, timing)).transpose()?;
    let system = Rc::<Native>::default();
    let services = native::services(home(options), timing, system.clone());
    let store = Store::new(services.storage.clone());
    let console = Console::start(setup, services)?;
    let open_window = || {
        Window::open("mode4", options.scale, console.display().fullscreen, store)
            .map_err(|why| why.to_string())
    };
    let window = (!options.headless).then(open_window).transpose()?;
    let recording = options.wav.as_deref().map(Recording::create).transpose()?;
    Run { console, system, script, recording }.play(window)
}

pub(super) fn with_flags(mut setup: Setup, options: &Options) -> Result<Setup, String> {
    let switch = |is_given: bool, value| is_given.then_some(OsStr::new(value));
    let flags = [
        ("--fullscreen", FULLSCREEN.name(), switch(options.fullscreen, "true")),
        ("--windowed", FULLSCREEN.name(), switch(options.windowed, "false")),
        ("--mute", MUTE.name(), switch(options.mute, "true")),
        ("--palette", PALETTE.name(), options.palette.as_deref()),
        ("--picture", "picture", options.picture.as_deref()),
        ("--rows", "rows", options.rows.as_deref()),
        ("--columns", "columns", options.columns.as_deref()),
    ];
    for (flag, key, value) in flags {
        if let Some(value) = value {
            setup = setup.flag(flag, key, value);
        }
    }
    for set in &options.set {
        let flag = format!("--set {}", set.display());
        let (key, value) = split_at_equals(set).ok_or(format!("{flag}: write it as KEY=VALUE"))?;
        setup = setup.flag(&flag, key, value);
    }
    setup.is_daily = options.daily;
    setup.date = options.date;
    if let Some(seed) = options.seed {
        setup = setup.seed(seed);
    }
    Ok(setup)
}
