//! The words of the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::picture::PictureArgs;
use super::starter::Language;

/// A retro console: five 1990s games on one 320x200 CGA-style screen.
#[derive(Parser)]
#[command(name = "mode4", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,

    /// A picture or folder to make a puzzle of, a board, ROM, WASM-4 game, replay, palette or score export, or tooltypes like ROWS=3. Nothing shows the shelf
    #[arg(value_name = "FILE")]
    pub(super) words: Vec<OsString>,

    #[command(flatten)]
    pub(super) options: Options,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Go straight into a cartridge
    Run {
        /// A cartridge's id, a ROM folder or a .rom file
        cartridge: PathBuf,
        /// Settings for this run, like PICTURE=cat.jpg, ROWS=3, COLUMNS=5 or PUBSCREEN=HDMI-1
        #[arg(value_name = "TOOLTYPE")]
        words: Vec<OsString>,
        /// Start the ROM afresh whenever its files change
        #[arg(long)]
        watch: bool,
    },
    /// Tune fades and scrolls in MCONFIG
    Config,
    /// List the cartridges and palettes
    List,
    /// Convert a picture as MultiPuzzle does
    Picture(PictureArgs),
    /// Write a small game into a new folder, to begin your own from
    New {
        folder: PathBuf,
        /// What it is written in
        #[arg(long, value_enum, default_value = "rust")]
        language: Language,
    },
    /// Make one .rom file of a ROM folder
    Pack { folder: PathBuf, output: PathBuf },
    /// Write a ROM's files into a new folder, to edit them
    Unpack {
        /// A cartridge's id or a .rom file
        rom: PathBuf,
        folder: PathBuf,
    },
    /// Play a replay out, and check that its moves give its score
    Verify { replay: PathBuf },
    /// Make a GIF of a replay
    Render { replay: PathBuf, output: PathBuf },
    /// Write all your scores, games, replays, boards and settings to one file
    Export { file: PathBuf },
    /// Merge such a file into what is here
    Import { file: PathBuf },
    /// Print the man page, in roff
    Manual,
    /// Print a script that completes mode4's commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(super) struct Options {
    /// Cover the screen
    #[arg(long, global = true, overrides_with = "windowed")]
    pub(super) fullscreen: bool,
    /// Open a window, even if full-screen is remembered
    #[arg(long, global = true)]
    pub(super) windowed: bool,
    /// Open the window at N times 320x200
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    pub(super) scale: Option<u32>,
    /// Use this palette in every cartridge
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub(super) palette: Option<OsString>,
    /// Make no sound
    #[arg(long, global = true)]
    pub(super) mute: bool,
    /// Deal the same games on every run
    #[arg(long, global = true, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Play today's game, which is the same for everyone
    #[arg(long, global = true)]
    pub(super) daily: bool,
    /// Take this for today. In a window its daily games count for nothing
    #[arg(long, global = true, value_name = "YYYY-MM-DD", value_parser = crate::calendar::parse_date)]
    pub(super) date: Option<chrono::NaiveDate>,
    /// A setting for this run only: effects.fade_speed=0, or a bare key of the cartridge being run
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub(super) set: Vec<OsString>,
    /// MultiPuzzle's picture
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) picture: Option<OsString>,
    /// MultiPuzzle's rows, from 2 to 10
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub(super) rows: Option<OsString>,
    /// MultiPuzzle's columns, from 2 to 10
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub(super) columns: Option<OsString>,
    /// Take input from a script; - is the standard input
    #[arg(long, global = true, value_name = "FILE|-")]
    pub(super) script: Option<PathBuf>,
    /// Use no window or sound device, and run the script as fast as it goes
    #[arg(long, global = true)]
    pub(super) headless: bool,
    /// Write the run's sound to a WAV file
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) wav: Option<PathBuf>,
}
