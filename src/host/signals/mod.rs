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
    // `nohup` has asked for the run to outlive its terminal.
    let hang_up = Some(SIGHUP).filter(|&signal| !is_ignored(signal));
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
        flag::register(signal, ASKED.clone()).ok();
    }
}

#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid action, and with no new one given the call only fills in the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn ask_to_end() {
    ASKED.store(true, Ordering::Relaxed);
}

pub(super) fn asked_to_end() -> bool {
    ASKED.load(Ordering::Relaxed)
}
