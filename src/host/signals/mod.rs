//! Ctrl+C, logging out and shutting down, which end a run as closing its window does.

#[cfg(windows)]
mod windows;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

#[cfg(windows)]
pub(crate) use self::windows::listen;

static ASKED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(unix)]
pub(crate) fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::flag;

    // A second Ctrl+C ends a run that is stuck. Logging out may send both of the others.
    let interrupted = Arc::<AtomicBool>::default();
    flag::register_conditional_default(SIGINT, interrupted.clone()).ok();
    flag::register(SIGINT, interrupted).ok();
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        flag::register(signal, ASKED.clone()).ok();
    }
}

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn ask_to_end() {
    ASKED.store(true, Ordering::Relaxed);
}

pub(super) fn asked_to_end() -> bool {
    ASKED.load(Ordering::Relaxed)
}
