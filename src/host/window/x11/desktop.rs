//! Dealings with the window manager and the monitors.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask,
    PropMode, PropertyNotifyEvent, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Fallible;
use crate::geometry::Rect;
use crate::host::window::Monitor;

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, _NET_WM_ICON, _NET_SUPPORTING_WM_CHECK, }
}

/// Ties the window to its desktop entry, which gives it a name and an icon.
const WINDOW_CLASS: &[u8] = b"mode4\0mode4\0";
const ICON_PNG: &[u8] = include_bytes!("../../../../packaging/mode4.png");
const LONGEST_PROPERTY_WORDS: u32 = 64;
/// In a request to the window manager, says that it comes from an ordinary program.
const FROM_APPLICATION: u32 = 1;
/// For this long after a request, a change of full-screen is taken as an answer rather than as news.
const ANSWER_TIME: Duration = Duration::from_secs(1);

pub(super) struct Desktop {
    root: Window,
    root_area: Rect,
    atoms: Atoms,
    /// As last asked for, or as last changed by the window manager.
    fullscreen: bool,
    /// As the window manager last said. It lags behind a request.
    granted: bool,
    asked_at: Option<Instant>,
    /// Where the window was before it went full-screen.
    windowed: Rect,
}

impl Desktop {
    pub(super) fn new(connection: &RustConnection, screen: usize) -> Fallible<Self> {
        let screen = &connection.setup().roots[screen];
        Ok(Self {
            root: screen.root,
            root_area: rect(0, 0, screen.width_in_pixels, screen.height_in_pixels),
            atoms: Atoms::new(connection)?.reply()?,
            fullscreen: false,
            granted: false,
            asked_at: None,
            windowed: Rect::default(),
        })
    }

    pub(super) fn introduce(&self, connection: &RustConnection, window: Window) -> Fallible {
        let (class, text) = (AtomEnum::WM_CLASS, AtomEnum::STRING);
        connection.change_property8(PropMode::REPLACE, window, class, text, WINDOW_CLASS)?;
        let icon = image::load_from_memory(ICON_PNG)?.into_rgba8();
        let argb = icon.pixels().map(|pixel| u32::from_be_bytes(pixel.0).rotate_right(8));
        let words: Vec<u32> = [icon.width(), icon.height()].into_iter().chain(argb).collect();
        let (name, numbers) = (self.atoms._NET_WM_ICON, AtomEnum::CARDINAL);
        connection.change_property32(PropMode::REPLACE, window, name, numbers, &words)?;
        Ok(())
    }

    /// At least one, with the primary one first.
    pub(super) fn monitors(&self, connection: &RustConnection) -> Vec<Monitor> {
        let listed = self.listed_monitors(connection).ok().filter(|listed| !listed.is_empty());
        listed.unwrap_or_else(|| vec![Monitor { name: "screen".to_owned(), area: self.root_area }])
    }

    fn listed_monitors(&self, connection: &RustConnection) -> Fallible<Vec<Monitor>> {
        let mut listed = connection.randr_get_monitors(self.root, true)?.reply()?.monitors;
        listed.sort_by_key(|monitor| !monitor.primary);
        let named = listed.iter().map(|monitor| {
            let name = connection.get_atom_name(monitor.name)?.reply()?.name;
            let area = rect(monitor.x, monitor.y, monitor.width, monitor.height);
            Ok(Monitor { name: String::from_utf8_lossy(&name).into_owned(), area })
        });
        named.collect()
    }

    pub(super) fn area_of(&self, connection: &RustConnection, window: Window) -> Fallible<Rect> {
        let size = connection.get_geometry(window)?;
        let corner = connection.translate_coordinates(window, self.root, 0, 0)?;
        let (size, corner) = (size.reply()?, corner.reply()?);
        Ok(rect(corner.dst_x, corner.dst_y, size.width, size.height))
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    pub(super) fn set_fullscreen(
        &mut self,
        connection: &RustConnection,
        window: Window,
        fullscreen: bool,
    ) -> Fallible {
        (self.fullscreen, self.asked_at) = (fullscreen, Some(Instant::now()));
        if fullscreen && !self.granted {
            self.windowed = self.area_of(connection, window)?;
        }
        if property(connection, self.root, self.atoms._NET_SUPPORTING_WM_CHECK)?.is_empty() {
            // With no window manager to ask, the window covers its monitor by itself.
            let mut areas = self.monitors(connection).into_iter().map(|monitor| monitor.area);
            let monitor = areas.find(|area| area.contains(self.windowed.centre()));
            let area = if fullscreen { monitor.unwrap_or(self.root_area) } else { self.windowed };
            return place(connection, window, area);
        }
        let change =
            [fullscreen.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
        let request = ClientMessageEvent::new(32, window, self.atoms._NET_WM_STATE, change);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        connection.send_event(false, self.root, to_manager, request)?;
        Ok(())
    }

    /// Follows the window manager when it takes the window into or out of full-screen.
    pub(super) fn notice(
        &mut self,
        connection: &RustConnection,
        change: &PropertyNotifyEvent,
    ) -> Fallible {
        if change.atom == self.atoms._NET_WM_STATE {
            let state = property(connection, change.window, change.atom)?;
            let granted = state.contains(&self.atoms._NET_WM_STATE_FULLSCREEN);
            let is_answer = self.asked_at.is_some_and(|asked| asked.elapsed() < ANSWER_TIME);
            if std::mem::replace(&mut self.granted, granted) != granted && !is_answer {
                self.fullscreen = granted;
            }
        }
        Ok(())
    }

    /// A full-screen window cannot be moved, so it leaves full-screen for the journey.
    pub(super) fn move_to(
        &mut self,
        connection: &RustConnection,
        window: Window,
        monitor: Rect,
    ) -> Fallible {
        let fullscreen = self.fullscreen;
        if fullscreen {
            self.set_fullscreen(connection, window, false)?;
        } else {
            self.windowed = self.area_of(connection, window)?;
        }
        let Rect { width, height, .. } = self.windowed;
        self.windowed = monitor.centred(width, height).intersection(monitor);
        place(connection, window, self.windowed)?;
        if fullscreen {
            self.set_fullscreen(connection, window, true)?;
        }
        Ok(())
    }
}

fn rect(x: i16, y: i16, width: u16, height: u16) -> Rect {
    Rect::new(x.into(), y.into(), width.into(), height.into())
}

fn place(connection: &RustConnection, window: Window, area: Rect) -> Fallible {
    let corner = ConfigureWindowAux::new().x(area.x).y(area.y);
    connection
        .configure_window(window, &corner.width(area.width as u32).height(area.height as u32))?;
    Ok(())
}

fn property(connection: &RustConnection, window: Window, name: Atom) -> Fallible<Vec<u32>> {
    let request =
        connection.get_property(false, window, name, AtomEnum::ANY, 0, LONGEST_PROPERTY_WORDS)?;
    Ok(request.reply()?.value32().into_iter().flatten().collect())
}
