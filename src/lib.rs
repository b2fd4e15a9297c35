//! A retro console: five 1990s games on one 320x200 CGA-style screen.
//!
//! **To write a game**, implement [`Cartridge`] and hand it to [`run`]. It gets the window,
//! palettes, save states, rewind, replays, capture and scripts from the console. `examples/snake`
//! is a whole one.
//!
//! **To embed the console** in a host of your own, give [`Console::start`] a [`Setup`] and the
//! host's [`Services`].

#![warn(missing_docs)]
#![cfg_attr(
    not(any(test, feature = "bench")),
    deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)
)]
// Much of the core serves only the command line, which the browser has not got.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]
// And some of it serves only the interpreter.
#![cfg_attr(not(any(feature = "webassembly", target_arch = "wasm32")), allow(dead_code))]

mod accents;
mod audio;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod calendar;
mod cartridge;
mod carts;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod codec;
mod console;
mod desk;
#[cfg(test)]
mod formats;
mod geometry;
#[cfg(not(target_arch = "wasm32"))]
mod host;
mod information;
mod input;
mod journal;
mod language;
mod library;
mod link;
mod picture;
#[cfg(any(test, feature = "bench"))]
mod pilot;
mod plain_text;
mod rng;
mod script;
mod services;
mod store;
#[cfg(test)]
mod testing;
mod typed_toml;
mod ui;
mod video;
#[cfg(feature = "webassembly")]
mod wasm;

use cartridge::{Entry, Rom};

pub use audio::{SAMPLE_RATE, TICKS_PER_SECOND};
pub use cartridge::{
    Action, AnySetting, Best, Cartridge, Context, Ranking, Report, Score, Setting,
};
pub use codec::Stored;
pub use console::{Choice, Console, Setup, Touch, TouchAids};
pub use geometry::{Point, Rect};
pub use input::{Button, Click, Event, Key, KeyPress, Modifiers, PADS, PadButton, PadInput, Stick};
pub use language::Phrasebook;
pub use picture::shrink_picture;
pub use rng::Rng;
pub use script::{Script, Wants};
pub use services::{
    Failure, FileInfo, FileKind, Files, Lock, Memory, Pasted, Place, Reader, Services, Storage,
    System, Wanted, Workers,
};
pub use video::{
    Bank, Colour, Display, Enlarger, Filter, Font, Frame, HEIGHT, Roll, Scaling, Screen, Sheet,
    Sprite, TextEntry, Typing, WIDTH,
};

impl Setup {
    /// A console with the built-in games, which starts on the shelf.
    #[expect(clippy::new_without_default, reason = "a default would bring in the games unseen")]
    pub fn new() -> Self {
        Self::with(carts::all())
    }

    /// A console with the cartridge `C` alone, which starts in it. `rom` is as for [`run`].
    ///
    /// # Errors
    /// What is wrong with the ROM.
    pub fn of<C: Cartridge>(rom: &[(&str, &'static [u8])]) -> Result<Self, String> {
        let files = rom.iter().map(|&(path, contents)| (path.to_owned(), contents.into()));
        let rom = Rom::new(files.collect()).map_err(|why| format!("the ROM is unusable: {why}"))?;
        let name = rom.name.clone();
        Ok(Self::with(vec![Entry::new::<C>(rom)]).run(name))
    }
}

/// Runs the `mode4` program. The first argument is the program's own name.
#[cfg(not(target_arch = "wasm32"))]
pub fn command_line(
    arguments: impl IntoIterator<Item = std::ffi::OsString>,
) -> std::process::ExitCode {
    cli::main(arguments, Setup::new())
}

/// Runs a console that has the cartridge `C` in it, and obeys the process's command line as `mode4` does.
///
/// `rom` lists the cartridge's files by path and contents. One of them is `rom.toml`, which must at
/// least give the game an id, like `cartridge = "snake"`.
#[cfg(not(target_arch = "wasm32"))]
pub fn run<C: Cartridge>(rom: &[(&str, &'static [u8])]) -> std::process::ExitCode {
    match Setup::of::<C>(rom) {
        Ok(setup) => cli::main(cli::own_arguments(), setup),
        Err(why) => cli::finish(Err(why)),
    }
}
