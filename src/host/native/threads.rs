//! Jobs on threads.

use std::num::NonZero;
use std::panic;
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use crate::picture;
use crate::services::Workers;

const JOB: &str = "job";

#[derive(Default)]
pub(super) struct Threads(Mutex<Vec<JoinHandle<()>>>);

impl Workers for Threads {
    fn start(&self, job: Box<dyn FnOnce() + Send>) {
        let mut running = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|thread| !thread.is_finished());
        running.extend(thread::Builder::new().name(JOB.to_owned()).spawn(job));
    }

    fn count(&self) -> usize {
        thread::available_parallelism().map_or(1, NonZero::get)
    }

    fn together(&self, parts: usize, work: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            for part in 1..parts {
                scope.spawn(move || work(part));
            }
            (0..parts.min(1)).for_each(work);
        });
    }

    fn finish(&self) {
        let running = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        for thread in running {
            thread.join().ok();
        }
    }
}

/// Keeps a decoder's panic, which the player gets as a message, off the terminal.
pub(crate) fn hush_decoder_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // A decoder's helpers are nameless, and their panics come back to the thread that waits.
        let is_helper = thread::current().name().is_none() && picture::is_any_decoding();
        if !is_helper && !picture::is_decoding_here() {
            report(panic);
        }
    }));
}
