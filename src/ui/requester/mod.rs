//! The file requester: places, folders, a path to type, and pictures as a preview or as thumbnails.

mod controls;
mod gallery;
mod listing;
mod previews;
#[cfg(test)]
mod tests;
mod thumbnail;

use std::path::{Path, PathBuf};

use self::gallery::Gallery;
use self::listing::{Entry, Listing};
use self::previews::{Preview, Previews};
use super::{Field, Form, Image, Modal, Reply, Role, Theme, Window};
use crate::cartridge::Context;
use crate::cartridge::settings::{ALL_FILES, BY_DATE, LAST_FOLDER, THUMBNAILS};
use crate::geometry::Rect;
use crate::input::Event;
use crate::language::{Language, tr};
use crate::picture::{Fit, Framing};
use crate::video::{Font, Frame};

const WIDTH: i32 = 302;
const PLACES_WIDTH: i32 = 66;
const GAP: i32 = 7;
const PREVIEW: Fit = Fit { width: 80, height: 80, framing: Framing::Whole };
const ROWS_SHOWN: usize = 8;
const LONGEST_PATH: usize = 4096;
/// More than three lines would push the buttons off the screen.
const LONGEST_COMPLAINT_PIXELS: i32 = 720;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    AllFiles,
    ByDate,
    /// Changes between the list and the thumbnails.
    View,
    Folder,
    Places,
    Entries,
    Preview,
    Path,
    Parent,
    Home,
    Cancel,
    Accept,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Open,
    OpenPicture,
    Save,
}

/// Answers with the path of a file.
pub(crate) struct Requester {
    theme: &'static Theme,
    purpose: Purpose,
    form: Form<Id>,
    places: Vec<(String, PathBuf)>,
    /// What the places are named in.
    language: Language,
    listing: Listing,
    previews: Previews<Image>,
    gallery: Gallery,
    /// The gallery stands in the form's place.
    shows_gallery: bool,
    /// The file that the player has been warned of replacing.
    doomed: Option<PathBuf>,
}

impl Requester {
    pub(crate) fn open(theme: &'static Theme, title: &str, ctx: &Context) -> Self {
        Self::new(theme, title, Purpose::Open, "", ctx)
    }

    pub(crate) fn open_picture(theme: &'static Theme, title: &str, ctx: &Context) -> Self {
        Self::new(theme, title, Purpose::OpenPicture, "", ctx)
    }

    /// Suggests `name`, and asks before replacing a file.
    pub(crate) fn save(theme: &'static Theme, title: &str, name: &str, ctx: &Context) -> Self {
        Self::new(theme, title, Purpose::Save, name, ctx)
    }

    /// Starts in the first of these folders that can be read, unless the command line names one.
    pub(crate) fn starting_in(
        mut self,
        folders: impl IntoIterator<Item = PathBuf>,
        ctx: &Context,
    ) -> Self {
        if !ctx.settings.is_given(&LAST_FOLDER) {
            self.enter_first(folders, ctx);
        }
        self
    }

    /// Says why the requester has opened, or what went wrong with the last choice.
    pub(crate) fn because(mut self, reason: &str) -> Self {
        self.complain(reason);
        self
    }

    fn new(
        theme: &'static Theme,
        title: &str,
        purpose: Purpose,
        name: &str,
        ctx: &Context,
    ) -> Self {
        let places = listing::places(ctx);
        let mut requester = Self {
            theme,
            purpose,
            form: form(Form::new(theme, title), purpose, &places, ctx)
                .field(
                    Id::Path,
                    tr!("File"),
                    Field::new(name, LONGEST_PATH),
                    WIDTH - theme.body.width(tr!("File")) - 4,
                )
                .button(Id::Parent, tr!("button, the folder above" => "Parent"), Role::Plain)
                .button(Id::Home, tr!("button, the home folder" => "Home"), Role::Plain)
                .button(Id::Cancel, tr!("Cancel"), Role::Cancel)
                .button(
                    Id::Accept,
                    if purpose == Purpose::Save {
                        tr!("verb" => "Save")
                    } else {
                        tr!("verb" => "Open")
                    },
                    Role::Default,
                )
                .focused_on(Id::Path),
            places,
            language: Language::spoken(),
            listing: Listing::default(),
            previews: Previews::new(PREVIEW, Image::of),
            gallery: Gallery::new(theme, title),
            shows_gallery: purpose == Purpose::OpenPicture && ctx.get(&THUMBNAILS),
            doomed: None,
        };
        requester.enter_first(usual_folders(ctx), ctx);
        requester
    }

    /// Only the form has room for a complaint.
    fn complain(&mut self, text: &str) {
        self.shows_gallery &= text.is_empty();
        self.form.complain(&Font::Small.shortened(text, LONGEST_COMPLAINT_PIXELS));
    }

    fn enter_first(&mut self, folders: impl IntoIterator<Item = PathBuf>, ctx: &Context) {
        let read = |folder: PathBuf| Listing::read(&folder, self.purpose, ctx).ok();
        if let Some(listing) = folders.into_iter().find_map(read) {
            self.show(listing, ctx);
        }
    }

    fn enter(&mut self, folder: &Path, ctx: &Context) {
        match Listing::read(folder, self.purpose, ctx) {
            Ok(listing) => self.show(listing, ctx),
            Err(cause) => self.complain(&tr!("Cannot open that folder: {cause}.", cause)),
        }
    }

    fn show(&mut self, listing: Listing, ctx: &Context) {
        self.form.set_rows(Id::Entries, Vec::new());
        self.form.set_rows(Id::Entries, listing.rows(ctx));
        let is_here = |(_, path): &(String, PathBuf)| *path == listing.folder;
        if !self.form.has_focus(Id::Places) {
            self.form.set_rows(Id::Places, names(&self.places));
            self.places
                .iter()
                .position(is_here)
                .inspect(|&place| self.form.choose(Id::Places, place));
        }
        if self.purpose != Purpose::Save {
            self.form.set_typed(Id::Path, "");
        }
        self.gallery.show(&listing, None);
        self.listing = listing;
        self.complain("");
    }

    fn selected(&self) -> Option<&Entry> {
        let index = if self.shows_gallery {
            self.gallery.selected
        } else {
            self.form.selected(Id::Entries)
        };
        self.listing.entries.get(index?)
    }

    /// The file to show in the form's preview.
    fn previewed(&self) -> &[PathBuf] {
        let file = self
            .selected()
            .filter(|entry| !entry.is_folder && self.purpose == Purpose::OpenPicture);
        file.map_or(&[], |entry| std::slice::from_ref(&entry.path))
    }

    fn draw_form(&self, frame: &mut Frame) {
        let (theme, area) = (self.theme, self.form.area(Id::Preview));
        draw_folder(frame, &self.listing.folder, self.form.area(Id::Folder), theme);
        if self.purpose != Purpose::OpenPicture {
            return;
        }
        theme.well(frame, area);
        match self.previewed().first().map_or(Preview::NoPicture, |path| self.previews.get(path)) {
            Preview::Ready(image) => frame.clipped(area.inset(1), |frame| image.draw(frame, area)),
            Preview::Loading => {
                frame.text_fitted_in(tr!("Loading..."), area.inset(2), theme.body, theme.shadow)
            }
            Preview::NoPicture => {
                frame.text_fitted_in(tr!("No picture"), area.inset(2), theme.body, theme.shadow)
            }
        }
    }
}

/// Adds the options and the lists.
fn form(
    mut form: Form<Id>,
    purpose: Purpose,
    places: &[(String, PathBuf)],
    ctx: &Context,
) -> Form<Id> {
    let mut list_width = WIDTH;
    if purpose == Purpose::OpenPicture {
        form = form.button(Id::View, tr!("Thumbnails"), Role::Inline).beside();
        list_width -= PREVIEW.width as i32 + 2 + GAP;
    }
    form = form.check(Id::ByDate, tr!("By date"), ctx.get(&BY_DATE));
    if purpose != Purpose::Save {
        form = form.beside().check(Id::AllFiles, tr!("All files"), ctx.get(&ALL_FILES));
    }
    form = form.canvas(Id::Folder, WIDTH, 9, |_, _, _| {});
    if !places.is_empty() {
        form = form.list(Id::Places, names(places), PLACES_WIDTH, ROWS_SHOWN).beside();
        list_width -= PLACES_WIDTH + GAP;
    }
    form = form.list_of_names(Id::Entries, list_width, ROWS_SHOWN);
    if purpose == Purpose::OpenPicture {
        let (width, height) = (PREVIEW.width as i32 + 2, PREVIEW.height as i32 + 3);
        form = form.beside().canvas(Id::Preview, width, height, |_, _, _| {});
    }
    form
}

fn names(places: &[(String, PathBuf)]) -> Vec<String> {
    places.iter().map(|(name, _)| name.clone()).collect()
}

/// Where the requester was last, where the program was started, and home.
fn usual_folders(ctx: &Context) -> [PathBuf; 3] {
    [&*ctx.get(&LAST_FOLDER), ".", "~"].map(|typed| ctx.platform.files.typed_path(typed))
}

/// The end of a long path says more than its start.
fn draw_folder(frame: &mut Frame, path: &Path, area: Rect, theme: &Theme) {
    let (path, font) = (path.to_string_lossy().replace(char::is_control, "?"), theme.heading);
    let fits = |start: &usize| font.width(&path[*start..]) + font.width("...") <= area.width;
    let tail = match path.char_indices().map(|(start, _)| start).find(fits) {
        Some(0) | None => path.clone(),
        Some(start) => format!("...{}", &path[start..]),
    };
    frame.text(&tail, area.corner(), font, theme.ink);
}

impl Modal for Requester {
    type Answer = PathBuf;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<PathBuf>> {
        self.answer(event, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        if self.shows_gallery {
            self.gallery.tick(&self.listing, ctx);
        } else {
            let wanted = self.previewed().to_vec();
            self.previews.tick(&wanted, ctx);
        }
    }

    fn is_busy(&self) -> bool {
        if self.shows_gallery {
            self.gallery.is_busy(&self.listing)
        } else {
            !self.previews.has_all(self.previewed())
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        if self.shows_gallery {
            self.gallery.draw(frame, &self.listing, ctx);
        } else {
            self.form.draw_with(frame, ctx, |frame| self.draw_form(frame));
        }
    }

    fn refresh(&mut self, ctx: &mut Context) {
        let language = std::mem::replace(&mut self.language, Language::spoken());
        for (name, _) in &mut self.places {
            *name = language.retell(name).to_owned();
        }
        self.form.refresh(ctx);
        self.gallery.refresh(ctx);
    }

    fn window(&self) -> Window {
        Window::Requester
    }
}
