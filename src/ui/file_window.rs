//! Asking the player for a file, in whichever way the host has.

use std::path::PathBuf;

use super::picker::Picker;
use super::requester::Requester as Folders;
use super::{Modal, Reply, Theme, Window};
use crate::cartridge::Context;
use crate::input::Event;
use crate::services::Wanted;
use crate::video::Frame;

/// Answers with the path of a file.
pub(crate) enum Requester {
    Folders(Box<Folders>),
    Picker(Box<Picker>),
}

impl Requester {
    pub(crate) fn open(theme: &'static Theme, title: &str, ctx: &Context) -> Self {
        if ctx.platform.has_picker() {
            Self::Picker(Picker::open(theme, title, Wanted::File, ctx).into())
        } else {
            Self::Folders(Folders::open(theme, title, ctx).into())
        }
    }

    pub(crate) fn open_picture(theme: &'static Theme, title: &str, ctx: &Context) -> Self {
        if ctx.platform.has_picker() {
            Self::Picker(Picker::open(theme, title, Wanted::Picture, ctx).into())
        } else {
            Self::Folders(Folders::open_picture(theme, title, ctx).into())
        }
    }

    pub(crate) fn save(theme: &'static Theme, title: &str, name: &str, ctx: &Context) -> Self {
        if ctx.platform.has_picker() {
            Self::Picker(Picker::save(theme, title, name).into())
        } else {
            Self::Folders(Folders::save(theme, title, name, ctx).into())
        }
    }

    /// Starts in the first of these folders that can be read. A host's picker has its own ideas.
    pub(crate) fn starting_in(
        self,
        wanted: impl IntoIterator<Item = PathBuf>,
        ctx: &Context,
    ) -> Self {
        match self {
            Self::Folders(folders) => Self::Folders(folders.starting_in(wanted, ctx).into()),
            picker @ Self::Picker(_) => picker,
        }
    }

    /// Says why it has opened, or what went wrong with the last choice.
    pub(crate) fn because(self, reason: &str) -> Self {
        match self {
            Self::Folders(folders) => Self::Folders(folders.because(reason).into()),
            Self::Picker(picker) => Self::Picker(picker.because(reason).into()),
        }
    }

    fn inner(&self) -> &dyn Modal<Answer = PathBuf> {
        match self {
            Self::Folders(folders) => &**folders,
            Self::Picker(picker) => &**picker,
        }
    }

    fn inner_mut(&mut self) -> &mut dyn Modal<Answer = PathBuf> {
        match self {
            Self::Folders(folders) => &mut **folders,
            Self::Picker(picker) => &mut **picker,
        }
    }
}

impl Modal for Requester {
    type Answer = PathBuf;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<PathBuf>> {
        self.inner_mut().event(event, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.inner_mut().tick(ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.inner().draw(frame, ctx);
    }

    fn is_busy(&self) -> bool {
        self.inner().is_busy()
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.inner_mut().refresh(ctx);
    }

    fn window(&self) -> Window {
        Window::Requester
    }
}
