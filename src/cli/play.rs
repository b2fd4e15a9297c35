//! From flags and words to a running console.

use std::ffi::OsString;
use std::path::Path;

use super::args::Options;
use super::roms;
use crate::cartridge::settings::Settings;
use crate::cartridge::{AnySetting, Entry, Pace, typed_path};
use crate::console::library::Library;
use crate::console::settings::{FULLSCREEN, MUTE, PALETTE};
use crate::console::{Console, Setup, rom_pack};
use crate::host::{Recording, Run, Script, Window};
use crate::store::Store;

const PICTURE: &str = "picture";

/// A setting on the command line.
struct Given {
    /// How it was written, for messages.
    flag: String,
    /// Whole, or bare for one of the cartridge being run.
    key: String,
    value: String,
}

impl Given {
    fn new(flag: &str, key: &str, value: impl ToString) -> Self {
        Self { flag: flag.to_owned(), key: key.trim().to_lowercase(), value: value.to_string() }
    }
}

pub(super) fn play(
    library: Library,
    mut store: Store,
    named: Option<&Path>,
    words: &[OsString],
    options: &Options,
) -> Result<(), String> {
    let mut first = named.map(|name| roms::find(&library, name)).transpose()?;
    let mut given = flags(options)?;
    for word in words {
        let path = Path::new(word);
        let word = word.to_str().ok_or_else(|| {
            format!("{}: its name is not Unicode, so please rename it", path.display())
        })?;
        match word.split_once('=').filter(|(key, _)| {
            key.chars().all(|letter| letter.is_ascii_alphabetic()) && !path.exists()
        }) {
            Some((key, value)) => given.push(Given::new(word, key, value)),
            None if first.is_none() && (rom_pack::is_rom(path) || library.find(word).is_some()) => {
                first = Some(roms::find(&library, path)?)
            }
            None if typed_path(word).exists() || word.contains(['.', '/', '\\']) => {
                given.push(Given::new(word, PICTURE, word))
            }
            None => {
                return Err(format!(
                    "`{word}` is no command, cartridge or file; try `mode4 --help`"
                ));
            }
        }
    }
    let first = first.or_else(|| implied(&library, &given));
    let known = library.settings();
    let mut settings = Settings::read(&mut store, &known);
    for Given { flag, key, value } in &given {
        let setting =
            resolve(key, first.as_ref(), &known).map_err(|why| format!("{flag}: {why}"))?;
        settings.give(setting, value).map_err(|why| format!("{flag}: {why}"))?;
    }

    let pace = if options.headless { Pace::Scripted } else { Pace::RealTime };
    let script = options.script.as_deref().map(|path| Script::open(path, pace)).transpose()?;
    let open_window = || {
        Window::open("mode4", options.scale, settings.get(&FULLSCREEN))
            .map_err(|why| why.to_string())
    };
    let window = (!options.headless).then(open_window).transpose()?;
    let monitors = window.as_ref().map(|window| window.monitors()).unwrap_or_default();
    let console = Console::new(Setup {
        library,
        store,
        settings,
        pace,
        seed: options.seed,
        first,
        monitors,
    })?;
    let recording = options.wav.as_deref().map(Recording::create).transpose()?;
    Run { console, script, recording }.play(window)
}

fn flags(options: &Options) -> Result<Vec<Given>, String> {
    let switches = [
        options.fullscreen.then(|| Given::new("--fullscreen", FULLSCREEN.name(), true)),
        options.windowed.then(|| Given::new("--windowed", FULLSCREEN.name(), false)),
        options.mute.then(|| Given::new("--mute", MUTE.name(), true)),
        options.palette.as_ref().map(|palette| Given::new("--palette", PALETTE.name(), palette)),
        options.picture.as_ref().map(|picture| Given::new("--picture", PICTURE, picture)),
        options.rows.as_ref().map(|rows| Given::new("--rows", "rows", rows)),
        options.columns.as_ref().map(|columns| Given::new("--columns", "columns", columns)),
    ];
    let sets = options.set.iter().map(|set| match set.split_once('=') {
        Some((key, value)) => Ok(Given::new(&format!("--set {set}"), key, value)),
        None => Err(format!("--set {set}: write it as KEY=VALUE")),
    });
    switches.into_iter().flatten().map(Ok).chain(sets).collect()
}

/// The one cartridge that has all the bare keys given, as only one has a `picture`.
fn implied(library: &Library, given: &[Given]) -> Option<Entry> {
    let bare: Vec<&Given> = given.iter().filter(|given| !given.key.contains('.')).collect();
    let has_all = |entry: &&Entry| {
        bare.iter().all(|given| resolve(&given.key, Some(entry), entry.settings).is_ok())
    };
    let mut candidates = library.entries.iter().filter(|_| !bare.is_empty()).filter(has_all);
    let first = candidates.next()?;
    candidates.all(|other| other.id() == first.id()).then(|| first.clone())
}

fn resolve(
    key: &str,
    running: Option<&Entry>,
    known: &[&'static dyn AnySetting],
) -> Result<&'static dyn AnySetting, String> {
    let whole = match running {
        _ if key.contains('.') => key.to_owned(),
        Some(entry) => format!("{}.{key}", entry.id()),
        None => {
            return Err(format!(
                "`{key}` needs a cartridge: use `mode4 run`, or a whole key like effects.fade_speed"
            ));
        }
    };
    known.iter().copied().find(|setting| setting.key() == whole).ok_or_else(|| {
        let table = format!("{}.", whole.split('.').next().unwrap_or_default());
        let others: Vec<String> = known
            .iter()
            .filter_map(|setting| setting.key().strip_prefix(&table).map(str::to_owned))
            .collect();
        let hint = if others.is_empty() {
            String::new()
        } else {
            format!("; there are {}", others.join(", "))
        };
        format!("there is no setting {whole}{hint}")
    })
}
