//! A cartridge's one way to the world outside it.

use serde::Serialize;

use super::action::Action;
use super::offer::Offer;
use super::platform::Platform;
use super::request::{Effect, Request};
use super::rom::Rom;
use super::scores::{Earned, Ranking, Score, ScoreBook, name_or_none};
use super::session::{Role, Session};
use super::setting::Setting;
use super::settings::{PLAYER_NAME, Settings};
use super::speech::Speech;
use crate::audio::Mixer;
use crate::calendar::Stamp;
use crate::geometry::Point;
use crate::input::{Chord, Device, Event, Hands};
use crate::journal::{Outcome, Unranked};
use crate::language::{Turn, tr};
use crate::rng::Rng;
use crate::store::Store;
use crate::video::{Palette, Roll, Sheet};

/// All that a cartridge can ask of the console.
pub struct Context {
    pub(crate) session: Session,
    pub(crate) hands: Hands,
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    pub(crate) platform: Platform,
    pub(crate) mixer: Mixer,
    pub(crate) palette: Palette,
    pub(crate) speech: Speech,
    pub(crate) requests: Vec<Request>,
    /// What a cartridge is being started to open. Unless `start` takes it, `open` gets it next.
    pub(crate) offer: Option<Offer>,
}

/// Time, chance and input.
impl Context {
    /// The game's random numbers. They are saved and restored along with its state.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.session.rng
    }

    /// How many ticks the cartridge has had. This too is saved and restored.
    pub fn ticks(&self) -> u64 {
        self.session.ticks
    }

    /// Where the pointer is, which may be off the frame.
    pub fn pointer(&self) -> Point {
        self.hands.pointer
    }

    /// Whether `event` is a press of one of the action's keys.
    pub fn pressed(&self, action: Action, event: Event) -> bool {
        let Event::KeyDown(press) = event else { return false };
        (action.repeats || !press.repeat) && press.is_any(&self.settings.keys(action))
    }

    /// Whether one of the action's keys is down now.
    pub fn held(&self, action: Action) -> bool {
        self.hands.hold_any(&self.settings.keys(action))
    }

    /// The action's key as the player knows it, like `Ctrl+N`, or its button if a gamepad is in use.
    pub fn key_label(&self, action: Action) -> String {
        let first = || self.settings.keys(action).first().map(|&key| self.label_of(key));
        self.label_at_hand(action).or_else(first).unwrap_or_default()
    }

    /// Like [`Context::key_label`], but None if the device in use cannot do it.
    pub(crate) fn label_at_hand(&self, action: Action) -> Option<String> {
        let mut keys = self.settings.keys(action).into_iter();
        keys.find(|key| key.is_on_a_pad() == self.uses_pad()).map(|key| self.label_of(key))
    }

    /// What the player presses for `key` on this host.
    pub(crate) fn label_of(&self, key: Chord) -> String {
        self.platform.stand_ins.shown(key).label()
    }

    pub(crate) fn uses_pad(&self) -> bool {
        self.hands.device == Device::Pad
    }
}

/// The ROM.
impl Context {
    /// The ROM's sheet `<name>.png`.
    ///
    /// # Errors
    /// If there is no such PNG.
    pub fn sheet(&self, name: &str) -> Result<Sheet, String> {
        self.rom().sheet(name)
    }

    /// Any file of the ROM, by a path like `levels/1.txt`.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.rom().file(path)
    }

    /// Plays the ROM's `sounds/<name>.wav`, or else its `sounds/<name>.tune`, or else nothing.
    pub fn play(&mut self, name: &str) {
        if let Some(sound) = self.session.rom.sound(name, &*self.platform.system) {
            self.mixer.play(sound);
        }
    }

    /// The action that `rom.toml` declares as `[keys.<name>]`.
    pub fn action(&self, name: &str) -> Option<Action> {
        self.rom().manifest.action(name)
    }

    /// The setting that `rom.toml` declares as `[settings.<name>]`.
    pub fn setting(&self, name: &str) -> Option<Setting<i64>> {
        self.rom().manifest.setting(name)
    }

    pub(crate) fn rom(&self) -> &Rom {
        &self.session.rom
    }
}

/// Settings.
impl Context {
    /// The setting's value.
    pub fn get<T: Clone>(&self, setting: &Setting<T>) -> T {
        self.settings.get(setting)
    }

    /// Changes a setting, and saves it.
    pub fn set<T: Clone>(&mut self, setting: &Setting<T>, value: T) {
        self.settings.set(setting, value, &mut self.store);
    }

    pub(crate) fn toggle(&mut self, setting: &Setting<bool>) {
        self.set(setting, !self.get(setting));
    }
}

/// The screen.
impl Context {
    /// A line in the player's language, from the ROM's `languages/<code>.po` or else from the
    /// console's. Keys' labels and the words of `rom.toml` are translated without asking.
    pub fn translate<'a>(&self, english: &'a str) -> &'a str {
        self.speech.language.line("", english)
    }

    /// Dissolves the picture last drawn into the next, at the speed that the player has set.
    pub fn fade(&mut self) {
        self.request(Request::Transition(Effect::Fade));
    }

    /// Rolls the next picture on, or fades to it if the player has switched scrolling off.
    pub fn scroll(&mut self, roll: Roll) {
        self.request(Request::Transition(Effect::Scroll(roll)));
    }

    /// Shows a sentence for a few seconds.
    pub fn notify(&mut self, sentence: impl Into<String>) {
        self.request(Request::Notice(sentence.into()));
    }

    /// Holds the game still and asks a question. [`Event::Answer`] brings the yes or no.
    pub fn ask(&mut self, question: impl Into<String>) {
        self.request(Request::Ask(question.into()));
    }

    /// Leaves the cartridge, keeping any game under way.
    pub fn exit(&mut self) {
        self.request(Request::Exit);
    }

    /// Tells the player, with a sound, why something cannot be done.
    pub(crate) fn refuse(&mut self, sentence: impl Into<String>) {
        self.play("refuse");
        self.request(Request::Refusal(sentence.into()));
    }

    /// Has a screen reader read what the cartridge is showing by itself.
    pub(crate) fn announce(&self, sentence: &str) {
        if !self.session.is_replaying() {
            self.platform.system.announce(sentence);
        }
    }

    /// Puts text on the clipboard, and tells the player.
    pub(crate) fn copy(&mut self, text: &str) {
        if self.platform.system.copy(text) {
            self.notify(tr!("Copied to the clipboard."));
        } else {
            self.refuse(tr!("There is no clipboard to copy to."));
        }
    }

    pub(crate) fn warn(&mut self, sentence: impl Into<String>) {
        self.request(Request::Warning(sentence.into()));
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }
}

/// A game, from its beginning to its score.
impl Context {
    /// A new game has been dealt. It is ranked until something says otherwise, and its replay
    /// starts here.
    pub fn begin_game(&mut self) {
        self.session.daily = None;
        self.session.unranked = self.session.always_unranked;
        self.request(Request::NewJournal);
    }

    /// Whether the game may enter a top ten. Rewinding it, for one, ends that.
    pub fn is_ranked(&self) -> bool {
        self.session.unranked.is_none()
    }

    /// The game is over, and its replay is kept. If it is ranked and its score makes the list, the
    /// console shows that and asks for a name.
    pub fn finish_game(&mut self, ranking: &Ranking, score: u32) {
        self.end_game(Some(score));
        let earned = Earned { ranking: ranking.clone(), score, details: Vec::new() };
        if let Some((stamp, _)) = self.enter_scores(&[earned]) {
            self.request(Request::ShowScores(ranking.clone(), Some(stamp)));
        }
    }

    /// The entries of a list, best first.
    pub fn top_ten(&mut self, ranking: &Ranking) -> Vec<Score> {
        self.scores().top_ten(&ranking.key, ranking.best)
    }

    /// Holds the game still and shows a list, from which the player can watch its games.
    pub fn show_scores(&mut self, ranking: &Ranking) {
        self.request(Request::ShowScores(ranking.clone(), None));
    }

    pub(crate) fn record(&mut self, step: &impl Serialize) {
        if let Some(journal) = &mut self.session.journal {
            journal.record(step);
            self.request(Request::Checkpoint);
        }
    }

    /// Keeps this game out of the score tables.
    pub(crate) fn unrank(&mut self, why: Unranked) {
        if self.session.may_score() {
            self.session.unranked = Some(why);
            self.request(Request::Checkpoint);
        }
    }

    /// Has the replay kept up to here. Scores entered from now on lead to it.
    pub(crate) fn end_game(&mut self, score: Option<u32>) {
        self.session.review_rank(&mut self.store);
        let (ended, claim) =
            (self.platform.stamp(), Outcome { score, is_ranked: self.is_ranked() });
        self.session.ending = Some((ended, score));
        if let Some(place) = self.session.journal.as_ref().map(|journal| journal.end()) {
            self.request(Request::KeepReplay { ended, place, claim });
        }
        if let Some(daily) = self.session.daily {
            self.request(Request::KeepDaily { daily, ended, outcome: claim });
        }
        self.request(Request::Checkpoint);
    }

    /// Enters an ended game under the name last used, if it may score. Gives the entries' stamp,
    /// and the first of the lists that it has made.
    pub(crate) fn enter_scores(&mut self, results: &[Earned]) -> Option<(Stamp, usize)> {
        if results.is_empty() || !self.session.enters_lists() {
            return None;
        }
        let (stamp, name) = (self.platform.stamp(), name_or_none(&self.get(&PLAYER_NAME)));
        let replay = self.session.ending.map(|(ended, _)| ended);
        let places: Vec<_> = self.update_scores(|book| {
            let add = |Earned { ranking, score, details }: &Earned| {
                let (name, details) = (name.clone(), details.clone());
                let entry = Score { name, score: *score, details, stamp, replay };
                book.add(&ranking.key, ranking.best, entry)
            };
            results.iter().map(add).collect()
        });
        Some((stamp, places.iter().position(Option::is_some)?))
    }

    pub(crate) fn scores(&mut self) -> ScoreBook {
        self.store.load(&ScoreBook::name(&self.session.rom.scores_name)).unwrap_or_default()
    }

    pub(crate) fn update_scores<R>(&mut self, change: impl FnOnce(&mut ScoreBook) -> R) -> R {
        self.store.update(&ScoreBook::name(&self.session.rom.scores_name), change)
    }
}

impl Context {
    pub(crate) fn new(
        session: Session,
        settings: Settings,
        store: Store,
        platform: Platform,
    ) -> Self {
        Self {
            session,
            hands: Hands::default(),
            settings,
            store,
            platform,
            mixer: Mixer::default(),
            palette: Palette::default(),
            speech: Speech::default(),
            requests: Vec::new(),
            offer: None,
        }
    }

    /// A context in which a journal of `rom` can be played out, and leave no trace.
    pub(crate) fn for_replay(&self, rom: std::rc::Rc<Rom>) -> Self {
        let (session, store) = (Session::new(rom, Role::Replaying, 0), self.store.scratch_copy());
        let plain = Self::new(session, self.settings.clone(), store, self.platform.clone());
        let mut replay = Self { palette: self.palette.clone(), ..plain };
        replay.speak_as(self);
        replay
    }

    /// Takes the console's language, with its own ROM's lines first.
    pub(crate) fn speak_as(&mut self, console: &Self) {
        let own = self.rom().translation(&console.speech.wanted).map(|(_, catalogue)| catalogue);
        self.speech = console.speech.clone();
        self.speech.language = console.speech.language.under(own);
    }

    /// Has this thread speak its language until the turn is dropped.
    pub(crate) fn take_turn(&self) -> Turn {
        self.speech.language.clone().take_turn()
    }
}
