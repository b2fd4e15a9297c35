//! Cartridges that bring their own code, as WebAssembly.
//!
//! [`sandbox`] runs a stranger's module, and knows no interface. There are two: [`wasm4`], and
//! mode4's own, [`v1`].

mod mouse;
mod sandbox;
mod v1;
mod wasm4;

use std::rc::Rc;

use sha2::{Digest, Sha256};

use self::sandbox::{Machine, Program};
use self::wasm4::Wasm4;
pub(crate) use self::wasm4::label;
use crate::cartridge::{CODE_STATES, Entry, Rom, WASM4_ID};
use crate::codec;
use crate::language::tr;
use crate::plain_text::excerpt;

/// The cartridge for a ROM with code in it. None of that runs yet. The error is the cause alone.
pub(crate) fn entry(rom: Rom) -> Result<Entry, String> {
    let program = Program::of(&rom)?;
    let own_module = program.imported_modules().find(|module| module.starts_with("mode4"));
    match own_module.map(excerpt).as_deref() {
        None => wasm4_entry(rom, program),
        Some(v1::MODULE) => v1_entry(rom, program),
        Some(other) => Err(tr!(
            "it is written for `{interface}`, which needs a newer mode4",
            interface = other
        )),
    }
}

fn wasm4_entry(mut rom: Rom, program: Program) -> Result<Entry, String> {
    Machine::new(program, wasm4::Devices::default())?;
    rom.manifest.cartridge = WASM4_ID.to_owned();
    rom.states_name = name_for(rom.code()?);
    rom.scores_name = rom.states_name.clone();
    Ok(Entry::new::<Wasm4>(rom).endless())
}

/// A state fits only the very ROM that made it. Scores and settings go by the ROM's place instead,
/// and so outlast a new version.
fn v1_entry(mut rom: Rom, program: Program) -> Result<Entry, String> {
    if rom.manifest.cartridge == WASM4_ID {
        return Err(
            tr!("it is only the code of a game: run its folder, or its .rom file").to_owned()
        );
    }
    rom.check_sounds()?;
    let files = rom.files.iter().map(|(path, file)| (path, name_for(file)));
    rom.states_name = name_for(&codec::encode(&Vec::from_iter(files)));
    rom.manifest.keep_settings_under(&rom.scores_name.replace('~', "-"));
    let has_scores = !rom.manifest.rankings.is_empty();
    let entry = Entry::new::<v1::Game>(rom);
    Machine::new(program, v1::Host::new(Rc::new(v1::Assets::of(entry.rom.clone())?)))?;
    Ok(if has_scores { entry } else { entry.endless() })
}

/// A name for `contents` that no stranger can give to others, to get at their saves.
fn name_for(contents: &[u8]) -> String {
    format!("{CODE_STATES}{}", data_encoding::HEXLOWER.encode(&Sha256::digest(contents)[..16]))
}
