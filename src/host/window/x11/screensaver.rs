//! Holds off the screensaver. X has its own, and Wayland desktops are asked over D-Bus.

use std::io::Write;
use std::os::unix::net::UnixStream;

use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};

use super::server::{Fallible, Server};

/// The bus knows from the socket who we are.
const GREETING: &[u8] = b"\0AUTH EXTERNAL\r\nDATA\r\nBEGIN\r\n";

/// Both requests last as long as their connections, so dropping this ends them, as does a crash.
pub(in crate::host::window) struct Hold {
    _server: Option<Server>,
    _bus: Option<UnixStream>,
}

impl Hold {
    pub(in crate::host::window) fn new() -> Self {
        Self { _server: ask_server().ok(), _bus: ask_desktop().ok() }
    }
}

fn ask_server() -> Fallible<Server> {
    let server = Server::connect()?;
    server.connection.force_screen_saver(ScreenSaver::RESET)?.check()?;
    server.connection.screensaver_suspend(true.into())?.check()?;
    Ok(server)
}

/// Two calls whose answers do not matter are not worth a D-Bus library.
fn ask_desktop() -> Fallible<UnixStream> {
    let address = std::env::var("DBUS_SESSION_BUS_ADDRESS")?;
    let mut parts = address.split([';', ':', ',']);
    let path = parts.find_map(|part| part.strip_prefix("path=")).ok_or("the bus has no path")?;
    let mut bus = UnixStream::connect(&*percent_encoding::percent_decode_str(path).decode_utf8()?)?;
    let hello = call(1, "org.freedesktop.DBus", "Hello", &[]);
    let reason = ["mode4", "A gamepad is in use"];
    let inhibit = call(2, "org.freedesktop.ScreenSaver", "Inhibit", &reason);
    bus.write_all(&[GREETING, &hello, &inhibit].concat())?;
    Ok(bus)
}

/// A call to the object and the interface that are named after `service`.
fn call(serial: u32, service: &str, method: &str, arguments: &[&str]) -> Vec<u8> {
    const LITTLE_ENDIAN_CALL: [u8; 4] = [b'l', 1, 0, 1];
    const SIGNATURE_FIELD: [u8; 4] = [8, 1, b'g', 0];
    let object = format!("/{}", service.replace('.', "/"));
    let texts = [(1, b'o', &*object), (2, b's', service), (3, b's', method), (6, b's', service)];
    let mut fields = Vec::new();
    for (field, kind, text) in texts {
        fields.extend([field, 1, kind, 0]);
        put_text(&mut fields, text);
        align(&mut fields, 8);
    }
    let signature = "s".repeat(arguments.len());
    fields.extend(
        [&SIGNATURE_FIELD[..], &[signature.len() as u8], signature.as_bytes(), &[0]].concat(),
    );
    let mut body = Vec::new();
    arguments.iter().for_each(|argument| put_text(&mut body, argument));
    let numbers = [body.len() as u32, serial, fields.len() as u32].map(u32::to_le_bytes);
    align(&mut fields, 8);
    [&LITTLE_ENDIAN_CALL, numbers.as_flattened(), &fields, &body].concat()
}

fn put_text(bytes: &mut Vec<u8>, text: &str) {
    align(bytes, 4);
    bytes.extend((text.len() as u32).to_le_bytes());
    bytes.extend(text.bytes().chain([0]));
}

fn align(bytes: &mut Vec<u8>, multiple: usize) {
    bytes.resize(bytes.len().next_multiple_of(multiple), 0);
}
