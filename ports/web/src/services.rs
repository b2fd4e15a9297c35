//! The browser, as the console's services.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mode4::{Memory, Pasted, Services, System, Wanted, Workers};

use crate::page::Question;
use crate::storage::Blobs;

type Job = Box<dyn FnOnce() + Send>;

pub(crate) fn of_browser(jobs: &Arc<Jobs>) -> Services {
    let mut services = Services::in_memory(&Memory::default());
    services.storage = Some(Rc::new(Blobs));
    services.files = Arc::new(Blobs);
    services.workers = jobs.clone();
    services.system = Rc::new(Browser);
    services
}

/// For a console that is to give the same results every time.
pub(crate) fn headless() -> Services {
    let memory = Memory::default();
    let mut services = Services::in_memory(&memory);
    services.system = Rc::new(Headless(memory));
    services
}

struct Headless(Memory);

impl System for Headless {
    fn now(&self) -> Duration {
        self.0.now()
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn log(&self, line: &str) {
        Browser.log(line);
    }

    fn recording(&self, path: &str) -> Option<Vec<u8>> {
        Browser.recording(path)
    }
}

/// Threads would need special headers from the server, so jobs wait for a gap between two frames.
#[derive(Default)]
pub(crate) struct Jobs(Mutex<VecDeque<Job>>);

impl Jobs {
    pub(crate) fn do_one(&self) {
        let next = self.queue().pop_front();
        if let Some(job) = next {
            job();
        }
    }

    fn queue(&self) -> MutexGuard<'_, VecDeque<Job>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Workers for Jobs {
    fn start(&self, job: Job) {
        self.queue().push_back(job);
        Question::Job.tell();
    }
}

struct Browser;

impl System for Browser {
    fn now(&self) -> Duration {
        Duration::from_millis(Question::Now.value())
    }

    fn utc_offset_seconds(&self) -> i32 {
        Question::UtcOffset.value()
    }

    fn seed(&self) -> u64 {
        let [high, low]: [u32; 2] = Question::Seed.value();
        u64::from(high) << 32 | u64::from(low)
    }

    fn log(&self, line: &str) {
        Question::Log(line).tell();
    }

    fn languages(&self) -> Vec<String> {
        Question::Languages.value()
    }

    fn copy(&self, text: &str) -> bool {
        Question::Copy(text).value()
    }

    fn clipboard(&self) -> Option<Pasted> {
        Question::Clipboard.tell();
        None
    }

    fn announce(&self, sentence: &str) {
        Question::Announce(sentence).tell();
    }

    fn address(&self) -> Option<String> {
        Question::Address.value()
    }

    fn recording(&self, path: &str) -> Option<Vec<u8>> {
        Question::Recording(path).bytes()
    }

    fn can_pick(&self, wanted: Wanted) -> bool {
        wanted != Wanted::Camera || Question::HasCamera.value()
    }

    fn pick(&self, wanted: Wanted) {
        let wanted = match wanted {
            Wanted::Picture => "picture",
            Wanted::Camera => "camera",
            _ => "file",
        };
        Question::Pick(wanted).tell();
    }
}
