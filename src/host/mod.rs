//! The desktop host: a window and a speaker, or neither.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is where the OS is")]

mod live;
pub(crate) mod native;
mod pads;
mod recording;
mod script;
pub(crate) mod signals;
mod speaker;
pub(crate) mod terminal;
mod window;

use std::rc::Rc;

use self::native::Native;
pub(crate) use self::recording::Recording;
pub(crate) use self::script::ScriptFile;
#[cfg(feature = "bench")]
pub(crate) use self::window::benchmark as scaler_benchmark;
pub(crate) use self::window::{Window, prepare_environment};
use crate::console::Console;
use crate::script::Wants;

/// One of the console's ways to run a tick.
type Step = fn(&mut Console);

/// A console, with what the command line has plugged into it.
pub(crate) struct Run {
    pub(crate) console: Console,
    pub(crate) system: Rc<Native>,
    pub(crate) script: Option<ScriptFile>,
    pub(crate) recording: Option<Recording>,
}

impl Run {
    /// Runs to the end, in the window if there is one. Even after an error, the game is saved.
    pub(crate) fn play(mut self, window: Option<Window>) -> Result<(), String> {
        let played = match window {
            Some(window) => live::run(&mut self, window),
            None => self.headless(),
        };
        let saved = self.console.shut_down();
        played.and(saved).and(self.recording.map_or(Ok(()), Recording::finish))
    }

    fn headless(&mut self) -> Result<(), String> {
        while !self.console.has_quit() && self.follow_script()? == Wants::Tick {
            self.tick(Console::tick)?;
        }
        Ok(())
    }

    fn follow_script(&mut self) -> Result<Wants, String> {
        self.script.as_mut().map_or(Ok(Wants::Line), |script| script.advance(&mut self.console))
    }

    fn tick(&mut self, step: Step) -> Result<(), String> {
        step(&mut self.console);
        self.recording.as_mut().map_or(Ok(()), |recording| recording.add(self.console.samples()))
    }
}
