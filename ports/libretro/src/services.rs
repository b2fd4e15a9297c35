//! The operating system's services, with the front end's folder, language and log.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mode4::{Services, System, Workers};

use crate::front_end::FrontEnd;

/// Waits for the jobs' threads when it is dropped.
pub(crate) struct Jobs(Arc<dyn Workers>);

impl Drop for Jobs {
    fn drop(&mut self) {
        self.0.finish();
    }
}

/// With no folder, nothing outlasts the run.
pub(crate) fn new(saves: Option<PathBuf>, front_end: FrontEnd) -> (Services, Jobs) {
    let mut services = Services::native(saves.clone().unwrap_or_default().join("mode4"));
    services.storage.take_if(|_| saves.is_none());
    services.system = Rc::new(Logged { native: services.system.clone(), front_end });
    let jobs = Jobs(services.workers.clone());
    (services, jobs)
}

struct Logged {
    native: Rc<dyn System>,
    front_end: FrontEnd,
}

impl System for Logged {
    fn now(&self) -> Duration {
        self.native.now()
    }

    fn utc_offset_seconds(&self) -> i32 {
        self.native.utc_offset_seconds()
    }

    fn seed(&self) -> u64 {
        self.native.seed()
    }

    fn languages(&self) -> Vec<String> {
        vec![self.front_end.language().to_owned()]
    }

    fn log(&self, line: &str) {
        self.front_end.log(line);
    }
}
