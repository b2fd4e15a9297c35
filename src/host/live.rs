//! Running in a window, sixty ticks a second.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::speaker::{Speaker, is_silent};
use super::window::transfer::Brought;
use super::window::{Happening, Window};
use super::{Run, pads, signals};
use crate::audio::TICKS_PER_SECOND;
use crate::console::Console;
use crate::input::PadInput;
use crate::script::Wants;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, the rest of the time is dropped rather than raced through.
const MOST_TICKS_BEHIND: u32 = 8;
/// After this long with no input, sound or change in the picture, the console dozes.
const DOZE_AFTER_TICKS: u32 = 12;
/// A dozing console runs its ticks in batches of this many, and draws only the last of each.
const DOZE_TICKS: u32 = 6;
/// The desktop does not see pads, so the screensaver is held off until this long after the last use.
const AWAKE_AFTER_PAD: Duration = Duration::from_secs(60);

struct Live<'a> {
    run: &'a mut Run,
    window: Window,
    speaker: Speaker,
    pads: Receiver<(usize, PadInput)>,
    pad_played_at: Option<Instant>,
    /// When the next tick should run.
    due: Instant,
    still_ticks: u32,
    /// What the console and the window last agreed on. Either may change it.
    fullscreen: bool,
    script_has_quit: bool,
}

pub(super) fn run(run: &mut Run, window: Window) -> Result<(), String> {
    run.system.monitors.replace(window.monitors());
    run.system.has_window.set(true);
    let mut live = Live {
        pads: pads::listen(window.waker()),
        pad_played_at: None,
        fullscreen: window.is_fullscreen(),
        run,
        window,
        speaker: Speaker::open(),
        due: Instant::now(),
        still_ticks: 0,
        script_has_quit: false,
    };
    let played = live.play();
    live.window.remember_placement();
    played
}

impl Live<'_> {
    fn play(&mut self) -> Result<(), String> {
        while !self.is_over() {
            self.catch_up()?;
            self.hear_window();
            self.hear_pads();
            self.tick(Console::tick)?;
            self.show();
            self.wait();
        }
        Ok(())
    }

    fn hear_window(&mut self) {
        let console = &mut self.run.console;
        for happening in self.window.poll() {
            match happening {
                Happening::Event(event) => console.event(event),
                Happening::Drop(Brought::File(path)) => console.open(path),
                Happening::Drop(Brought::Contents(contents)) => console.paste(contents),
            }
            self.still_ticks = 0;
        }
    }

    fn hear_pads(&mut self) {
        for (number, input) in self.pads.try_iter() {
            // Every program hears a pad. While another has the focus, only letting go counts here.
            let is_deliberate = pads::is_deliberate(input);
            if is_deliberate && !self.window.has_focus() {
                continue;
            }
            self.run.console.pad(number, input);
            if is_deliberate {
                self.pad_played_at = Some(Instant::now());
            }
            self.still_ticks = 0;
        }
        self.pad_played_at.take_if(|at| at.elapsed() > AWAKE_AFTER_PAD);
        self.window.hold_off_screensaver(self.pad_played_at.is_some());
    }

    fn is_over(&self) -> bool {
        self.window.is_closed()
            || self.run.console.has_quit()
            || self.script_has_quit
            || signals::asked_to_end()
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
        let wants = self.run.follow_script()?;
        self.run.console.ignores_stalls = wants == Wants::Tick;
        match wants {
            Wants::Quit => self.script_has_quit = true,
            // A script may send a line, or look at the picture, at any tick.
            Wants::Tick => (step, self.still_ticks) = (Console::tick, 0),
            Wants::Line => {}
        }
        if !self.is_over() {
            self.run.tick(step)?;
            let samples = self.run.console.samples();
            self.speaker.play(samples);
            if !is_silent(samples) {
                self.still_ticks = 0;
            }
        }
        Ok(())
    }

    fn show(&mut self) {
        let (console, window) = (&mut self.run.console, &mut self.window);
        if let Some(monitor) = self.run.system.wanted_monitor.take() {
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
        if window.present(console.picture(), display.scaling, display.filter) {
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
