//! Ends the wait for input from another thread.

use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;
use std::time::Duration;

use super::server::{Fallible, wait_to_read};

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

    /// Sleeps for `longest`, or until it is woken or one of the sockets has something to read.
    pub(super) fn wait(&self, [first, second]: [BorrowedFd; 2], longest: Duration) {
        let ear = &self.0.1;
        wait_to_read([first, second, ear.as_fd()], longest);
        while ear.recv(&mut [0]).is_ok() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waking_ends_a_wait_of_an_hour_and_is_used_up_by_it() {
        let (waker, (silent, _open)) = (Waker::new().unwrap(), UnixDatagram::pair().unwrap());
        let (sleeper, (sender, woken)) = (waker.clone(), std::sync::mpsc::channel());
        std::thread::spawn(move || {
            sleeper.wait([silent.as_fd(); 2], Duration::from_secs(3600));
            sender.send(())
        });
        waker.wake();
        woken.recv_timeout(Duration::from_secs(120)).unwrap();
        assert!(waker.0.1.recv(&mut [0]).is_err());
    }
}
