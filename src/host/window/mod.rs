//! The real window. minifb opens it, and a small module for each OS adds what minifb lacks:
//! full-screen, monitors, and input that misses nothing.

#[cfg(feature = "bench")]
mod benchmark;
#[cfg(any(windows, target_os = "macos"))]
mod canvas;
mod news;
mod placement;
#[cfg(not(target_os = "macos"))]
mod scancode;
pub(crate) mod transfer;

#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
mod os;

use std::time::{Duration, Instant};

#[cfg(feature = "bench")]
pub(crate) use self::benchmark::benchmark;
use self::news::{Input, News, Translator};
pub(crate) use self::os::Waker;
use self::placement::{Opening, Placement};
use self::scaler::Scaler;
use self::transfer::Brought;
use self::viewport::{Size, Viewport};
use crate::codec;
use crate::geometry::Rect;
use crate::input::Event;
use crate::store::Store;
use crate::video::enlarge::{scaler, viewport};
use crate::video::{Filter, Scaling, Screen};

const PLACEMENT_FILE: &str = "window";
/// A desktop changes a window's size and its state one after the other, so neither is trusted at once.
const SETTLING_TIME: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}. Use --headless to run without one")]
pub(crate) struct WindowError(String);

pub(crate) enum Happening {
    Event(Event),
    Drop(Brought),
}

struct Monitor {
    name: String,
    /// Where it lies on the desktop.
    area: Rect,
}

pub(crate) struct Window {
    native: os::Native,
    translator: Translator,
    size: Size,
    scaler: Scaler,
    /// What the display holds, unless it has to be sent afresh.
    shown: Option<Screen>,
    pointer_shown: bool,
    has_focus: bool,
    screensaver_hold: Option<os::screensaver::Hold>,
    placement: Placement,
    moved_at: Option<Instant>,
    /// Where the placement is remembered, and what that holds.
    memory: Option<(Store, Option<Placement>)>,
}

impl Window {
    /// Opens where it was last closed. A `scale` gives it a size for this run alone.
    pub(crate) fn open(
        title: &str,
        scale: Option<u32>,
        fullscreen: bool,
        mut store: Store,
    ) -> Result<Self, WindowError> {
        let last = store.load(PLACEMENT_FILE);
        let (native, Opening { placement, .. }) =
            os::Native::open(title, |monitors| Opening::new(last, scale, monitors))?;
        let size = Size::new(placement.area().width, placement.area().height);
        let mut window = Self {
            native,
            translator: Translator::default(),
            size,
            scaler: Scaler::new(Viewport::new(size, Scaling::default()), Filter::default()),
            shown: None,
            pointer_shown: true,
            // With no window manager it is never given, and never taken away.
            has_focus: true,
            screensaver_hold: None,
            placement,
            moved_at: None,
            memory: scale.is_none().then_some((store, last)),
        };
        if fullscreen {
            window.native.set_fullscreen(true);
        }
        Ok(window)
    }

    pub(crate) fn remember_placement(&mut self) {
        self.placement.follow(self.native.standing());
        if let Some((store, last)) = &mut self.memory
            && last.replace(self.placement) != Some(self.placement)
        {
            store.write(PLACEMENT_FILE, codec::seal(&self.placement));
        }
    }

    /// What the player has done since the last call, in order.
    pub(crate) fn poll(&mut self) -> Vec<Happening> {
        let (mut events, mut dropped) = (Vec::new(), None);
        // The player aimed at the picture that was last sent, even if the window has changed since.
        let viewport = self.scaler.viewport();
        self.translator.follow(viewport, &mut events);
        for report in self.native.poll() {
            match report {
                News::Resized(size) => {
                    self.size = size;
                    self.moved_at = Some(Instant::now());
                }
                News::Exposed => self.shown = None,
                News::Focused => self.has_focus = true,
                News::Dropped(brought) => dropped = Some(brought),
                News::Input(input) => {
                    self.has_focus &= !matches!(input, Input::FocusLost);
                    self.translator.translate(input, viewport, &mut events);
                }
            }
        }
        if self.moved_at.take_if(|at| at.elapsed() > SETTLING_TIME).is_some() {
            self.placement.follow(self.native.standing());
        }
        events.into_iter().map(Happening::Event).chain(dropped.map(Happening::Drop)).collect()
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// Lets another thread end [`Self::wait_for_input`].
    pub(crate) fn waker(&self) -> Waker {
        self.native.waker()
    }

    pub(crate) fn hold_off_screensaver(&mut self, is_wanted: bool) {
        if is_wanted != self.screensaver_hold.is_some() {
            self.screensaver_hold = is_wanted.then(os::screensaver::Hold::new);
        }
    }

    /// Sleeps for `longest`, or less. It is over as soon as there may be something to poll.
    pub(crate) fn wait_for_input(&self, longest: Duration) {
        self.native.wait_for_input(longest);
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.native.is_closed()
    }

    /// Sends the display whatever differs from the last call, and says whether anything did.
    pub(crate) fn present(&mut self, screen: &Screen, scaling: Scaling, filter: Filter) -> bool {
        let viewport = Viewport::new(self.size, scaling);
        if !self.scaler.is_for(viewport, filter) {
            self.scaler = Scaler::new(viewport, filter);
            self.shown = None;
        }
        let areas = match &self.shown {
            Some(shown) if shown == screen => return false,
            Some(shown) => self.scaler.areas_to_redraw(shown, screen),
            None => vec![viewport.window()],
        };
        self.native.show(&self.scaler, screen, &areas);
        self.shown = Some(screen.clone());
        true
    }

    pub(crate) fn set_fullscreen(&mut self, fullscreen: bool) {
        if fullscreen != self.is_fullscreen() {
            self.placement.follow(self.native.standing());
            self.native.set_fullscreen(fullscreen);
        }
    }

    /// This also changes when the player uses the desktop's own full-screen command.
    pub(crate) fn is_fullscreen(&self) -> bool {
        self.native.is_fullscreen()
    }

    pub(crate) fn show_pointer(&mut self, shown: bool) {
        // minifb leaks a cursor with every call.
        if shown != self.pointer_shown {
            self.pointer_shown = shown;
            self.native.show_pointer(shown);
        }
    }

    /// The monitors' names, the default one first.
    pub(crate) fn monitors(&self) -> Vec<String> {
        self.native.monitors().into_iter().map(|monitor| monitor.name).collect()
    }

    /// An unknown name means the default monitor.
    pub(crate) fn move_to_monitor(&mut self, name: &str) {
        let monitors = self.native.monitors();
        let named = monitors.iter().find(|monitor| monitor.name == name);
        let Some(monitor) = named.or(monitors.first()) else { return };
        if monitors.len() > 1 && !monitor.area.contains(self.native.area().centre()) {
            self.native.move_to(monitor.area);
        }
    }
}

/// Call this before the process has a second thread.
pub(crate) fn prepare_environment() {
    if std::env::var_os("XMODIFIERS").is_some() {
        // minifb crashes if this names an input method that is not running.
        // SAFETY: no other thread is there to read the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
}

fn open_minifb(
    title: &str,
    size: Size,
    options: minifb::WindowOptions,
) -> Result<minifb::Window, WindowError> {
    let options = minifb::WindowOptions { resize: true, ..options };
    let mut window = minifb::Window::new(title, size.width as usize, size.height as usize, options)
        .map_err(|error| match error {
            minifb::Error::WindowCreate(cause) => WindowError(cause),
            other => WindowError(other.to_string()),
        })?;
    // The console keeps its own time.
    window.set_target_fps(0);
    Ok(window)
}
