//! Keeps a decoder's panic from ending the game or reaching the terminal.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::PictureError;

static DECODERS_RUNNING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static DECODING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn catch_panic<T>(
    decode: impl FnOnce() -> Result<T, PictureError>,
) -> Result<T, PictureError> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !in_decoder() {
                report(panic);
            }
        }));
    });

    DECODERS_RUNNING.fetch_add(1, Ordering::SeqCst);
    DECODING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(decode));
    DECODING.set(false);
    DECODERS_RUNNING.fetch_sub(1, Ordering::SeqCst);
    outcome.unwrap_or_else(|_| Err(PictureError::damaged("its decoder could not make sense of it")))
}

/// Decoders start nameless threads of their own, whose panics come back to the one that waits.
fn in_decoder() -> bool {
    DECODING.get()
        || (DECODERS_RUNNING.load(Ordering::SeqCst) > 0 && thread::current().name().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_message_and_later_ones_are_reported_again() {
        let outcome = catch_panic::<()>(|| panic!("index out of bounds"));
        assert!(outcome.unwrap_err().to_string().starts_with("the picture is damaged"));
        assert!(catch_panic(|| Ok(in_decoder())).unwrap());
        assert!(!in_decoder());
    }
}
