//! Our own connection to the X server, and the questions that are put to it.

use std::error::Error;
use std::os::fd::BorrowedFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConfigureWindowAux, ConnectionExt as _, CreateWindowAux, EventMask, Screen,
    Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use crate::geometry::Rect;
use crate::host::window::Monitor;

pub(super) type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const LONGEST_PROPERTY_WORDS: u32 = 256;

x11rb::atom_manager! {
    pub(super) Atoms: AtomsCookie {
        CLIPBOARD,
        INCR,
        TARGETS,
        UTF8_STRING,
        UTF8_TEXT: b"text/plain;charset=utf-8",
        WM_DELETE_WINDOW,
        WM_PROTOCOLS,
        WM_STATE,
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndPosition,
        XdndSelection,
        XdndStatus,
        XdndTypeList,
        _MOTIF_WM_HINTS,
        _NET_WM_BYPASS_COMPOSITOR,
        _NET_WM_ICON,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_SUPPORTING_WM_CHECK,
    }
}

pub(super) struct Server {
    pub(super) connection: RustConnection,
    pub(super) atoms: Atoms,
    screen: usize,
}

impl Server {
    pub(super) fn connect() -> Fallible<Self> {
        let (connection, screen) =
            x11rb::connect(None).map_err(|error| match std::env::var("DISPLAY") {
                Ok(display) if !display.is_empty() => format!("display {display}: {error}"),
                _ => "there is no display (DISPLAY is not set)".to_owned(),
            })?;
        let atoms = Atoms::new(&connection)?.reply()?;
        Ok(Self { connection, atoms, screen })
    }

    pub(super) fn screen(&self) -> &Screen {
        &self.connection.setup().roots[self.screen]
    }

    pub(super) fn root(&self) -> Window {
        self.screen().root
    }

    /// At least one, with the primary one first.
    pub(super) fn monitors(&self) -> Vec<Monitor> {
        let area = rect(0, 0, self.screen().width_in_pixels, self.screen().height_in_pixels);
        let listed = self.listed_monitors().ok().filter(|listed| !listed.is_empty());
        listed.unwrap_or_else(|| vec![Monitor { name: "screen".to_owned(), area }])
    }

    fn listed_monitors(&self) -> Fallible<Vec<Monitor>> {
        let mut listed = self.connection.randr_get_monitors(self.root(), true)?.reply()?.monitors;
        listed.sort_by_key(|monitor| !monitor.primary);
        let named = listed.iter().map(|monitor| {
            let name = self.connection.get_atom_name(monitor.name)?.reply()?.name;
            let area = rect(monitor.x, monitor.y, monitor.width, monitor.height);
            Ok(Monitor { name: String::from_utf8_lossy(&name).into_owned(), area })
        });
        named.collect()
    }

    /// Where a window's inside lies on the desktop.
    pub(super) fn area_of(&self, window: Window) -> Fallible<Rect> {
        let size = self.connection.get_geometry(window)?;
        let corner = self.connection.translate_coordinates(window, self.root(), 0, 0)?;
        let (size, corner) = (size.reply()?, corner.reply()?);
        Ok(rect(corner.dst_x, corner.dst_y, size.width, size.height))
    }

    pub(super) fn place(&self, window: Window, area: Rect) -> Fallible {
        let corner = ConfigureWindowAux::new().x(area.x).y(area.y);
        let change = corner.width(area.width as u32).height(area.height as u32);
        self.connection.configure_window(window, &change)?;
        Ok(())
    }

    /// A property that is a short list of numbers. It is empty if there is none.
    pub(super) fn property(&self, window: Window, name: Atom) -> Fallible<Vec<u32>> {
        let (kind, length) = (AtomEnum::ANY, LONGEST_PROPERTY_WORDS);
        let reply = self.connection.get_property(false, window, name, kind, 0, length)?.reply()?;
        Ok(reply.value32().into_iter().flatten().collect())
    }

    /// A window that is only an address, and hears of changes to its properties.
    pub(super) fn hidden_window(&self) -> Fallible<Window> {
        let (id, class) = (self.connection.generate_id()?, WindowClass::INPUT_ONLY);
        let attributes = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        self.connection.create_window(0, id, self.root(), 0, 0, 1, 1, 0, class, 0, &attributes)?;
        Ok(id)
    }

    pub(super) fn tell_manager(&self, event: impl Into<[u8; 32]>) -> Fallible {
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root(), to_manager, event)?;
        Ok(())
    }
}

/// Sleeps for `longest`, or until one of the sockets has something to read.
pub(super) fn wait_to_read<const N: usize>(sockets: [BorrowedFd; N], longest: Duration) {
    let mut sockets = sockets.map(|socket| PollFd::from_borrowed_fd(socket, PollFlags::IN));
    // Being interrupted is only waking early.
    rustix::event::poll(&mut sockets, Some(&longest.try_into().unwrap_or_default())).ok();
}

fn rect(x: i16, y: i16, width: u16, height: u16) -> Rect {
    Rect::new(x.into(), y.into(), width.into(), height.into())
}
