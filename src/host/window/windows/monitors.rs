//! The monitors, as Windows lists them.

use std::ptr;

use windows_sys::Win32::Foundation::{HWND, LPARAM, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    EnumDisplayMonitors, GetMonitorInfoW, HDC, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFOEXW,
    MonitorFromWindow,
};
use windows_sys::core::BOOL;

use crate::geometry::{Point, Rect};
use crate::host::window::Monitor;

/// The primary monitor, which has the desktop's origin, comes first.
pub(super) fn all() -> Vec<Monitor> {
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

/// The one that has most of the window.
pub(super) fn of(window: HWND) -> Option<Monitor> {
    // SAFETY: any handle will do, since the nearest monitor is asked for.
    describe(unsafe { MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST) })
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

pub(super) fn rect(edges: RECT) -> Rect {
    Rect::new(edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top)
}
