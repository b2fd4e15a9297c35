//! The host's services, as the console and the built-in games use them.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;

use crate::calendar::Stamp;
use crate::input::StandIns;
use crate::picture::Loader;
use crate::plain_text;
use crate::services::{Files, Services, System, Wanted, Workers};
use crate::store::Inbox;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// Ticks follow the clock, and wait for nothing.
    RealTime,
    /// Ticks come when a script says so, and background work is done as soon as it is asked after.
    Scripted,
}

#[derive(Clone)]
pub(crate) struct Platform {
    pub(crate) files: Arc<dyn Files>,
    /// The same files, as the place to put pasted ones.
    pub(crate) inbox: Arc<Inbox>,
    pub(crate) workers: Arc<dyn Workers>,
    pub(crate) system: Rc<dyn System>,
    pub(crate) pictures: Loader,
    pub(crate) timing: Timing,
    pub(crate) stand_ins: StandIns,
    /// What the player has put in the place of today.
    pub(crate) chosen_date: Option<NaiveDate>,
    /// Where a window that has brought up the host's picker wants the file, while it is open.
    pub(crate) awaited_file: RefCell<Weak<Cell<Option<PathBuf>>>>,
    last_stamp: Cell<Stamp>,
    /// When a slow cartridge has to let the console go on. Clones share it.
    deadline: Rc<Cell<Duration>>,
}

impl Platform {
    pub(crate) fn new(services: &Services, timing: Timing) -> Self {
        let inbox = Arc::new(Inbox::over(services.files.clone()));
        let services = &Services { files: inbox.clone(), ..services.clone() };
        Self {
            files: services.files.clone(),
            inbox,
            workers: services.workers.clone(),
            system: services.system.clone(),
            pictures: Loader::new(services),
            timing,
            stand_ins: StandIns::default(),
            chosen_date: None,
            awaited_file: RefCell::default(),
            last_stamp: Cell::default(),
            deadline: Rc::default(),
        }
    }

    /// The time, or else just later than the last stamp.
    pub(crate) fn stamp(&self) -> Stamp {
        let now = self.system.now().as_micros() as u64;
        self.last_stamp.set(Stamp(now.max(self.last_stamp.get().0 + 1)));
        self.last_stamp.get()
    }

    pub(crate) fn today(&self) -> NaiveDate {
        let now = Stamp(self.system.now().as_micros() as u64);
        self.chosen_date.unwrap_or_else(|| now.date(self.system.utc_offset_seconds()))
    }

    /// Gives slow cartridges this long from now.
    pub(crate) fn allow(&self, time: Duration) {
        if self.timing == Timing::RealTime {
            self.deadline.set(self.system.now() + time);
        }
    }

    pub(crate) fn has_time(&self) -> bool {
        self.timing == Timing::Scripted || self.system.now() < self.deadline.get()
    }

    /// Whether the player's files come through the host's picker, and leave as downloads.
    pub(crate) fn has_picker(&self) -> bool {
        self.system.can_pick(Wanted::File)
    }

    pub(crate) fn log(&self, line: &str) {
        self.system.log(&plain_text::one_line(line));
    }
}
