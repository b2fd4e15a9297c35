//! The real window. minifb opens it, and a small module for each OS adds what minifb lacks:
//! full-screen, monitors, and input that misses nothing.

#[cfg(feature = "bench")]
mod benchmark;
#[cfg(any(windows, target_os = "macos"))]
mod canvas;
mod damage;
mod filter;
mod report;
mod scaler;
#[cfg(not(target_os = "macos"))]
mod scancode;
mod viewport;

#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
mod os;

use std::time::Duration;

#[cfg(feature = "bench")]
pub(crate) use self::benchmark::benchmark;
use self::report::{Report, Translator};
use self::scaler::Scaler;
use self::viewport::{Size, Viewport};
use crate::geometry::Rect;
use crate::input::Event;
use crate::video::{Filter, HEIGHT, Scaling, Screen, WIDTH};

/// An 8K monitor takes 21; the limit keeps a wild `--scale` from using up the memory.
const LARGEST_SCALE: u32 = 24;

#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}. Use --headless to run without one")]
pub(crate) struct WindowError(String);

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
}

impl Window {
    /// Opens at `scale` times 320x200, or at a size that suits the monitor.
    /// Call it before starting threads that use C libraries: it may change the environment.
    pub(crate) fn open(
        title: &str,
        scale: Option<u32>,
        fullscreen: bool,
    ) -> Result<Self, WindowError> {
        let native = os::Native::open(title, |monitor| opening_size(scale, monitor))?;
        let size = native.size();
        let mut window = Self {
            native,
            translator: Translator::default(),
            size,
            scaler: Scaler::new(Viewport::new(size, Scaling::default()), Filter::default()),
            shown: None,
            pointer_shown: true,
        };
        window.set_fullscreen(fullscreen);
        Ok(window)
    }

    /// What the player has done since the last call, in order.
    pub(crate) fn poll(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        // The player aimed at the picture that was last sent, even if the window has changed since.
        let viewport = self.scaler.viewport();
        self.translator.follow(viewport, &mut events);
        for report in self.native.poll() {
            match report {
                Report::Resized(size) => self.size = size,
                Report::Exposed => self.shown = None,
                Report::Input(input) => self.translator.translate(input, viewport, &mut events),
            }
        }
        events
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

/// With no scale given, the window takes up to four fifths of the monitor each way.
fn opening_size(scale: Option<u32>, monitor: Rect) -> Size {
    let fitting = (monitor.width * 4 / 5 / WIDTH).min(monitor.height * 4 / 5 / HEIGHT);
    let scale = scale.unwrap_or(fitting as u32).clamp(1, LARGEST_SCALE) as i32;
    Size::new(WIDTH * scale, HEIGHT * scale)
}

fn open_minifb(title: &str, size: Size) -> Result<minifb::Window, WindowError> {
    let options = minifb::WindowOptions { resize: true, ..Default::default() };
    let mut window = minifb::Window::new(title, size.width as usize, size.height as usize, options)
        .map_err(|error| match error {
            minifb::Error::WindowCreate(cause) => WindowError(cause),
            other => WindowError(other.to_string()),
        })?;
    // The console keeps its own time.
    window.set_target_fps(0);
    Ok(window)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_window_suits_its_monitor_unless_a_scale_is_given() {
        let size = |scale, width, height| opening_size(scale, Rect::new(0, 0, width, height));
        assert_eq!(size(None, 1920, 1080), Size::new(1280, 800));
        assert_eq!(size(None, 1366, 768), Size::new(960, 600));
        assert_eq!(size(None, 320, 240), Size::new(320, 200));
        assert_eq!(size(Some(2), 1920, 1080), Size::new(640, 400));
        assert_eq!(size(Some(u32::MAX), 1920, 1080), Size::new(7680, 4800));
    }
}
