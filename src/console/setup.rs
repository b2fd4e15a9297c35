//! From a host's orders to a running console.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::rc::Rc;

use chrono::NaiveDate;

use super::inserted::{Inserted, Keeping};
use super::opening::Content;
use super::palettes::Palettes;
use super::reloading::WatchedRom;
use super::{Console, languages, settings, shelf, today, watch};
use crate::audio::SAMPLES_PER_TICK;
use crate::cartridge::settings::Settings;
use crate::cartridge::{AnySetting, Context, Entry, Offer, Platform, Role, Session, Timing};
use crate::input::StandIns;
use crate::language::{Language, failing_in_english};
use crate::library::Library;
use crate::plain_text::excerpt;
use crate::services::{Services, path_text};
use crate::store::Store;
use crate::video::{Frame, Palette};

const PICTURE: &str = "picture";

/// What a console starts with: its cartridges, and what the command line's flags would say.
pub struct Setup {
    pub(crate) entries: Vec<Entry>,
    first: Option<PathBuf>,
    words: Vec<OsString>,
    given: Vec<Given>,
    preferred: Vec<Given>,
    /// Keys that the host keeps, each with its stand-in.
    stand_ins: Vec<[String; 2]>,
    link: Option<String>,
    seed: Option<u64>,
    /// The first game is today's.
    pub(crate) is_daily: bool,
    /// In the place of today.
    pub(crate) date: Option<NaiveDate>,
    timing: Timing,
    /// A script expects English, whatever the system speaks.
    pub(crate) has_script: bool,
    /// A ROM's folder or file, to start in and to reload as it changes.
    watched: Option<PathBuf>,
}

/// A setting for this run.
struct Given {
    /// How it was written, for messages.
    flag: String,
    /// Whole, or bare for one of the cartridge being run.
    key: String,
    value: String,
}

impl Given {
    fn new(flag: &str, key: &str, value: &OsStr) -> Self {
        let value = value.to_str().map_or_else(|| path_text(value.as_ref()), str::to_owned);
        Self { flag: excerpt(flag), key: key.trim().to_lowercase(), value }
    }
}

impl Setup {
    pub(crate) fn with(entries: Vec<Entry>) -> Self {
        let (first, words, given, preferred, stand_ins, link, seed) = Default::default();
        Self {
            entries,
            first,
            words,
            given,
            preferred,
            stand_ins,
            link,
            seed,
            is_daily: false,
            date: None,
            timing: Timing::RealTime,
            has_script: false,
            watched: None,
        }
    }

    /// Starts in a cartridge, given by its id or as a ROM's path, rather than on the shelf.
    pub fn run(self, cartridge: impl Into<PathBuf>) -> Self {
        Self { first: Some(cartridge.into()), ..self }
    }

    /// Starts with a file, as `mode4 FILE` does.
    pub fn open(mut self, file: impl Into<PathBuf>) -> Self {
        self.words.push(file.into().into());
        self
    }

    /// Sets a value for this run, as `--set` does.
    pub fn set(self, key: &str, value: impl AsRef<OsStr>) -> Self {
        self.flag(key, key, value.as_ref())
    }

    /// Gives a setting another default. The player's own choice comes first.
    pub fn prefer(mut self, key: &str, value: &str) -> Self {
        self.preferred.push(Given::new(key, key, value.as_ref()));
        self
    }

    /// Says that the host keeps a key, like `"f5"`, for itself. The `other` does its work, and
    /// menus and help name that one.
    pub fn stand_in(mut self, kept: &str, other: &str) -> Self {
        self.stand_ins.push([kept, other].map(str::to_owned));
        self
    }

    /// Opens what the fragment of an address names, like `run=bermuda&seed=7`. It may come from
    /// anyone: a bad one leaves a notice, and none changes a setting or ends a game.
    pub fn link(self, fragment: impl Into<String>) -> Self {
        Self { link: Some(fragment.into()), ..self }
    }

    /// Deals the same games on every run.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Lets nothing depend on how fast the machine is: background work is done on the tick that
    /// asks for it, and the system's language is passed over. For tests, and for hosts whose runs
    /// must repeat.
    pub fn scripted(self) -> Self {
        Self { timing: Timing::Scripted, has_script: true, ..self }
    }

    pub(crate) fn watch(self, rom: PathBuf) -> Self {
        Self { watched: Some(rom), ..self }
    }

    pub(crate) fn on_shelf(self) -> Self {
        Self { first: None, ..self }
    }

    /// Like [`Setup::set`], with the words that messages should quote.
    pub(crate) fn flag(mut self, flag: &str, key: &str, value: &OsStr) -> Self {
        self.given.push(Given::new(flag, key, value));
        self
    }
}

/// What the words and flags come to.
#[derive(Default)]
struct Orders {
    first: Option<Entry>,
    replay: Option<PathBuf>,
    backup: Option<PathBuf>,
    palette: Option<Palette>,
    /// A file, and the cartridge that has claimed it.
    offer: Option<(Offer, Entry)>,
    given: Vec<Given>,
    preferred: Vec<Given>,
}

impl Orders {
    fn add_word(
        &mut self,
        word: &OsStr,
        library: &Library,
        ctx: &mut Context,
    ) -> Result<(), String> {
        let (text, files) = (word.to_string_lossy(), ctx.platform.files.clone());
        let path = word.to_str().map_or_else(|| word.into(), |word| files.typed_path(word));
        let is_tooltype = |(key, _): &(&str, &OsStr)| {
            key.chars().all(|letter| letter.is_ascii_alphabetic()) && !files.exists(&path)
        };
        if let Some((key, value)) = split_at_equals(word).filter(is_tooltype) {
            self.given.push(Given::new(&text, key, value));
            return Ok(());
        }
        if self.first.is_none() && library.has(&text, &ctx.store) {
            self.first = Some(library.find(word.as_ref(), &mut ctx.store)?);
            return Ok(());
        }
        let offer = Offer { is_argument: true, ..Offer::of_file(&path, &*files) };
        let cartridges = self.first.as_ref().map_or(&library.built_in[..], std::slice::from_ref);
        let content = Content::of(&offer, cartridges, ctx);
        match content.map_err(|cause| format!("{}: {cause}", path.display()))? {
            Content::Rom(path) if self.first.is_none() => {
                let entry = library.take_in(&path, &mut ctx.store);
                self.first = Some(entry.map_err(|cause| format!("{}: {cause}", path.display()))?);
            }
            Content::Replay(path) => self.replay = Some(path),
            Content::Backup(path) => self.backup = Some(path),
            Content::Palette(palette) => self.palette = Some(palette),
            Content::Language(file) => file.install(ctx),
            Content::Claimed(entry) => self.offer = Some((offer, entry)),
            // Most likely a picture was meant, and its cartridge will ask for another.
            _ if files.exists(&path) || text.contains(['.', '/', '\\']) => {
                self.given.push(Given::new(&text, PICTURE, word));
            }
            _ => {
                let word = excerpt(&text);
                return Err(format!(
                    "`{word}` is no command, cartridge or file; try `mode4 --help`"
                ));
            }
        }
        Ok(())
    }

    /// The cartridge to start in, if not the shelf.
    fn cartridge(&self, library: &Library) -> Result<Option<Entry>, String> {
        match (&self.first, &self.offer) {
            (Some(first), Some((offer, claimant))) if first.id() != claimant.id() => {
                Err(format!("{} is no file for {}", offer.name(), first.rom.manifest.title))
            }
            (Some(entry), _) | (None, Some((_, entry))) => Ok(Some(entry.clone())),
            (None, None) => Ok(self.implied(library)),
        }
    }

    /// The one cartridge that has all the bare keys given, as only one has a `picture`.
    fn implied(&self, library: &Library) -> Option<Entry> {
        let bare: Vec<&Given> =
            self.given.iter().filter(|given| !given.key.contains('.')).collect();
        let has_all = |entry: &&Entry| {
            bare.iter().all(|given| resolve(&given.key, Some(entry), &entry.settings()).is_ok())
        };
        let mut candidates = library.built_in.iter().filter(|_| !bare.is_empty()).filter(has_all);
        candidates.next().filter(|_| candidates.next().is_none()).cloned()
    }

    fn give_settings(&self, others: &[&Entry], ctx: &mut Context) -> Result<(), String> {
        let known = settings::known(others.iter().copied().chain(&self.first));
        ctx.settings.admit(&known, &ctx.store);
        for Given { key, value, .. } in &self.preferred {
            ctx.settings.prefer(resolve(key, None, &known)?, value)?;
        }
        for Given { flag, key, value } in &self.given {
            resolve(key, self.first.as_ref(), &known)
                .and_then(|setting| ctx.settings.give(setting, value))
                .map_err(|why| format!("{flag}: {why}"))?;
        }
        Ok(())
    }
}

/// Splits `KEY=VALUE`, whose value may be a file's name that is no Unicode.
pub(crate) fn split_at_equals(word: &OsStr) -> Option<(&str, &OsStr)> {
    let bytes = word.as_encoded_bytes();
    let at = bytes.iter().position(|&byte| byte == b'=')?;
    #[cfg(unix)]
    let value = std::os::unix::ffi::OsStrExt::from_bytes(&bytes[at + 1..]);
    #[cfg(not(unix))]
    let value = word.to_str()?[at + 1..].as_ref();
    Some((str::from_utf8(&bytes[..at]).ok()?, value))
}

pub(super) fn resolve<'a>(
    key: &str,
    running: Option<&Entry>,
    known: &[&'a dyn AnySetting],
) -> Result<&'a dyn AnySetting, String> {
    let whole = match running {
        _ if key.contains('.') => key.to_owned(),
        Some(entry) => format!("{}.{key}", entry.rom.manifest.settings_table()),
        None => {
            return Err(format!(
                "`{key}` needs a cartridge: use `mode4 run`, or a whole key like effects.fade_speed"
            ));
        }
    };
    known.iter().copied().find(|setting| setting.key().eq_ignore_ascii_case(&whole)).ok_or_else(
        || {
            let table = format!("{}.", whole.split('.').next().unwrap_or_default());
            let mut others: Vec<String> = Vec::new();
            for key in known.iter().map(|setting| setting.key()) {
                let name = key.strip_prefix(&table).map(str::to_owned);
                others.extend(name.filter(|name| !others.contains(name)));
            }
            let hint = if others.is_empty() {
                String::new()
            } else {
                format!("; there are {}", others.join(", "))
            };
            format!("there is no setting {}{hint}", excerpt(&whole))
        },
    )
}

impl Console {
    /// Switches a console on.
    ///
    /// # Errors
    /// A line that names the cause, if something in `setup` cannot be done.
    pub fn start(setup: Setup, services: Services) -> Result<Self, String> {
        let Setup { entries, first, words, given, preferred, stand_ins, link, seed, .. } = setup;
        let mut platform = Platform::new(&services, setup.timing);
        platform.chosen_date = setup.date;
        platform.stand_ins = StandIns::parse(&stand_ins)?;
        let library = Rc::new(Library::new(entries, platform.files.clone()));
        let shelf = shelf::entry(library.clone());
        let mut store = Store::new(services.storage.clone());
        let session = Session::new(shelf.rom.clone(), Role::Playing, 0);
        let settings = Settings::read(&mut store);
        let mut ctx = Context::new(session, settings, store, platform);

        let watched_rom = setup.watched.map(|path| WatchedRom::at(path, &*ctx.platform.files));
        let first = match &watched_rom {
            Some(rom) => Some(rom.open(&library, &mut ctx)?),
            None => first.map(|name| library.find(&name, &mut ctx.store)).transpose()?,
        };
        let mut orders = Orders { first, given, preferred, ..Orders::default() };
        for word in &words {
            orders.add_word(word, &library, &mut ctx)?;
        }
        orders.first = orders.cartridge(&library)?;
        orders.give_settings(&Vec::from_iter(library.built_in.iter().chain([&shelf])), &mut ctx)?;

        let mut palettes = Palettes::gather(&mut ctx.store).with_chosen(&mut ctx)?;
        if let Some(palette) = orders.palette {
            palettes.install(palette, &mut ctx);
        }
        let offer = orders.offer.map(|(offer, _)| offer);
        let entry = orders.first.unwrap_or_else(|| shelf.clone());
        // What has gone wrong up to here is the command line's to tell, in English.
        let _turn = Language::default().take_turn();
        if !setup.has_script {
            ctx.speech.of_system = ctx.platform.system.languages();
        }
        languages::check_chosen(&entry.rom, &mut ctx)?;
        ctx.choose_language(&ctx.get(&settings::LANGUAGE));
        let is_never_kept = entry.id() == shelf.id() || watched_rom.is_some();
        let keeping = match (is_never_kept, setup.is_daily) {
            (true, _) => Keeping::Never,
            (false, true) => Keeping::Daily(today::daily(&entry, ctx.platform.today(), &ctx)),
            (false, false) => Keeping::Resumed,
        };
        let (front, _) = failing_in_english(|| {
            ctx.offer = offer.clone();
            Inserted::start(entry.clone(), keeping, seed, &palettes, &mut ctx)
        })?;
        let mut console = Self {
            ctx,
            library,
            shelf,
            first: entry,
            palettes,
            seed,
            front,
            behind: Vec::new(),
            watch: None,
            watched_rom,
            pads: Default::default(),
            finger: None,
            keyboard: Default::default(),
            windows: Default::default(),
            notices: Default::default(),
            transition: None,
            swallowed: None,
            rewind: Default::default(),
            slot: 0,
            clip: None,
            frame: Frame::new(),
            blend: None,
            samples: [0; SAMPLES_PER_TICK],
            ticks: 0,
            pointed_at: 0,
            last_call: None,
            ignores_stalls: false,
            has_quit: false,
            has_crashed: false,
        };
        console.guarded(|_| {});
        if setup.is_daily && console.is_on_shelf() {
            console.open_today("");
        }
        if let Some(path) = orders.replay {
            failing_in_english(|| console.watch_file(&path, watch::Then::Quit))?;
        }
        if let Some(path) = orders.backup {
            let imported = failing_in_english(|| console.import_and_tell(&path));
            imported.map_err(|cause| format!("{}: {cause}", path.display()))?;
        }
        if let Some(link) = link {
            console.guarded(|console| console.follow_link(&link));
        }
        console.guarded(Self::compose);
        Ok(console)
    }
}
