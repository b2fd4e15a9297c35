//! What a cartridge is, and all that it can ask of the console.

mod action;
mod career;
mod context;
mod daily;
mod diary;
mod drawer;
mod entry;
mod job;
mod label;
pub(crate) mod manifest;
mod offer;
mod platform;
mod playback;
mod recorder;
mod request;
mod rom;
mod running;
mod scores;
mod session;
mod setting;
pub(crate) mod settings;
pub(crate) mod speech;
mod surface;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::action::Action;
pub(crate) use self::career::{Career, Finished, Results};
pub use self::context::Context;
pub(crate) use self::daily::{Daily, Timeliness};
pub(crate) use self::diary::{Diary, Try};
pub(crate) use self::drawer::Drawer;
pub(crate) use self::entry::Entry;
pub(crate) use self::job::Job;
pub(crate) use self::label::{LABEL_SIZE, Label};
pub(crate) use self::offer::Offer;
pub(crate) use self::platform::{Platform, Timing};
pub(crate) use self::playback::Playback;
pub(crate) use self::recorder::{Input, Recorder};
pub(crate) use self::request::{Effect, Request};
pub(crate) use self::rom::{
    CODE_STATES, CONSOLE_FOLDER, LARGEST_CODE_BYTES, Rom, RomFiles, WASM4_ID, has_code,
};
pub(crate) use self::running::Running;
pub use self::scores::{Best, Ranking, Score};
pub(crate) use self::scores::{Column, Earned, LONGEST_NAME, ScoreBook, name_or_none, shown_name};
pub(crate) use self::session::{Role, Session};
pub(crate) use self::setting::Scope;
pub use self::setting::{AnySetting, Setting};
pub(crate) use self::surface::{Surface, SurfaceKind};
pub(crate) use crate::audio::TICKS_PER_SECOND;
use crate::codec::Stored;
use crate::geometry::Grid;
use crate::input::Event;
use crate::journal::Referee;
use crate::video::Frame;

/// A game. It sees input, a tick and a frame; the console does the rest.
///
/// The same seed, settings and input must give the same frames, so take random numbers from
/// [`Context::rng`] and count time in ticks.
pub trait Cartridge: Sized + 'static {
    /// All that is needed to play on exactly. Save states, resuming and rewind are made from it.
    type State: Serialize + DeserializeOwned;

    /// Raise this whenever `State` changes shape, and give [`Cartridge::upgrade`] the old one.
    const STATE_VERSION: u16 = 1;

    /// The game's keys, which the console lists and lets the player change.
    const KEYS: &'static [Action];

    /// The game's settings.
    const SETTINGS: &'static [&'static dyn AnySetting] = &[];

    /// A setting that, while it is off, keeps the game silent.
    const SOUND: Option<&'static Setting<bool>> = None;

    /// Switches the cartridge on.
    ///
    /// # Errors
    /// A sentence for the player, if it cannot run.
    fn start(ctx: &mut Context) -> Result<Self, String>;

    /// Answers one thing that the player did.
    fn event(&mut self, event: Event, ctx: &mut Context);

    /// Moves on by a sixtieth of a second.
    fn tick(&mut self, ctx: &mut Context);

    /// Draws everything, on a frame that starts black.
    fn draw(&self, frame: &mut Frame, ctx: &Context);

    /// The game as it stands, or `None` on a screen with nothing to save.
    fn save(&self) -> Option<Self::State>;

    /// Goes on from a saved state.
    ///
    /// # Errors
    /// The state comes from a file, so check it. If it is impossible, change nothing and say why.
    fn load(&mut self, state: Self::State, ctx: &mut Context) -> Result<(), String>;

    /// Makes the present state of one that an older [`Cartridge::STATE_VERSION`] saved. With
    /// `None`, the console leaves the player's file alone and says so.
    fn upgrade(_old: Stored) -> Option<Self::State> {
        None
    }

    /// Whether there is a game to come back to after quitting.
    fn is_under_way(&self) -> bool {
        true
    }

    /// Stops any clock: the window lost the focus, the system menu opened, or the game was resumed.
    fn pause(&mut self, _ctx: &mut Context) {}

    /// What scripts see of the game.
    fn report(&self, _ctx: &Context) -> Report {
        Report::new("game", self.save())
    }

    /// Whether a one-off animation or a load is under way, which a script's `settle` waits for.
    fn is_busy(&self) -> bool {
        false
    }

    // The rest is for the built-in games.

    /// A second set of keys, for a part of the cartridge where `KEYS` do nothing, such as an editor.
    #[doc(hidden)]
    const OTHER_KEYS: &'static [Action] = &[];

    /// The rules, for a cartridge that records its own moves.
    #[doc(hidden)]
    const REFEREE: Option<&'static dyn Referee> = None;

    /// With one, `start` must deal the session's daily game if it has one.
    #[doc(hidden)]
    const CAREER: Option<Career> = None;

    #[doc(hidden)]
    const PLACES: Places = Places::USUAL;

    /// The palette or the language changed, or another cartridge has had the chance to change settings.
    #[doc(hidden)]
    fn refresh(&mut self, _ctx: &mut Context) {}

    /// Comes before each tick, for a cartridge whose ticks may take longer than the console's. It
    /// goes on with the last for as long as `ctx` has time. With false, the next has to wait.
    #[doc(hidden)]
    fn get_ready(&mut self, _ctx: &mut Context) -> bool {
        true
    }

    #[doc(hidden)]
    fn uses_other_keys(&self) -> bool {
        false
    }

    #[doc(hidden)]
    fn rewinding(&self) -> Rewinding {
        Rewinding::Snapshots
    }

    #[doc(hidden)]
    fn surface(&self) -> Surface {
        Surface::of(SurfaceKind::Unknown)
    }

    /// Takes one move back, for [`Rewinding::Undo`].
    #[doc(hidden)]
    fn undo(&mut self, _ctx: &mut Context) {}

    /// Takes a recorded step again, with its sounds and effects.
    #[doc(hidden)]
    fn retrace(&mut self, _step: &[u8], _ctx: &mut Context) {}

    /// The last chance to record or keep what the journal lacks, before a state is saved or the
    /// cartridge is left.
    #[doc(hidden)]
    fn prepare_to_save(&mut self, _ctx: &mut Context) {}

    /// The start of the journal, as `audience` should have it.
    #[doc(hidden)]
    fn amended_start(&self, start: Self::State, _audience: Audience) -> Self::State {
        start
    }

    /// Whether the cartridge `id` is the one to open this. An error says why something of its kind
    /// is of no use. It is asked before the cartridge runs, so `ctx` may be another's.
    #[doc(hidden)]
    fn claims(_offer: &Offer, _id: &str, _ctx: &Context) -> Result<bool, String> {
        Ok(false)
    }

    /// Opens what it has claimed, on whatever screen it is, and without losing a game under way.
    #[doc(hidden)]
    fn open(&mut self, _offer: Offer, _ctx: &mut Context) {}

    /// Where the present game is kept. To change drawers, deal a fresh game and name another. The
    /// game before stays in its own, and one that waits in the new drawer replaces the fresh one.
    #[doc(hidden)]
    fn drawer(&self) -> Drawer {
        Drawer::Usual
    }
}

/// Who a journal is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The player, who will play on.
    Player,
    /// Anyone, as a replay: it should be small, and hold nothing private.
    Anyone,
}

/// Where the console may draw its own things without hiding the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    pub(crate) replay_bar: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Top,
    Bottom,
}

impl Places {
    pub(crate) const USUAL: Self = Self { replay_bar: Edge::Bottom };
}

/// What holding the rewind key does on the present screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewinding {
    /// The console goes back through the states that it has been collecting.
    Snapshots,
    /// The cartridge takes its own moves back.
    Undo,
    Off,
}

/// A cartridge's part of what a script's `state` command prints.
pub struct Report {
    pub(crate) screen: &'static str,
    pub(crate) grid: Option<Grid>,
    pub(crate) game: serde_json::Value,
}

impl Report {
    /// A name for the screen that is showing, and anything about the game.
    pub fn new(screen: &'static str, game: impl Serialize) -> Self {
        Self { screen, grid: None, game: serde_json::to_value(game).unwrap_or_default() }
    }

    /// Lets scripts aim at `cell X Y`.
    pub(crate) fn on_grid(self, grid: Grid) -> Self {
        Self { grid: Some(grid), ..self }
    }
}
