//! Cartridges that bring their own code, as WebAssembly.
//!
//! [`sandbox`] runs a stranger's module, and knows no interface. [`wasm4`] is one.

mod mouse;
mod sandbox;
mod wasm4;

use sha2::{Digest, Sha256};

use self::sandbox::{Machine, Program};
use self::wasm4::Wasm4;
pub(crate) use self::wasm4::label;
use crate::cartridge::{Entry, Rom};

/// The cartridge for a ROM with code in it. None of that runs yet. The error is the cause alone.
pub(crate) fn entry(mut rom: Rom) -> Result<Entry, String> {
    let program = Program::of(&rom)?;
    Machine::new(program, wasm4::Devices::default())?;
    rom.manifest.cartridge = wasm4::ID.to_owned();
    rom.states_name = format!("wasm~{}", digest(rom.code()?));
    rom.scores_name = rom.states_name.clone();
    Ok(Entry::new::<Wasm4>(rom).endless())
}

/// A name for `code` that no stranger can give to other code, to get at its saves.
fn digest(code: &[u8]) -> String {
    data_encoding::HEXLOWER.encode(&Sha256::digest(code)[..16])
}
