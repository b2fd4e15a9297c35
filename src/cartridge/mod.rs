//! What a cartridge is, and all that it can ask of the console.

mod action;
mod context;
mod files;
mod job;
mod ranking;
mod rom;
mod running;
mod scores;
mod setting;
pub(crate) mod settings;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::action::Action;
pub use self::context::Context;
pub(crate) use self::context::{Effect, Pace, Request, Session};
pub(crate) use self::files::{FolderEntry, typed_path};
pub(crate) use self::job::Job;
pub(crate) use self::ranking::Unranked;
pub(crate) use self::rom::{Rom, RomFiles};
pub(crate) use self::running::{Entry, Running};
pub(crate) use self::scores::{Order, Score, ScoreBook};
pub(crate) use self::setting::{AnySetting, Scope, Setting};
pub(crate) use crate::audio::TICKS_PER_SECOND;
pub(crate) use crate::codec::Record;
use crate::geometry::Grid;
use crate::input::Event;
use crate::video::Frame;

/// A game. It sees input, a tick and a frame; the console does the rest.
///
/// The same seed, settings and input must give the same frames, so take random numbers from
/// [`Context::rng`] and count time in ticks.
pub trait Cartridge: Sized + 'static {
    /// All that is needed to play on exactly. Save states, resuming and rewind are made from it.
    type State: Serialize + DeserializeOwned;

    /// Raise this whenever `State` changes shape. States of another version are refused.
    const STATE_VERSION: u16 = 1;

    /// The game's keys, which the console lists and lets the player change.
    const KEYS: &'static [Action];

    /// A second set, for a part of the cartridge where `KEYS` do nothing, such as an editor.
    #[doc(hidden)]
    const OTHER_KEYS: &'static [Action] = &[];

    #[doc(hidden)]
    const SETTINGS: &'static [&'static dyn AnySetting] = &[];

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

    /// Whether there is a game, or unsaved work, to come back to after quitting.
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

    /// The palette changed, or another cartridge has had the chance to change settings.
    #[doc(hidden)]
    fn refresh(&mut self, _ctx: &mut Context) {}

    #[doc(hidden)]
    fn uses_other_keys(&self) -> bool {
        false
    }

    #[doc(hidden)]
    fn rewinding(&self) -> Rewinding {
        Rewinding::Snapshots
    }

    /// Takes one move back, for [`Rewinding::Undo`].
    #[doc(hidden)]
    fn undo(&mut self, _ctx: &mut Context) {}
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
