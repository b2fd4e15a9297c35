//! Running in a window, sixty ticks a second.

use std::time::{Duration, Instant};

use super::Run;
use super::script::Wants;
use super::speaker::{Speaker, is_silent};
use super::window::Window;
use crate::audio::TICKS_PER_SECOND;
use crate::console::Console;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, the rest of the time is dropped rather than raced through.
const MOST_TICKS_BEHIND: u32 = 8;
/// After this long with no input, sound or change in the picture, the console dozes.
const DOZE_AFTER_TICKS: u32 = 12;
/// A dozing console runs its ticks in batches of this many, and draws only the last of each.
const DOZE_TICKS: u32 = 6;

struct Live<'a> {
    run: &'a mut Run,
    window: Window,
    speaker: Speaker,
    /// When the next tick should run.
    due: Instant,
    still_ticks: u32,
    /// What the console and the window last agreed on. Either may change it.
    fullscreen: bool,
    script_has_quit: bool,
}

pub(super) fn run(run: &mut Run, window: Window) -> Result<(), String> {
    let mut live = Live {
        fullscreen: window.is_fullscreen(),
        run,
        window,
        speaker: Speaker::open(),
        due: Instant::now(),
        still_ticks: 0,
        script_has_quit: false,
    };
    while !live.is_over() {
        live.catch_up()?;
        for event in live.window.poll() {
            live.run.console.event(event);
            live.still_ticks = 0;
        }
        live.tick(Console::tick)?;
        live.show();
        live.wait();
    }
    Ok(())
}

impl Live<'_> {
    fn is_over(&self) -> bool {
        self.window.is_closed() || self.run.console.has_quit() || self.script_has_quit
    }

    /// Runs the ticks that a doze or a stall has left behind, but for the last.
    fn catch_up(&mut self) -> Result<(), String> {
        let now = Instant::now();
        self.due += now.duration_since(self.due).saturating_sub(TICK * MOST_TICKS_BEHIND);
        while self.due + TICK <= now {
            self.tick(Console::tick_unseen)?;
        }
        Ok(())
    }

    fn tick(&mut self, mut step: super::Step) -> Result<(), String> {
        self.due += TICK;
        self.still_ticks = self.still_ticks.saturating_add(1);
        if self.is_over() {
            return Ok(());
        }
        match self.run.follow_script()? {
            Wants::Quit => self.script_has_quit = true,
            // A script may send a line, or look at the picture, at any tick.
            Wants::Tick => (step, self.still_ticks) = (Console::tick, 0),
            Wants::Nothing => {}
        }
        if !self.is_over() {
            let samples = self.run.tick(step)?;
            self.speaker.play(&samples);
            if !is_silent(&samples) {
                self.still_ticks = 0;
            }
        }
        Ok(())
    }

    fn show(&mut self) {
        let (console, window) = (&mut self.run.console, &mut self.window);
        if let Some(monitor) = console.take_monitor() {
            window.move_to_monitor(&monitor);
        }
        let display = console.display();
        if display.fullscreen != self.fullscreen {
            window.set_fullscreen(display.fullscreen);
        } else if window.is_fullscreen() != self.fullscreen {
            console.set_fullscreen(window.is_fullscreen());
        }
        self.fullscreen = window.is_fullscreen();
        window.show_pointer(display.pointer);
        if window.present(console.screen(), display.scaling, display.filter) {
            self.still_ticks = 0;
        }
    }

    fn wait(&self) {
        let until = |moment: Instant| moment.saturating_duration_since(Instant::now());
        if self.still_ticks >= DOZE_AFTER_TICKS {
            self.window.wait_for_input(until(self.due + TICK * (DOZE_TICKS - 1)));
        }
        std::thread::sleep(until(self.due));
    }
}
