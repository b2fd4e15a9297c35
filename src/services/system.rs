//! The date, chance, the log, the clipboard, and somewhere to run jobs.

use std::time::Duration;

/// What a clipboard holds, for [`Console::paste`](crate::Console::paste).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pasted {
    /// Any text. Copied files are their paths or `file://` addresses, one a line.
    Text(String),
    /// A file that has no path: a copied picture, or one that a browser has handed over.
    File {
        /// What to call it, like `cat.jpg`.
        name: String,
        /// All of it, in any format that could be opened from a disk.
        bytes: Vec<u8>,
    },
}

/// What the host's own file picker is to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// Any file.
    File,
    /// A picture.
    Picture,
    /// A photo that is taken now.
    Camera,
}

/// The machine around the console.
pub trait System {
    /// The time since 1970 began, in UTC.
    fn now(&self) -> Duration;

    /// How far the player's clock is ahead of UTC.
    fn utc_offset_seconds(&self) -> i32 {
        0
    }

    /// The languages that the player has asked the system for, the favourite first, like `de-AT`.
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// 64 bits that nobody can foresee.
    fn seed(&self) -> u64;

    /// Writes a line for whoever looks into trouble. It holds no control characters.
    fn log(&self, line: &str);

    /// The names of the monitors, the default one first.
    fn monitors(&self) -> Vec<String> {
        Vec::new()
    }

    /// Moves the picture to a monitor. An unknown name means the default one.
    fn move_to_monitor(&self, _name: &str) {}

    /// Puts text on the clipboard, and returns whether there is one.
    fn copy(&self, _text: &str) -> bool {
        false
    }

    /// What is on the clipboard, when the player asks to paste. A host that cannot tell at once
    /// gives `None`, and calls [`Console::paste`](crate::Console::paste) when it can.
    fn clipboard(&self) -> Option<Pasted> {
        None
    }

    /// Is given each notice and hint as it appears, for a screen reader.
    fn announce(&self, _sentence: &str) {}

    /// The address of the page that the console is in, to which links to its games lead.
    fn address(&self) -> Option<String> {
        None
    }

    /// A built-in game's WAV file, by its path in `roms/`, like `bermuda/sounds/won.wav`. Only
    /// WebAssembly builds ask, since they are without them. Until it is given, that sound is silent.
    fn recording(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }

    /// Whether the host has a picker for this. One for [`Wanted::File`] takes the requester's
    /// place. Exports and captures then go to [`Files::write`](super::Files::write) under a bare
    /// name, for the host to hand to the player.
    fn can_pick(&self, _wanted: Wanted) -> bool {
        false
    }

    /// Brings up the picker. The host gives the file to [`Console::open`](crate::Console::open) or
    /// [`Console::paste`](crate::Console::paste) when it has one.
    fn pick(&self, _wanted: Wanted) {}
}

/// Runs slow work beside the ticks.
pub trait Workers: Send + Sync {
    /// Runs `job` soon. A host without threads may run it between two ticks, or at once.
    fn start(&self, job: Box<dyn FnOnce() + Send>);

    /// How many pieces of work can go on at the same time.
    fn count(&self) -> usize {
        1
    }

    /// Calls `work` with each number below `parts`, at once if it can, and waits for them all.
    fn together(&self, parts: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..parts).for_each(work);
    }

    /// Waits until no job is running, as before the program's code is unloaded.
    fn finish(&self) {}
}
