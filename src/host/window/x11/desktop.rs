//! Dealings with the window manager, once the window is open.

use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, PropMode, PropertyNotifyEvent, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::server::{Fallible, Server};
use crate::geometry::Rect;
use crate::host::window::placement::Standing;

/// In a request to the window manager, says that it comes from an ordinary program.
const FROM_APPLICATION: u32 = 1;
/// For this long after a request, a change of full-screen is taken as an answer rather than as news.
const ANSWER_TIME: Duration = Duration::from_secs(1);

pub(super) struct Desktop {
    window: Window,
    /// As last asked for, or as last changed by the window manager.
    fullscreen: bool,
    /// As the window manager last said. It lags behind a request.
    granted: bool,
    asked_at: Option<Instant>,
    /// Where the window was before it went full-screen.
    windowed: Rect,
}

impl Desktop {
    pub(super) fn new(window: Window) -> Self {
        let windowed = Rect::default();
        Self { window, fullscreen: false, granted: false, asked_at: None, windowed }
    }

    pub(super) fn standing(&self, server: &Server) -> Fallible<Standing> {
        let (atoms, area) = (&server.atoms, server.area_of(self.window)?);
        let state = server.property(self.window, atoms._NET_WM_STATE)?;
        let is = |flag| state.contains(&flag);
        if self.fullscreen || is(atoms._NET_WM_STATE_FULLSCREEN) || is(atoms._NET_WM_STATE_HIDDEN) {
            Ok(Standing::Away)
        } else if maximised(server).into_iter().all(is) {
            Ok(Standing::Maximised)
        } else {
            Ok(Standing::Free(area))
        }
    }

    pub(super) fn maximise(&self, server: &Server) -> Fallible {
        self.ask_for_state(server, maximised(server), true)
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    pub(super) fn set_fullscreen(&mut self, server: &Server, fullscreen: bool) -> Fallible {
        (self.fullscreen, self.asked_at) = (fullscreen, Some(Instant::now()));
        if fullscreen && !self.granted {
            self.windowed = server.area_of(self.window)?;
        }
        self.tell_compositor(server)?;
        if server.property(server.root(), server.atoms._NET_SUPPORTING_WM_CHECK)?.is_empty() {
            // With no window manager to ask, the window covers its monitor by itself.
            let monitors = server.monitors();
            let home = monitors.iter().find(|it| it.area.contains(self.windowed.centre()));
            let area = if fullscreen { home.unwrap_or(&monitors[0]).area } else { self.windowed };
            return server.place(self.window, area);
        }
        self.ask_for_state(server, [server.atoms._NET_WM_STATE_FULLSCREEN, 0], fullscreen)
    }

    /// Only in full-screen: some compositors would step aside for the whole desktop.
    fn tell_compositor(&self, server: &Server) -> Fallible {
        let (name, numbers) = (server.atoms._NET_WM_BYPASS_COMPOSITOR, AtomEnum::CARDINAL);
        let bypass = [self.fullscreen.into()];
        let Server { connection, .. } = server;
        connection.change_property32(PropMode::REPLACE, self.window, name, numbers, &bypass)?;
        Ok(())
    }

    fn ask_for_state(&self, server: &Server, flags: [Atom; 2], is_wanted: bool) -> Fallible {
        let change = [is_wanted.into(), flags[0], flags[1], FROM_APPLICATION, 0];
        let name = server.atoms._NET_WM_STATE;
        server.tell_manager(ClientMessageEvent::new(32, self.window, name, change))
    }

    /// Follows the window manager when it takes the window into or out of full-screen.
    pub(super) fn notice(&mut self, server: &Server, change: &PropertyNotifyEvent) -> Fallible {
        if change.atom == server.atoms._NET_WM_STATE {
            let state = server.property(self.window, change.atom)?;
            let granted = state.contains(&server.atoms._NET_WM_STATE_FULLSCREEN);
            let is_answer = self.asked_at.is_some_and(|asked| asked.elapsed() < ANSWER_TIME);
            if std::mem::replace(&mut self.granted, granted) != granted && !is_answer {
                self.fullscreen = granted;
                self.tell_compositor(server)?;
            }
        }
        Ok(())
    }

    /// A full-screen or maximised window cannot be moved, so it stops being so for the journey.
    pub(super) fn move_to(&mut self, server: &Server, monitor: Rect) -> Fallible {
        let fullscreen = self.fullscreen;
        if fullscreen {
            self.set_fullscreen(server, false)?;
        } else {
            self.windowed = server.area_of(self.window)?;
        }
        self.ask_for_state(server, maximised(server), false)?;
        let Rect { width, height, .. } = self.windowed;
        self.windowed = monitor.centred(width, height).intersection(monitor);
        server.place(self.window, self.windowed)?;
        if fullscreen {
            self.set_fullscreen(server, true)?;
        }
        Ok(())
    }
}

fn maximised(server: &Server) -> [Atom; 2] {
    [server.atoms._NET_WM_STATE_MAXIMIZED_HORZ, server.atoms._NET_WM_STATE_MAXIMIZED_VERT]
}
