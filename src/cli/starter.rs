//! `mode4 new`: a small game to begin one's own from.

use std::path::Path;

use clap::ValueEnum;

use super::about;
use super::roms::write_folder;
use crate::cartridge::{RomFiles, manifest};
use crate::library::{Library, title_of};
use crate::services::cause;

const LONGEST_ID: usize = 40;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Language {
    Rust,
    C,
}

/// Each file's name in the new folder, and its contents.
type Template = &'static [(&'static str, &'static [u8])];

const MANIFEST: &str = include_str!("../../sdk/starter/rom.toml");

const ASSETS: Template = &[
    ("label.png", include_bytes!("../../sdk/starter/label.png")),
    ("sprites.png", include_bytes!("../../sdk/starter/sprites.png")),
    ("sounds/catch.tune", include_bytes!("../../sdk/starter/sounds/catch.tune")),
];

/// Cargo would leave a folder with a `Cargo.toml` out of this crate, so those have other names.
const RUST: Template = &[
    (".cargo/config.toml", include_bytes!("../../sdk/starter/rust/config.toml")),
    (".gitignore", b"/target\n"),
    ("Cargo.toml", include_bytes!("../../sdk/starter/rust/game.toml")),
    ("src/lib.rs", include_bytes!("../../sdk/starter/rust/lib.rs")),
    ("mode4-cart/Cargo.toml", include_bytes!("../../sdk/starter/rust/mode4-cart.toml")),
    ("mode4-cart/src/lib.rs", include_bytes!("../../sdk/mode4.rs")),
];

const C: Template = &[
    (".gitignore", b"/build\n"),
    ("Makefile", include_bytes!("../../sdk/starter/c/Makefile")),
    ("src/main.c", include_bytes!("../../sdk/starter/c/main.c")),
    ("src/mode4.h", include_bytes!("../../sdk/mode4.h")),
];

pub(super) fn write(folder: &Path, language: Language, library: &Library) -> Result<(), String> {
    let (sources, build_table, command) = match language {
        Language::Rust => {
            (RUST, include_str!("../../sdk/starter/rust/build.toml"), "cargo build --release")
        }
        Language::C => (C, include_str!("../../sdk/starter/c/build.toml"), "make"),
    };
    let id = id_for(folder, library);
    let own = MANIFEST.replace("GAME_ID", &id).replace("GAME_TITLE", &title_of(&id));
    let mut files: RomFiles =
        ASSETS.iter().chain(sources).map(|&(name, file)| (name.to_owned(), file.into())).collect();
    files.insert(manifest::FILE.to_owned(), format!("{own}\n{build_table}").into_bytes().into());
    write_folder(&files, folder).map_err(|error| about(folder, &cause(&error)))?;
    let advice = format!(
        "The folder has a game in it now. From there:\n\n    {command}\n    mode4 run . --watch\n"
    );
    super::print(advice.as_bytes())
}

/// The folder's name, as near as an id can spell it.
fn id_for(folder: &Path, library: &Library) -> String {
    let whole = std::path::absolute(folder).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let name = deunicode::deunicode(&name).to_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut id = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    id.truncate(LONGEST_ID);
    if id.is_empty() {
        "game".to_owned()
    } else if library.keeps_id(&id) || id == crate::cartridge::WASM4_ID {
        format!("my-{id}")
    } else {
        id
    }
}
