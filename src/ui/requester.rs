//! The file requester: folders, a path to type, and a preview of pictures.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use super::{Field, Form, Image, Modal, Reply, Role, Theme};
use crate::cartridge::settings::LAST_FOLDER;
use crate::cartridge::{Context, FolderEntry, Job, typed_path};
use crate::input::{Event, Key};
use crate::picture::{self, Fit, Framing, Progress};
use crate::video::{Font, Frame};

const WIDTH: i32 = 286;
const PREVIEW: Fit = Fit { width: 96, height: 80, framing: Framing::Whole };
const ROWS_SHOWN: usize = 8;
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Folder,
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
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    preview: Option<Image>,
    previewing: Option<Job<Option<Image>>>,
    progress: Arc<Progress>,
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
        let form = Form::new(theme, title).canvas(Id::Folder, WIDTH, 10, |_, _, _| {});
        let form = match purpose {
            Purpose::OpenPicture => {
                let (width, height) = (PREVIEW.width as i32 + 2, PREVIEW.height as i32 + 3);
                let form =
                    form.list(Id::Entries, Vec::new(), WIDTH - width - 7, ROWS_SHOWN).beside();
                form.canvas(Id::Preview, width, height, move |_, frame, area| {
                    theme.well(frame, area)
                })
            }
            Purpose::Open | Purpose::Save => form.list(Id::Entries, Vec::new(), WIDTH, ROWS_SHOWN),
        };
        let form = form
            .field(
                Id::Path,
                "File",
                Field::new(name, LONGEST_PATH),
                WIDTH - theme.body.width("File") - 4,
            )
            .button(Id::Parent, "Parent", Role::Plain)
            .button(Id::Home, "Home", Role::Plain)
            .button(Id::Cancel, "Cancel", Role::Cancel)
            .button(
                Id::Accept,
                if purpose == Purpose::Save { "Save" } else { "Open" },
                Role::Default,
            )
            .focused_on(Id::Path);
        let (folder, entries, progress) = Default::default();
        let mut requester = Self {
            theme,
            purpose,
            form,
            folder,
            entries,
            preview: None,
            previewing: None,
            progress,
            doomed: None,
        };
        let starts = [PathBuf::from(ctx.get(&LAST_FOLDER)), PathBuf::from("."), typed_path("~")];
        starts.iter().any(|folder| requester.enter(folder, ctx));
        requester
    }

    fn complain(&mut self, text: &str) {
        // More than four lines would push the buttons off the screen.
        self.form.complain(&self.theme.body.shortened(text, 720));
    }

    /// Shows a folder, and returns whether it could be read.
    fn enter(&mut self, folder: &Path, ctx: &Context) -> bool {
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let entries = ctx.read_folder(&folder).map(|entries| self.entries = entries);
        if let Err(cause) = entries {
            self.complain(&format!("Cannot open that folder: {cause}."));
            return false;
        }
        self.folder = folder;
        self.form.set_rows(Id::Entries, Vec::new());
        self.form.set_rows(Id::Entries, self.entries.iter().map(row).collect());
        if self.purpose != Purpose::Save {
            self.form.set_typed(Id::Path, "");
        }
        self.complain("");
        self.start_preview(None, ctx);
        true
    }

    fn selected(&self) -> Option<&FolderEntry> {
        self.entries.get(self.form.selected(Id::Entries)?)
    }

    fn start_preview(&mut self, path: Option<PathBuf>, ctx: &Context) {
        std::mem::take(&mut self.progress).cancel();
        let (progress, palette) = (self.progress.clone(), ctx.palette.clone());
        let load = |path: PathBuf| {
            Job::start(move || {
                picture::load(&path, PREVIEW, &progress)
                    .ok()
                    .map(|photo| Image::of(&photo, &palette))
            })
        };
        (self.preview, self.previewing) =
            (None, path.filter(|_| self.purpose == Purpose::OpenPicture).map(load));
    }

    /// The path meant: the selected entry's own if its name stands in the field, as that may be no Unicode.
    fn meant(&self) -> PathBuf {
        let typed = self.form.typed(Id::Path);
        let selected = self.selected().filter(|entry| row(entry) == typed);
        selected.map_or_else(|| self.folder.join(typed_path(typed)), |entry| entry.path.clone())
    }

    fn accept(&mut self, ctx: &mut Context) -> Option<Reply<PathBuf>> {
        let path = self.meant();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            self.form.set_typed(Id::Path, "");
            self.enter(&path, ctx);
        } else if self.purpose != Purpose::Save && !path.exists() {
            ctx.play("refuse");
            self.form.focus(Id::Path);
            self.complain(&format!("There is no such file: {name}"));
        } else if self.purpose == Purpose::Save
            && path.exists()
            && self.doomed.as_ref() != Some(&path)
        {
            self.complain(&format!("Save again to replace {name}"));
            self.doomed = Some(path);
        } else {
            ctx.set(
                &LAST_FOLDER,
                path.parent().unwrap_or(&self.folder).to_string_lossy().into_owned(),
            );
            return Some(Reply::Answer(path));
        }
        None
    }
}

fn row(entry: &FolderEntry) -> String {
    let name = entry.name.replace(char::is_control, "?");
    if entry.is_folder { format!("{name}{MAIN_SEPARATOR}") } else { name }
}

/// The end of a long path says more than its start.
fn tail(path: &str, font: Font) -> String {
    let fits = |start: &usize| font.width(&path[*start..]) + font.width("...") <= WIDTH;
    match path.char_indices().map(|(start, _)| start).find(fits) {
        Some(0) | None => path.to_owned(),
        Some(start) => format!("...{}", &path[start..]),
    }
}

impl Modal for Requester {
    type Answer = PathBuf;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<PathBuf>> {
        // Arrows browse and letters type, whichever of the two has the focus.
        if let Event::KeyDown(press) = event
            && (self.form.has_focus(Id::Entries) || self.form.has_focus(Id::Path))
        {
            match press.key {
                Key::Up | Key::Down | Key::PageUp | Key::PageDown => self.form.focus(Id::Entries),
                Key::Backspace if self.form.typed(Id::Path).is_empty() && !press.repeat => {
                    self.enter(&self.folder.join(".."), ctx);
                }
                _ if press.typed().is_some() && self.form.has_focus(Id::Entries) => {
                    self.form.focus(Id::Path)
                }
                _ => {}
            }
        }
        match self.form.event(event, ctx)? {
            Reply::Cancel => return Some(Reply::Cancel),
            Reply::Answer(Id::Parent) => drop(self.enter(&self.folder.join(".."), ctx)),
            Reply::Answer(Id::Home) => drop(self.enter(&typed_path("~"), ctx)),
            Reply::Answer(Id::Entries) => {
                // Typing may have selected the entry, and left only the start of its name.
                self.form.set_typed(Id::Path, &row(self.selected()?));
                return self.accept(ctx);
            }
            Reply::Answer(_) => return self.accept(ctx),
            Reply::Change(Id::Entries) => {
                let (name, file) = self.selected().map(|entry| {
                    (row(entry), Some(entry.path.clone()).filter(|_| !entry.is_folder))
                })?;
                self.form.set_typed(Id::Path, &name);
                self.start_preview(file, ctx);
            }
            Reply::Change(Id::Path) => {
                let typed = self.form.typed(Id::Path).to_lowercase();
                let first = self
                    .entries
                    .iter()
                    .position(|entry| entry.name.to_lowercase().starts_with(&typed));
                first.into_iter().for_each(|first| self.form.choose(Id::Entries, first));
            }
            Reply::Change(_) => {}
        }
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        if let Some(preview) = Job::finish(&mut self.previewing, ctx) {
            self.preview = preview;
        }
    }

    fn is_busy(&self) -> bool {
        self.previewing.is_some()
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let theme = self.theme;
        self.form.draw(frame, ctx);
        let folder = tail(&self.folder.to_string_lossy(), theme.heading);
        frame.text(&folder, self.form.area(Id::Folder).corner(), theme.heading, theme.ink);
        match (&self.preview, self.form.area(Id::Preview)) {
            (Some(preview), area) => {
                frame.clipped(area.inset(1), |frame| preview.draw(frame, area))
            }
            (None, area) if area.is_empty() => {}
            (None, area) => frame.text_centred(
                if self.is_busy() { "Loading..." } else { "No picture" },
                area,
                theme.body,
                theme.shadow,
            ),
        }
    }

    fn screen(&self) -> &'static str {
        "requester"
    }
}

impl Drop for Requester {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::testing::{click, keys, texts};

    /// A folder with `deep/å b.txt` and `top.txt`, where the requester was last.
    fn scratch() -> (tempfile::TempDir, PathBuf, Context) {
        let (folder, mut ctx) = (tempfile::tempdir().unwrap(), Context::for_tests());
        let path = folder.path().canonicalize().unwrap();
        fs::create_dir(path.join("deep")).unwrap();
        ["deep/å b.txt", "top.txt"].iter().for_each(|name| fs::write(path.join(name), "").unwrap());
        ctx.set(&LAST_FOLDER, path.display().to_string());
        (folder, path, ctx)
    }

    #[test]
    fn folders_are_browsed_and_the_last_is_remembered() {
        let (_folder, path, mut ctx) = scratch();
        let reply = keys(
            &mut Requester::open(Theme::AMIGA, "Load", &ctx),
            &mut ctx,
            "down enter down enter",
        );
        assert_eq!(reply, Some(Reply::Answer(path.join("deep/å b.txt"))));
        let mut again = Requester::open(Theme::AMIGA, "Load", &ctx);
        let replies = ["Parent", "top.txt", "Open"].map(|text| click(&mut again, &mut ctx, text));
        assert_eq!(replies, [None, None, Some(Reply::Answer(path.join("top.txt")))]);
    }

    #[test]
    fn a_missing_file_is_named_and_an_existing_one_is_not_replaced_unasked() {
        let (_folder, path, mut ctx) = scratch();
        let mut open = Requester::open(Theme::MAC, "Load", &ctx);
        assert_eq!(keys(&mut open, &mut ctx, "n o enter"), None);
        assert!(texts(&open, &ctx).contains(&"There is no such file: no".to_owned()));
        let mut save = Requester::save(Theme::MAC, "Save", "top.txt", &ctx);
        assert_eq!(keys(&mut save, &mut ctx, "enter"), None);
        assert_eq!(keys(&mut save, &mut ctx, "enter"), Some(Reply::Answer(path.join("top.txt"))));
    }
}
