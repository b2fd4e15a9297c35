//! What the puzzles have in common, written once: the menu bar, undo, the clock and its pauses,
//! the journal, game codes, hints, scores and help. A [`Puzzle`] supplies the rest, and [`Hosted`]
//! makes it a cartridge.

mod celebration;
mod coaching;
mod code;
mod commands;
mod course;
mod exchange;
mod hint;
mod history;
mod hosted;
mod layout;
mod proof;
mod rules;
mod saved;
mod steps;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::celebration::Celebration;
pub(crate) use self::celebration::confetti;
use self::coaching::Coaching;
pub(crate) use self::commands::{
    Command, HELP, HINT, MENU, NEW, REDO, RESTART, UNDO, game_menu, help_menu, run,
};
use self::course::{Course, Step};
pub(crate) use self::hint::Hint;
pub(crate) use self::history::MoveKind;
pub(crate) use self::hosted::Hosted;
pub(crate) use self::layout::given_layout;
pub(crate) use self::proof::{Clues, smallest_proof};
pub(crate) use self::rules::{Rules, Stage};
pub(crate) use self::saved::{Saved, SavedV1};
use crate::cartridge::{
    Action, AnySetting, Audience, Career, Context, Drawer, Earned, Edge, Offer, Places, Setting,
    Surface, SurfaceKind,
};
use crate::codec::Stored;
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::ui::{Cursor, GridEvent, HasModals, Menu, Modals, ScoreTable, Theme};
use crate::video::{Frame, SCREEN};

type MoveOf<P> = <<P as Puzzle>::Game as Rules>::Move;
type OutcomeOf<P> = <<P as Puzzle>::Game as Rules>::Outcome;
type StepOf<P> = Step<MoveOf<P>, <P as Puzzle>::Aids>;

/// The coach's work, which may run on another thread.
pub(crate) type Thought<Advice> = Box<dyn FnOnce() -> Advice + Send>;

pub(crate) trait Puzzle: Sized + 'static {
    type Game: Rules;
    /// What the player has switched on beside the game. Each change goes into the journal.
    type Aids: Clone + PartialEq + Serialize + DeserializeOwned;
    /// What the game is played on, which is stored once.
    type Scene: Serialize + DeserializeOwned;
    /// What the coach comes up with.
    type Advice: Send + 'static;
    /// The puzzle's own menu commands.
    type Command: Copy + 'static;

    const THEME: &'static Theme;
    const SETTINGS: &'static [&'static dyn AnySetting];
    const CAREER: Career;
    const SOUND: Option<&'static Setting<bool>> = None;
    /// All of its keys in the order to list them, the desk's and the cursor's included.
    const KEYS: &'static [Action];
    /// It rises with any change to the puzzle's stored types, or to the desk's.
    const STATE_VERSION: u16;
    const CELEBRATION_TICKS: i32 = 140;
    /// A place beside the board for a hint's reason, where it hides nothing that it speaks of.
    const HINT_ROOM: Option<Rect> = None;
    /// What a hint's frame stays within.
    const TABLE: Rect = SCREEN;
    const PLACES: Places = Places { replay_bar: Edge::Top };
    /// What to know before giving a replay away.
    const CAUTION: Option<&'static str> = None;

    /// Its first game is the session's daily one, if it has one.
    fn start(ctx: &mut Context) -> Result<Self, String>;
    fn desk(&self) -> &Desk<Self>;
    fn desk_mut(&mut self) -> &mut Desk<Self>;

    // Playing. Events come only while no menu or dialog is open; ticks always do.

    /// Deals by the settings, through [`Desk::deal`], at once or after a question.
    fn new_game(&mut self, ctx: &mut Context);
    fn game_of_code(code: &[u8]) -> Result<Self::Game, String>;
    fn menus(&self, ctx: &Context) -> Vec<Menu<Command<Self::Command>>>;
    fn command(&mut self, command: Self::Command, ctx: &mut Context);
    /// Turns input into calls of [`Puzzle::play`].
    fn event(&mut self, event: Event, ctx: &mut Context);
    /// Answers a move, be it the player's or a replay's, with sounds, effects and scores.
    fn answer(
        &mut self,
        action: MoveOf<Self>,
        outcome: Option<OutcomeOf<Self>>,
        before: &Self::Game,
        ctx: &mut Context,
    );
    /// `outcome` is what the game's clock has just brought.
    fn tick(&mut self, outcome: Option<OutcomeOf<Self>>, ctx: &mut Context);
    /// The desk has put another game in place: by undo, redo, restart, a code or a state.
    fn game_replaced(&mut self, ctx: &mut Context);
    /// The key of the list that the present game is compared in.
    fn list(&self) -> Option<String>;
    /// Opens the score lists at the one for the present game.
    fn show_scores(&mut self, ctx: &mut Context);
    /// Whether something of the puzzle's own keeps the player from the board.
    fn is_interrupted(&self) -> bool {
        false
    }
    /// Whether the game goes on when the player looks away.
    fn plays_itself(&self) -> bool {
        false
    }
    /// The palette or the language has changed.
    fn refresh(&mut self, _ctx: &mut Context) {}

    // The coach.

    /// Sets the coach to work, or says why there is nothing to advise.
    fn consult(&mut self, ctx: &mut Context) -> Result<Thought<Self::Advice>, String>;
    fn advised(&mut self, advice: Self::Advice) -> Option<Hint>;

    // Opening, as for a `Cartridge`. The desk sees to game codes.

    fn claims(_offer: &Offer, _ctx: &Context) -> Result<bool, String> {
        Ok(false)
    }
    fn open(&mut self, _offer: Offer, _ctx: &mut Context) {}

    // Storing.

    fn drawer(&self) -> Drawer {
        Drawer::Usual
    }
    fn aids(&self) -> Self::Aids;
    fn set_aids(&mut self, aids: Self::Aids, ctx: &mut Context);
    /// Whether these aids unrank a game.
    fn gives_help(_aids: &Self::Aids) -> bool {
        false
    }
    fn scene(&self, audience: Audience) -> Self::Scene;
    fn set_scene(&mut self, _scene: Self::Scene, _ctx: &mut Context) {}
    fn check_scene(_scene: &Self::Scene) -> Result<(), String> {
        Ok(())
    }
    fn upgrade(old: Stored) -> Option<Saved<Self>>;

    // Showing.

    fn grid(&self) -> Grid;
    fn is_on_board(&self, cell: Point) -> bool;
    /// What the board is to a finger.
    fn surface(&self) -> Surface {
        Surface::of(self.cells())
    }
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
        self.desk().course.game()
    }

    /// Makes a move, which goes into the history and the journal if it changes anything.
    fn play(&mut self, action: MoveOf<Self>, ctx: &mut Context) {
        steps::play(self, action, ctx);
    }

    /// Whether the game's clock is stopped, for which its board must be out of sight.
    fn is_suspended(&self) -> bool {
        let is_away = self.desk().is_paused || self.desk().is_covered() || self.is_interrupted();
        is_away && self.game().has_running_clock()
    }

    /// The board, as cells that a finger can pick.
    fn cells(&self) -> SurfaceKind {
        let (grid, cells) =
            (self.grid(), Cursor::REACH.points().filter(|&cell| self.is_on_board(cell)));
        SurfaceKind::Cells(
            grid,
            cells.map(|cell| grid.rect(cell)).reduce(Rect::union).unwrap_or_default(),
        )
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
    course: Course<P::Game>,
    pub(crate) cursor: Cursor,
    /// By the player, or by looking away.
    pub(crate) is_paused: bool,
    coaching: Coaching<P::Advice>,
    celebration: Celebration,
    modals: Modals<P>,
}

impl<P: Puzzle> Desk<P> {
    pub(crate) fn new(game: P::Game) -> Self {
        Self {
            course: Course::new(game),
            cursor: Cursor::default(),
            is_paused: false,
            coaching: Coaching::default(),
            celebration: Celebration::default(),
            modals: Modals::default(),
        }
    }

    /// Starts a new, ranked game with no history.
    pub(crate) fn deal(&mut self, game: P::Game, ctx: &mut Context) {
        self.course = Course::new(game);
        self.is_paused = false;
        self.coaching.forget();
        self.celebration.age = None;
        ctx.begin_game();
    }

    /// The position before each move that stands, the latest first.
    pub(crate) fn earlier_games(&self) -> impl Iterator<Item = &P::Game> {
        self.course.history.earlier()
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.coaching.hint.as_ref()
    }

    /// Withdraws a hint that something other than a move has made stale.
    pub(crate) fn forget_hint(&mut self) {
        self.coaching.forget();
    }

    /// Starts the celebration of a game that has just ended, and enters it in each list. The name
    /// is asked for afterwards.
    pub(crate) fn celebrate(&mut self, results: Vec<Earned>, ctx: &mut Context) {
        self.celebration =
            Celebration { age: Some(0), table: ScoreTable::enter(P::THEME, results, ctx) };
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
