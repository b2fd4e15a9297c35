//! The command line.

mod args;
mod manual;
mod picture;
mod play;
mod roms;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use self::args::{Arguments, Command, Options};
use crate::cartridge::Entry;
use crate::console::library::Library;
use crate::console::palettes::Palettes;
use crate::store::{Home, Store};

/// Runs a console of these cartridges. With no other orders it starts in `first`, or on the shelf.
pub(crate) fn main(
    arguments: impl IntoIterator<Item = OsString>,
    entries: Vec<Entry>,
    first: Option<&str>,
) -> ExitCode {
    match Arguments::try_parse_from(arguments) {
        Ok(arguments) => finish(obey(arguments, Library::new(entries), first)),
        Err(usage) => {
            ExitCode::from(if usage.print().is_ok() && !usage.use_stderr() { 0 } else { 2 })
        }
    }
}

pub(crate) fn finish(outcome: Result<(), String>) -> ExitCode {
    outcome
        .map_err(|why| eprintln!("mode4: {why}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn obey(arguments: Arguments, mut library: Library, first: Option<&str>) -> Result<(), String> {
    let Arguments { command, words, options } = arguments;
    let mut store = Store::new(home(&options));
    if let Some(word) = words.first().filter(|_| command.is_some()) {
        return Err(format!("`{}` has no meaning before a command", word.display()));
    }
    if !matches!(command, Some(Command::Picture(_) | Command::Pack { .. })) {
        library.add_players_roms(&mut store);
    }
    let outcome = match command {
        None => return play::play(library, store, first.map(Path::new), &words, &options),
        Some(Command::Run { cartridge, words }) => {
            return play::play(library, store, Some(&cartridge), &words, &options);
        }
        Some(Command::Config) => {
            return play::play(
                library,
                store,
                Some(Path::new(crate::carts::CONFIG)),
                &[],
                &options,
            );
        }
        Some(Command::List) => list(&library, &Palettes::gather(&mut store)),
        Some(Command::Picture(arguments)) => {
            let palette =
                options.palette.map(|name| Palettes::gather(&mut store).find(&name)).transpose()?;
            picture::convert(&arguments, palette.as_ref())
        }
        Some(Command::Manual) => manual::print_page(),
        Some(Command::Completions { shell }) => manual::print_completions(shell),
        Some(Command::Pack { folder, output }) => roms::pack(&library, &folder, &output),
        Some(Command::Unpack { rom, folder }) => roms::unpack(&library, &rom, &folder),
    };
    store.take_warnings().iter().for_each(|warning| eprintln!("mode4: {warning}"));
    outcome
}

fn home(options: &Options) -> Option<Home> {
    match std::env::var_os("MODE4_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => Some(Home::at(folder.into())),
        None if options.headless => None,
        None => Home::usual(),
    }
}

fn list(library: &Library, palettes: &Palettes) -> Result<(), String> {
    let cartridges = library.entries.iter().map(|entry| {
        let manifest = &entry.rom.manifest;
        format!("  {:<13} {:<18} {}\n", entry.rom.name, manifest.title, manifest.blurb)
    });
    let palettes = palettes.names().map(|name| format!("  {name}\n"));
    let text = format!(
        "Cartridges:\n{}\nPalettes:\n{}",
        cartridges.collect::<String>(),
        palettes.collect::<String>()
    );
    print(text.as_bytes())
}

fn print(bytes: &[u8]) -> Result<(), String> {
    std::io::stdout().write_all(bytes).map_err(|error| format!("cannot print: {error}"))
}
