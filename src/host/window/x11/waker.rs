//! Ends the wait for input from another thread.

use std::os::unix::net::UnixDatagram;
use std::sync::Arc;

use super::server::Fallible;

/// The two ends of a socket: one is written to, and the wait for input watches the other.
#[derive(Clone)]
pub(crate) struct Waker(Arc<(UnixDatagram, UnixDatagram)>);

impl Waker {
    pub(super) fn new() -> Fallible<Self> {
        let (bell, ear) = UnixDatagram::pair()?;
        bell.set_nonblocking(true)?;
        ear.set_nonblocking(true)?;
        Ok(Self(Arc::new((bell, ear))))
    }

    pub(crate) fn wake(&self) {
        // A socket that is full will wake it anyway.
        self.0.0.send(&[0]).ok();
    }

    pub(super) fn ear(&self) -> &UnixDatagram {
        &self.0.1
    }
}
