//! Slow work, done beside the ticks so that the picture never freezes.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Weak};

use super::platform::{Platform, Timing};
use crate::language::Language;

/// Dropping a job abandons it.
pub(crate) struct Job<T>(Work<T>);

enum Work<T> {
    /// Left until its result is asked for, so that a scripted run repeats.
    Deferred(Box<dyn FnOnce() -> T>),
    Started {
        result: Receiver<T>,
        _wanted: Arc<()>,
    },
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(platform: &Platform, work: impl FnOnce() -> T + Send + 'static) -> Self {
        if platform.timing == Timing::Scripted {
            return Self(Work::Deferred(Box::new(work)));
        }
        let ((sender, result), wanted) = (channel(), Arc::new(()));
        let is_wanted: Weak<()> = Arc::downgrade(&wanted);
        let language = Language::spoken();
        platform.workers.start(Box::new(move || {
            let _turn = language.take_turn();
            if is_wanted.strong_count() > 0 {
                sender.send(work()).ok();
            }
        }));
        Self(Work::Started { result, _wanted: wanted })
    }

    /// Takes the result out of `slot` once it is ready.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        match slot.take()?.0 {
            Work::Deferred(work) => Some(work()),
            Work::Started { result, _wanted } => match result.try_recv() {
                Err(TryRecvError::Empty) => {
                    *slot = Some(Self(Work::Started { result, _wanted }));
                    None
                }
                outcome => outcome.ok(),
            },
        }
    }
}
