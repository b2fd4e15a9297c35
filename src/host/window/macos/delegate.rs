//! Answers what AppKit asks of the application and its window.

use std::cell::Cell;

use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSDragOperation,
    NSDraggingDestination, NSDraggingInfo, NSWindow, NSWindowDelegate,
};
use objc2_foundation::{NSObject, NSObjectProtocol};

use super::clipboard;
use crate::host::signals;
use crate::host::window::transfer::{Brought, Forms};

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Cell<Option<Brought>>]
    pub(super) struct Delegate;

    // SAFETY: the protocol asks for nothing.
    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the method has the signature that the protocol gives it.
    unsafe impl NSApplicationDelegate for Delegate {
        /// The menu's Quit, Command+Q, the Dock and logging out would end the process on the spot.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            signals::ask_to_end();
            NSApplicationTerminateReply::TerminateCancel
        }
    }

    // SAFETY: all of its methods are optional.
    unsafe impl NSWindowDelegate for Delegate {}

    // SAFETY: the methods have the signatures that the protocol gives them. A window passes them
    // on to its delegate.
    unsafe impl NSDraggingDestination for Delegate {
        #[unsafe(method(draggingEntered:))]
        fn dragging_entered(&self, _: &ProtocolObject<dyn NSDraggingInfo>) -> NSDragOperation {
            NSDragOperation::Copy
        }

        #[unsafe(method(performDragOperation:))]
        fn perform_drag(&self, drag: &ProtocolObject<dyn NSDraggingInfo>) -> bool {
            let brought = drag.draggingPasteboard().best();
            let is_taken = brought.is_some();
            self.ivars().set(brought);
            is_taken
        }
    }
);

impl Delegate {
    /// AppKit does not keep its delegates alive.
    pub(super) fn install(main_thread: MainThreadMarker, window: &NSWindow) -> Retained<Self> {
        // SAFETY: this is NSObject's own initialiser.
        let delegate: Retained<Self> =
            unsafe { msg_send![super(Self::alloc(main_thread).set_ivars(Cell::new(None))), init] };
        let application = NSApplication::sharedApplication(main_thread);
        application.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        window.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        window.registerForDraggedTypes(&clipboard::kinds());
        delegate
    }

    pub(super) fn take_drop(&self) -> Option<Brought> {
        self.ivars().take()
    }
}
