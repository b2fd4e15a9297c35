//! A window with pages to step through.

use super::{Cursor, Form, GridEvent, Modal, Reply, Role, Theme};
use crate::cartridge::Context;
use crate::geometry::{Grid, Point, Rect};
use crate::input::{Event, Key};
use crate::language::tr;
use crate::video::Frame;

const TEXT_GAP: i32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Page,
    Done,
    Back,
    Next,
}

/// What the player has asked of a pager.
pub(crate) enum Wish {
    Page(usize),
    Close,
    /// A click on the page itself.
    Click,
}

/// The window of one page. It leaves the page itself for its owner to draw.
pub(crate) struct Pager {
    theme: &'static Theme,
    form: Form<Id>,
    pub(crate) page: usize,
    count: usize,
}

impl Pager {
    /// `paper` gives the size of the page, and the window is centred on it.
    pub(crate) fn new(
        theme: &'static Theme,
        title: &str,
        page: usize,
        count: usize,
        paper: Rect,
    ) -> Self {
        let title = format!("{title} {}/{count}", page + 1);
        let form = Form::new(theme, &title)
            .no_wider_than(paper.width)
            .centred_on(paper.centre())
            .canvas(Id::Page, paper.width, paper.height, |_, _, _| {});
        let mut form = if page + 1 < count {
            form.button(Id::Done, tr!("button, closes a tutorial" => "Done"), Role::Cancel)
                .button(Id::Back, tr!("button, the page before" => "Back"), Role::Plain)
                .button(Id::Next, tr!("button, the page after" => "Next"), Role::Default)
        } else {
            form.button(Id::Back, tr!("button, the page before" => "Back"), Role::Plain).button(
                Id::Done,
                tr!("button, closes a tutorial" => "Done"),
                Role::Default,
            )
        };
        form.set_enabled(Id::Back, page > 0);
        Self { theme, form, page, count }
    }

    pub(crate) fn paper(&self) -> Rect {
        self.form.area(Id::Page)
    }

    pub(crate) fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Wish> {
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

    /// For a page with a board on it, whose cursor has the first look at an event.
    pub(crate) fn event_with_board(
        &mut self,
        event: Event,
        cursor: &mut Cursor,
        grid: Grid,
        is_on_board: impl Fn(Point) -> bool,
        ctx: &mut Context,
    ) -> (Option<GridEvent>, Option<Wish>) {
        // Enter stays with the default button. A pad turns the pages with Start, L and R.
        if matches!(event, Event::KeyDown(press) if press.source == Key::Enter) {
            return (None, self.event(event, ctx));
        }
        let meaning = cursor.event(event, grid, is_on_board, ctx);
        let is_taken = matches!(event, Event::KeyDown(_))
            && (meaning.is_some() || Cursor::direction(event, ctx).is_some());
        (meaning, if is_taken { None } else { self.event(event, ctx) })
    }

    /// Writes to the right of a board, and gives the column that it has used.
    pub(crate) fn draw_lesson(
        &self,
        frame: &mut Frame,
        board_width: i32,
        title: &str,
        text: &str,
    ) -> Rect {
        let (theme, paper, left) = (self.theme, self.paper(), board_width + TEXT_GAP);
        let column = Rect { x: paper.x + left, width: paper.width - left, ..paper };
        frame.text_fitted(
            title,
            column.corner().offset(0, 1),
            column.width,
            theme.heading,
            theme.link,
        );
        let room = Rect { y: column.y + 15, height: column.height - 15, ..column };
        frame.text_wrapped_in(text, room, theme.body, theme.ink);
        column
    }

    pub(crate) fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }
}
