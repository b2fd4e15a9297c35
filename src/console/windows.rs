//! The console's own windows, over any cartridge, and the orders that they give.

use super::Console;
use crate::input::Event;
use crate::ui::{Flow, HasModals, Modal, Modals, Reply};

/// What a window wants done that takes more than the context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    OpenStates,
    OpenKeys,
    ApplyPalette,
    SaveState(usize),
    LoadState(usize),
    Screenshot,
    BackToShelf,
    Quit,
}

#[derive(Default)]
pub(super) struct Windows {
    pub(super) modals: Modals<Self>,
    pub(super) order: Option<Order>,
}

impl HasModals for Windows {
    fn modals(&mut self) -> &mut Modals<Self> {
        &mut self.modals
    }
}

impl Console {
    /// Returns whether a window was open to take the event.
    pub(super) fn window_event(&mut self, event: Event) -> bool {
        let taken = self.windows.modal_event(event, &mut self.ctx);
        self.windows.order.take().into_iter().for_each(|order| self.obey(order));
        taken
    }

    /// Opens a window that answers with an order.
    pub(super) fn open(&mut self, window: impl Modal<Answer = Order>) {
        if !self.windows.modals.is_open() {
            self.interrupt();
        }
        self.windows.converse(window, |windows, _, reply, _| match reply {
            Reply::Cancel => Flow::Close,
            Reply::Change(order) => {
                windows.order = Some(order);
                Flow::Stay
            }
            Reply::Answer(order) => {
                windows.order = Some(order);
                windows.modals.close_all();
                Flow::Close
            }
        });
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::OpenStates => self.open_states(),
            Order::OpenKeys => self.open_keys(),
            Order::ApplyPalette => self.apply_palette(),
            Order::SaveState(slot) => self.save_state(slot),
            Order::LoadState(slot) => self.load_state(slot),
            Order::Screenshot => self.take_screenshot(),
            Order::BackToShelf => self.back_to_shelf(),
            Order::Quit => self.has_quit = true,
        }
    }
}
