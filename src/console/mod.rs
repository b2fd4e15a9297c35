//! The console itself: it takes events and ticks, and gives a picture and sound.
//! It knows no window, and no game by name.

mod backup;
mod capture;
mod clip;
mod compose;
mod drawers;
mod inserted;
mod inspection;
mod keyboard;
mod keys;
mod keys_window;
mod languages;
mod links;
mod notices;
mod opening;
mod pads;
pub(crate) mod palettes;
mod pasting;
mod reloading;
mod replays;
mod replays_window;
mod requests;
mod resume;
mod rewind;
pub(crate) mod settings;
mod setup;
mod shelf;
mod slots;
mod states_window;
mod statistics;
mod switching;
mod system_menu;
#[cfg(test)]
mod tests;
mod today;
mod touch;
mod watch;
mod windows;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

pub(crate) use self::backup::Backup;
use self::clip::Clip;
use self::inserted::Inserted;
use self::keyboard::Keyboard;
use self::notices::Notices;
use self::pads::Pads;
use self::palettes::Palettes;
use self::reloading::WatchedRom;
use self::rewind::Rewind;
pub use self::setup::Setup;
pub(crate) use self::setup::split_at_equals;
#[cfg(test)]
pub(crate) use self::slots::SavedConsole;
use self::switching::Parked;
use self::touch::Finger;
pub use self::touch::{Choice, Touch, TouchAids};
use self::watch::Watch;
use self::windows::Windows;
use crate::audio::SAMPLES_PER_TICK;
use crate::cartridge::{Context, Entry, Timing};
use crate::input::{Button, Device, Event};
use crate::library::Library;
use crate::video::{Display, Frame, Screen, Transition};

/// After a longer gap between two ticks, as in a laptop's sleep, the game is paused.
const LONGEST_STALL: Duration = Duration::from_secs(2);
/// With the six ticks that a dozing host may run late, a kill loses a quarter of a second.
const CHECKPOINT_TICKS: u64 = 9;
/// How much of a tick a slow cartridge may take. The rest is for showing it.
const CARTRIDGE_TIME: Duration = Duration::from_millis(14);
/// In full-screen, a pointer that nothing needs hides after lying still for this long.
const POINTER_REST_TICKS: u64 = 120;

/// A running console, for a host to embed.
///
/// The host sends it each [`Event`], calls [`Console::tick`] 60 times a second, and after each tick
/// shows [`Console::picture`] and plays [`Console::samples`]. At the end it calls
/// [`Console::shut_down`].
///
/// ```
/// use mode4::{Console, Memory, Services, Setup};
///
/// let services = Services::in_memory(&Memory::default());
/// let mut console = Console::start(Setup::new().run("bermuda").seed(7), services)?;
/// console.tick();
/// assert_eq!(console.picture().rgb().len(), 320 * 200);
/// assert_eq!(console.samples().len(), 800);
/// console.shut_down()?;
/// # Ok::<(), String>(())
/// ```
pub struct Console {
    ctx: Context,
    library: Rc<Library>,
    shelf: Entry,
    /// What the run began with. A ROM that was given by its path has no other name to be found by.
    first: Entry,
    palettes: Palettes,
    seed: Option<u64>,
    front: Inserted,
    /// The cartridges that launched it, with the first at the bottom.
    behind: Vec<Parked>,
    /// A replay, which plays over the cartridge and leaves it as it is.
    watch: Option<Box<Watch>>,
    watched_rom: Option<WatchedRom>,
    pads: Pads,
    finger: Option<Finger>,
    keyboard: Keyboard,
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
    samples: [i16; SAMPLES_PER_TICK],
    ticks: u64,
    /// The tick at which the mouse was last used.
    pointed_at: u64,
    /// When the host last called, in real time.
    last_call: Option<Duration>,
    /// A script is under way. A pause that it does not know of would swallow its next key.
    pub(crate) ignores_stalls: bool,
    has_quit: bool,
    has_crashed: bool,
}

impl Console {
    /// Takes one thing that the player did.
    pub fn event(&mut self, event: Event) {
        self.guarded(|console| {
            console.notice_stall();
            console.pads.give_way_to(event);
            if let Event::Move(_) | Event::Press(_) | Event::Wheel(_) = event {
                console.pointed_at = console.ticks;
            }

            let event = console.ctx.platform.stand_ins.translate(event);
            console.route(event);
        });
    }

    /// Runs a sixtieth of a second.
    pub fn tick(&mut self) {
        self.tick_unseen();
        if self.clip.is_none() {
            self.guarded(Self::compose);
        }
    }

    /// Runs a tick without drawing it, for a host that is catching up.
    pub fn tick_unseen(&mut self) {
        self.ticks += 1;
        self.guarded(Self::advance);
        if self.clip.is_some() {
            self.guarded(Self::compose);
        }
        self.mix();
    }

    /// The picture of the last tick that was drawn.
    pub fn picture(&self) -> &Screen {
        self.blend.as_ref().unwrap_or(self.frame.screen())
    }

    /// The sound of the last tick: mono, at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    pub fn samples(&self) -> &[i16] {
        &self.samples
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Shows a sentence of the host's for a few seconds. An empty one takes the last away.
    pub fn notify(&mut self, sentence: impl Into<String>) {
        self.guarded(|console| console.ctx.notify(sentence));
    }

    /// Pauses the game and saves it, for a host that is out of sight and may never run again.
    pub fn suspend(&mut self) {
        self.guarded(|console| {
            console.finger = None;
            console.route(Event::FocusLost);
            console.put_front_away();
        });
        self.ctx.store.flush();
    }

    /// Saves what is under way, and waits until it is safe.
    ///
    /// # Errors
    /// If a cartridge has panicked during this run.
    pub fn shut_down(&mut self) -> Result<(), String> {
        self.guarded(|console| {
            console.stop_clip();
            console.put_front_away();
        });
        self.ctx.store.flush();
        self.guarded(|_| {});
        if self.has_crashed { Err("a cartridge failed during this run".to_owned()) } else { Ok(()) }
    }

    /// How the player wants the picture shown. It may change with any event or tick.
    pub fn display(&self) -> Display {
        Display {
            fullscreen: self.ctx.get(&settings::FULLSCREEN),
            scaling: self.ctx.get(&settings::SCALING),
            filter: self.ctx.get(&settings::FILTER),
            pointer: self.frame.shows_system_pointer() && !self.pointer_is_in_the_way(),
        }
    }

    fn pointer_is_in_the_way(&self) -> bool {
        let is_needed = self.frame.needs_pointer && self.ctx.hands.device == Device::Mouse;
        let is_still = self.ticks - self.pointed_at >= POINTER_REST_TICKS;
        is_still && !is_needed && self.ctx.get(&settings::FULLSCREEN)
    }

    /// Tells the console that something else has taken the picture into or out of full-screen.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.ctx.set(&settings::FULLSCREEN, fullscreen);
    }

    /// Runs `step` and serves the requests that it leaves. A panic in either ends the cartridge,
    /// not the console.
    fn guarded(&mut self, step: impl FnOnce(&mut Self)) {
        let _turn = self.take_turn();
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
        self.make_way_for_menu(event);
        if self.transition_takes(event) {
            return;
        }
        self.ctx.hands.observe(event);
        if event.is_fresh_press() {
            self.notices.forget_refusal();
        }
        if event == Event::FocusLost {
            self.interrupt();
        } else if !self.console_key(event)
            && let Some(event) = self.through_keyboard(event)
            && !self.window_event(event)
            && !self.watch_event(event)
        {
            self.front.event(event, &mut self.ctx);
        }
    }

    /// A key or click skips a fade or scroll, and does nothing else.
    fn transition_takes(&mut self, event: Event) -> bool {
        let is_under_way = self.transition.as_ref().is_some_and(|transition| !transition.is_over());
        match event {
            Event::KeyDown(press) if is_under_way && press.repeat => {}
            Event::KeyDown(_) if is_under_way => self.transition = None,
            Event::Press(click) if is_under_way => {
                self.transition = None;
                self.swallowed = Some(click.button);
            }
            Event::Release(click) if self.swallowed == Some(click.button) => self.swallowed = None,
            _ => return false,
        }
        true
    }

    /// The cartridge will see no input for a while.
    fn interrupt(&mut self) {
        self.front.event(Event::FocusLost, &mut self.ctx);
        self.front.pause(&mut self.ctx);
    }

    fn notice_stall(&mut self) {
        if self.ctx.platform.timing == Timing::RealTime {
            let now = self.ctx.platform.system.now();
            let gap = self.last_call.replace(now).map(|last| now.abs_diff(last));
            if gap.is_some_and(|gap| gap > LONGEST_STALL) && !self.ignores_stalls {
                self.interrupt();
            }
        }
    }

    fn advance(&mut self) {
        self.notice_stall();
        self.reload_if_changed();
        self.ctx.platform.allow(CARTRIDGE_TIME);
        self.tick_pads();
        self.tick_finger();
        self.transition.take_if(|transition| transition.is_over());
        if self.transition.is_none() {
            self.notices.tick();
            if self.windows.modals.is_open() {
                self.windows.modals.tick(&mut self.ctx);
            } else if let Some(watch) = &mut self.watch {
                watch.tick();
            } else if !self.rewind_tick() {
                self.front.tick(&mut self.ctx);
                self.serve_requests();
                self.remember_for_rewind();
            }
        }
        if self.ticks.is_multiple_of(CHECKPOINT_TICKS) {
            self.front.checkpoint(&mut self.ctx);
        }
        if let Some(transition) = &mut self.transition {
            transition.advance();
        }
    }

    /// Every way of being silent is here: the console's, and the cartridge's own switch.
    fn mix(&mut self) {
        let volume =
            if self.ctx.get(&settings::MUTE) { 0 } else { self.ctx.get(&settings::VOLUME) };
        let switch = self.shown().0.sound_switch;
        let is_switched_off = switch.is_some_and(|switch| !self.ctx.get(switch));
        if let Some(watch) = &mut self.watch {
            watch.hand_sounds_to(&mut self.ctx.mixer);
        }
        if is_switched_off {
            self.ctx.mixer.silence();
        }
        self.samples = self.ctx.mixer.mix(volume);
    }
}
