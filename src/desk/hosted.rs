//! A puzzle as a cartridge.

use serde::{Deserialize, Serialize};

use super::celebration::Celebration;
use super::commands::{Command, HELP, MENU, code_of, run};
use super::history::History;
use super::{Hint, Puzzle, Stage};
use crate::cartridge::{
    Action, AnySetting, Cartridge, Context, Report, Rewinding, TICKS_PER_SECOND,
};
use crate::geometry::Point;
use crate::input::{Button, Event};
use crate::ui::{BAR, Cursor, HasModals, MenuBar};
use crate::video::Frame;

const UNRANKED: &str = "Unranked";
const READING_TICKS: u64 = 9 * TICKS_PER_SECOND as u64;

pub(crate) struct Hosted<P> {
    puzzle: P,
    titles: Vec<&'static str>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved<Game, Extra> {
    history: History<Game>,
    cursor: Cursor,
    hint: Option<Hint>,
    hinted_at: u64,
    extra: Extra,
}

impl<P: Puzzle> Hosted<P> {
    /// Returns None for an event that is the puzzle's own.
    fn desk_event(&mut self, event: Event, ctx: &mut Context) -> Option<()> {
        let puzzle = &mut self.puzzle;
        let modals = &puzzle.desk().modals;
        if ctx.pressed(HELP, event) && modals.screen() != Some("help") {
            let topic = modals.topic().unwrap_or_default();
            run(puzzle, Command::Help(topic), ctx);
            return Some(());
        }
        if puzzle.modal_event(event, ctx) {
            return Some(());
        }
        let bar = match event {
            Event::Press(click) if click.button == Button::Left && BAR.contains(click.at) => {
                MenuBar::by_click(P::THEME, puzzle.menus(ctx), click.at)?
            }
            Event::KeyDown(_) if ctx.pressed(MENU, event) => {
                MenuBar::by_key(P::THEME, puzzle.menus(ctx))
            }
            Event::KeyDown(_) => {
                return MenuBar::shortcut(&puzzle.menus(ctx), event, ctx)
                    .map(|command| run(puzzle, command, ctx));
            }
            _ => return None,
        };
        puzzle.ask(bar, |puzzle, _, command, ctx| run(puzzle, command, ctx));
        Some(())
    }

    /// A window takes the release of any button that is down, and a new game may have another board.
    fn tidy_cursor(&mut self) {
        let mut cursor = self.puzzle.desk().cursor.clone();
        if self.puzzle.desk().is_covered()
            || cursor.cell().is_some_and(|cell| !self.puzzle.is_on_board(cell))
        {
            cursor.reset(|cell| self.puzzle.is_on_board(cell));
            self.puzzle.desk_mut().cursor = cursor;
        }
    }

    fn draw_bar(&self, frame: &mut Frame, ctx: &Context) {
        let (theme, text) = (P::THEME, self.puzzle.bar_text(ctx));
        let free = theme.menu_bar(
            frame,
            &self.titles,
            if self.puzzle.desk().is_covered() { Point::new(-1, -1) } else { ctx.pointer() },
        );
        let mut end = Point::new(free.right() - 4, 1);
        let marker = if ctx.is_ranked() { 0 } else { theme.body.width(UNRANKED) + 6 };
        let text = theme.body.shortened(&text, free.width - marker - 6);
        frame.text_right(&text, end, theme.body, theme.ink);
        end.x -= if text.is_empty() { 0 } else { theme.body.width(&text) + 6 };
        if !ctx.is_ranked() {
            frame.text_right(UNRANKED, end, theme.body, theme.alert);
        }
    }
}

impl<P: Puzzle> Cartridge for Hosted<P> {
    type State = Saved<P::Game, P::Extra>;

    const STATE_VERSION: u16 = P::STATE_VERSION;
    const KEYS: &'static [Action] = P::KEYS;
    const SETTINGS: &'static [&'static dyn AnySetting] = P::SETTINGS;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let puzzle = P::start(ctx)?;
        Ok(Self { titles: puzzle.menus(ctx).iter().map(|menu| menu.title).collect(), puzzle })
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        if self.desk_event(event, ctx).is_none() {
            if event.is_fresh_press() {
                self.puzzle.desk_mut().celebration.skip();
            }
            self.puzzle.event(event, ctx);
        }
        self.tidy_cursor();
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.puzzle.modals().tick(ctx);
        self.puzzle.desk_mut().celebration.tick(P::CELEBRATION_TICKS);
        self.puzzle.tick(ctx);
        if !self.puzzle.desk().is_covered()
            && let Some(table) = self.puzzle.desk_mut().celebration.take_table()
        {
            self.puzzle.show(table);
        }
        self.tidy_cursor();
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let desk = self.puzzle.desk();
        self.puzzle.draw(frame, ctx);
        if let Some(hint) =
            desk.hint.as_ref().filter(|_| !desk.is_covered() && !self.puzzle.hides_board())
        {
            hint.draw_frame(frame, self.puzzle.grid());
            // A reason that lies over the game gives way once it has been read.
            if ctx.ticks().wrapping_sub(desk.hinted_at) < READING_TICKS {
                hint.draw_reason(frame, P::THEME, self.puzzle.grid(), P::HINT_ROOM);
            }
        }
        self.draw_bar(frame, ctx);
        desk.modals.draw(frame, ctx);
    }

    fn save(&self) -> Option<Self::State> {
        let desk = self.puzzle.desk();
        Some(Saved {
            history: desk.history.clone(),
            cursor: desk.cursor.clone(),
            hint: desk.hint.clone(),
            hinted_at: desk.hinted_at,
            extra: self.puzzle.extra(),
        })
    }

    fn load(&mut self, saved: Self::State, ctx: &mut Context) -> Result<(), String> {
        let Saved { history, mut cursor, hint, hinted_at, extra } = saved;
        history.games().try_for_each(|game| P::check(game, &extra))?;
        self.puzzle.modals().close_all();
        self.puzzle.desk_mut().history = history;
        self.puzzle.desk_mut().celebration = Celebration::default();
        self.puzzle.set_extra(extra, ctx);
        self.puzzle.game_replaced(ctx);
        cursor.reset(|cell| self.puzzle.is_on_board(cell));
        let hint = hint.filter(|hint| Cursor::REACH.contains(hint.cell));
        let desk = self.puzzle.desk_mut();
        (desk.cursor, desk.hint, desk.hinted_at) = (cursor, hint, hinted_at);
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        match P::stage(self.puzzle.game()) {
            Stage::Fresh => self.puzzle.desk().history.can_redo(),
            Stage::UnderWay => true,
            Stage::Over => false,
        }
    }

    fn pause(&mut self, ctx: &mut Context) {
        self.puzzle.pause(ctx);
    }

    fn report(&self, ctx: &Context) -> Report {
        let (desk, mut game) = (self.puzzle.desk(), self.puzzle.report(ctx));
        game["hint"] = serde_json::json!(desk.hint);
        game["code"] = code_of(&self.puzzle, ctx).ok().into();
        Report::new(desk.modals.screen().unwrap_or("board"), game).on_grid(self.puzzle.grid())
    }

    fn is_busy(&self) -> bool {
        let desk = self.puzzle.desk();
        let table_is_due = desk.celebration.table.is_some() && !desk.is_covered();
        self.puzzle.is_busy()
            || desk.modals.is_busy()
            || desk.celebration().is_some()
            || table_is_due
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.puzzle.refresh(ctx);
    }

    fn rewinding(&self) -> Rewinding {
        if self.puzzle.desk().is_covered() { Rewinding::Off } else { Rewinding::Undo }
    }

    fn undo(&mut self, ctx: &mut Context) {
        run(&mut self.puzzle, Command::Undo, ctx);
    }
}
