//! The window's place, border and icon.

use std::ptr;

use windows_sys::Win32::Foundation::{HWND, LPARAM, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ClientToScreen;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::monitors::{self, rect};
use crate::geometry::Rect;
use crate::host::window::placement::{Placement, Standing};

/// The number that build.rs gives the icon.
const ICON_RESOURCE: usize = 1;

pub(super) struct Frame {
    /// Once the window is gone, calls on it merely fail.
    window: HWND,
    /// While full-screen, the style and the place to go back to.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl Frame {
    pub(super) fn new(window: HWND, placement: Placement) -> Self {
        let frame = Self { window, windowed: None };
        frame.give_icon();
        // Twice, since on another monitor the border may have another thickness.
        frame.place_inside(placement.area());
        frame.place_inside(placement.area());
        if let Some(monitor) = monitors::of(window) {
            let outside = outside(window);
            frame.place(Rect { y: outside.y.max(monitor.area.y), ..outside });
        }
        if placement.maximised {
            frame.show(SW_MAXIMIZE);
        }
        frame
    }

    fn give_icon(&self) {
        for (which, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
            // SAFETY: a small number stands for a resource's name, and no icon is a valid one.
            unsafe {
                let (program, side) = (GetModuleHandleW(ptr::null()), GetSystemMetrics(metric));
                let name = ptr::without_provenance(ICON_RESOURCE);
                let icon = LoadImageW(program, name, IMAGE_ICON, side, side, 0);
                SendMessageW(self.window, WM_SETICON, which as WPARAM, icon as LPARAM);
            }
        }
    }

    pub(super) fn standing(&self) -> Standing {
        // SAFETY: they take a handle alone.
        let (minimised, maximised) = unsafe { (IsIconic(self.window), IsZoomed(self.window)) };
        if self.is_fullscreen() || minimised != 0 || inside(self.window).is_empty() {
            Standing::Away
        } else if maximised != 0 {
            Standing::Maximised
        } else {
            Standing::Free(inside(self.window))
        }
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.windowed.is_some()
    }

    pub(super) fn set_fullscreen(&mut self, fullscreen: bool) {
        if let Some((style, placement)) = self.windowed.take() {
            // SAFETY: both came from this window, and the placement is only read.
            unsafe {
                SetWindowLongW(self.window, GWL_STYLE, style);
                SetWindowPlacement(self.window, &placement);
            }
            self.place(outside(self.window));
        }
        if fullscreen {
            self.cover_monitor();
        }
    }

    fn cover_monitor(&mut self) {
        let Some(monitor) = monitors::of(self.window) else { return };
        let length = size_of::<WINDOWPLACEMENT>() as u32;
        let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
        // SAFETY: the placement is a live variable that states its own length.
        let style = unsafe {
            GetWindowPlacement(self.window, &mut placement);
            GetWindowLongW(self.window, GWL_STYLE) & !(WS_MAXIMIZE as i32)
        };
        let bare = style as u32 & !WS_OVERLAPPEDWINDOW | WS_POPUP;
        // SAFETY: it takes plain numbers.
        unsafe { SetWindowLongW(self.window, GWL_STYLE, bare as i32) };
        self.place(monitor.area);
        self.windowed = Some((style, placement));
    }

    /// The monitor may have changed its size, and Wine goes back to a place that it hears of late.
    pub(super) fn keep_covering_monitor(&self) {
        if self.is_fullscreen()
            && !inside(self.window).is_empty()
            && let Some(monitor) = monitors::of(self.window)
            && outside(self.window) != monitor.area
        {
            self.place(monitor.area);
        }
    }

    pub(super) fn move_to(&mut self, monitor: Rect) {
        let fullscreen = self.is_fullscreen();
        self.set_fullscreen(false);
        self.show(SW_RESTORE);
        let Rect { width, height, .. } = outside(self.window);
        self.place(monitor.centred(width, height).intersection(monitor));
        self.set_fullscreen(fullscreen);
    }

    fn show(&self, how: SHOW_WINDOW_CMD) {
        // SAFETY: it takes plain numbers.
        unsafe { ShowWindow(self.window, how) };
    }

    fn place_inside(&self, area: Rect) {
        self.place(with_border(self.window, area));
    }

    /// Also makes a new style take effect.
    fn place(&self, Rect { x, y, width, height }: Rect) {
        // SAFETY: it takes plain numbers.
        unsafe { SetWindowPos(self.window, HWND_TOP, x, y, width, height, SWP_FRAMECHANGED) };
    }
}

/// What the window would take up, if `area` were its inside.
pub(super) fn with_border(window: HWND, area: Rect) -> Rect {
    let (inside, outside) = (inside(window), outside(window));
    let corner = area.corner().offset(outside.x - inside.x, outside.y - inside.y);
    let (wider, taller) = (outside.width - inside.width, outside.height - inside.height);
    Rect::at(corner, area.width + wider, area.height + taller)
}

pub(super) fn inside(window: HWND) -> Rect {
    let (mut edges, mut corner) = (RECT::default(), POINT::default());
    // SAFETY: the results are written to live variables.
    unsafe {
        GetClientRect(window, &mut edges);
        ClientToScreen(window, &mut corner);
    }
    rect(edges).offset(corner.x, corner.y)
}

fn outside(window: HWND) -> Rect {
    let mut edges = RECT::default();
    // SAFETY: the result is written to a live variable.
    unsafe { GetWindowRect(window, &mut edges) };
    rect(edges)
}
