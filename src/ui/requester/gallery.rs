//! The requester's page of thumbnails.

use std::ops::Range;
use std::path::PathBuf;

use super::listing::{Entry, Listing};
use super::previews::{Preview, Previews};
use super::thumbnail::{self, Thumbnail};
use super::{Id, WIDTH, draw_folder};
use crate::cartridge::Context;
use crate::geometry::{Direction, Grid, Point, Rect};
use crate::input::{Button, Event, Key, KeyPress};
use crate::language::tr;
use crate::picture::{Fit, Framing};
use crate::ui::scrollbar::Scrollbar;
use crate::ui::{Form, Modal, Reply, Role, Theme};
use crate::video::{Bank, Font, Frame};

const COLUMNS: usize = 5;
const ROWS: usize = 3;
const CELL: Rect = Rect::new(0, 0, 58, 42);
const THUMBNAIL: Fit = Fit { width: 54, height: 38, framing: Framing::Whole };

pub(super) struct Gallery {
    theme: &'static Theme,
    form: Form<Id>,
    pub(super) selected: Option<usize>,
    /// The arrows go to the buttons, and not to the thumbnails.
    is_on_buttons: bool,
    bar: Scrollbar,
    thumbnails: Previews<Thumbnail>,
}

impl Gallery {
    pub(super) fn new(theme: &'static Theme, title: &str) -> Self {
        let form = Form::new(theme, title)
            .canvas(Id::Folder, WIDTH, 9, |_, _, _| {})
            .canvas(Id::Preview, WIDTH, ROWS as i32 * CELL.height + 2, |_, _, _| {})
            .button(Id::View, tr!("button, shows files as a list" => "List"), Role::Plain)
            .button(Id::Parent, tr!("button, the folder above" => "Parent"), Role::Plain)
            .button(Id::Cancel, tr!("Cancel"), Role::Cancel)
            .button(Id::Accept, tr!("verb" => "Open"), Role::Default);
        let (bar, thumbnails) = (Scrollbar::default(), Previews::new(THUMBNAIL, Thumbnail::of));
        Self { theme, form, selected: None, is_on_buttons: false, bar, thumbnails }
    }

    /// Starts afresh on a listing.
    pub(super) fn show(&mut self, listing: &Listing, selected: Option<usize>) {
        self.bar = Scrollbar::new(listing.entries.len().div_ceil(COLUMNS), ROWS);
        self.select(selected.unwrap_or(0), listing);
    }

    fn select(&mut self, index: usize, listing: &Listing) {
        self.selected = listing.entries.len().checked_sub(1).map(|last| index.min(last));
        self.bar.reveal(self.selected.unwrap_or(0) / COLUMNS);
        self.is_on_buttons = false;
        self.form.focus(Id::Accept);
        self.form.show_focus(false);
    }

    fn in_view(&self, listing: &Listing) -> Range<usize> {
        self.bar.top * COLUMNS..listing.entries.len().min((self.bar.top + ROWS) * COLUMNS)
    }

    fn cell(&self, index: usize) -> Rect {
        let Rect { x, y, .. } = self.form.area(Id::Preview).inset(1);
        let grid = Grid { x, y, cell_width: CELL.width, cell_height: CELL.height };
        grid.rect(Point::new((index % COLUMNS) as i32, (index / COLUMNS - self.bar.top) as i32))
    }

    fn index_at(&self, at: Point, listing: &Listing) -> Option<usize> {
        self.in_view(listing).find(|&index| self.cell(index).contains(at))
    }

    fn files_in_view(&self, listing: &Listing) -> Vec<PathBuf> {
        let files = listing.entries[self.in_view(listing)].iter().filter(|entry| !entry.is_folder);
        files.map(|entry| entry.path.clone()).collect()
    }

    /// Answers as the requester's own form would.
    pub(super) fn event(
        &mut self,
        event: Event,
        listing: &Listing,
        ctx: &mut Context,
    ) -> Option<Reply<Id>> {
        // A row of thumbnails is a good way to go for one notch.
        if let Event::Wheel(notches) = event {
            self.bar.scroll(notches as isize);
            return None;
        }
        match event {
            _ if self.bar.event(event, self.form.area(Id::Preview)) => return None,
            Event::KeyDown(press) if self.key(press, listing).is_some() => return None,
            Event::KeyDown(KeyPress { key: Key::Backspace, repeat: false, .. }) => {
                return Some(Reply::Answer(Id::Parent));
            }
            Event::Press(click) if click.button == Button::Left => {
                match self.index_at(click.at, listing) {
                    Some(index) if Some(index) == self.selected => {
                        return Some(Reply::Answer(Id::Accept));
                    }
                    Some(index) => self.select(index, listing),
                    None => {}
                }
            }
            _ => {}
        }
        self.form.event(event, ctx)
    }

    /// Returns None for a key that is the form's. Down from the last row leads to the buttons.
    fn key(&mut self, press: KeyPress, listing: &Listing) -> Option<()> {
        let present = self.selected.unwrap_or(0);
        let is_on_last_row = present / COLUMNS + 1 >= self.bar.rows;
        let index = match (press.key, press.key.direction()) {
            (_, Some(Direction::Up)) if self.is_on_buttons => present,
            (_, Some(Direction::Down)) if self.is_on_buttons || is_on_last_row => {
                self.is_on_buttons |= !press.repeat;
                self.form.show_focus(self.is_on_buttons);
                return Some(());
            }
            (_, Some(_)) if self.is_on_buttons => return None,
            (_, Some(Direction::Left)) => present.saturating_sub(1),
            (_, Some(Direction::Right)) => present + 1,
            (_, Some(Direction::Up)) => present.checked_sub(COLUMNS).unwrap_or(present),
            (_, Some(Direction::Down)) => present + COLUMNS,
            (Key::PageUp, _) => present.saturating_sub(ROWS * COLUMNS),
            (Key::PageDown, _) => present + ROWS * COLUMNS,
            (Key::Home, _) => 0,
            (Key::End, _) => usize::MAX,
            (key, _) => {
                self.is_on_buttons |= key == Key::Tab;
                return None;
            }
        };
        self.select(index, listing);
        Some(())
    }

    pub(super) fn refresh(&mut self, ctx: &mut Context) {
        self.form.refresh(ctx);
    }

    pub(super) fn tick(&mut self, listing: &Listing, ctx: &Context) {
        self.thumbnails.tick(&self.files_in_view(listing), ctx);
    }

    pub(super) fn is_busy(&self, listing: &Listing) -> bool {
        !self.thumbnails.has_all(&self.files_in_view(listing))
    }

    pub(super) fn draw(&self, frame: &mut Frame, listing: &Listing, ctx: &Context) {
        let (theme, page) = (self.theme, self.form.area(Id::Preview));
        self.form.draw(frame, ctx);
        let named = self.selected.map_or(&listing.folder, |index| &listing.entries[index].path);
        draw_folder(frame, named, self.form.area(Id::Folder), theme);
        theme.well(frame, page);
        let banks = thumbnail::load_banks(frame, &ctx.palette);
        for index in self.in_view(listing) {
            let cell = self.cell(index);
            if Some(index) == self.selected {
                frame.fill(cell, theme.accent);
                frame.outline(cell, theme.ink);
            } else if cell.contains(ctx.pointer()) {
                frame.outline(cell, theme.link);
            }
            let entry = &listing.entries[index];
            frame.targets.offer(&entry.label, cell);
            self.draw_entry(frame, entry, cell.inset(2), &banks);
        }
        if listing.entries.is_empty() {
            frame.text_fitted_in(tr!("There are no pictures here."), page, theme.body, theme.ink);
        }
        self.bar.draw(frame, theme, page);
    }

    fn draw_entry(&self, frame: &mut Frame, entry: &Entry, area: Rect, banks: &[Bank]) {
        let theme = self.theme;
        let preview =
            if entry.is_folder { Preview::NoPicture } else { self.thumbnails.get(&entry.path) };
        if let Preview::Ready(thumbnail) = preview {
            thumbnail.draw(frame, area, banks);
            return frame.labels.name(&entry.label, area);
        }
        let icon =
            Rect { y: area.y + 4, ..area.centred(if entry.is_folder { 30 } else { 18 }, 22) };
        let body = if entry.is_folder { Rect { y: icon.y + 3, height: 19, ..icon } } else { icon };
        frame.fill_rounded(Rect { width: 14, ..icon }, 1, theme.ink);
        frame.fill(body, theme.face);
        frame.outline(body, theme.ink);
        frame.bevel(body.inset(1), theme.light, theme.dim);
        if matches!(preview, Preview::Loading) {
            frame.stipple(body.inset(3), theme.dim);
        }
        let line = Rect { y: area.bottom() - 10, height: 10, ..area };
        frame.fill(line, theme.paper);
        frame.text_centred(
            &Font::Small.shortened(&entry.label, area.width),
            line,
            Font::Small,
            theme.ink,
        );
    }
}
