//! Gets the window manager to see the window's class, size and place.
//!
//! A manager reads those once, when a window is mapped, and minifb maps its window before they can
//! be set. So minifb is asked for one nameless pixel, which is withdrawn, described and mapped anew.

use std::time::{Duration, Instant};

use x11rb::properties::{WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt as _, EventMask, Gravity, PropMode, UNMAP_NOTIFY_EVENT,
    UnmapNotifyEvent, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::server::{Fallible, Server};
use crate::host::window::placement::Opening;
use crate::video::{HEIGHT, WIDTH};

/// Ties the window to its desktop entry, which gives it a name and an icon.
const WINDOW_CLASS: &[u8] = b"mode4\0mode4\0";
const ICON_PNG: &[u8] = include_bytes!("../../../../packaging/mode4.png");
const WITHDRAWN_STATE: u32 = 0;
/// A manager that takes longer is left to catch up.
const PATIENCE: Duration = Duration::from_secs(2);
const ASKING_INTERVAL: Duration = Duration::from_micros(250);

pub(super) fn withdraw(server: &Server, window: Window) -> Fallible {
    wait_until_managed(server, window, true)?;
    server.connection.unmap_window(window)?;
    // This withdraws a window that the manager has yet to show, as on another workspace.
    server.tell_manager(UnmapNotifyEvent {
        response_type: UNMAP_NOTIFY_EVENT,
        event: server.root(),
        window,
        ..Default::default()
    })?;
    wait_until_managed(server, window, false)
}

pub(super) fn introduce(
    server: &Server,
    window: Window,
    title: &str,
    opening: &Opening,
) -> Fallible {
    name(server, window, title)?;
    place(server, window, opening)?;
    server.connection.map_window(window)?;
    wait_until_managed(server, window, true)
}

fn wait_until_managed(server: &Server, window: Window, wanted: bool) -> Fallible {
    let root = server.connection.get_window_attributes(server.root())?.reply()?;
    let has_manager = root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT);
    let start = Instant::now();
    while has_manager && start.elapsed() < PATIENCE {
        let state = server.property(window, server.atoms.WM_STATE)?;
        if state.first().is_some_and(|&state| state != WITHDRAWN_STATE) == wanted {
            break;
        }
        std::thread::sleep(ASKING_INTERVAL);
    }
    Ok(())
}

fn name(Server { connection, atoms, .. }: &Server, window: Window, title: &str) -> Fallible {
    let texts = [
        (AtomEnum::WM_CLASS.into(), AtomEnum::STRING.into(), WINDOW_CLASS),
        (AtomEnum::WM_NAME.into(), AtomEnum::STRING.into(), title.as_bytes()),
        (atoms._NET_WM_NAME, atoms.UTF8_STRING, title.as_bytes()),
    ];
    for (name, kind, text) in texts {
        connection.change_property8(PropMode::REPLACE, window, name, kind, text)?;
    }
    let icon = image::load_from_memory(ICON_PNG)?.into_rgba8();
    let argb = icon.pixels().map(|pixel| u32::from_be_bytes(pixel.0).rotate_right(8));
    let words: Vec<u32> = [icon.width(), icon.height()].into_iter().chain(argb).collect();
    let (name, numbers) = (atoms._NET_WM_ICON, AtomEnum::CARDINAL);
    connection.change_property32(PropMode::REPLACE, window, name, numbers, &words)?;
    Ok(())
}

fn place(server: &Server, window: Window, opening: &Opening) -> Fallible {
    let area = opening.placement.area();
    let by_player = (WmSizeHintsSpecification::UserSpecified, area.x, area.y);
    let hints = WmSizeHints {
        position: opening.is_remembered.then_some(by_player),
        min_size: Some((WIDTH, HEIGHT)),
        // Places are then those of the inside, however thick the frame is.
        win_gravity: Some(Gravity::STATIC),
        ..Default::default()
    };
    hints.set_normal_hints(&server.connection, window)?;
    // It said that the one pixel should have no frame.
    server.connection.delete_property(window, server.atoms._MOTIF_WM_HINTS)?;
    server.place(window, area)
}
