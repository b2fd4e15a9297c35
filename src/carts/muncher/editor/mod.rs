//! The board editor: the cursor, the tools and the mouse. Its questions are in `questions`.

mod aids;
mod commands;
mod draft;
pub(super) mod kept;
mod questions;
mod view;

use serde::{Deserialize, Serialize};

use self::aids::Mirror;
pub(super) use self::commands::{Command, MORE_COMMANDS};
use self::draft::{Draft, History, Refusal};
use self::questions::{Errand, Question};
use super::boards::Boards;
use super::gallery::Gallery;
use super::layout::{BOARD, GRID};
use super::library::{Library, Slot};
use super::maze::{CELLS, Flaw, MAX_GHOSTS, Tile, wrapped};
use super::prompt::Prompt;
use super::{Next, keys};
use crate::cartridge::{Context, Job};
use crate::geometry::Point;
use crate::input::{Button, Click, Event, Key};
use crate::language::{Wording, phrase, tr};
use crate::ui::direction;
use crate::video::line_points;

/// What save states and resuming keep of the editor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub(super) draft: Draft,
    pub(super) cursor: Point,
}

impl Work {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let is_sound = CELLS.contains(self.cursor) && self.draft.board.maze.is_within_limits();
        is_sound.then_some(()).ok_or("the editor's board is impossible")
    }
}

enum Message {
    Done(Wording),
    /// With the cell that is at fault, if one is.
    Trouble(Wording, Option<Point>),
}

/// A drag of the mouse, or of the cursor with a key down, which is one step to undo.
struct Stroke {
    tile: Tile,
    has_changed_board: bool,
}

pub(super) struct Editor {
    pub(super) work: Work,
    history: History,
    /// What the left button paints.
    tool: Tile,
    pub(super) mirror: Mirror,
    stroke: Option<Stroke>,
    /// Which of the commands is lit, while one is being chosen by arrows.
    bar: Option<usize>,
    prompt: Option<Prompt<Question>>,
    /// For choosing a board to load.
    gallery: Option<Gallery>,
    message: Option<Message>,
    /// The bot's, on the draft as it stands.
    verdict: Option<Job<Wording>>,
}

impl Editor {
    pub(super) fn new(library: &Library) -> Self {
        let mut editor = Self::resume(Work {
            draft: Draft::open(Slot::FIRST, library),
            cursor: Point::default(),
        });
        editor.point_out_misprint(library);
        editor
    }

    pub(super) fn resume(work: Work) -> Self {
        Self {
            work,
            history: History::default(),
            tool: Tile::Wall,
            stroke: None,
            bar: None,
            prompt: None,
            mirror: Mirror::Off,
            gallery: None,
            message: None,
            verdict: None,
        }
    }

    pub(super) fn event(
        &mut self,
        event: Event,
        boards: &mut Boards,
        ctx: &mut Context,
    ) -> Option<Next> {
        if let Some(gallery) = &mut self.gallery {
            let answer = gallery.event(event, ctx)?;
            self.gallery = None;
            return self.answered(Question::LoadWhich, answer, boards, ctx);
        }
        if let Some(prompt) = &mut self.prompt {
            let (answer, question) = (prompt.event(event)?, prompt.topic);
            self.prompt = None;
            return self.answered(question, answer, boards, ctx);
        }
        let way = direction(keys::CURSOR, event, ctx);
        if matches!(event, Event::KeyDown(_) | Event::Press(_)) {
            self.message = None;
        }
        if let Some(bar) = self.bar {
            let command = self.bar_event(bar, event, ctx)?;
            return self.obey(command, boards, ctx);
        }
        let is_painting = ctx.held(keys::PAINT) || ctx.held(keys::RUB);
        if event.is_fresh_press() && (way.is_none() || !is_painting) {
            self.stroke = None;
        }
        match event {
            _ if ctx.pressed(keys::PAINT, event) => {
                self.begin_stroke(self.tool, self.work.cursor, ctx)
            }
            _ if ctx.pressed(keys::RUB, event) => {
                self.begin_stroke(Tile::Empty, self.work.cursor, ctx)
            }
            _ if ctx.pressed(keys::NEXT_TOOL, event) => {
                self.tool = commands::tool_after(self.tool);
                ctx.play("move");
            }
            _ if ctx.pressed(keys::COMMANDS, event) => self.bar = Some(0),
            Event::KeyDown(_) => match way {
                Some(way) => {
                    self.work.cursor = wrapped(self.work.cursor + way.step());
                    self.paint(self.work.cursor, ctx);
                }
                None => return self.obey(Command::of_key(event, ctx)?, boards, ctx),
            },
            Event::KeyUp(_) if !is_painting => self.stroke = None,
            Event::Press(click) => return self.click(click, boards, ctx),
            Event::Move(at) if self.stroke.is_some() => {
                let to = GRID.cell_at(at);
                let to =
                    Point::new(to.x.clamp(0, CELLS.width - 1), to.y.clamp(0, CELLS.height - 1));
                line_points(self.work.cursor, to).skip(1).for_each(|cell| self.paint(cell, ctx));
            }
            Event::Release(_) | Event::FocusLost => self.stroke = None,
            _ => {}
        }
        None
    }

    pub(super) fn is_choosing(&self) -> bool {
        self.gallery.is_some()
    }

    fn bar_event(&mut self, bar: usize, event: Event, ctx: &mut Context) -> Option<Command> {
        let count = commands::COMMANDS.len();
        self.bar = match (event, direction(keys::CURSOR, event, ctx)) {
            (_, Some(way)) => Some((bar as i32 + way.step().y).rem_euclid(count as i32) as usize),
            _ if event.is_fresh_press() => None,
            _ => return None,
        };
        ctx.play("move");
        let is_chosen =
            matches!(event, Event::KeyDown(press) if matches!(press.key, Key::Enter | Key::Space));
        is_chosen.then_some(commands::COMMANDS[bar].0)
    }

    fn begin_stroke(&mut self, tile: Tile, cell: Point, ctx: &mut Context) {
        self.stroke = Some(Stroke { tile, has_changed_board: false });
        self.paint(cell, ctx);
    }

    fn click(&mut self, click: Click, boards: &mut Boards, ctx: &mut Context) -> Option<Next> {
        if BOARD.contains(click.at) {
            let tile = if click.button == Button::Left { self.tool } else { Tile::Empty };
            self.begin_stroke(tile, GRID.cell_at(click.at), ctx);
            return None;
        }
        match commands::lines().find(|line| line.area.contains(click.at))?.command {
            Command::Place(tile) => {
                self.tool = tile;
                ctx.play("move");
                None
            }
            command => self.obey(command, boards, ctx),
        }
    }

    pub(super) fn obey(
        &mut self,
        command: Command,
        boards: &mut Boards,
        ctx: &mut Context,
    ) -> Option<Next> {
        let slot = self.work.draft.slot;
        match command {
            Command::Place(tile) => {
                self.tool = tile;
                self.place(tile, ctx);
            }
            Command::Previous => return self.begin(Errand::Open(slot.previous()), boards, ctx),
            Command::Next => return self.begin(Errand::Open(slot.next()), boards, ctx),
            Command::Exit => return self.begin(Errand::Exit, boards, ctx),
            Command::Load => {
                boards.reread(ctx);
                self.ask(Question::LoadWhich);
            }
            Command::Save => self.ask(Question::SaveAs),
            Command::Clear => self.ask(Question::Clear),
            Command::Exchange => self.ask(Question::ExchangeWhich),
            Command::Restore if boards.library.built_in.contains_key(&slot) => {
                self.ask(Question::Restore)
            }
            Command::Restore => {
                self.refuse(
                    Wording::new(move || tr!("There is no built-in board {slot}.", slot)),
                    ctx,
                );
            }
            Command::Test => match self.work.draft.board.maze.flaw() {
                Some(flaw) => self.point_out(flaw, cannot_play, ctx),
                None => return Some(Next::Trial),
            },
            Command::Undo => self.undo(ctx),
            Command::Redo if self.history.redo(&mut self.work.draft) => ctx.play("place"),
            Command::Redo => self.refuse(phrase!("There is nothing to redo.").into(), ctx),
            Command::More => return Some(Next::MoreCommands),
            Command::Title => return Some(Next::Title),
            Command::Export => return Some(Next::Export),
            Command::Mirror => self.turn_mirror(ctx),
            Command::Fill => self.fill(ctx),
            Command::Bot => self.call_the_bot(ctx),
            Command::Help => return Some(Next::EditorHelp),
        }
        None
    }

    pub(super) fn undo(&mut self, ctx: &mut Context) {
        (self.prompt, self.gallery, self.verdict) = (None, None, None);
        if self.history.undo(&mut self.work.draft) {
            ctx.play("place");
        } else {
            self.refuse(phrase!("There is nothing to undo.").into(), ctx);
        }
    }

    fn paint(&mut self, cell: Point, ctx: &mut Context) {
        if let Some(Stroke { tile, .. }) = self.stroke {
            self.work.cursor = cell;
            self.place(tile, ctx);
        }
    }

    fn place(&mut self, tile: Tile, ctx: &mut Context) {
        match self.work.draft.with(tile, self.work.cursor) {
            Ok(draft) => {
                self.change_to(self.mirrored(draft, tile));
                ctx.play("place");
            }
            Err(Refusal::PlayerAlreadyPlaced) => self.ask(Question::MovePlayer),
            Err(Refusal::TooManyGhosts) => {
                let sentence = || tr!("A board holds at most {most} ghosts.", most = MAX_GHOSTS);
                self.refuse(Wording::new(sentence), ctx);
            }
        }
    }

    /// Replaces the draft, in a way that can be undone.
    fn change_to(&mut self, draft: Draft) {
        if draft == self.work.draft {
            return;
        }
        self.verdict = None;
        let replaced = std::mem::replace(&mut self.work.draft, draft);
        let is_recorded =
            |stroke: &mut Stroke| std::mem::replace(&mut stroke.has_changed_board, true);
        if !self.stroke.as_mut().is_some_and(is_recorded) {
            self.history.record(replaced);
        }
    }

    fn refuse(&mut self, sentence: Wording, ctx: &mut Context) {
        self.message = Some(Message::Trouble(sentence, None));
        ctx.play("refuse");
    }

    fn point_out(
        &mut self,
        flaw: Flaw,
        word: impl Fn(Flaw) -> String + Send + Sync + 'static,
        ctx: &mut Context,
    ) {
        let cell = if let Flaw::UnreachableFood(cell) = flaw { Some(cell) } else { None };
        self.message = Some(Message::Trouble(Wording::new(move || word(flaw)), cell));
        ctx.play("refuse");
    }

    fn point_out_misprint(&mut self, library: &Library) {
        if let Some(&Err(misprint)) = library.file(self.work.draft.slot) {
            let sentence = Wording::new(move || tr!("Unreadable: {misprint}.", misprint));
            self.message = Some(Message::Trouble(sentence, None));
        }
    }
}

fn cannot_play(flaw: Flaw) -> String {
    tr!("Cannot play: {flaw}.", flaw)
}
