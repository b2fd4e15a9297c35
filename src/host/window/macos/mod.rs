//! macOS. minifb shows the picture, and a monitor of the application's events hears the input.
//! Sizes are in points, so a Retina display doubles each pixel once more.

mod events;

use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;
use std::time::Duration;

use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::AnyObject;
use objc2_app_kit::{
    NSEvent, NSEventMask, NSScreen, NSView, NSWindow, NSWindowCollectionBehavior,
    NSWindowOcclusionState, NSWindowStyleMask,
};
use objc2_foundation::{NSPoint, NSRect};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::canvas::Canvas;
use super::report::{Input, Report};
use super::scaler::Scaler;
use super::viewport::Size;
use super::{Monitor, WindowError, open_minifb};
use crate::geometry::Rect;
use crate::video::Screen;

/// AppKit animates a change of full-screen, and ignores requests made meanwhile.
const TRANSITION_POLLS: u32 = 75;

pub(super) struct Native {
    canvas: Canvas,
    window: Retained<NSWindow>,
    main_thread: MainThreadMarker,
    listener: Option<Retained<AnyObject>>,
    inputs: Rc<RefCell<Vec<Input>>>,
    focused: bool,
    visible: bool,
    /// As last asked for, or as last changed with the window's green button.
    fullscreen: bool,
    /// As AppKit was last asked, or last said.
    granted: bool,
    /// A monitor to move to, once out of full-screen.
    destination: Option<Rect>,
    transition_polls_left: u32,
}

impl Native {
    pub(super) fn open(title: &str, size: impl Fn(Rect) -> Size) -> Result<Self, WindowError> {
        let failure = |cause: &str| WindowError(cause.to_owned());
        let main_thread = MainThreadMarker::new().ok_or(failure("this is not the main thread"))?;
        let monitor = monitors(main_thread).first().ok_or(failure("there is no display"))?.area;
        let canvas = Canvas::new(open_minifb(title, size(monitor))?);
        let handle = canvas.window.window_handle().map(|handle| handle.as_raw());
        let Ok(RawWindowHandle::AppKit(handle)) = handle else {
            return Err(failure("it is not an AppKit window"));
        };
        // SAFETY: an AppKit handle points to a live view, and this is the main thread.
        let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() };
        let window = view.window().ok_or(failure("its view has no window"))?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        window.setAcceptsMouseMovedEvents(true);
        let inputs = Rc::default();
        Ok(Self {
            listener: listen(window.clone(), Rc::clone(&inputs)),
            canvas,
            window,
            main_thread,
            inputs,
            focused: false,
            visible: false,
            fullscreen: false,
            granted: false,
            destination: None,
            transition_polls_left: 0,
        })
    }

    pub(super) fn poll(&mut self) -> Vec<Report> {
        autoreleasepool(|_| {
            self.canvas.window.update();
            self.steer();
            let mut reports: Vec<_> = self.inputs.take().into_iter().map(Report::Input).collect();
            let focused = self.window.isKeyWindow();
            if std::mem::replace(&mut self.focused, focused) && !focused {
                reports.push(Report::Input(Input::FocusLost));
            }
            let visible = self.window.occlusionState().contains(NSWindowOcclusionState::Visible);
            if !std::mem::replace(&mut self.visible, visible) && visible {
                reports.push(Report::Exposed);
            }
            reports.push(Report::Resized(self.size()));
            reports
        })
    }

    /// Takes the window one step towards the monitor and the full-screen state that are wanted.
    fn steer(&mut self) {
        if self.transition_polls_left > 0 {
            self.transition_polls_left -= 1;
            return;
        }
        let granted = self.window.styleMask().contains(NSWindowStyleMask::FullScreen);
        if granted != self.granted {
            (self.granted, self.fullscreen) = (granted, granted);
        }
        if let Some(monitor) = self.destination.take_if(|_| !granted) {
            let Rect { width, height, .. } = self.area();
            let corner = monitor.centred(width, height).corner();
            self.window.setFrameOrigin(NSPoint::new(corner.x.into(), corner.y.into()));
        }
        if granted != (self.fullscreen && self.destination.is_none()) {
            self.window.toggleFullScreen(None);
            self.granted = !granted;
            self.transition_polls_left = TRANSITION_POLLS;
        }
    }

    /// Events only show while minifb hands them out, so there may always be some.
    pub(super) fn wait_for_input(&self, _longest: Duration) {}

    pub(super) fn is_closed(&self) -> bool {
        !self.canvas.window.is_open()
    }

    pub(super) fn show(&mut self, scaler: &Scaler, screen: &Screen, areas: &[Rect]) {
        autoreleasepool(|_| self.canvas.show(scaler, screen, areas));
    }

    /// minifb only learns the size when a drag ends, and so misses full-screen.
    pub(super) fn size(&self) -> Size {
        let inside = rect(self.window.contentLayoutRect());
        Size::new(inside.width, inside.height)
    }

    /// Where the window lies on the desktop. Like a monitor's area, it is measured from the foot.
    pub(super) fn area(&self) -> Rect {
        rect(self.window.frame())
    }

    pub(super) fn set_fullscreen(&mut self, fullscreen: bool) {
        self.fullscreen = fullscreen;
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    pub(super) fn show_pointer(&mut self, shown: bool) {
        self.canvas.window.set_cursor_visibility(shown);
    }

    pub(super) fn monitors(&self) -> Vec<Monitor> {
        monitors(self.main_thread)
    }

    pub(super) fn move_to(&mut self, monitor: Rect) {
        self.destination = Some(monitor);
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        if let Some(listener) = &self.listener {
            // SAFETY: it is what adding the monitor returned.
            unsafe { NSEvent::removeMonitor(listener) };
        }
    }
}

/// Gathers the window's input as AppKit hands it out.
fn listen(
    window: Retained<NSWindow>,
    inputs: Rc<RefCell<Vec<Input>>>,
) -> Option<Retained<AnyObject>> {
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive during the call.
        let heard = unsafe { event.as_ref() };
        if events::is_quit(heard) {
            window.performClose(None);
        } else if heard.windowNumber() == window.windowNumber() {
            inputs.borrow_mut().extend(events::input(heard, rect(window.contentLayoutRect())));
        }
        event.as_ptr()
    });
    // SAFETY: the handler returns the event that it was given.
    unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler) }
}

/// The one with the menu bar comes first.
fn monitors(main_thread: MainThreadMarker) -> Vec<Monitor> {
    let describe = |screen: Retained<NSScreen>| Monitor {
        name: screen.localizedName().to_string(),
        area: rect(screen.frame()),
    };
    NSScreen::screens(main_thread).to_vec().into_iter().map(describe).collect()
}

fn rect(NSRect { origin, size }: NSRect) -> Rect {
    Rect::new(origin.x as i32, origin.y as i32, size.width as i32, size.height as i32)
}
