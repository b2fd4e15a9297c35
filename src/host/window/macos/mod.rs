//! macOS. minifb shows the picture, and a monitor of the application's events hears the input.
//! Sizes are in points, so a Retina display doubles each pixel once more.

pub(super) mod clipboard;
mod delegate;
mod events;
mod layout;
pub(super) mod screensaver;

use std::cell::RefCell;
use std::ptr::{self, NonNull};
use std::rc::Rc;
use std::time::Duration;

use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::AnyObject;
use objc2_app_kit::{
    NSEvent, NSEventMask, NSEventType, NSScreen, NSView, NSWindow, NSWindowCollectionBehavior,
    NSWindowOcclusionState, NSWindowStyleMask,
};
use objc2_foundation::{NSPoint, NSRect, NSSize};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use self::delegate::Delegate;
use self::layout::Layout;
use super::canvas::Canvas;
use super::news::{Input, News};
use super::placement::{Opening, Standing};
use super::scaler::Scaler;
use super::viewport::Size;
use super::{Monitor, WindowError, open_minifb};
use crate::geometry::Rect;
use crate::video::{HEIGHT, Screen, WIDTH};

/// AppKit animates a change of full-screen, and ignores requests made meanwhile.
const TRANSITION_POLLS: u32 = 75;

/// The console never waits for input here, so there is nothing to end.
pub(crate) struct Waker;

impl Waker {
    pub(crate) fn wake(&self) {}
}

pub(super) struct Native {
    canvas: Canvas,
    window: Retained<NSWindow>,
    main_thread: MainThreadMarker,
    delegate: Retained<Delegate>,
    listener: Option<Retained<AnyObject>>,
    inputs: Rc<RefCell<Vec<Input>>>,
    /// The inside, as last reported.
    area: Rect,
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
    pub(super) fn open(
        title: &str,
        plan: impl FnOnce(&[Monitor]) -> Opening,
    ) -> Result<(Self, Opening), WindowError> {
        let failure = |cause: &str| WindowError(cause.to_owned());
        let main_thread = MainThreadMarker::new().ok_or(failure("this is not the main thread"))?;
        let opening = plan(&monitors(main_thread));
        let area = opening.placement.area();
        let size = Size::new(area.width, area.height);
        let canvas = Canvas::new(open_minifb(title, size, Default::default())?);
        let handle = canvas.window.window_handle().map(|handle| handle.as_raw());
        let Ok(RawWindowHandle::AppKit(handle)) = handle else {
            return Err(failure("it is not an AppKit window"));
        };
        // SAFETY: an AppKit handle points to a live view, and this is the main thread.
        let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() };
        let window = view.window().ok_or(failure("its view has no window"))?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        window.setAcceptsMouseMovedEvents(true);
        window.setContentMinSize(NSSize::new(WIDTH.into(), HEIGHT.into()));
        if opening.is_remembered {
            window.setFrameOrigin(NSPoint::new(area.x.into(), area.y.into()));
        }
        let inputs = Rc::default();
        let native = Self {
            delegate: Delegate::install(main_thread, &window),
            listener: listen(window.clone(), Rc::clone(&inputs)),
            canvas,
            window,
            main_thread,
            inputs,
            area: Rect::default(),
            focused: false,
            visible: false,
            fullscreen: false,
            granted: false,
            destination: None,
            transition_polls_left: 0,
        };
        Ok((native, opening))
    }

    pub(super) fn poll(&mut self) -> Vec<News> {
        autoreleasepool(|_| {
            self.canvas.window.update();
            self.steer();
            let mut reports: Vec<_> = self.inputs.take().into_iter().map(News::Input).collect();
            let focused = self.window.isKeyWindow();
            if std::mem::replace(&mut self.focused, focused) != focused {
                reports.push(if focused { News::Focused } else { News::Input(Input::FocusLost) });
            }
            reports.extend(self.delegate.take_drop().map(News::Dropped));
            let visible = self.window.occlusionState().contains(NSWindowOcclusionState::Visible);
            if !std::mem::replace(&mut self.visible, visible) && visible {
                reports.push(News::Exposed);
            }
            let area = self.area();
            if std::mem::replace(&mut self.area, area) != area {
                reports.push(News::Resized(Size::new(area.width, area.height)));
            }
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

    pub(super) fn waker(&self) -> Waker {
        Waker
    }

    pub(super) fn is_closed(&self) -> bool {
        !self.canvas.window.is_open()
    }

    pub(super) fn show(&mut self, scaler: &Scaler, screen: &Screen, areas: &[Rect]) {
        autoreleasepool(|_| self.canvas.show(scaler, screen, areas));
    }

    pub(super) fn standing(&self) -> Standing {
        let is_away = self.fullscreen || self.granted || self.transition_polls_left > 0;
        if is_away { Standing::Away } else { Standing::Free(self.area()) }
    }

    /// Where the window's inside lies on the desktop. Like a monitor's area, it is measured from
    /// the foot. minifb only learns the size when a drag ends, and so misses full-screen.
    pub(super) fn area(&self) -> Rect {
        let inside = rect(self.window.contentLayoutRect());
        Rect::at(rect(self.window.frame()).corner(), inside.width, inside.height)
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
    let layout = RefCell::new(Layout::default());
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive during the call.
        let heard = unsafe { event.as_ref() };
        if heard.windowNumber() == window.windowNumber() {
            let inside = rect(window.contentLayoutRect());
            inputs.borrow_mut().extend(events::input(heard, inside, &mut layout.borrow_mut()));
        }
        // minifb would hand this to a callback that it only sets after its first round of events.
        if heard.r#type() == NSEventType::FlagsChanged { ptr::null_mut() } else { event.as_ptr() }
    });
    // SAFETY: the handler returns the event that it was given, or null.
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
