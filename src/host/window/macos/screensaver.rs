//! Holds off the screensaver, and keeps the display on.

use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2_foundation::{NSActivityOptions, NSObjectProtocol, NSProcessInfo, NSString};

pub(in crate::host::window) struct Hold(Retained<ProtocolObject<dyn NSObjectProtocol>>);

impl Hold {
    pub(in crate::host::window) fn new() -> Self {
        let options = NSActivityOptions::IdleDisplaySleepDisabled;
        let reason = NSString::from_str("A gamepad is in use");
        Self(NSProcessInfo::processInfo().beginActivityWithOptions_reason(options, &reason))
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        // SAFETY: it is what beginning the activity returned.
        unsafe { NSProcessInfo::processInfo().endActivity(&self.0) };
    }
}
