//! The clipboard. X keeps nothing itself: whoever copied answers each paste.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, SelectionRequestEvent,
};
use x11rb::wrapper::ConnectionExt as _;

use super::selection::Selection;
use super::server::{Fallible, Server};
use crate::host::window::transfer::{Brought, Forms};

pub(in crate::host::window) fn read() -> Option<Brought> {
    Selection::clipboard().ok()?.best()
}

pub(in crate::host::window) fn write(text: &str) -> bool {
    take_over(text.to_owned()).is_ok()
}

/// A thread answers until something else is copied, since the console may be the one that pastes.
fn take_over(text: String) -> Fallible {
    let server = Server::connect()?;
    let (owner, name) = (server.hidden_window()?, server.atoms.CLIPBOARD);
    server.connection.set_selection_owner(owner, name, x11rb::CURRENT_TIME)?.check()?;
    std::thread::Builder::new().name("clipboard".to_owned()).spawn(move || {
        while let Ok(event) = server.connection.wait_for_event() {
            match event {
                Event::SelectionRequest(request) => drop(answer(&server, request, &text)),
                Event::SelectionClear(_) => break,
                _ => {}
            }
        }
    })?;
    Ok(())
}

fn answer(server: &Server, request: SelectionRequestEvent, text: &str) -> Fallible {
    let Server { connection, atoms, .. } = server;
    let SelectionRequestEvent { time, requestor, selection, target, mut property, .. } = request;
    let mut kinds = vec![atoms.TARGETS, atoms.UTF8_STRING, atoms.UTF8_TEXT];
    kinds.extend(text.is_ascii().then_some(u32::from(AtomEnum::STRING)));
    if target == atoms.TARGETS {
        let list = AtomEnum::ATOM;
        connection.change_property32(PropMode::REPLACE, requestor, property, list, &kinds)?;
    } else if kinds.contains(&target) {
        let bytes = text.as_bytes();
        connection.change_property8(PropMode::REPLACE, requestor, property, target, bytes)?;
    } else {
        property = x11rb::NONE;
    }
    let response_type = SELECTION_NOTIFY_EVENT;
    let notice = SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time,
        requestor,
        selection,
        target,
        property,
    };
    connection.send_event(false, requestor, EventMask::NO_EVENT, notice)?;
    Ok(connection.flush()?)
}
