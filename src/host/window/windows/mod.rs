//! Windows. minifb shows the picture, and a subclass of its window hears the input.

mod hook;

use std::ptr;
use std::time::Duration;

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::{HWND, LPARAM, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    EnumDisplayMonitors, GetMonitorInfoW, HDC, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFOEXW,
    MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, GetWindowRect, HWND_TOP,
    MsgWaitForMultipleObjects, QS_ALLINPUT, SWP_FRAMECHANGED, SetWindowLongW, SetWindowPlacement,
    SetWindowPos, WINDOWPLACEMENT, WS_OVERLAPPEDWINDOW, WS_POPUP,
};
use windows_sys::core::BOOL;

use super::canvas::Canvas;
use super::report::Report;
use super::scaler::Scaler;
use super::viewport::Size;
use super::{Monitor, WindowError, open_minifb};
use crate::geometry::{Point, Rect};
use crate::video::Screen;

pub(super) struct Native {
    canvas: Canvas,
    /// Valid for as long as `canvas`. Once the window is closed, calls on it merely fail.
    handle: HWND,
    /// While full-screen, the style and the place to go back to.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl Native {
    pub(super) fn open(title: &str, size: impl Fn(Rect) -> Size) -> Result<Self, WindowError> {
        // Otherwise Windows would stretch the picture again, and blur it.
        // SAFETY: it takes a constant, and fails harmlessly if the awareness is set already.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        let monitor = monitors().first().map(|monitor| monitor.area);
        let window = open_minifb(title, size(monitor.unwrap_or_default()))?;
        let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|held| held.as_raw())
        else {
            return Err(WindowError("it is not a Win32 window".to_owned()));
        };
        let handle = handle.hwnd.get() as HWND;
        hook::install(handle)?;
        Ok(Self { canvas: Canvas::new(window), handle, windowed: None })
    }

    pub(super) fn poll(&mut self) -> Vec<Report> {
        self.canvas.window.update();
        let inputs = hook::take_inputs().into_iter().map(Report::Input);
        inputs.chain([Report::Resized(self.size())]).collect()
    }

    pub(super) fn wait_for_input(&self, longest: Duration) {
        let milliseconds = longest.as_millis() as u32;
        // SAFETY: it is given no handles to wait on.
        unsafe { MsgWaitForMultipleObjects(0, ptr::null(), 0, milliseconds, QS_ALLINPUT) };
    }

    pub(super) fn is_closed(&self) -> bool {
        !self.canvas.window.is_open()
    }

    pub(super) fn show(&mut self, scaler: &Scaler, screen: &Screen, areas: &[Rect]) {
        self.canvas.show(scaler, screen, areas);
    }

    pub(super) fn size(&self) -> Size {
        let (width, height) = self.canvas.window.get_size();
        Size::new(width as i32, height as i32)
    }

    /// Where the window lies on the desktop.
    pub(super) fn area(&self) -> Rect {
        let mut edges = RECT::default();
        // SAFETY: the result is written to a live variable.
        unsafe { GetWindowRect(self.handle, &mut edges) };
        rect(edges)
    }

    pub(super) fn set_fullscreen(&mut self, fullscreen: bool) {
        if let Some((style, placement)) = self.windowed.take() {
            // SAFETY: both came from this window, and the placement is only read.
            unsafe {
                SetWindowLongW(self.handle, GWL_STYLE, style);
                SetWindowPlacement(self.handle, &placement);
            }
            self.place(self.area());
        }
        if fullscreen {
            self.cover_monitor();
        }
    }

    fn cover_monitor(&mut self) {
        let length = size_of::<WINDOWPLACEMENT>() as u32;
        let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
        // SAFETY: the placement is a live variable that states its own length.
        let (style, monitor) = unsafe {
            GetWindowPlacement(self.handle, &mut placement);
            let monitor = MonitorFromWindow(self.handle, MONITOR_DEFAULTTONEAREST);
            (GetWindowLongW(self.handle, GWL_STYLE), monitor)
        };
        let Some(monitor) = describe(monitor) else { return };
        let bare = style as u32 & !WS_OVERLAPPEDWINDOW | WS_POPUP;
        // SAFETY: it takes plain numbers.
        unsafe { SetWindowLongW(self.handle, GWL_STYLE, bare as i32) };
        self.place(monitor.area);
        self.windowed = Some((style, placement));
    }

    /// Also makes a new style take effect.
    fn place(&self, Rect { x, y, width, height }: Rect) {
        // SAFETY: it takes plain numbers.
        unsafe { SetWindowPos(self.handle, HWND_TOP, x, y, width, height, SWP_FRAMECHANGED) };
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.windowed.is_some()
    }

    /// minifb would hide it over the title bar too.
    pub(super) fn show_pointer(&mut self, shown: bool) {
        hook::show_pointer(shown);
    }

    pub(super) fn monitors(&self) -> Vec<Monitor> {
        monitors()
    }

    pub(super) fn move_to(&mut self, monitor: Rect) {
        let fullscreen = self.is_fullscreen();
        self.set_fullscreen(false);
        let Rect { width, height, .. } = self.area();
        self.place(monitor.centred(width, height).intersection(monitor));
        self.set_fullscreen(fullscreen);
    }
}

/// The primary monitor, which has the desktop's origin, comes first.
fn monitors() -> Vec<Monitor> {
    unsafe extern "system" fn add(monitor: HMONITOR, _: HDC, _: *mut RECT, list: LPARAM) -> BOOL {
        // SAFETY: `list` is the vector below, which nothing else touches during the call.
        unsafe { &mut *(list as *mut Vec<Monitor>) }.extend(describe(monitor));
        true.into()
    }
    let mut list: Vec<Monitor> = Vec::new();
    // SAFETY: `add` is only called before this returns.
    unsafe {
        EnumDisplayMonitors(ptr::null_mut(), ptr::null(), Some(add), &raw mut list as LPARAM)
    };
    list.sort_by_key(|monitor| monitor.area.corner() != Point::default());
    list
}

fn describe(monitor: HMONITOR) -> Option<Monitor> {
    let mut info = MONITORINFOEXW::default();
    info.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
    // SAFETY: the longer structure begins with the shorter one, and states its own length.
    let found = unsafe { GetMonitorInfoW(monitor, (&raw mut info).cast()) } != 0;
    let device = String::from_utf16_lossy(&info.szDevice);
    let name = device.trim_start_matches(['\\', '.']).trim_end_matches('\0').to_owned();
    found.then(|| Monitor { name, area: rect(info.monitorInfo.rcMonitor) })
}

fn rect(edges: RECT) -> Rect {
    Rect::new(edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top)
}
