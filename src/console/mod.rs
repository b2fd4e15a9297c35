//! The console itself: it takes events and ticks, and gives a picture and sound.
//! It knows no window, and no game by name.

mod capture;
mod compose;
mod keys;
mod keys_window;
pub(crate) mod library;
mod notices;
pub(crate) mod palettes;
mod rewind;
pub(crate) mod rom_pack;
pub(crate) mod settings;
mod shelf;
mod states;
mod states_window;
mod switching;
mod system_menu;
#[cfg(test)]
mod tests;
mod windows;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::json;

use self::capture::Clip;
use self::library::Library;
use self::notices::{Kind, Notices};
use self::palettes::Palettes;
use self::rewind::Rewind;
use self::switching::{Inserted, Parked};
use self::windows::Windows;
use crate::audio::SAMPLES_PER_TICK;
use crate::cartridge::settings::{FADE_SPEED, SCROLL_SPEED, SCROLLING, Settings};
use crate::cartridge::{Context, Effect, Entry, Pace, Request, Unranked};
use crate::geometry::{Grid, Point};
use crate::input::{Button, Event};
use crate::store::Store;
use crate::video::{Filter, Frame, Scaling, Screen, Transition};

pub(crate) struct Setup {
    pub(crate) library: Library,
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) pace: Pace,
    pub(crate) seed: Option<u64>,
    /// The cartridge to start in, rather than the shelf.
    pub(crate) first: Option<Entry>,
    pub(crate) monitors: Vec<String>,
}

/// How the player wants the picture shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Display {
    pub(crate) fullscreen: bool,
    pub(crate) scaling: Scaling,
    pub(crate) filter: Filter,
    pub(crate) pointer: bool,
}

pub(crate) struct Console {
    ctx: Context,
    library: Library,
    palettes: Palettes,
    seed: Option<u64>,
    front: Inserted,
    /// The cartridges that launched it, with the first at the bottom.
    behind: Vec<Parked>,
    windows: Windows,
    notices: Notices,
    transition: Option<Transition>,
    /// The button that skipped a transition, whose release must do nothing either.
    swallowed: Option<Button>,
    rewind: Rewind,
    /// The slot that the save and load keys use, from 0.
    slot: usize,
    clip: Option<Clip>,
    frame: Frame,
    /// The frame on its way through a transition.
    blend: Option<Screen>,
    monitor: Option<String>,
    ticks: u64,
    has_quit: bool,
    has_crashed: bool,
}

impl Console {
    pub(crate) fn new(setup: Setup) -> Result<Self, String> {
        let Setup { library, mut store, settings, pace, seed, first, monitors } = setup;
        let palettes = Palettes::gather(&mut store);
        let mut ctx = Context::new(
            library.shelf.rom.clone(),
            store,
            settings,
            palettes.plain().clone(),
            pace,
        );
        ctx.shelf = library.entries.iter().map(|entry| entry.rom.clone()).collect();
        ctx.monitors = monitors;
        let palettes = palettes.with_chosen(&mut ctx)?;
        let front = Inserted::start(
            first.unwrap_or_else(|| library.shelf.clone()),
            seed,
            &palettes,
            &mut ctx,
        )?;
        let mut console = Self {
            ctx,
            library,
            palettes,
            seed,
            front,
            behind: Vec::new(),
            windows: Windows::default(),
            notices: Notices::default(),
            transition: None,
            swallowed: None,
            rewind: Rewind::default(),
            slot: 0,
            clip: None,
            frame: Frame::new(),
            blend: None,
            monitor: None,
            ticks: 0,
            has_quit: false,
            has_crashed: false,
        };
        console.guarded(Self::serve_requests);
        console.guarded(Self::compose);
        Ok(console)
    }

    pub(crate) fn event(&mut self, event: Event) {
        self.guarded(|console| console.route(event));
    }

    /// Runs a sixtieth of a second, and returns its sound.
    pub(crate) fn tick(&mut self) -> [i16; SAMPLES_PER_TICK] {
        let samples = self.tick_unseen();
        if self.clip.is_none() {
            self.guarded(Self::compose);
        }
        samples
    }

    /// A tick whose picture nobody will look at, so that it is only drawn for a clip.
    pub(crate) fn tick_unseen(&mut self) -> [i16; SAMPLES_PER_TICK] {
        self.ticks += 1;
        self.guarded(Self::advance);
        if self.clip.is_some() {
            self.guarded(Self::compose);
        }
        let volume =
            if self.ctx.get(&settings::MUTE) { 0 } else { self.ctx.get(&settings::VOLUME) };
        self.ctx.mixer.mix(volume)
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.blend.as_ref().unwrap_or(self.frame.screen())
    }

    pub(crate) fn display(&self) -> Display {
        Display {
            fullscreen: self.ctx.get(&settings::FULLSCREEN),
            scaling: self.ctx.get(&settings::SCALING),
            filter: self.ctx.get(&settings::FILTER),
            pointer: self.frame.shows_system_pointer(),
        }
    }

    /// Follows the desktop when it takes the window into or out of full-screen.
    pub(crate) fn set_fullscreen(&mut self, fullscreen: bool) {
        self.ctx.set(&settings::FULLSCREEN, fullscreen);
    }

    /// The monitor that a cartridge has asked for since the last call.
    pub(crate) fn take_monitor(&mut self) -> Option<String> {
        self.monitor.take()
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Saves what is under way. The error is for a run in which a cartridge has panicked.
    pub(crate) fn shut_down(&mut self) -> Result<(), String> {
        self.guarded(|console| {
            console.stop_clip();
            console.checkpoint();
        });
        if self.has_crashed { Err("a cartridge failed during this run".to_owned()) } else { Ok(()) }
    }

    /// Runs `step` and serves the requests that it leaves. A panic in either ends the cartridge, not the console.
    fn guarded(&mut self, step: impl FnOnce(&mut Self)) {
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            step(self);
            self.serve_requests();
        }));
        if outcome.is_err() {
            self.has_crashed = true;
            self.abandon_cartridge();
        }
    }

    fn route(&mut self, event: Event) {
        let in_transition =
            self.transition.as_ref().is_some_and(|transition| !transition.is_over());
        match event {
            Event::KeyDown(press) if in_transition && press.repeat => return,
            Event::KeyDown(_) if in_transition => return self.transition = None,
            Event::Press(click) if in_transition => {
                return (self.transition, self.swallowed) = (None, Some(click.button));
            }
            Event::Release(click)
                if self.swallowed.take_if(|button| *button == click.button).is_some() =>
            {
                return;
            }
            _ => self.ctx.observe(event),
        }
        if event.is_fresh_press() {
            self.notices.forget_refusal();
        }
        if event == Event::FocusLost {
            self.interrupt();
        } else if !self.console_key(event) && !self.window_event(event) {
            self.front.program.event(event, &mut self.ctx);
        }
    }

    /// The cartridge will see no input for a while.
    fn interrupt(&mut self) {
        self.front.program.event(Event::FocusLost, &mut self.ctx);
        self.front.program.pause(&mut self.ctx);
    }

    fn advance(&mut self) {
        self.transition.take_if(|transition| transition.is_over());
        if self.transition.is_none() {
            self.notices.tick();
            if self.windows.modals.is_open() {
                self.windows.modals.tick(&mut self.ctx);
            } else if !self.rewind_tick() {
                self.ctx.session.ticks = self.ctx.session.ticks.wrapping_add(1);
                self.front.program.tick(&mut self.ctx);
                self.serve_requests();
                self.remember_for_rewind();
            }
            self.checkpoint_if_due();
        }
        self.transition.iter_mut().for_each(Transition::advance);
    }

    fn serve_requests(&mut self) {
        while !self.ctx.requests.is_empty() {
            match self.ctx.requests.remove(0) {
                Request::Transition(effect) => self.begin_transition(effect),
                Request::Launch(name) => self.launch(&name),
                Request::Exit => self.exit(),
                Request::SystemMenu => self.open_system_menu(),
                Request::ShowKeys => self.open_keys(),
                Request::Notice(sentence) => self.notices.add(sentence, Kind::News),
                Request::Refusal(sentence) => self.notices.add(sentence, Kind::Refusal),
                Request::Warning(sentence) => self.notices.warn(sentence),
                Request::Log(sentence) => eprintln!("mode4: {sentence}"),
                Request::Checkpoint => self.checkpoint(),
                Request::ForgetPast => self.rewind = Rewind::default(),
                Request::Monitor(name) => self.monitor = Some(name),
            }
        }
        let warnings = [self.ctx.store.take_warnings(), self.ctx.settings.take_warnings()];
        warnings.into_iter().flatten().for_each(|warning| self.notices.warn(warning));
    }

    fn begin_transition(&mut self, effect: Effect) {
        let from = self.frame.screen().clone();
        self.transition = match effect {
            Effect::Scroll(roll) if self.ctx.get(&SCROLLING) => {
                Transition::scroll(from, roll, self.ctx.get(&SCROLL_SPEED))
            }
            Effect::TrialScroll(roll) => {
                Transition::scroll(from, roll, self.ctx.get(&SCROLL_SPEED))
            }
            Effect::Fade | Effect::Scroll(_) => {
                Some(Transition::fade(from, self.ctx.get(&FADE_SPEED)))
            }
        };
    }
}

/// What scripts ask.
impl Console {
    pub(crate) fn is_busy(&self) -> bool {
        let busy = if self.windows.modals.is_open() {
            self.windows.modals.is_busy()
        } else {
            self.front.program.is_busy()
        };
        busy || self.transition.is_some()
    }

    pub(crate) fn find_text(&self, text: &str) -> Option<Point> {
        self.frame.labels.find(text)
    }

    pub(crate) fn grid(&self) -> Option<Grid> {
        self.front.program.report(&self.ctx).grid
    }

    /// Everything about the game, hidden things too, which unranks one that a person is playing.
    pub(crate) fn inspect(&mut self) -> serde_json::Value {
        if self.ctx.pace == Pace::RealTime {
            self.ctx.unrank(Unranked::Inspected);
        }
        let report = self.front.program.report(&self.ctx);
        json!({
            "tick": self.ticks,
            "cartridge": self.front.entry.id(),
            "screen": self.windows.modals.screen().unwrap_or(report.screen),
            "ranked": self.ctx.is_ranked(),
            "palette": self.ctx.palette.name,
            "text": self.frame.labels.texts().collect::<Vec<_>>(),
            "transition": self.transition.as_ref().map(Transition::progress),
            "grid": report.grid,
            "game": report.game,
        })
    }
}
