//! The services of an operating system: its disk, clock, threads and standard error stream.

mod background;
pub(crate) mod files;
mod home;
pub(crate) mod names;
mod places;
mod system;
mod threads;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use self::background::Background;
use self::files::Disk;
pub(crate) use self::home::Home;
pub(crate) use self::system::{Native, log};
use self::threads::Threads;
pub(crate) use self::threads::hush_decoder_panics;
use crate::cartridge::Timing;
use crate::services::{Services, Storage};

impl Services {
    /// The operating system's services, with the console's own files in `folder`.
    ///
    /// Files are written on a thread, which dropping the last clone waits for.
    pub fn native(folder: PathBuf) -> Self {
        services(Some(Home::at(folder)), Timing::RealTime, Rc::default())
    }
}

/// In real time no tick waits for the disk. A script can count on what it has saved being there.
pub(crate) fn services(home: Option<Home>, timing: Timing, system: Rc<Native>) -> Services {
    let storage = home.map(|home| -> Rc<dyn Storage> {
        match timing {
            Timing::RealTime => Rc::new(Background::new(home)),
            Timing::Scripted => Rc::new(home),
        }
    });
    Services { storage, files: Arc::new(Disk), workers: Arc::new(Threads::default()), system }
}
