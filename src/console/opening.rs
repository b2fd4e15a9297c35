//! Opening what the player brings, whichever way it came.

use std::path::{Path, PathBuf};

use super::Console;
use super::backup::{self, Backup};
use super::inserted::Keeping;
use super::languages::LanguageFile;
use super::watch::Then;
use crate::cartridge::{Context, Effect, Entry, Offer};
use crate::codec;
use crate::input::Event;
use crate::journal::Replay;
use crate::language::tr;
use crate::library::pack;
use crate::picture::PictureError;
use crate::ui::Window;
use crate::video::Palette;

const PALETTE_EXTENSIONS: [&str; 3] = ["hex", "gpl", "pal"];

pub(super) enum Content {
    Rom(PathBuf),
    Replay(PathBuf),
    Backup(PathBuf),
    Palette(Palette),
    Language(LanguageFile),
    /// Something of this cartridge's own, such as a picture, a board or a game code.
    Claimed(Entry),
    Unknown,
}

impl Content {
    /// Goes by the content. The name only decides which kind a damaged file is reported as. Of the
    /// `cartridges` that would claim it, the first does. The error is the cause alone.
    pub(super) fn of<'a>(
        offer: &Offer,
        cartridges: impl IntoIterator<Item = &'a Entry>,
        ctx: &Context,
    ) -> Result<Self, String> {
        let files = &*ctx.platform.files;
        let head = offer.path.as_ref().map(|path| (path, files.head(path, codec::ENVELOPE_BYTES)));
        match &head {
            Some((path, head)) if codec::is_kind::<Replay>(head) => {
                return Ok(Self::Replay(path.into()));
            }
            Some((path, head)) if codec::is_kind::<Backup>(head) => {
                return Ok(Self::Backup(path.into()));
            }
            Some((path, head)) if codec::is_sealed(head) && !offer.has_extension("replay") => {
                return Ok(Self::Rom(path.into()));
            }
            _ => {}
        }
        let rom = offer.path.as_ref().filter(|path| pack::is_rom(files, path));
        // A folder of a ROM has pictures in it too.
        if let Some(folder) = rom.filter(|path| files.is_folder(path)) {
            return Ok(Self::Rom(folder.into()));
        }
        if let Some(file) = LanguageFile::of(offer)? {
            return Ok(Self::Language(file));
        }
        for entry in cartridges {
            if entry.claims(offer, ctx)? {
                return Ok(Self::Claimed(entry.clone()));
            }
        }
        match (Palette::parse(&palette_name(offer), &offer.bytes), &offer.path) {
            (Ok(palette), _) => Ok(Self::Palette(palette)),
            (_, Some(path)) if rom.is_some() => Ok(Self::Rom(path.into())),
            (_, Some(path)) if offer.has_extension("replay") => Ok(Self::Replay(path.into())),
            (_, Some(path)) if offer.has_extension(backup::EXTENSION) => {
                Ok(Self::Backup(path.into()))
            }
            (Err(why), _) if is_named_as_palette(offer) && !offer.bytes.is_empty() => Err(why),
            _ => Ok(Self::Unknown),
        }
    }
}

fn palette_name(offer: &Offer) -> String {
    let stem = offer.path.as_deref().and_then(Path::file_stem);
    stem.map_or("pasted".into(), |stem| stem.to_string_lossy().into_owned())
}

fn is_named_as_palette(offer: &Offer) -> bool {
    PALETTE_EXTENSIONS.iter().any(|extension| offer.has_extension(extension))
}

impl Console {
    /// Opens a file or folder that was dropped or picked, on whatever screen is showing.
    ///
    /// Its content decides what happens: a picture becomes a puzzle, a board or a ROM is played, a
    /// replay is shown, a palette or a language is installed and chosen, and scores are offered for
    /// import. Any game under way is kept. If it cannot be opened, the screen and the log say why.
    pub fn open(&mut self, path: impl AsRef<Path>) {
        self.guarded(|console| console.open_file(path.as_ref()));
    }

    pub(super) fn open_file(&mut self, path: &Path) {
        if !self.give_to_picker(path) {
            self.open_offer(Offer::of_file(path, self.files()));
        }
    }

    /// Returns whether a window in front had brought up the host's picker, and has taken the file.
    fn give_to_picker(&mut self, path: &Path) -> bool {
        let Some(place) = self.ctx.platform.awaited_file.borrow().upgrade() else { return false };
        place.set(Some(path.to_owned()));
        // A window answers only to an event.
        self.route(Event::Move(self.ctx.pointer()));
        place.take().is_none()
    }

    pub(super) fn open_offer(&mut self, offer: Offer) {
        let name = offer.name();
        if let Err(cause) = self.try_to_open(offer) {
            self.refuse_to_open(&name, &cause);
        }
    }

    pub(super) fn refuse_to_open(&mut self, name: &str, cause: &str) {
        let sentence =
            tr!("Cannot open {name}: {cause}.", name, cause = cause.trim_end_matches('.'));
        self.ctx.platform.log(&sentence);
        self.ctx.refuse(sentence);
    }

    fn try_to_open(&mut self, offer: Offer) -> Result<(), String> {
        let cartridges = [&self.front.entry].into_iter().chain(&self.library.built_in);
        match Content::of(&offer, cartridges, &self.ctx)? {
            Content::Rom(path) => {
                let entry = self.library.take_in(&path, &mut self.ctx.store)?;
                self.clear_the_way();
                self.visit(entry, None)
            }
            Content::Replay(path) => {
                let replay = self.read_replay(&path)?;
                self.clear_the_way();
                self.watch_replay(replay, Then::Return)?;
                self.begin_transition(Effect::Fade);
                Ok(())
            }
            Content::Backup(path) => self.import_and_tell(&path),
            Content::Palette(palette) => {
                self.palettes.install(palette, &mut self.ctx);
                self.apply_palette();
                Ok(())
            }
            Content::Language(file) => {
                file.install(&mut self.ctx);
                self.apply_language();
                self.ctx.notify(tr!("The language is installed."));
                Ok(())
            }
            Content::Claimed(entry) if entry.id() == self.front.entry.id() => {
                self.clear_the_way();
                self.front.put_away(&mut self.ctx);
                self.front.program.open(offer, &mut self.ctx);
                Ok(())
            }
            Content::Claimed(entry) => {
                self.clear_the_way();
                self.visit(entry, Some(offer))
            }
            Content::Unknown => Err(self.why_unknown(&offer)),
        }
    }

    /// Stops the game, and takes away whatever the console has put over it.
    pub(super) fn clear_the_way(&mut self) {
        if self.windows.modals.window() == Some(Window::Confirm) {
            self.front.event(Event::Answer(false), &mut self.ctx);
        }
        self.windows.modals.close_all();
        self.transition = None;
        if self.watch.take().is_some() {
            self.ctx.mixer.silence();
        }
        self.interrupt();
        self.serve_requests();
    }

    /// Runs a cartridge in front of the present one. If it is running already, it starts anew.
    fn visit(&mut self, entry: Entry, offer: Option<Offer>) -> Result<(), String> {
        if self.is_running(&entry) {
            self.back_to_shelf();
        }
        self.ctx.offer = offer;
        self.insert(entry, Keeping::Resumed)
    }

    fn why_unknown(&self, offer: &Offer) -> String {
        let Some(path) = &offer.path else {
            return tr!("it is no file's path, game code, board, palette or score export")
                .to_owned();
        };
        match self.ctx.platform.pictures.recognise(path) {
            Ok(()) => tr!("no cartridge here takes pictures").to_owned(),
            Err(PictureError::Folder) => tr!("it holds no pictures, and is no ROM").to_owned(),
            Err(PictureError::NotAPicture) => {
                tr!("it is not a picture, board, ROM, replay, palette or score export").to_owned()
            }
            Err(why) => why.to_string(),
        }
    }
}
