//! Holds off the screensaver, and keeps the monitor on.

use std::cell::Cell;

use windows_sys::Win32::System::Power::{
    ES_CONTINUOUS, ES_DISPLAY_REQUIRED, SetThreadExecutionState,
};

thread_local! {
    static IS_HELD: Cell<bool> = const { Cell::new(false) };
}

pub(in crate::host::window) struct Hold;

impl Hold {
    pub(in crate::host::window) fn new() -> Self {
        set_held(true);
        Self
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        set_held(false);
    }
}

/// Windows asks the window in front before it starts a screensaver.
pub(super) fn is_held() -> bool {
    IS_HELD.get()
}

fn set_held(is_held: bool) {
    IS_HELD.set(is_held);
    let needs = if is_held { ES_DISPLAY_REQUIRED } else { 0 };
    // SAFETY: it takes plain flags.
    unsafe { SetThreadExecutionState(ES_CONTINUOUS | needs) };
}
