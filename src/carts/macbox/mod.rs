//! MacBox: find the stones in a black box by shooting rays through it.

mod art;
mod backdrop;
mod coach;
mod controls;
mod course;
mod dialogs;
mod flight;
mod guide;
mod layout;
mod report;
mod rules;
mod settings;
mod view;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::art::Art;
use self::backdrop::Backdrop;
#[cfg(feature = "bench")]
pub(super) use self::coach::bench::benchmark;
use self::coach::{Move, Reason};
use self::controls::Own;
use self::flight::Flight;
use self::guide::HelpWindow;
use self::layout::{Area, Board};
use self::rules::{BlackBox, Game, Port, Status};
use crate::cartridge::{Action, AnySetting, Context, Job};
use crate::desk::{Command, Desk, Hint, HintAction, Puzzle, Stage};
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::ui::{HasModals, Menu, ScoreTable, Theme};
use crate::video::Frame;

const THEME: &Theme = Theme::MAC;
const SOLVED: &str = "This game is solved. The trash can deals another.";

/// A box, and the shots that the coach took to solve it, if it did.
type Par = (BlackBox, Option<usize>);

pub(super) struct MacBox {
    desk: Desk<Self>,
    art: Rc<Art>,
    backdrop: Backdrop,
    help_window: Option<HelpWindow>,
    /// Whether a key was used since the pointer last moved.
    keyboard_leads: bool,
    /// What the left button went down on.
    held: Option<Area>,
    flight: Option<Flight>,
    known_par: Option<Par>,
    par_job: Option<Job<Par>>,
    /// A port of the ray that the last hint spoke of.
    contradicted: Option<Port>,
}

/// What a saved state holds beside the game.
#[derive(Serialize, Deserialize)]
pub(super) struct Extra {
    contradicted: Option<Port>,
    help_window: Option<[i32; 4]>,
}

impl MacBox {
    fn board(&self) -> Board {
        Board::on_stage(self.game().size())
    }
}

impl Puzzle for MacBox {
    type Game = Game;
    type Extra = Extra;
    type Command = Own;

    const THEME: &'static Theme = THEME;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = settings::KEYS;
    const HINT_ROOM: Option<Rect> = Some(layout::SCORE);

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let art = Rc::new(Art::load(ctx)?);
        let mut macbox = Self {
            desk: Desk::new(course::first_game(ctx)?),
            backdrop: Backdrop::new(art.clone(), ctx),
            art,
            help_window: None,
            keyboard_leads: false,
            held: None,
            flight: None,
            known_par: None,
            par_job: None,
            contradicted: None,
        };
        macbox.apply_forfeits(ctx);
        Ok(macbox)
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn stage(game: &Game) -> Stage {
        match game.status() {
            Status::Solved => Stage::Over,
            // A friend's hiding is worth keeping even before the first shot.
            Status::Playing if game.hider().is_some() => Stage::UnderWay,
            _ if game.is_under_way() => Stage::UnderWay,
            _ => Stage::Fresh,
        }
    }

    fn restarted(game: &Game) -> Result<Game, String> {
        Ok(game.restarted())
    }

    fn code(game: &Game) -> Result<Vec<u8>, String> {
        match game.status() {
            Status::Hiding => Err("This game has no code until its stones are hidden.".to_owned()),
            Status::Playing | Status::Solved => Ok(game.hidden().pack()),
        }
    }

    fn game_of_code(&self, code: &[u8]) -> Result<Game, String> {
        BlackBox::unpack(code).map(Game::new).ok_or_else(|| "That code names no box.".to_owned())
    }

    fn check(game: &Game, _: &Extra) -> Result<(), String> {
        game.check().map_err(str::to_owned)
    }

    fn revisited(now: &Game, mut other: Game) -> Game {
        other.use_aids(now.aids_used());
        other
    }

    fn new_game(&mut self, ctx: &mut Context) {
        self.trash(ctx);
    }

    fn menus(&self, _: &Context) -> Vec<Menu<Command<Own>>> {
        self.menu_bar()
    }

    fn command(&mut self, command: Own, ctx: &mut Context) {
        self.obey(command, ctx);
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        self.handle(event, ctx);
    }

    fn tick(&mut self, ctx: &mut Context) {
        Flight::tick(&mut self.flight, ctx);
        self.work_out_par(ctx);
        if let Some(loaded) = self.backdrop.finish_loading(ctx) {
            self.patterns_loaded(loaded, ctx);
        }
    }

    fn hint(&mut self, _: &mut Context) -> Result<Hint, String> {
        let advice = match self.game().status() {
            Status::Hiding => return Err("The coach helps once the stones are hidden.".to_owned()),
            Status::Playing => coach::advise(&self.game().evidence()),
            Status::Solved => return Err(SOLVED.to_owned()),
        };
        let (cell, action) = match advice.action {
            Move::Shoot(port) => (port.cell(self.game().size()), HintAction::Shoot),
            Move::Mark(square) => (square, HintAction::Mark),
            Move::Unmark(square) => (square, HintAction::Unmark),
            Move::Solve => {
                (self.game().marks().iter().next().unwrap_or_default(), HintAction::Solve)
            }
        };
        self.flight = None;
        self.contradicted = match advice.reason {
            Reason::Contradicts { ray, .. } => Some(ray.entry),
            _ => None,
        };
        Ok(Hint { cell, action, certain: advice.is_certain(), reason: advice.sentence() })
    }

    fn game_replaced(&mut self, ctx: &mut Context) {
        (self.flight, self.held, self.backdrop.trial) = (None, None, None);
        self.apply_forfeits(ctx);
    }

    fn extra(&self) -> Extra {
        let help_window = self.help_window.as_ref().map(HelpWindow::place);
        Extra { contradicted: self.contradicted, help_window }
    }

    fn set_extra(&mut self, extra: Extra, _: &mut Context) {
        self.contradicted = extra.contradicted;
        self.help_window = extra.help_window.map(HelpWindow::at);
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        let (rankings, shown) = self.score_lists(ctx);
        self.show(ScoreTable::new(THEME, rankings, shown, ctx));
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.backdrop.reload(ctx);
    }

    fn grid(&self) -> Grid {
        self.board().grid
    }

    fn is_on_board(&self, cell: Point) -> bool {
        self.board().area_of(cell).is_some()
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.draw_screen(frame, ctx);
    }

    fn bar_text(&self, ctx: &Context) -> String {
        self.prompt(ctx)
    }

    fn is_busy(&self) -> bool {
        let awaits_par = self.game().status() == Status::Solved && self.par().is_none();
        self.flight.is_some() || awaits_par || self.backdrop.is_loading()
    }

    fn report(&self, _: &Context) -> serde_json::Value {
        self.game_report()
    }
}
