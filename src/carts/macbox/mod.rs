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
mod on_desk;
mod report;
mod rules;
mod settings;
pub(super) mod topics;
mod view;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::art::Art;
use self::backdrop::Backdrop;
#[cfg(feature = "bench")]
pub(super) use self::coach::bench::benchmark;
use self::coach::{Advice, Move as Advised, Reason, proof};
use self::controls::Own;
use self::flight::Flight;
use self::guide::HelpWindow;
use self::layout::{Area, Board};
use self::on_desk::{Move, Outcome};
use self::rules::{BlackBox, Game, Port, Ray, Status};
use crate::cartridge::{Action, AnySetting, Audience, Career, Context, Job};
use crate::codec::Stored;
use crate::desk::{Command, Desk, Hint, Puzzle, Saved, SavedV1, Thought};
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::language::{Phrase, Wording, phrase, tr};
use crate::ui::{HasModals, Menu, ScoreTable, Theme};
use crate::video::Frame;

const THEME: &Theme = Theme::MAC;
const SOLVED: Phrase = phrase!("This game is solved. The trash can deals another.");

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
    /// What the last hint was made of.
    advice: Option<Advice>,
    proof: Vec<Ray>,
}

/// What shows beside the game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Aids {
    help_window: Option<[i32; 4]>,
}

/// What version 1 stored beside its games.
#[derive(Deserialize)]
pub(crate) struct ExtraV1 {
    _contradicted: Option<Port>,
    help_window: Option<[i32; 4]>,
}

impl MacBox {
    fn board(&self) -> Board {
        Board::on_stage(self.game().size())
    }

    /// The advice behind the hint on the screen.
    fn advice(&self) -> Option<Advice> {
        self.desk.hint().and(self.advice)
    }

    /// The rays that the hint on the screen speaks of.
    fn lit(&self) -> Vec<Ray> {
        match self.advice().map(|advice| advice.reason) {
            Some(Reason::Contradicts { ray, .. }) => vec![ray],
            Some(_) => self.proof.clone(),
            None => Vec::new(),
        }
    }
}

impl Puzzle for MacBox {
    type Game = Game;
    type Aids = Aids;
    type Scene = ();
    /// With the rays that prove it, if a few do.
    type Advice = (Advice, Option<Vec<Ray>>);
    type Command = Own;

    const THEME: &'static Theme = THEME;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = settings::KEYS;
    const CAREER: Career = Career {
        rankings: course::rankings,
        figure: |points| tr!("{n} point" | "{n} points", n = points),
        progress: |_| None,
    };
    const STATE_VERSION: u16 = 2;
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
            advice: None,
            proof: Vec::new(),
        };
        macbox.apply_forfeits(ctx);
        macbox.work_out_par(ctx);
        Ok(macbox)
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn game_of_code(code: &[u8]) -> Result<Game, String> {
        BlackBox::unpack(code)
            .map(Game::new)
            .ok_or_else(|| tr!("That code names no box.").to_owned())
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

    fn answer(&mut self, action: Move, outcome: Option<Outcome>, before: &Game, ctx: &mut Context) {
        match (outcome, action) {
            (Some(Outcome::Ray(ray)), _) => self.fly(ray, before.ray_at(ray.entry).is_none(), ctx),
            (Some(Outcome::Placed), _) => ctx.play("mark"),
            (Some(Outcome::Lifted), _) => ctx.play("unmark"),
            (Some(Outcome::Noted), _) => ctx.play("pencil"),
            (Some(Outcome::Solved), _) => self.pass_verdict(ctx),
            (None, Move::Shoot(_)) => ctx.refuse(tr!("No shooting until the stones are hidden.")),
            (None, Move::Toggle(_) | Move::Solve) => ctx.refuse(SOLVED.text()),
            (None, Move::Note(_)) => ctx.play("refuse"),
            (None, Move::UseAids(_)) => {}
        }
    }

    fn tick(&mut self, _: Option<Outcome>, ctx: &mut Context) {
        Flight::tick(&mut self.flight, ctx);
        self.work_out_par(ctx);
        if let Some(loaded) = self.backdrop.finish_loading() {
            self.patterns_loaded(loaded, ctx);
        }
    }

    fn consult(&mut self, _: &mut Context) -> Result<Thought<Self::Advice>, String> {
        let evidence = self.game().evidence();
        match self.game().status() {
            Status::Hiding => Err(tr!("The coach helps once the stones are hidden.").to_owned()),
            Status::Playing => Ok(Box::new(move || {
                let advice = coach::advise(&evidence);
                (advice, proof::proof(&evidence, advice))
            })),
            Status::Solved => Err(SOLVED.to_string()),
        }
    }

    fn advised(&mut self, (advice, rays): Self::Advice) -> Option<Hint> {
        let cell = match advice.action {
            Advised::Shoot(port) => port.cell(self.game().size()),
            Advised::Mark(square) | Advised::Unmark(square) => square,
            Advised::Solve => self.game().marks().iter().next().unwrap_or_default(),
        };
        self.flight = None;
        self.advice = Some(advice);
        self.proof = rays.clone().unwrap_or_default();
        Some(Hint {
            cell,
            action: advice.action.into(),
            certain: advice.is_certain(),
            reason: Wording::new(move || match &rays {
                Some(rays) => proof::sentence(advice.action, rays),
                None => advice.sentence(),
            }),
            is_framed: advice.action != Advised::Solve,
        })
    }

    fn game_replaced(&mut self, ctx: &mut Context) {
        (self.flight, self.held, self.backdrop.trial) = (None, None, None);
        self.apply_forfeits(ctx);
    }

    fn aids(&self) -> Aids {
        Aids { help_window: self.help_window.as_ref().map(HelpWindow::place) }
    }

    fn set_aids(&mut self, aids: Aids, _: &mut Context) {
        self.help_window = aids.help_window.map(HelpWindow::at);
    }

    fn scene(&self, _: Audience) {}

    fn upgrade(old: Stored) -> Option<Saved<Self>> {
        let saved: SavedV1<Game, ExtraV1> = old.read()?;
        let aids = Aids { help_window: saved.extra.help_window };
        Some(saved.upgraded(|game| game, false, (aids, ())))
    }

    fn list(&self) -> Option<String> {
        Some(course::ranking(self.game().size(), self.game().stone_count()).key)
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        let (rankings, shown) = self.score_lists(ctx);
        self.show(ScoreTable::new(THEME, rankings, shown, ctx));
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.backdrop.reload(ctx);
        if let Some(window) = &mut self.help_window {
            window.refresh();
        }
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
        let is_solved = self.game().status() == Status::Solved;
        let awaits_par = self.par_job.is_some() || is_solved && self.par().is_none();
        self.flight.is_some() || awaits_par || self.backdrop.is_loading()
    }

    fn report(&self, _: &Context) -> serde_json::Value {
        self.game_report()
    }
}
