//! A retro console: five 1990s games on one 320x200 CGA-style screen.
//!
//! To write a game of your own, implement [`Cartridge`] and hand it to [`run`]. It gets the window,
//! palettes, save states, rewind, capture and scripts from the console. `examples/snake` is a whole one.

#![warn(missing_docs)]

mod audio;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cartridge;
mod carts;
mod cli;
mod codec;
mod console;
mod desk;
mod entropy;
mod geometry;
mod host;
mod input;
mod picture;
mod plain_text;
mod rng;
mod store;
#[cfg(test)]
mod testing;
mod ui;
mod video;

use std::ffi::OsString;
use std::process::ExitCode;

use cartridge::{Entry, Rom};

pub use cartridge::{Action, Cartridge, Context, Report};
pub use geometry::{Point, Rect};
pub use input::{Button, Click, Event};
pub use rng::Rng;
pub use video::{Colour, Font, Frame, HEIGHT, Sheet, Sprite, WIDTH};

/// Runs the `mode4` program. The first argument is the program's own name.
pub fn command_line(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    cli::main(arguments, carts::all(), None)
}

/// Runs a console that has the cartridge `C` in it, and obeys the process's command line as `mode4` does.
///
/// `rom` lists the cartridge's files by path and contents. One of them is `rom.toml`, which must at
/// least give the game an id, like `cartridge = "snake"`.
pub fn run<C: Cartridge>(rom: &[(&str, &'static [u8])]) -> ExitCode {
    match Rom::new(rom.iter().map(|&(path, contents)| (path.to_owned(), contents.into())).collect())
    {
        Ok(rom) => {
            let name = rom.name.clone();
            cli::main(std::env::args_os(), vec![Entry::new::<C>(rom)], Some(&name))
        }
        Err(why) => cli::finish(Err(format!("the ROM is unusable: {why}"))),
    }
}
