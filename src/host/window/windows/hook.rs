//! Hears the window's messages before minifb, which polls the buttons and knows no Alt.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::SC_SCREENSAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{VIRTUAL_KEY, VK_F4};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::input::input;
use super::{frame, screensaver};
use crate::geometry::Point;
use crate::host::window::WindowError;
use crate::host::window::news::News;
use crate::host::window::transfer::Brought;
use crate::host::window::viewport::Size;
use crate::video::SCREEN;

/// The rest of a system command is for Windows itself.
const COMMAND_BITS: u32 = 0xFFF0;

thread_local! {
    static NEWS: RefCell<Vec<News>> = const { RefCell::new(Vec::new()) };
    static POINTER_SHOWN: Cell<bool> = const { Cell::new(true) };
    static CLOSED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn install(window: HWND) -> Result<(), WindowError> {
    // SAFETY: it takes a handle and a flag.
    unsafe { DragAcceptFiles(window, true.into()) };
    // SAFETY: `listen` has the signature of a subclass procedure, and is given no data.
    match unsafe { SetWindowSubclass(window, Some(listen), 0, 0) } {
        0 => Err(WindowError("its messages cannot be read".to_owned())),
        _ => Ok(()),
    }
}

pub(super) fn take_news() -> Vec<News> {
    NEWS.take()
}

pub(super) fn is_closed() -> bool {
    CLOSED.get()
}

pub(super) fn show_pointer(window: HWND, shown: bool) {
    POINTER_SHOWN.set(shown);
    // Windows itself only asks for the pointer's shape when it moves.
    let mut at = POINT::default();
    // SAFETY: the place is written to a live variable, and the message holds no pointer.
    unsafe {
        GetCursorPos(&mut at);
        if WindowFromPoint(at) == window && frame::inside(window).contains(Point::new(at.x, at.y)) {
            SendMessageW(window, WM_SETCURSOR, window as WPARAM, HTCLIENT as LPARAM);
        }
    }
}

unsafe extern "system" fn listen(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if let Some(news) = news(window, message, word, long) {
        NEWS.with_borrow_mut(|all| all.push(news));
    }
    // SAFETY: the message is passed on as it came, the cursor may be null, and `long` points to
    // the limits when they are asked for.
    unsafe {
        match message {
            // The window stays, so that its place can be remembered.
            WM_CLOSE => {
                CLOSED.set(true);
                0
            }
            WM_SYSCOMMAND
                if word as u32 & COMMAND_BITS == SC_SCREENSAVE && screensaver::is_held() =>
            {
                0
            }
            WM_GETMINMAXINFO => {
                let smallest = frame::with_border(window, SCREEN);
                let limits = &mut *(long as *mut MINMAXINFO);
                limits.ptMinTrackSize = POINT { x: smallest.width, y: smallest.height };
                0
            }
            WM_SETCURSOR if long as u16 == HTCLIENT as u16 && !POINTER_SHOWN.get() => {
                SetCursor(ptr::null_mut());
                1
            }
            // minifb would swallow Alt+F4.
            WM_SYSKEYDOWN if word as VIRTUAL_KEY == VK_F4 => {
                DefWindowProcW(window, message, word, long)
            }
            _ => DefSubclassProc(window, message, word, long),
        }
    }
}

fn news(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> Option<News> {
    match message {
        WM_SIZE | WM_MOVE | WM_DISPLAYCHANGE => {
            // A minimised window has no inside.
            let inside = Some(frame::inside(window)).filter(|inside| !inside.is_empty())?;
            Some(News::Resized(Size::new(inside.width, inside.height)))
        }
        WM_SETFOCUS => Some(News::Focused),
        WM_DROPFILES => Some(News::Dropped(Brought::File(first_file(word as HDROP)?))),
        _ => input(window, message, word, long).map(News::Input),
    }
}

fn first_file(drop: HDROP) -> Option<PathBuf> {
    // SAFETY: the drop is ours until it is finished, and the name has the room that is stated.
    unsafe {
        let length = DragQueryFileW(drop, 0, ptr::null_mut(), 0);
        let mut name = vec![0; length as usize + 1];
        let length = DragQueryFileW(drop, 0, name.as_mut_ptr(), length + 1);
        DragFinish(drop);
        (length > 0).then(|| OsString::from_wide(&name[..length as usize]).into())
    }
}
