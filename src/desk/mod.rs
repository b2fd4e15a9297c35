//! What the puzzles have in common, written once: the menu bar, undo, restarting, game codes,
//! hints, scores and help. A [`Puzzle`] supplies the rest, and [`Hosted`] makes it a cartridge.

mod celebration;
mod code;
mod commands;
mod hint;
mod history;
mod hosted;
mod layout;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::celebration::Celebration;
pub(crate) use self::celebration::confetti;
pub(crate) use self::commands::{
    Command, HELP, HINT, MENU, NEW, REDO, RESTART, UNDO, game_menu, help_menu, run,
};
pub(crate) use self::hint::{Hint, HintAction};
use self::history::History;
pub(crate) use self::history::MoveKind;
pub(crate) use self::hosted::Hosted;
pub(crate) use self::layout::given_layout;
use crate::cartridge::{Action, AnySetting, Context, Request};
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::ui::{Cursor, GridEvent, HasModals, Menu, Modals, Ranking, ScoreTable, Theme};
use crate::video::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Nothing has been done that would be missed.
    Fresh,
    UnderWay,
    Over,
}

pub(crate) trait Puzzle: Sized + 'static {
    /// The position, at the level of the rules. Undo keeps one for every move.
    type Game: Clone + PartialEq + Serialize + DeserializeOwned;
    /// What a saved state needs once, beside its games.
    type Extra: Serialize + DeserializeOwned;
    /// The puzzle's own menu commands.
    type Command: Copy + 'static;

    const THEME: &'static Theme;
    const SETTINGS: &'static [&'static dyn AnySetting];
    /// All of its keys in the order to list them, the desk's and the cursor's included.
    const KEYS: &'static [Action];
    const STATE_VERSION: u16 = 1;
    const CELEBRATION_TICKS: i32 = 140;
    /// A place beside the board for a hint's reason, where it hides nothing that it speaks of.
    const HINT_ROOM: Option<Rect> = None;

    fn start(ctx: &mut Context) -> Result<Self, String>;
    fn desk(&self) -> &Desk<Self>;
    fn desk_mut(&mut self) -> &mut Desk<Self>;

    // The rules.

    fn stage(game: &Self::Game) -> Stage;
    /// The same layout from its beginning.
    fn restarted(game: &Self::Game) -> Result<Self::Game, String>;
    /// A few bytes that rebuild the layout on any machine, or why there are none yet.
    fn code(game: &Self::Game) -> Result<Vec<u8>, String>;
    fn game_of_code(&self, code: &[u8]) -> Result<Self::Game, String>;
    /// Checks a game that came from a file.
    fn check(game: &Self::Game, extra: &Self::Extra) -> Result<(), String>;
    /// What undo or redo makes of `other`, a game from the history. A clock, for one, runs on.
    fn revisited(_now: &Self::Game, other: Self::Game) -> Self::Game {
        other
    }

    // Playing. Events come only while no menu or dialog is open; ticks always do.

    /// Deals by the settings, through [`Desk::deal`], at once or after a question.
    fn new_game(&mut self, ctx: &mut Context);
    fn menus(&self, ctx: &Context) -> Vec<Menu<Command<Self::Command>>>;
    fn command(&mut self, command: Self::Command, ctx: &mut Context);
    fn event(&mut self, event: Event, ctx: &mut Context);
    fn tick(&mut self, ctx: &mut Context);
    /// The coach's advice, or why there is none.
    fn hint(&mut self, ctx: &mut Context) -> Result<Hint, String>;
    /// The desk has put another game in place: by undo, redo, restart, a code or a state.
    fn game_replaced(&mut self, ctx: &mut Context);
    fn extra(&self) -> Self::Extra;
    fn set_extra(&mut self, extra: Self::Extra, ctx: &mut Context);
    /// Opens the score lists at the one for the present game.
    fn show_scores(&mut self, ctx: &mut Context);
    fn pause(&mut self, _ctx: &mut Context) {}
    /// Whether the board is out of sight, and so a hint too.
    fn hides_board(&self) -> bool {
        false
    }
    /// The palette has changed.
    fn refresh(&mut self, _ctx: &mut Context) {}

    // Showing.

    fn grid(&self) -> Grid;
    fn is_on_board(&self, cell: Point) -> bool;
    /// Draws all but the menu bar, the hint and any open windows.
    fn draw(&self, frame: &mut Frame, ctx: &Context);
    /// A few words for the right of the menu bar.
    fn bar_text(&self, _ctx: &Context) -> String {
        String::new()
    }
    fn is_busy(&self) -> bool;
    /// The `game` object for scripts. The desk adds `hint` and `code`.
    fn report(&self, ctx: &Context) -> serde_json::Value;

    // Given.

    fn game(&self) -> &Self::Game {
        &self.desk().history.now
    }

    /// Lets the cursor follow an event, and says what that means for the board.
    fn grid_event(&mut self, event: Event, ctx: &Context) -> Option<GridEvent> {
        let mut cursor = self.desk().cursor.clone();
        let meaning = cursor.event(event, self.grid(), |cell| self.is_on_board(cell), ctx);
        self.desk_mut().cursor = cursor;
        meaning
    }
}

/// The part of a puzzle that the desk looks after.
pub(crate) struct Desk<P: Puzzle> {
    history: History<P::Game>,
    pub(crate) cursor: Cursor,
    hint: Option<Hint>,
    /// The tick at which the hint was asked for.
    hinted_at: u64,
    celebration: Celebration,
    modals: Modals<P>,
}

impl<P: Puzzle> Desk<P> {
    pub(crate) fn new(game: P::Game) -> Self {
        Self {
            history: History::new(game),
            cursor: Cursor::default(),
            hint: None,
            hinted_at: 0,
            celebration: Celebration::default(),
            modals: Modals::default(),
        }
    }

    /// Starts a new, ranked game with no history.
    pub(crate) fn deal(&mut self, game: P::Game, ctx: &mut Context) {
        (self.history, self.hint, self.celebration.age) = (History::new(game), None, None);
        ctx.begin_game();
    }

    /// Makes a move that undo can take back. One that changes nothing is no move.
    pub(crate) fn play<R>(&mut self, kind: MoveKind, make: impl FnOnce(&mut P::Game) -> R) -> R {
        let before = self.history.now.clone();
        let result = make(&mut self.history.now);
        if self.history.now != before {
            self.history.record(before, kind);
            self.hint = None;
        }
        result
    }

    /// The game, for changes that are no move, such as the clock's.
    pub(crate) fn game_mut(&mut self) -> &mut P::Game {
        &mut self.history.now
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Withdraws a hint that something other than a move has made stale.
    pub(crate) fn forget_hint(&mut self) {
        self.hint = None;
    }

    /// Starts the celebration of a game that has just ended, and enters a score and a detail in
    /// each list. The name is asked for afterwards.
    pub(crate) fn celebrate(&mut self, results: Vec<(Ranking, u32, u32)>, ctx: &mut Context) {
        let table =
            if results.is_empty() { None } else { ScoreTable::enter(P::THEME, results, ctx) };
        self.celebration = Celebration { age: Some(0), table };
        // A game that has ended must not be resumed from before its end.
        ctx.request(Request::Checkpoint);
    }

    /// How many ticks the celebration has run, while it does.
    pub(crate) fn celebration(&self) -> Option<i32> {
        self.celebration.age
    }

    /// Whether a menu or dialog is open.
    pub(crate) fn is_covered(&self) -> bool {
        self.modals.is_open()
    }
}

impl<P: Puzzle> HasModals for P {
    fn modals(&mut self) -> &mut Modals<Self> {
        &mut self.desk_mut().modals
    }
}
