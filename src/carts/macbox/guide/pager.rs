//! A window with pages to step through.

use super::super::THEME;
use crate::cartridge::Context;
use crate::geometry::Rect;
use crate::input::{Event, Key};
use crate::ui::{Form, Modal, Reply, Role};
use crate::video::Frame;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Page,
    Done,
    Back,
    Next,
}

/// What the player has asked of a pager.
pub(super) enum Wish {
    Page(usize),
    Close,
    /// A click on the page itself.
    Click,
}

/// The window of one page. It leaves the page itself for its owner to draw.
pub(super) struct Pager {
    form: Form<Id>,
    pub(super) page: usize,
    count: usize,
}

impl Pager {
    /// `paper` gives the size of the page, and the window is centred on it.
    pub(super) fn new(title: &str, page: usize, count: usize, paper: Rect) -> Self {
        let form = Form::new(THEME, &format!("{title} {}/{count}", page + 1))
            .centred_on(paper.centre())
            .canvas(Id::Page, paper.width, paper.height, |_, _, _| {});
        let mut form = if page + 1 < count {
            form.button(Id::Done, "Done", Role::Cancel)
                .button(Id::Back, "Back", Role::Plain)
                .button(Id::Next, "Next", Role::Default)
        } else {
            form.button(Id::Back, "Back", Role::Plain).button(Id::Done, "Done", Role::Default)
        };
        form.set_enabled(Id::Back, page > 0);
        Self { form, page, count }
    }

    pub(super) fn paper(&self) -> Rect {
        self.form.area(Id::Page)
    }

    pub(super) fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Wish> {
        let id = match event {
            Event::KeyDown(press) if press.key == Key::PageUp => Id::Back,
            Event::KeyDown(press) if press.key == Key::PageDown => Id::Next,
            _ => match self.form.event(event, ctx)? {
                Reply::Answer(id) | Reply::Change(id) => id,
                Reply::Cancel => Id::Done,
            },
        };
        match id {
            Id::Page => Some(Wish::Click),
            Id::Done => Some(Wish::Close),
            Id::Back => self.page.checked_sub(1).map(Wish::Page),
            Id::Next => (self.page + 1 < self.count).then_some(Wish::Page(self.page + 1)),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }
}
