//! Keeps a decoder's panic from ending the game.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::PictureError;

static DECODERS_RUNNING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static DECODING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn catch_panic<T>(
    decode: impl FnOnce() -> Result<T, PictureError>,
) -> Result<T, PictureError> {
    DECODERS_RUNNING.fetch_add(1, Ordering::SeqCst);
    let was_decoding = DECODING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(decode));
    DECODING.set(was_decoding);
    DECODERS_RUNNING.fetch_sub(1, Ordering::SeqCst);
    outcome.unwrap_or_else(|_| Err(PictureError::damaged("its decoder could not make sense of it")))
}

/// Whether a panic on this thread will become a message, so that a host need not print it.
pub(crate) fn is_decoding_here() -> bool {
    DECODING.get()
}

pub(crate) fn is_any_decoding() -> bool {
    DECODERS_RUNNING.load(Ordering::SeqCst) > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_message_and_later_ones_are_reported_again() {
        let outcome = catch_panic::<()>(|| panic!("index out of bounds"));
        assert!(outcome.unwrap_err().to_string().starts_with("the picture is damaged"));
        assert!(catch_panic(|| Ok(is_decoding_here())).unwrap());
        assert!(!is_decoding_here());
    }
}
