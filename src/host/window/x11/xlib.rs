//! minifb's window, and the few calls made on its own Xlib connection.

use std::mem::ManuallyDrop;

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{Display, Xlib};
use xkeysym::Keysym;

use crate::host::window::viewport::Size;
use crate::host::window::{WindowError, open_minifb};

pub(super) struct XlibWindow {
    /// Never dropped: that calls Xlib, which ends the process if the window or the server has
    /// gone. So `display` stays valid, and the window lasts as long as the process.
    window: ManuallyDrop<minifb::Window>,
    xlib: Xlib,
    display: *mut Display,
    id: u32,
}

impl XlibWindow {
    pub(super) fn open(title: &str, size: Size) -> Result<Self, WindowError> {
        if std::env::var_os("XMODIFIERS").is_some() {
            // minifb crashes if this names an input method that is not running.
            // SAFETY: the window is opened before any thread that reads the environment from C.
            unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
        }
        let window = ManuallyDrop::new(open_minifb(title, size)?);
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

    /// minifb's update wakes the server, so it is only called when there is something to read.
    pub(super) fn update(&mut self) {
        // SAFETY: the display is open.
        if unsafe { (self.xlib.XPending)(self.display) } > 0 {
            self.window.update();
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        !self.window.is_open()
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
