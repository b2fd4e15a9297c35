//! minifb's window, and the few calls made on its own Xlib connection.

use std::mem::ManuallyDrop;
use std::os::fd::BorrowedFd;

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{ClientMessage, Display, XEvent, Xlib};
use xkeysym::Keysym;

use super::painter::Depth;
use crate::host::window::viewport::Size;
use crate::host::window::{WindowError, open_minifb};

/// A word from another program, which goes to the connection that made the window.
#[derive(Clone, Copy)]
pub(super) struct Message {
    pub(super) kind: u32,
    pub(super) words: [u32; 5],
}

pub(super) struct XlibWindow {
    /// Never dropped: that calls Xlib, which ends the process if the window or the server has
    /// gone. So `display` stays valid, and the window lasts as long as the process.
    window: ManuallyDrop<minifb::Window>,
    xlib: Xlib,
    display: *mut Display,
    id: u32,
}

impl XlibWindow {
    /// One bare pixel, until it has been [introduced](super::introduction).
    pub(super) fn open(depth: Depth) -> Result<Self, WindowError> {
        let transparency = depth == Depth::WithAlpha;
        let options =
            minifb::WindowOptions { borderless: true, transparency, ..Default::default() };
        let window = ManuallyDrop::new(open_minifb("", Size::new(1, 1), options)?);
        let xlib = Xlib::open().map_err(|error| WindowError(error.to_string()))?;
        let handles = (
            window.display_handle().map(|handle| handle.as_raw()),
            window.window_handle().map(|handle| handle.as_raw()),
        );
        let (Ok(RawDisplayHandle::Xlib(display)), Ok(RawWindowHandle::Xlib(handle))) = handles
        else {
            return Err(WindowError("it is not an X11 window".to_owned()));
        };
        let display = display.display.ok_or(WindowError("it has no display".to_owned()))?;
        let display = display.as_ptr().cast();
        // minifb has no need of events. Deaf to resizing, it never grows a screen-sized buffer.
        // SAFETY: the display and the window are open.
        unsafe {
            (xlib.XSelectInput)(display, handle.window, 0);
            (xlib.XSync)(display, 0);
        }
        Ok(Self { window, xlib, display, id: handle.window as u32 })
    }

    pub(super) fn id(&self) -> u32 {
        self.id
    }

    /// minifb's own update would throw away all but the request to close.
    pub(super) fn next_message(&mut self) -> Option<Message> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the display is open, and the event is read as the kind that it says it is.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                (self.xlib.XNextEvent)(self.display, &mut event);
                if event.get_type() == ClientMessage {
                    let message = event.client_message;
                    let words = std::array::from_fn(|index| message.data.get_long(index) as u32);
                    return Some(Message { kind: message.message_type as u32, words });
                }
            }
        }
        None
    }

    pub(super) fn socket(&self) -> BorrowedFd<'_> {
        // SAFETY: the display is never closed.
        unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)) }
    }

    pub(super) fn show_pointer(&mut self, shown: bool) {
        self.window.set_cursor_visibility(shown);
    }

    /// What a key means under `state`: the modifiers' bits, with the layout's number from bit 13.
    pub(super) fn keysym(&self, keycode: u8, state: u32) -> Keysym {
        let (mut used_modifiers, mut keysym) = (0, 0);
        // SAFETY: the display is open, and the two results are written to live variables.
        unsafe {
            // Reading brings Xlib any news of a change of layout.
            (self.xlib.XPending)(self.display);
            (self.xlib.XkbLookupKeySym)(
                self.display,
                keycode,
                state,
                &mut used_modifiers,
                &mut keysym,
            );
        }
        Keysym::new(keysym as u32)
    }
}
