//! What a host gives the core, which has no other way to a file, a clock, a thread or a terminal.

mod files;
mod memory;
mod storage;
mod system;

use std::rc::Rc;
use std::sync::Arc;

pub use self::files::{FileInfo, FileKind, Files, Place, Reader};
pub(crate) use self::files::{FolderEntry, LARGEST_FILE_BYTES, cause, file_name, path_text};
pub use self::memory::Memory;
pub use self::storage::{Failure, Lock, Storage};
pub use self::system::{Pasted, System, Wanted, Workers};

/// The host's services, for [`Console::start`](crate::Console::start).
#[derive(Clone)]
#[non_exhaustive]
pub struct Services {
    /// Where the console keeps settings, scores and games. With none, they last for the run.
    pub storage: Option<Rc<dyn Storage>>,
    /// The player's own files.
    pub files: Arc<dyn Files>,
    /// Where slow work runs.
    pub workers: Arc<dyn Workers>,
    /// The date, chance and the log.
    pub system: Rc<dyn System>,
}

impl Services {
    /// Services that touch nothing outside `memory`. A host replaces those that it has.
    pub fn in_memory(memory: &Memory) -> Self {
        Self {
            storage: Some(Rc::new(memory.clone())),
            files: Arc::new(memory.clone()),
            workers: Arc::new(memory.clone()),
            system: Rc::new(memory.clone()),
        }
    }
}
