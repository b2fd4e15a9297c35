//! Windows that take all input until they are answered, and the stack that holds them.

use super::{Topic, Window};
use crate::cartridge::Context;
use crate::input::Event;
use crate::video::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply<T> {
    /// The player has decided.
    Answer(T),
    /// Something inside changed, and the player is still at it.
    Change(T),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Stay,
    Close,
}

pub(crate) trait Modal: 'static {
    type Answer;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Self::Answer>>;

    fn draw(&self, frame: &mut Frame, ctx: &Context);

    fn window(&self) -> Window;

    fn tick(&mut self, _ctx: &mut Context) {}

    /// The language may have changed.
    fn refresh(&mut self, _ctx: &mut Context) {}

    fn is_busy(&self) -> bool {
        false
    }

    /// The help topic for whatever has the focus.
    fn topic(&self) -> Option<Topic> {
        None
    }
}

/// The open windows of a `Host`, each with what is to be done with its answer.
pub(crate) struct Modals<Host> {
    stack: Vec<Box<dyn Pending<Host>>>,
}

impl<Host> Default for Modals<Host> {
    fn default() -> Self {
        Self { stack: Vec::new() }
    }
}

impl<Host> Modals<Host> {
    pub(crate) fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub(crate) fn close_front(&mut self) {
        self.stack.pop();
    }

    pub(crate) fn close_all(&mut self) {
        self.stack.clear();
    }

    pub(crate) fn tick(&mut self, ctx: &mut Context) {
        self.stack.iter_mut().for_each(|modal| modal.tick(ctx));
    }

    pub(crate) fn refresh(&mut self, ctx: &mut Context) {
        self.stack.iter_mut().for_each(|modal| modal.refresh(ctx));
    }

    pub(crate) fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.stack.iter().for_each(|modal| modal.draw(frame, ctx));
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.stack.iter().any(|modal| modal.is_busy())
    }

    pub(crate) fn window(&self) -> Option<Window> {
        self.stack.last().map(|modal| modal.window())
    }

    pub(crate) fn topic(&self) -> Option<Topic> {
        self.stack.last()?.topic()
    }
}

pub(crate) trait HasModals: Sized + 'static {
    fn modals(&mut self) -> &mut Modals<Self>;

    /// Opens a window whose answer does not matter.
    fn show(&mut self, modal: impl Modal) {
        self.ask(modal, |_, _, _, _| {});
    }

    /// Opens a window, and calls `then` as it closes with an answer. Cancelling calls nothing.
    fn ask<M: Modal>(
        &mut self,
        modal: M,
        then: impl FnOnce(&mut Self, &M, M::Answer, &mut Context) + 'static,
    ) {
        let mut then = Some(then);
        self.converse(modal, move |host, modal, reply, ctx| match reply {
            Reply::Answer(answer) => {
                if let Some(then) = then.take() {
                    then(host, modal, answer, ctx);
                }
                Flow::Close
            }
            Reply::Change(_) => Flow::Stay,
            Reply::Cancel => Flow::Close,
        });
    }

    /// Opens a window, and hands its every reply to `handle`, which decides when it closes.
    fn converse<M: Modal>(
        &mut self,
        modal: M,
        handle: impl FnMut(&mut Self, &mut M, Reply<M::Answer>, &mut Context) -> Flow + 'static,
    ) {
        self.modals().stack.push(Box::new(Conversation { modal, handle }));
    }

    /// Gives an event to the frontmost window, and returns whether there was one.
    fn modal_event(&mut self, event: Event, ctx: &mut Context) -> bool {
        let Some(mut front) = self.modals().stack.pop() else { return false };
        let depth = self.modals().stack.len();
        if front.event(self, event, ctx) == Flow::Stay {
            // Windows that its handler opened go above it.
            let stack = &mut self.modals().stack;
            stack.insert(depth.min(stack.len()), front);
        }
        true
    }
}

struct Conversation<M, Handle> {
    modal: M,
    handle: Handle,
}

trait Pending<Host> {
    fn event(&mut self, host: &mut Host, event: Event, ctx: &mut Context) -> Flow;
    fn tick(&mut self, ctx: &mut Context);
    fn refresh(&mut self, ctx: &mut Context);
    fn draw(&self, frame: &mut Frame, ctx: &Context);
    fn is_busy(&self) -> bool;
    fn window(&self) -> Window;
    fn topic(&self) -> Option<Topic>;
}

impl<Host, M, Handle> Pending<Host> for Conversation<M, Handle>
where
    M: Modal,
    Handle: FnMut(&mut Host, &mut M, Reply<M::Answer>, &mut Context) -> Flow,
{
    fn event(&mut self, host: &mut Host, event: Event, ctx: &mut Context) -> Flow {
        self.modal
            .event(event, ctx)
            .map_or(Flow::Stay, |reply| (self.handle)(host, &mut self.modal, reply, ctx))
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.modal.tick(ctx);
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.modal.refresh(ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.modal.draw(frame, ctx);
    }

    fn is_busy(&self) -> bool {
        self.modal.is_busy()
    }

    fn window(&self) -> Window {
        self.modal.window()
    }

    fn topic(&self) -> Option<Topic> {
        self.modal.topic()
    }
}
