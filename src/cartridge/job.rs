//! Slow work, done beside the ticks so that the window never freezes.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::{Context, Pace};

/// Dropping a job abandons its result.
pub(crate) struct Job<T> {
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        std::thread::spawn(move || sender.send(work()).is_ok());
        Self { result }
    }

    /// Takes the result out of `slot` once it is ready. Headless this waits for it, so that runs repeat.
    pub(crate) fn finish(slot: &mut Option<Self>, ctx: &Context) -> Option<T> {
        let result = &slot.as_ref()?.result;
        let outcome = match ctx.pace {
            Pace::RealTime => result.try_recv(),
            Pace::Scripted => result.recv().map_err(TryRecvError::from),
        };
        if !matches!(outcome, Err(TryRecvError::Empty)) {
            *slot = None;
        }
        outcome.ok()
    }
}
