//! The machine that the console runs on: a window and a speaker, or neither.

mod live;
mod recording;
mod script;
mod speaker;
mod window;

pub(crate) use self::recording::Recording;
pub(crate) use self::script::Script;
use self::script::Wants;
pub(crate) use self::window::Window;
#[cfg(feature = "bench")]
pub(crate) use self::window::benchmark as scaler_benchmark;
use crate::audio::SAMPLES_PER_TICK;
use crate::console::Console;

/// One of the console's ways to run a tick.
type Step = fn(&mut Console) -> [i16; SAMPLES_PER_TICK];

/// A console, with what the command line has plugged into it.
pub(crate) struct Run {
    pub(crate) console: Console,
    pub(crate) script: Option<Script>,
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
        self.script.as_mut().map_or(Ok(Wants::Nothing), |script| script.advance(&mut self.console))
    }

    fn tick(&mut self, step: Step) -> Result<[i16; SAMPLES_PER_TICK], String> {
        let samples = step(&mut self.console);
        self.recording.iter_mut().try_for_each(|recording| recording.add(&samples))?;
        Ok(samples)
    }
}
