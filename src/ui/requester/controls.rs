//! What keys and clicks do in the requester.

use std::path::PathBuf;

use super::{Id, Purpose, Requester, usual_folders};
use crate::cartridge::Context;
use crate::cartridge::settings::{ALL_FILES, BY_DATE, LAST_FOLDER, THUMBNAILS};
use crate::input::{Event, Key, KeyPress};
use crate::language::tr;
use crate::services::{file_name, path_text};
use crate::ui::{Modal, Reply};

impl Requester {
    pub(super) fn answer(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<PathBuf>> {
        let reply = match event {
            // Only the form has a field to type in.
            _ if self.shows_gallery && event.typed().is_none() => {
                self.gallery.event(event, &self.listing, ctx)
            }
            Event::KeyDown(press) => self.key(press, ctx),
            _ => self.form.event(event, ctx),
        };
        match reply? {
            Reply::Cancel => return Some(Reply::Cancel),
            Reply::Answer(Id::View) => self.change_view(ctx),
            Reply::Answer(Id::Parent) => self.leave_folder(ctx),
            Reply::Answer(Id::Home) => self.enter(&ctx.platform.files.typed_path("~"), ctx),
            Reply::Answer(Id::Places) => {
                self.go_to_place(ctx);
                self.form.focus(Id::Entries);
            }
            Reply::Answer(id) => {
                // Typing may have selected the entry, and left only the start of its name.
                if id == Id::Entries || self.shows_gallery {
                    self.name_selected()?;
                }
                return self.accept(ctx);
            }
            Reply::Change(Id::Places) => self.go_to_place(ctx),
            Reply::Change(Id::AllFiles | Id::ByDate) => self.take_options(ctx),
            Reply::Change(Id::Entries) => self.name_selected()?,
            Reply::Change(Id::Path) => {
                let first = self.listing.first_starting_with(self.form.typed(Id::Path))?;
                self.form.choose(Id::Entries, first);
            }
            Reply::Change(_) => {}
        }
        None
    }

    /// Arrows browse and letters type, whichever of the list and the field has the focus. Enter
    /// works what has the focus, so that nothing needs Space.
    fn key(&mut self, press: KeyPress, ctx: &mut Context) -> Option<Reply<Id>> {
        if std::mem::take(&mut self.shows_gallery) {
            self.form.focus(Id::Path);
        }
        let is_choosing = self.form.has_focus(Id::Entries) || self.form.has_focus(Id::Path);
        let option = [Id::AllFiles, Id::ByDate].into_iter().find(|&id| self.form.has_focus(id));
        match (press.key, option) {
            (Key::Enter | Key::Backspace, _) if press.repeat => {}
            (Key::Enter, Some(id)) => {
                self.form.set_checked(id, !self.form.is_checked(id));
                return Some(Reply::Change(id));
            }
            (Key::Enter, _) if self.form.has_focus(Id::Places) => {
                return Some(Reply::Answer(Id::Places));
            }
            _ if !is_choosing => {}
            (Key::Up | Key::Down | Key::PageUp | Key::PageDown, _) => self.form.focus(Id::Entries),
            (Key::Backspace, _) if self.form.typed(Id::Path).is_empty() => {
                return Some(Reply::Answer(Id::Parent));
            }
            _ if press.typed().is_some() && self.form.has_focus(Id::Entries) => {
                self.form.focus(Id::Path)
            }
            _ => {}
        }
        self.form.event(Event::KeyDown(press), ctx)
    }

    fn name_selected(&mut self) -> Option<()> {
        let label = self.selected()?.label.clone();
        self.form.set_typed(Id::Path, &label);
        Some(())
    }

    fn leave_folder(&mut self, ctx: &Context) {
        let left = self.listing.folder.clone();
        self.enter(&left.join(".."), ctx);
        let place = self.listing.entries.iter().position(|entry| entry.path == left);
        self.gallery.show(&self.listing, place);
    }

    fn go_to_place(&mut self, ctx: &Context) {
        let place = self.form.selected(Id::Places).and_then(|place| self.places.get(place));
        if let Some((_, folder)) = place.cloned() {
            self.enter(&folder, ctx);
        }
    }

    fn take_options(&mut self, ctx: &mut Context) {
        ctx.set(&BY_DATE, self.form.is_checked(Id::ByDate));
        if self.purpose != Purpose::Save {
            ctx.set(&ALL_FILES, self.form.is_checked(Id::AllFiles));
        }
        self.enter(&self.listing.folder.clone(), ctx);
    }

    /// The selection goes along.
    fn change_view(&mut self, ctx: &mut Context) {
        self.shows_gallery = !self.shows_gallery;
        ctx.set(&THUMBNAILS, self.shows_gallery);
        if self.shows_gallery {
            self.gallery.show(&self.listing, self.form.selected(Id::Entries));
        } else if let Some(selected) = self.gallery.selected {
            self.form.choose(Id::Entries, selected);
            self.name_selected();
        }
        self.form.focus(Id::Entries);
    }

    /// The selected entry's own path if its name stands in the field, as that may be no Unicode. A
    /// name to open that is not in this folder may be in one of the usual ones.
    fn meant(&self, ctx: &Context) -> PathBuf {
        let (typed, files) = (self.form.typed(Id::Path), &ctx.platform.files);
        if let Some(entry) = self.selected().filter(|entry| entry.label == typed) {
            return entry.path.clone();
        }
        let (name, [last, working, _]) = (files.typed_path(typed), usual_folders(ctx));
        let here = self.listing.folder.join(&name);
        if self.purpose == Purpose::Save || files.exists(&here) {
            return here;
        }
        let mut others =
            [last, working].into_iter().map(|folder| files.lasting_path(&folder.join(&name)));
        others.find(|path| files.exists(path)).unwrap_or(here)
    }

    fn accept(&mut self, ctx: &mut Context) -> Option<Reply<PathBuf>> {
        let path = self.meant(ctx);
        let (name, exists) = (file_name(&path), ctx.platform.files.exists(&path));
        if ctx.platform.files.is_folder(&path) {
            self.form.set_typed(Id::Path, "");
            self.enter(&path, ctx);
        } else if self.purpose != Purpose::Save && !exists {
            ctx.play("refuse");
            self.form.focus(Id::Path);
            self.complain(&tr!("There is no such file: {name}", name));
        } else if self.purpose == Purpose::Save && exists && self.doomed.as_ref() != Some(&path) {
            self.complain(&tr!("Save again to replace {name}", name));
            self.doomed = Some(path);
        } else {
            ctx.set(&LAST_FOLDER, path_text(path.parent().unwrap_or(&self.listing.folder)));
            return Some(Reply::Answer(path));
        }
        None
    }
}
