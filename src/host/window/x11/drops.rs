//! The window's side of XDND, the protocol for dragging between programs.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::selection::Selection;
use super::server::{Fallible, Server};
use super::xlib::Message;
use crate::host::window::transfer::{Brought, Forms};

const VERSION: u32 = 5;
/// In the first message, says that there are more than the three kinds that it has room for.
const HAS_LIST: u32 = 1;
const ACCEPTED: u32 = 1;

pub(super) struct Drops {
    window: Window,
    /// The forms of what is being dragged.
    kinds: Vec<Atom>,
}

impl Drops {
    pub(super) fn new(Server { connection, atoms, .. }: &Server, window: Window) -> Fallible<Self> {
        let (name, kind) = (atoms.XdndAware, AtomEnum::ATOM);
        connection.change_property32(PropMode::REPLACE, window, name, kind, &[VERSION])?;
        Ok(Self { window, kinds: Vec::new() })
    }

    pub(super) fn hear(&mut self, server: &Server, message: Message) -> Fallible<Option<Brought>> {
        let (atoms, [source, flags, rest @ ..]) = (&server.atoms, message.words);
        let answer = |kind, words: [u32; 5]| -> Fallible {
            let answer = ClientMessageEvent::new(32, source, kind, words);
            server.connection.send_event(false, source, EventMask::NO_EVENT, answer)?;
            Ok(server.connection.flush()?)
        };
        if message.kind == atoms.XdndEnter {
            self.kinds = match flags & HAS_LIST {
                0 => rest.into_iter().filter(|&kind| kind != x11rb::NONE).collect(),
                _ => server.property(source, atoms.XdndTypeList)?,
            };
        } else if message.kind == atoms.XdndPosition {
            // Always a copy, or a file manager might delete the original.
            answer(atoms.XdndStatus, [self.window, ACCEPTED, 0, 0, atoms.XdndActionCopy])?;
        } else if message.kind == atoms.XdndDrop {
            let [time, ..] = rest;
            let brought = Selection::dragged(std::mem::take(&mut self.kinds), time)?.best();
            let action = if brought.is_some() { atoms.XdndActionCopy } else { x11rb::NONE };
            answer(atoms.XdndFinished, [self.window, brought.is_some().into(), action, 0, 0])?;
            return Ok(brought);
        }
        Ok(None)
    }
}
