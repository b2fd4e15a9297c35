//! Reasons to come back: daily games, what the shelf remembers, boards to share, hints that teach.

mod boards;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod lessons;
mod shelf;
mod speed;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use mode4::{Console, Memory, Services, Setup, System};

/// A host with a clipboard and an address, on the morning of 2 January 2027.
#[derive(Default)]
struct Page {
    copied: RefCell<String>,
}

impl System for Page {
    fn now(&self) -> Duration {
        Duration::from_secs(1_798_880_000)
    }

    fn seed(&self) -> u64 {
        1
    }

    fn log(&self, _: &str) {}

    fn copy(&self, text: &str) -> bool {
        self.copied.replace(text.to_owned());
        true
    }

    fn address(&self) -> Option<String> {
        Some("http://localhost/".to_owned())
    }
}

fn on_a_page(link: &str, memory: &Memory) -> (Console, Rc<Page>) {
    let page = Rc::<Page>::default();
    let mut services = Services::in_memory(memory);
    services.system = page.clone();
    (Console::start(Setup::new().scripted().link(link), services).unwrap(), page)
}
