//! A cartridge's one way to the world outside it.

use std::rc::Rc;

use super::settings::Settings;
use super::{Rom, Setting, Unranked};
use crate::audio::Mixer;
use crate::geometry::Point;
use crate::input::{Event, KeyPress};
use crate::rng::Rng;
use crate::store::Store;
use crate::video::{Palette, Roll, Sheet};

/// What a cartridge can ask of the console: keys, sheets, sounds and random numbers.
pub struct Context {
    pub(crate) session: Session,
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) mixer: Mixer,
    pub(crate) requests: Vec<Request>,
    pub(crate) palette: Palette,
    /// The ROMs that can be launched.
    pub(crate) shelf: Vec<Rc<Rom>>,
    /// The names of the monitors, for [`Request::Monitor`].
    pub(crate) monitors: Vec<String>,
    pub(crate) pace: Pace,
    pub(super) held_keys: Vec<KeyPress>,
    pub(super) last_stamp: u64,
    /// Has the sounds that every cartridge may use.
    console_rom: Rc<Rom>,
    pointer: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Ticks follow the clock, and wait for nothing.
    RealTime,
    /// Ticks come when a script says so, and background work is done by the next.
    Scripted,
}

/// The part of the context that belongs to one running cartridge.
#[derive(Clone)]
pub(crate) struct Session {
    pub(crate) rom: Rc<Rom>,
    pub(crate) rng: Rng,
    pub(crate) ticks: u64,
    pub(crate) unranked: Option<Unranked>,
    /// Why no game of this run can be ranked, if so.
    pub(crate) always_unranked: Option<Unranked>,
    sound_switch: Option<&'static Setting<bool>>,
}

impl Session {
    pub(crate) fn new(rom: Rc<Rom>, seed: u64, always_unranked: Option<Unranked>) -> Self {
        Self {
            rom,
            rng: Rng::new(seed),
            ticks: 0,
            unranked: always_unranked,
            always_unranked,
            sound_switch: None,
        }
    }
}

/// What the console does for a cartridge once the present event or tick is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// Lead from the picture last shown to the next one drawn.
    Transition(Effect),
    /// Run the ROM of this name, and come back afterwards.
    Launch(String),
    /// Leave the cartridge: for whatever launched it, or else for good.
    Exit,
    SystemMenu,
    ShowKeys,
    /// Show a sentence for a few seconds.
    Notice(String),
    /// A notice of why a key or click did nothing, which the next one takes away.
    Refusal(String),
    /// A notice of something wrong, which goes to the standard error stream too.
    Warning(String),
    /// For the standard error stream alone, when a window already says it.
    Log(String),
    /// Bring the resume file up to date now.
    Checkpoint,
    /// What went before can no longer be rewound to.
    ForgetPast,
    /// Move the window to the monitor of this name.
    Monitor(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Fade,
    /// Becomes a fade if the player has switched scrolling off.
    Scroll(Roll),
    /// A scroll even then, to try it out.
    TrialScroll(Roll),
}

impl Context {
    pub(crate) fn new(
        console_rom: Rc<Rom>,
        store: Store,
        settings: Settings,
        palette: Palette,
        pace: Pace,
    ) -> Self {
        Self {
            session: Session::new(console_rom.clone(), 0, None),
            store,
            settings,
            mixer: Mixer::default(),
            requests: Vec::new(),
            palette,
            shelf: Vec::new(),
            monitors: Vec::new(),
            pace,
            held_keys: Vec::new(),
            last_stamp: 0,
            console_rom,
            pointer: Point::new(-1, -1),
        }
    }

    /// The game's random numbers. They are saved and restored along with its state.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.session.rng
    }

    /// How many ticks the cartridge has had. This too is saved and restored.
    pub fn ticks(&self) -> u64 {
        self.session.ticks
    }

    /// Where the pointer is, which may be off the frame.
    pub fn pointer(&self) -> Point {
        self.pointer
    }

    /// The ROM's sheet `<name>.png`.
    ///
    /// # Errors
    /// If there is no such PNG.
    pub fn sheet(&self, name: &str) -> Result<Sheet, String> {
        self.rom().sheet(name)
    }

    /// Plays the ROM's `sounds/<name>.wav`, or else its `sounds/<name>.tune`, or else nothing.
    pub fn play(&mut self, name: &str) {
        if self.session.sound_switch.is_some_and(|switch| !self.get(switch)) {
            return;
        }
        if let Some(sound) = self.session.rom.sound(name).or_else(|| self.console_rom.sound(name)) {
            self.mixer.play(sound);
        }
    }

    /// Keeps the cartridge silent, its menus and dialogs too, whenever this setting is off.
    pub(crate) fn switch_sound_by(&mut self, setting: &'static Setting<bool>) {
        self.session.sound_switch = Some(setting);
    }

    pub(crate) fn rom(&self) -> &Rom {
        &self.session.rom
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn fade(&mut self) {
        self.request(Request::Transition(Effect::Fade));
    }

    pub(crate) fn scroll(&mut self, roll: Roll) {
        self.request(Request::Transition(Effect::Scroll(roll)));
    }

    pub(crate) fn notify(&mut self, sentence: impl Into<String>) {
        self.request(Request::Notice(sentence.into()));
    }

    /// Tells the player, with a sound, why something cannot be done.
    pub(crate) fn refuse(&mut self, sentence: impl Into<String>) {
        self.play("refuse");
        self.request(Request::Refusal(sentence.into()));
    }

    pub(crate) fn warn(&mut self, sentence: impl Into<String>) {
        self.request(Request::Warning(sentence.into()));
    }

    /// Keeps track of the pointer and the keys that are down.
    pub(crate) fn observe(&mut self, event: Event) {
        match event {
            Event::KeyDown(press) if !press.repeat => {
                self.held_keys.retain(|held| held.key != press.key);
                self.held_keys.push(press);
            }
            Event::KeyUp(key) => self.held_keys.retain(|held| held.key != key),
            Event::FocusLost => self.held_keys.clear(),
            Event::Move(at) => self.pointer = at,
            Event::Press(click) | Event::Release(click) => self.pointer = click.at,
            Event::KeyDown(_) | Event::Wheel(_) => {}
        }
    }
}

#[cfg(test)]
impl Context {
    /// A context on the console's own ROM that stores nothing.
    pub(crate) fn for_tests() -> Self {
        let rom = Rc::new(Rom::built_in("shelf"));
        Self::new(
            rom,
            Store::default(),
            Settings::default(),
            Palette::built_in().remove(0),
            Pace::Scripted,
        )
    }
}
