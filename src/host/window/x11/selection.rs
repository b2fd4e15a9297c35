//! Fetches what another program offers, for a paste or a drop.

use std::ffi::OsString;
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt as _, GetPropertyReply, Property, Timestamp, Window,
};

use super::server::{Fallible, Server, wait_to_read};
use crate::host::window::transfer::Forms;
use crate::plain_text;
use crate::services::LARGEST_FILE_BYTES;

/// The console stands still while it waits for the owner's next word.
const PATIENCE: Duration = Duration::from_secs(3);
const FILE_LISTS: [&str; 2] = ["text/uri-list", "x-special/gnome-copied-files"];
const PICTURES: [&str; 6] =
    ["image/png", "image/jpeg", "image/webp", "image/gif", "image/tiff", "image/bmp"];
const TEXTS: [&str; 4] = ["UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING"];

/// It has a connection to itself, so that the window's events wait their turn untouched.
pub(super) struct Selection {
    server: Server,
    inbox: Window,
    name: Atom,
    time: Timestamp,
    kinds: Vec<Atom>,
}

impl Selection {
    pub(super) fn clipboard() -> Fallible<Self> {
        let mut selection = Self::dragged(Vec::new(), x11rb::CURRENT_TIME)?;
        selection.name = selection.server.atoms.CLIPBOARD;
        let kinds = selection.fetch(selection.server.atoms.TARGETS)?;
        selection.kinds =
            kinds.as_chunks().0.iter().map(|&atom| Atom::from_ne_bytes(atom)).collect();
        Ok(selection)
    }

    pub(super) fn dragged(kinds: Vec<Atom>, time: Timestamp) -> Fallible<Self> {
        let server = Server::connect()?;
        Ok(Self {
            inbox: server.hidden_window()?,
            name: server.atoms.XdndSelection,
            server,
            time,
            kinds,
        })
    }

    fn first_of(&self, kinds: &[&str]) -> Option<Vec<u8>> {
        let connection = &self.server.connection;
        let atom = |kind: &&str| connection.intern_atom(true, kind.as_bytes()).ok()?.reply().ok();
        let mut atoms = kinds.iter().filter_map(atom).map(|reply| reply.atom);
        self.fetch(atoms.find(|atom| self.kinds.contains(atom))?).ok()
    }

    /// Stops a little past the largest file, which the console then refuses.
    fn fetch(&self, kind: Atom) -> Fallible<Vec<u8>> {
        let Server { connection, atoms, .. } = &self.server;
        connection.convert_selection(self.inbox, self.name, kind, self.name, self.time)?;
        self.wait_for(|event| matches!(event, Event::SelectionNotify(_)))?;
        let whole = self.take()?;
        if whole.type_ != atoms.INCR {
            return Ok(whole.value);
        }
        let mut parts = Vec::new();
        while parts.len() <= LARGEST_FILE_BYTES {
            self.wait_for(|event| {
                matches!(event, Event::PropertyNotify(change) if change.state == Property::NEW_VALUE)
            })?;
            match self.take()?.value {
                part if part.is_empty() => break,
                part => parts.extend(part),
            }
        }
        Ok(parts)
    }

    /// Deleting the property tells the owner to go on.
    fn take(&self) -> Fallible<GetPropertyReply> {
        let (connection, words) = (&self.server.connection, LARGEST_FILE_BYTES as u32 / 4 + 1);
        let asked =
            connection.get_property(true, self.inbox, self.name, AtomEnum::ANY, 0, words)?;
        Some(asked.reply()?).filter(|reply| reply.type_ != x11rb::NONE).ok_or("refused".into())
    }

    fn wait_for(&self, is_it: impl Fn(&Event) -> bool) -> Fallible {
        let (connection, deadline) = (&self.server.connection, Instant::now() + PATIENCE);
        connection.flush()?;
        loop {
            match connection.poll_for_event()? {
                Some(event) if is_it(&event) => return Ok(()),
                Some(_) => {}
                None => {
                    let left =
                        deadline.checked_duration_since(Instant::now()).ok_or("no answer")?;
                    wait_to_read([connection.stream().as_fd()], left);
                }
            }
        }
    }
}

impl Forms for Selection {
    fn file(&self) -> Option<PathBuf> {
        first_file(&self.first_of(&FILE_LISTS)?)
    }

    fn picture(&self) -> Option<Vec<u8>> {
        self.first_of(&PICTURES).filter(|bytes| !bytes.is_empty())
    }

    fn text(&self) -> Option<String> {
        self.first_of(&TEXTS).map(|bytes| plain_text::decode(&bytes))
    }
}

/// An address may name the machine, and its path need not be Unicode.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let mut lines = list.split(|byte| b"\r\n\0".contains(byte));
    let address = lines.find_map(|line| line.strip_prefix(b"file:"))?;
    let path = match address.strip_prefix(b"//") {
        Some(host) => &host[host.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_file_of_a_list_is_found_however_it_is_written() {
        let lists =
            ["file:///a%20b\r\nfile:///c", "copy\nfile://laptop/a b", "# note\nfile:/a%20b\0"];
        for list in lists {
            assert_eq!(first_file(list.as_bytes()), Some("/a b".into()), "{list}");
        }
        assert_eq!(first_file(b"file:///%FF"), Some(OsString::from_vec(b"/\xFF".into()).into()));
        assert_eq!(first_file(b"https://example.org/a\nfile://"), None);
    }
}
