//! X11, and Wayland through XWayland.
//!
//! minifb makes the window, and its connection gets what other programs send. The rest goes over a second
//! connection, where no click is missed and a part of the window can be sent alone.

mod buttons;
pub(super) mod clipboard;
mod desktop;
mod drops;
mod introduction;
mod keyboard;
mod painter;
pub(super) mod screensaver;
mod selection;
mod server;
mod waker;
mod xlib;

use std::os::fd::AsFd;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, Device, XIEventMask};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, EventMask, NotifyDetail, NotifyMode,
};

use self::buttons::Buttons;
use self::desktop::Desktop;
use self::drops::Drops;
use self::keyboard::Keyboard;
use self::painter::{Depth, Painter};
use self::server::{Fallible, Server};
pub(crate) use self::waker::Waker;
use self::xlib::{Message, XlibWindow};
use super::news::{Input, News};
use super::placement::{Opening, Standing};
use super::scaler::Scaler;
use super::viewport::Size;
use super::{Monitor, WindowError};
use crate::geometry::Rect;
use crate::video::Screen;

pub(super) struct Native {
    window: XlibWindow,
    server: Server,
    desktop: Desktop,
    painter: Painter,
    keyboard: Keyboard,
    buttons: Buttons,
    drops: Drops,
    waker: Waker,
    is_asked_to_close: bool,
    /// The window was destroyed, or the server has gone.
    lost: bool,
}

impl Native {
    pub(super) fn open(
        title: &str,
        plan: impl FnOnce(&[Monitor]) -> Opening,
    ) -> Result<(Self, Opening), WindowError> {
        let failed = |error| WindowError(format!("{error}"));
        let server = Server::connect().map_err(failed)?;
        let depth = Depth::choose(&server).map_err(failed)?;
        let opening = plan(&server.monitors());
        let window = XlibWindow::open(depth)?;
        let native = Self {
            desktop: Desktop::new(window.id()),
            painter: Painter::new(&server, window.id(), depth).map_err(failed)?,
            drops: Drops::new(&server, window.id()).map_err(failed)?,
            waker: Waker::new().map_err(failed)?,
            is_asked_to_close: false,
            window,
            server,
            keyboard: Keyboard::default(),
            buttons: Buttons::default(),
            lost: false,
        };
        native.take_over(title, &opening).map_err(failed)?;
        Ok((native, opening))
    }

    fn take_over(&self, title: &str, opening: &Opening) -> Fallible {
        let (server, id) = (&self.server, self.window.id());
        introduction::withdraw(server, id)?;
        self.listen()?;
        introduction::introduce(server, id, title, opening)?;
        if opening.placement.maximised {
            self.desktop.maximise(server)?;
        }
        Ok(server.connection.flush()?)
    }

    fn listen(&self) -> Fallible {
        let (connection, id) = (&self.server.connection, self.window.id());
        let wanted = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE
            | EventMask::FOCUS_CHANGE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(wanted);
        connection.change_window_attributes(id, &attributes)?;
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

    pub(super) fn poll(&mut self) -> Vec<News> {
        let mut reports = Vec::new();
        while !self.lost {
            match self.server.connection.poll_for_event() {
                Ok(Some(event)) => reports.extend(self.report(event)),
                Ok(None) => break,
                Err(_) => self.lost = true,
            }
        }
        // Xlib would end the process on finding the server gone, before anything was saved.
        while !self.lost
            && let Some(message) = self.window.next_message()
        {
            reports.extend(self.hear(message));
        }
        reports
    }

    fn hear(&mut self, message: Message) -> Option<News> {
        let atoms = &self.server.atoms;
        self.is_asked_to_close |=
            (message.kind, message.words[0]) == (atoms.WM_PROTOCOLS, atoms.WM_DELETE_WINDOW);
        // A drag whose source has gone comes to nothing.
        self.drops.hear(&self.server, message).ok()?.map(News::Dropped)
    }

    fn report(&mut self, event: Event) -> Option<News> {
        let pointer = |x, y| Input::Pointer(buttons::point(x, y));
        let input = match event {
            Event::Expose(_) => return Some(News::Exposed),
            Event::ConfigureNotify(to) => {
                return Some(News::Resized(Size::new(to.width.into(), to.height.into())));
            }
            Event::PropertyNotify(change) => {
                self.lost = self.desktop.notice(&self.server, &change).is_err();
                return None;
            }
            Event::FocusIn(_) => return Some(News::Focused),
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
        Some(News::Input(input))
    }

    pub(super) fn wait_for_input(&self, longest: Duration) {
        self.waker.wait([self.server.connection.stream().as_fd(), self.window.socket()], longest);
    }

    pub(super) fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.lost || self.is_asked_to_close
    }

    pub(super) fn show(&mut self, scaler: &Scaler, screen: &Screen, areas: &[Rect]) {
        let send = |&area| self.painter.send(&self.server, scaler, screen, area);
        let sent = areas.iter().try_for_each(send);
        self.finish(sent);
    }

    /// Sends off the requests made so far. They only fail if the window is no more.
    fn finish(&mut self, requests: Fallible) {
        self.lost |= requests.is_err() || self.server.connection.flush().is_err();
    }

    pub(super) fn standing(&self) -> Standing {
        self.desktop.standing(&self.server).unwrap_or(Standing::Away)
    }

    /// Where the window's inside lies on the desktop.
    pub(super) fn area(&self) -> Rect {
        self.server.area_of(self.window.id()).unwrap_or_default()
    }

    pub(super) fn set_fullscreen(&mut self, fullscreen: bool) {
        let asked = self.desktop.set_fullscreen(&self.server, fullscreen);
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
        self.server.monitors()
    }

    pub(super) fn move_to(&mut self, monitor: Rect) {
        let asked = self.desktop.move_to(&self.server, monitor);
        self.finish(asked);
    }
}
