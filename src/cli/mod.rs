//! The command line.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is where the OS is")]

mod args;
mod backup;
mod manual;
mod picture;
mod play;
mod replays;
mod roms;
mod starter;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;

use self::args::{Arguments, Command, Options};
use crate::cartridge::Timing;
use crate::console::Setup;
use crate::console::palettes::Palettes;
use crate::host::native::{self, Home, log};
use crate::host::terminal;
use crate::library::Library;
use crate::plain_text::one_line;
use crate::services::Services;
use crate::store::Store;

/// Obeys a command line with the cartridges of `setup`.
pub(crate) fn main(arguments: impl IntoIterator<Item = OsString>, setup: Setup) -> ExitCode {
    terminal::attach();
    native::hush_decoder_panics();
    match Arguments::try_parse_from(arguments) {
        Ok(arguments) => finish(obey(arguments, setup)),
        Err(usage) if usage.use_stderr() => {
            // It quotes the arguments, which may be anything.
            let lines = usage.render().to_string().lines().map(one_line).collect::<Vec<_>>();
            writeln!(std::io::stderr(), "{}", lines.join("\n")).ok();
            terminal::show_if_unseen(&lines.join("\n"));
            ExitCode::from(2)
        }
        Err(help) => ExitCode::from(if help.print().is_ok() { 0 } else { 2 }),
    }
}

pub(crate) fn own_arguments() -> std::env::ArgsOs {
    std::env::args_os()
}

pub(crate) fn finish(outcome: Result<(), String>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            log(&why);
            terminal::show_if_unseen(&one_line(&why));
            ExitCode::FAILURE
        }
    }
}

fn obey(Arguments { command, words, options }: Arguments, setup: Setup) -> Result<(), String> {
    if let Some(word) = words.first().filter(|_| command.is_some()) {
        return Err(format!("`{}` has no meaning before a command", word.display()));
    }
    match command {
        None => play::play(setup, &words, &options),
        Some(Command::Run { cartridge, words, watch }) => {
            let setup = if watch { setup.watch(cartridge) } else { setup.run(cartridge) };
            play::play(setup, &words, &options)
        }
        Some(Command::Config) => play::play(setup.run(crate::carts::CONFIG), &[], &options),
        Some(Command::Verify { replay }) => replays::verify(setup, &replay, &options),
        Some(Command::Render { replay, output }) => {
            replays::render(setup, &replay, &output, &options)
        }
        Some(Command::Export { file }) => backup::export(setup, &file, &options),
        Some(Command::Import { file }) => backup::import(setup, &file, &options),
        Some(Command::Manual) => manual::print_page(),
        Some(Command::Completions { shell }) => manual::print_completions(shell),
        Some(Command::List) => Tools::with(setup, &options, list),
        Some(Command::Picture(arguments)) => {
            Tools::with(setup, &options, |tools| picture::convert(&arguments, &options, tools))
        }
        Some(Command::New { folder, language }) => {
            Tools::with(setup, &options, |tools| starter::write(&folder, language, &tools.library))
        }
        Some(Command::Pack { folder, output }) => {
            Tools::with(setup, &options, |tools| roms::pack(&folder, &output, tools))
        }
        Some(Command::Unpack { rom, folder }) => {
            Tools::with(setup, &options, |tools| roms::unpack(&rom, &folder, tools))
        }
    }
}

/// What the commands that need no console work with.
struct Tools {
    services: Services,
    library: Library,
    store: Store,
}

impl Tools {
    fn with(
        setup: Setup,
        options: &Options,
        work: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<(), String> {
        let services = native::services(home(options), Timing::Scripted, Rc::default());
        let library = Library::new(setup.entries, services.files.clone());
        let mut tools = Self { store: Store::new(services.storage.clone()), services, library };
        let outcome = work(&mut tools);
        tools.store.take_warnings().iter().for_each(|warning| log(warning));
        outcome
    }
}

fn home(options: &Options) -> Option<Home> {
    match std::env::var_os("MODE4_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => Some(Home::at(folder.into())),
        None if options.headless => None,
        None => Home::usual(),
    }
}

fn list(tools: &mut Tools) -> Result<(), String> {
    let mut lines = vec!["Cartridges:".to_owned()];
    for rom in tools.library.listings(&mut tools.store).iter() {
        lines.push(format!("  {:<13} {:<18} {}", rom.name, rom.manifest.title, rom.manifest.blurb));
    }
    lines.extend([String::new(), "Palettes:".to_owned()]);
    lines.extend(Palettes::gather(&mut tools.store).names().map(|name| format!("  {name}")));
    print(lines.iter().map(|line| one_line(line) + "\n").collect::<String>().as_bytes())
}

fn print(bytes: &[u8]) -> Result<(), String> {
    std::io::stdout().write_all(bytes).map_err(|error| format!("cannot print: {error}"))
}

fn about(path: &Path, cause: &str) -> String {
    format!("{}: {cause}", path.display())
}

/// A slip such as `mode4 picture *.jpg` must not cost the player a file.
fn check_output(input: &Path, output: &Path, extension: &str) -> Result<(), String> {
    if output.extension().is_some_and(|own| !own.eq_ignore_ascii_case(extension)) {
        let kind = extension.to_uppercase();
        return Err(about(
            output,
            &format!("the result is a {kind}, so its name must end in .{extension}"),
        ));
    }
    match (input.canonicalize(), output.canonicalize()) {
        (Ok(resolved), Ok(same)) if resolved == same => {
            Err(about(output, "this is the original; give the result another name"))
        }
        _ => Ok(()),
    }
}
