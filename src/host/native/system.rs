//! The clock, the random numbers and the log of the operating system.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::host::window::transfer;
use crate::plain_text;
use crate::services::{Pasted, System};

/// Shared with the loop that has the window.
#[derive(Default)]
pub(crate) struct Native {
    /// A run with no window leaves the clipboard alone.
    pub(crate) has_window: Cell<bool>,
    pub(crate) monitors: RefCell<Vec<String>>,
    pub(crate) wanted_monitor: RefCell<Option<String>>,
}

impl System for Native {
    fn now(&self) -> Duration {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn utc_offset_seconds(&self) -> i32 {
        chrono::Local::now().offset().local_minus_utc()
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn seed(&self) -> u64 {
        SysRng.try_next_u64().unwrap_or_else(|_| self.now().as_nanos() as u64)
    }

    fn log(&self, line: &str) {
        log(line);
    }

    fn monitors(&self) -> Vec<String> {
        self.monitors.borrow().clone()
    }

    fn move_to_monitor(&self, name: &str) {
        self.wanted_monitor.replace(Some(name.to_owned()));
    }

    fn copy(&self, text: &str) -> bool {
        self.has_window.get() && transfer::copy(text)
    }

    fn clipboard(&self) -> Option<Pasted> {
        self.has_window.get().then(transfer::paste)
    }
}

/// The one way to the standard error stream, which may have gone with its terminal.
pub(crate) fn log(line: &str) {
    writeln!(io::stderr(), "mode4: {}", plain_text::one_line(line)).ok();
}
