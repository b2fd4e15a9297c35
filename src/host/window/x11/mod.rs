//! X11, and Wayland through XWayland.
//!
//! minifb makes the window and hears it being closed. Everything else goes over a second
//! connection, where no click is missed and a part of the window can be sent alone.

mod buttons;
mod desktop;
mod keyboard;
mod xlib;

use std::error::Error;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, Device, XIEventMask};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, EventMask, Gcontext, ImageFormat,
    NotifyDetail, NotifyMode,
};
use x11rb::rust_connection::RustConnection;

use self::buttons::Buttons;
use self::desktop::Desktop;
use self::keyboard::Keyboard;
use self::xlib::XlibWindow;
use super::filter::Pixel;
use super::report::{Input, Report};
use super::scaler::Scaler;
use super::viewport::Size;
use super::{Monitor, WindowError};
use crate::geometry::Rect;
use crate::video::Screen;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Large areas go in strips, which stay in the cache and under the smallest limit on a request.
const STRIP_PIXELS: usize = 65_000;

pub(super) struct Native {
    window: XlibWindow,
    connection: RustConnection,
    desktop: Desktop,
    keyboard: Keyboard,
    buttons: Buttons,
    context: Gcontext,
    depth: u8,
    strip: Vec<Pixel>,
    /// The window was destroyed, or the server has gone.
    lost: bool,
}

impl Native {
    pub(super) fn open(title: &str, size: impl Fn(Rect) -> Size) -> Result<Self, WindowError> {
        let (connection, screen) = x11rb::connect(None).map_err(|error| {
            WindowError(match std::env::var("DISPLAY") {
                Ok(display) if !display.is_empty() => format!("display {display}: {error}"),
                _ => "there is no display (DISPLAY is not set)".to_owned(),
            })
        })?;
        let failed = |error: Box<dyn Error>| WindowError(error.to_string());
        let desktop = Desktop::new(&connection, screen).map_err(failed)?;
        let window = XlibWindow::open(title, size(desktop.monitors(&connection)[0].area))?;
        let native = Self {
            context: connection.generate_id().map_err(|error| failed(error.into()))?,
            depth: connection.setup().roots[screen].root_depth,
            window,
            connection,
            desktop,
            keyboard: Keyboard::default(),
            buttons: Buttons::default(),
            strip: Vec::new(),
            lost: false,
        };
        native.take_over().map_err(failed)?;
        Ok(native)
    }

    fn take_over(&self) -> Fallible {
        let (connection, id) = (&self.connection, self.window.id());
        let wanted = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE
            | EventMask::FOCUS_CHANGE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(wanted);
        connection.change_window_attributes(id, &attributes)?;
        connection.create_gc(self.context, id, &CreateGCAux::new())?;
        self.desktop.introduce(connection, id)?;
        // Unlike the core protocol, XInput tells the layout in use, and fakes no releases on repeat.
        connection.xinput_xi_query_version(2, 0)?.reply()?;
        let keys = XIEventMask::KEY_PRESS | XIEventMask::KEY_RELEASE;
        let moves = XIEventMask::MOTION | XIEventMask::ENTER | XIEventMask::LEAVE;
        let buttons = XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE;
        let masks =
            [(Device::ALL_MASTER, keys | moves), (Device::ALL, buttons)].map(|(devices, mask)| {
                xinput::EventMask { deviceid: devices.into(), mask: vec![mask] }
            });
        Ok(connection.xinput_xi_select_events(id, &masks)?.check()?)
    }

    pub(super) fn poll(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        while !self.lost {
            match self.connection.poll_for_event() {
                Ok(Some(event)) => reports.extend(self.report(event)),
                Ok(None) => break,
                Err(_) => self.lost = true,
            }
        }
        // Xlib would end the process on finding the server gone, before anything was saved.
        if !self.lost {
            self.window.update();
        }
        reports
    }

    fn report(&mut self, event: Event) -> Option<Report> {
        let pointer = |x, y| Input::Pointer(buttons::point(x, y));
        let input = match event {
            Event::Expose(_) => return Some(Report::Exposed),
            Event::ConfigureNotify(to) => {
                return Some(Report::Resized(Size::new(to.width.into(), to.height.into())));
            }
            Event::PropertyNotify(change) => {
                self.lost = self.desktop.notice(&self.connection, &change).is_err();
                return None;
            }
            Event::DestroyNotify(_) => {
                self.lost = true;
                return None;
            }
            Event::XinputKeyPress(key) => self.keyboard.press(&key, &self.window)?,
            Event::XinputKeyRelease(key) => Input::KeyUp { code: key.detail },
            Event::XinputMotion(to) => pointer(to.event_x, to.event_y),
            Event::XinputEnter(to) | Event::XinputLeave(to) => pointer(to.event_x, to.event_y),
            Event::XinputButtonPress(event) => self.buttons.input(event, true)?,
            Event::XinputButtonRelease(event) => self.buttons.input(event, false)?,
            // The desktop has only borrowed the keyboard, say for a volume key.
            Event::FocusOut(out) if out.mode == NotifyMode::GRAB => Input::KeysLost,
            Event::FocusOut(out) if out.detail == NotifyDetail::POINTER => Input::KeysLost,
            Event::FocusOut(_) => Input::FocusLost,
            _ => return None,
        };
        Some(Report::Input(input))
    }

    pub(super) fn wait_for_input(&self, longest: Duration) {
        let mut sockets = [PollFd::new(self.connection.stream(), PollFlags::IN)];
        // Being interrupted is only waking early.
        rustix::event::poll(&mut sockets, Some(&longest.try_into().unwrap_or_default())).ok();
    }

    pub(super) fn is_closed(&self) -> bool {
        self.lost || self.window.is_closed()
    }

    pub(super) fn show(&mut self, scaler: &Scaler, screen: &Screen, areas: &[Rect]) {
        let sent = areas.iter().try_for_each(|&area| self.send(scaler, screen, area));
        self.finish(sent);
    }

    fn send(&mut self, scaler: &Scaler, screen: &Screen, area: Rect) -> Fallible {
        let width = area.width as usize;
        let rows = (STRIP_PIXELS / width).max(1);
        for y in (area.y..area.bottom()).step_by(rows) {
            let strip = Rect { y, height: rows as i32, ..area }.intersection(area);
            self.strip.resize(width * strip.height as usize, Pixel::default());
            scaler.draw(screen, strip, &mut self.strip, width);
            self.connection.put_image(
                ImageFormat::Z_PIXMAP,
                self.window.id(),
                self.context,
                strip.width as u16,
                strip.height as u16,
                strip.x as i16,
                strip.y as i16,
                0,
                self.depth,
                self.strip.as_flattened(),
            )?;
        }
        Ok(())
    }

    /// Sends off the requests made so far. They only fail if the window is no more.
    fn finish(&mut self, requests: Fallible) {
        self.lost |= requests.is_err() || self.connection.flush().is_err();
    }

    pub(super) fn size(&self) -> Size {
        let area = self.area();
        Size::new(area.width, area.height)
    }

    /// Where the window's inside lies on the desktop.
    pub(super) fn area(&self) -> Rect {
        self.desktop.area_of(&self.connection, self.window.id()).unwrap_or_default()
    }

    pub(super) fn set_fullscreen(&mut self, fullscreen: bool) {
        let asked = self.desktop.set_fullscreen(&self.connection, self.window.id(), fullscreen);
        self.finish(asked);
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.desktop.is_fullscreen()
    }

    pub(super) fn show_pointer(&mut self, shown: bool) {
        if !self.lost {
            self.window.show_pointer(shown);
        }
    }

    pub(super) fn monitors(&self) -> Vec<Monitor> {
        self.desktop.monitors(&self.connection)
    }

    pub(super) fn move_to(&mut self, monitor: Rect) {
        let asked = self.desktop.move_to(&self.connection, self.window.id(), monitor);
        self.finish(asked);
    }
}
