//! Running a stranger's module within limits, a slice at a time, with a state that can be saved.

mod guest;
mod instance;
pub(super) mod limits;
mod machine;
mod program;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasmi::{Linker, Memory, Store};

pub(super) use self::guest::{Call, Fault, Guest, bytes, bytes_mut, import};
pub(super) use self::machine::{Machine, Saved};
pub(super) use self::program::Program;

/// The console's side of a module's imports.
pub(super) trait Interface: Clone + 'static {
    /// All that one update learns from outside.
    type Input: Clone + Serialize + DeserializeOwned;

    /// The export that is called for each tick.
    const UPDATE: &str;
    const MOST_PAGES: usize;

    /// Defines the imports, and gives the memory if that is one of them.
    fn link(
        program: &Program,
        linker: &mut Linker<Guest<Self>>,
        store: &mut Store<Guest<Self>>,
    ) -> Result<Option<Memory>, wasmi::Error>;

    /// An update begins. The first is preceded by the module's start.
    fn begin(&mut self, input: &Self::Input, memory: &mut [u8]);

    /// Any start is over, and the update itself is next.
    fn before_update(&mut self, _memory: &mut [u8]) {}
}
