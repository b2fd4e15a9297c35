//! What a host such as the page gets from the public API.

mod front_end;
mod links;
mod page;
mod touch;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use mode4::{Console, Memory, Script, Services, Setup, System, Wanted, Wants};
use serde_json::Value;

const ADDRESS: &str = "http://localhost/play/";

/// A system with a picker and an address, which notes what it is asked.
#[derive(Clone, Default)]
struct Page {
    memory: Memory,
    announced: Rc<RefCell<Vec<String>>>,
    picks: Rc<RefCell<Vec<Wanted>>>,
    copied: Rc<RefCell<String>>,
}

impl System for Page {
    fn now(&self) -> Duration {
        self.memory.now()
    }

    fn seed(&self) -> u64 {
        self.memory.seed()
    }

    fn log(&self, _line: &str) {}

    fn copy(&self, text: &str) -> bool {
        self.copied.replace(text.to_owned());
        true
    }

    fn announce(&self, sentence: &str) {
        self.announced.borrow_mut().push(sentence.to_owned());
    }

    fn address(&self) -> Option<String> {
        Some(ADDRESS.to_owned())
    }

    fn can_pick(&self, wanted: Wanted) -> bool {
        wanted != Wanted::Camera
    }

    fn pick(&self, wanted: Wanted) {
        self.picks.borrow_mut().push(wanted);
    }
}

impl Page {
    fn start(&self, setup: Setup) -> Tab {
        let mut services = Services::in_memory(&self.memory);
        services.system = Rc::new(self.clone());
        Tab(Console::start(setup.scripted(), services).unwrap())
    }

    #[track_caller]
    fn has_announced(&self, words: &str) {
        let announced = self.announced.borrow();
        assert!(announced.iter().any(|sentence| sentence.contains(words)), "{announced:?}");
    }
}

struct Tab(Console);

impl Tab {
    /// Runs commands with `; ` between them, and gives the state a tick later.
    fn run(&mut self, commands: &str) -> Value {
        let (mut script, mut printed) = (Script::default(), None);
        for line in commands.split("; ").chain(["wait 1", "state"]) {
            printed = script.begin(line, &mut self.0).unwrap();
            while script.advance(&mut self.0).unwrap() == Wants::Tick {
                self.0.tick();
            }
        }
        serde_json::from_str(&printed.unwrap()).unwrap()
    }

    fn game(&mut self) -> Value {
        self.run("")["game"].take()
    }
}
