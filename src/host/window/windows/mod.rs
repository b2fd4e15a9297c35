//! Windows. minifb shows the picture, and a subclass of its window hears the input.

pub(super) mod clipboard;
mod frame;
mod hook;
mod input;
mod monitors;
pub(super) mod screensaver;

use std::ptr;
use std::time::Duration;

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MsgWaitForMultipleObjects, PostMessageW, QS_ALLINPUT, WM_NULL,
};

use self::frame::Frame;
use super::canvas::Canvas;
use super::news::News;
use super::placement::{Opening, Standing};
use super::scaler::Scaler;
use super::viewport::Size;
use super::{Monitor, WindowError, open_minifb};
use crate::geometry::Rect;
use crate::video::Screen;

/// The window's handle, as a number that may go to another thread.
pub(crate) struct Waker(usize);

impl Waker {
    pub(crate) fn wake(&self) {
        // SAFETY: the message means nothing, and posting to a window that has gone merely fails.
        unsafe { PostMessageW(self.0 as HWND, WM_NULL, 0, 0) };
    }
}

pub(super) struct Native {
    canvas: Canvas,
    /// Valid for as long as `canvas`.
    handle: HWND,
    frame: Frame,
}

impl Native {
    pub(super) fn open(
        title: &str,
        plan: impl FnOnce(&[Monitor]) -> Opening,
    ) -> Result<(Self, Opening), WindowError> {
        // Otherwise Windows would stretch the picture again, and blur it. A program that is built
        // on the library has no manifest to say so.
        // SAFETY: it takes a constant, and fails harmlessly if the awareness is set already.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        let opening = plan(&monitors::all());
        let Rect { width, height, .. } = opening.placement.area();
        let mut window = open_minifb(title, Size::new(width, height), Default::default())?;
        let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|held| held.as_raw())
        else {
            return Err(WindowError("it is not a Win32 window".to_owned()));
        };
        let handle = handle.hwnd.get() as HWND;
        hook::install(handle)?;
        // Until its first update, minifb would miss a change of size.
        window.update();
        let frame = Frame::new(handle, opening.placement);
        Ok((Self { canvas: Canvas::new(window), handle, frame }, opening))
    }

    pub(super) fn poll(&mut self) -> Vec<News> {
        self.canvas.window.update();
        let news = hook::take_news();
        if news.iter().any(|news| matches!(news, News::Resized(_))) {
            self.frame.keep_covering_monitor();
        }
        news
    }

    pub(super) fn wait_for_input(&self, longest: Duration) {
        let milliseconds = longest.as_millis() as u32;
        // SAFETY: it is given no handles to wait on.
        unsafe { MsgWaitForMultipleObjects(0, ptr::null(), 0, milliseconds, QS_ALLINPUT) };
    }

    pub(super) fn waker(&self) -> Waker {
        Waker(self.handle as usize)
    }

    pub(super) fn is_closed(&self) -> bool {
        hook::is_closed()
    }

    pub(super) fn show(&mut self, scaler: &Scaler, screen: &Screen, areas: &[Rect]) {
        self.canvas.show(scaler, screen, areas);
    }

    pub(super) fn standing(&self) -> Standing {
        self.frame.standing()
    }

    /// Where the window's inside lies on the desktop.
    pub(super) fn area(&self) -> Rect {
        frame::inside(self.handle)
    }

    pub(super) fn set_fullscreen(&mut self, fullscreen: bool) {
        self.frame.set_fullscreen(fullscreen);
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.frame.is_fullscreen()
    }

    /// minifb would hide it over the title bar too.
    pub(super) fn show_pointer(&mut self, shown: bool) {
        hook::show_pointer(self.handle, shown);
    }

    pub(super) fn monitors(&self) -> Vec<Monitor> {
        monitors::all()
    }

    pub(super) fn move_to(&mut self, monitor: Rect) {
        self.frame.move_to(monitor);
    }
}
