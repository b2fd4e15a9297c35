//! A puzzle as a cartridge.

use super::celebration::Celebration;
use super::commands::{Command, HELP, MENU, run};
use super::course::{Bookmark, Step};
use super::exchange::{self, code_of};
use super::{Puzzle, Rules, Saved, StepOf, coaching, code, steps};
use crate::cartridge::{
    Action, AnySetting, Audience, Career, Cartridge, Context, Drawer, Offer, Places, Report,
    Rewinding, Setting, Surface, SurfaceKind,
};
use crate::codec::{self, Stored};
use crate::geometry::Point;
use crate::input::{Button, Event};
use crate::journal::{Referee, Replayable, referee};
use crate::language::{Phrase, phrase};
use crate::ui::{BAR, HasModals, MenuBar, Modal, Window};
use crate::video::{Font, Frame};

const UNRANKED: Phrase = phrase!("menu bar, of a game, 12 letters" => "Unranked");
const DAILY: Phrase = phrase!("menu bar, of a game, 12 letters" => "Daily");
/// Stands for either where the bar is crowded.
const BRIEF_MARKER: &str = "*";

pub(crate) struct Hosted<P: Puzzle> {
    puzzle: P,
    titles: Vec<&'static str>,
    /// The aids as the journal has them.
    recorded_aids: P::Aids,
}

impl<P: Puzzle> Hosted<P> {
    /// Returns None for an event that is the puzzle's own.
    fn desk_event(&mut self, event: Event, ctx: &mut Context) -> Option<()> {
        let puzzle = &mut self.puzzle;
        let modals = &puzzle.desk().modals;
        if ctx.pressed(HELP, event) && modals.window() != Some(Window::Help) {
            let topic = modals.topic();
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

    /// Catches up with whatever an event or a tick has changed.
    fn settle(&mut self, ctx: &mut Context) {
        coaching::collect(&mut self.puzzle, ctx);
        self.tidy_cursor();
        let aids = self.puzzle.aids();
        if aids != self.recorded_aids {
            steps::record(&self.puzzle, &Step::Aids(aids.clone()), ctx);
            self.recorded_aids = aids;
        }
    }

    fn note_layout(&self, ctx: &mut Context) {
        let bytes = self.puzzle.game().code_bytes();
        ctx.session.layout =
            bytes.ok().map(|bytes| code::fingerprint(&ctx.rom().manifest.cartridge, &bytes));
    }

    fn bookmark(&self) -> Bookmark {
        let desk = self.puzzle.desk();
        Bookmark {
            cursor: desk.cursor.clone(),
            hint_age: desk.coaching.age,
            is_paused: desk.is_paused,
        }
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
        let marker =
            if ctx.is_ranked() { ctx.session.daily.map(|_| DAILY) } else { Some(UNRANKED) };
        let room = |marker: Option<&str>| {
            free.width - marker.map_or(0, |marker| theme.body.width(marker) + 6) - 6
        };
        let marker = marker.map(Phrase::text).map(|marker| {
            if Font::Tiny.width(&text) <= room(Some(marker)) { marker } else { BRIEF_MARKER }
        });
        let (font, text) = theme.body.squeezed(&text, room(marker));
        frame.text_right(
            &text,
            end.offset(0, theme.body.height() - font.height()),
            font,
            theme.ink,
        );
        end.x -= if text.is_empty() { 0 } else { font.width(&text) + 6 };
        if let Some(marker) = marker {
            frame.text_right(marker, end, theme.body.fitting(marker, end.x - free.x), theme.alert);
        }
    }
}

fn titles(puzzle: &impl Puzzle, ctx: &Context) -> Vec<&'static str> {
    puzzle.menus(ctx).iter().map(|menu| menu.title).collect()
}

impl<P: Puzzle> Cartridge for Hosted<P> {
    type State = Saved<P>;

    const STATE_VERSION: u16 = P::STATE_VERSION;
    const KEYS: &'static [Action] = P::KEYS;
    const SETTINGS: &'static [&'static dyn AnySetting] = P::SETTINGS;
    const SOUND: Option<&'static Setting<bool>> = P::SOUND;
    const REFEREE: Option<&'static dyn Referee> = Some(referee::<Saved<P>>());
    const CAREER: Option<Career> = Some(P::CAREER);
    const PLACES: Places = P::PLACES;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let puzzle = P::start(ctx)?;
        let hosted = Self { titles: titles(&puzzle, ctx), recorded_aids: puzzle.aids(), puzzle };
        hosted.note_layout(ctx);
        Ok(hosted)
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        if self.desk_event(event, ctx).is_none() {
            if event.is_fresh_press() {
                self.puzzle.desk_mut().celebration.skip();
            }
            self.puzzle.event(event, ctx);
        }
        self.settle(ctx);
        self.note_layout(ctx);
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.puzzle.modals().tick(ctx);
        self.puzzle.desk_mut().celebration.tick(P::CELEBRATION_TICKS);
        self.puzzle.desk_mut().coaching.tick();
        let outcome = steps::tick(&mut self.puzzle, ctx);
        self.puzzle.tick(outcome, ctx);
        if !self.puzzle.desk().is_covered()
            && let Some(table) = self.puzzle.desk_mut().celebration.take_table()
        {
            self.puzzle.show(table);
        }
        self.settle(ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let desk = self.puzzle.desk();
        self.puzzle.draw(frame, ctx);
        if let Some(hint) =
            desk.hint().filter(|_| !desk.is_covered() && !self.puzzle.is_suspended())
        {
            frame.clipped(P::TABLE, |frame| hint.draw_frame(frame, self.puzzle.grid()));
            if desk.coaching.shows_reason() {
                hint.draw_reason(frame, P::THEME, self.puzzle.grid(), P::HINT_ROOM);
            }
        }
        self.draw_bar(frame, ctx);
        desk.modals.draw(frame, ctx);
    }

    fn save(&self) -> Option<Saved<P>> {
        Some(Saved {
            course: self.puzzle.desk().course.clone(),
            bookmark: self.bookmark(),
            aids: self.puzzle.aids(),
            scene: self.puzzle.scene(Audience::Player),
        })
    }

    fn load(&mut self, saved: Saved<P>, ctx: &mut Context) -> Result<(), String> {
        saved.check()?;
        let Saved { course, bookmark: Bookmark { mut cursor, hint_age, is_paused }, aids, scene } =
            saved;
        let desk = self.puzzle.desk_mut();
        desk.modals.close_all();
        desk.course = course;
        desk.celebration = Celebration::default();
        self.puzzle.set_scene(scene, ctx);
        steps::replaced(&mut self.puzzle, ctx);
        self.puzzle.set_aids(aids.clone(), ctx);
        self.recorded_aids = aids;
        cursor.reset(|cell| self.puzzle.is_on_board(cell));
        let desk = self.puzzle.desk_mut();
        desk.cursor = cursor;
        desk.is_paused = is_paused && desk.course.game().has_running_clock();
        coaching::recall(&mut self.puzzle, hint_age, ctx);
        self.settle(ctx);
        self.note_layout(ctx);
        Ok(())
    }

    fn upgrade(old: Stored) -> Option<Saved<P>> {
        P::upgrade(old)
    }

    fn is_under_way(&self) -> bool {
        self.puzzle.game().is_worth_resuming()
    }

    fn pause(&mut self, _: &mut Context) {
        let is_paused = self.puzzle.game().has_running_clock() && !self.puzzle.plays_itself();
        self.puzzle.desk_mut().is_paused = is_paused;
    }

    fn report(&self, ctx: &Context) -> Report {
        let (desk, mut game) = (self.puzzle.desk(), self.puzzle.report(ctx));
        game["hint"] = serde_json::json!(desk.hint());
        game["code"] = code_of(&self.puzzle, ctx).ok().into();
        Report::new(desk.modals.window().map_or("board", Window::name), game)
            .on_grid(self.puzzle.grid())
    }

    fn is_busy(&self) -> bool {
        let desk = self.puzzle.desk();
        let table_is_due = desk.celebration.table.is_some() && !desk.is_covered();
        self.puzzle.is_busy()
            || desk.modals.is_busy()
            || desk.coaching.is_thinking()
            || desk.celebration().is_some()
            || table_is_due
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.puzzle.refresh(ctx);
        let before = std::mem::replace(&mut self.titles, titles(&self.puzzle, ctx));
        // An open menu would no longer hang from its title.
        if before != self.titles && self.puzzle.modals().window() == Some(Window::Menu) {
            self.puzzle.modals().close_front();
        }
        self.puzzle.modals().refresh(ctx);
        if let Some(table) = &mut self.puzzle.desk_mut().celebration.table {
            table.refresh(ctx);
        }
    }

    fn rewinding(&self) -> Rewinding {
        if self.puzzle.desk().is_covered() { Rewinding::Off } else { Rewinding::Undo }
    }

    fn surface(&self) -> Surface {
        let is_covered = self.puzzle.desk().is_covered();
        if is_covered { Surface::of(SurfaceKind::Plain) } else { self.puzzle.surface() }
    }

    fn undo(&mut self, ctx: &mut Context) {
        run(&mut self.puzzle, Command::Undo, ctx);
    }

    fn retrace(&mut self, step: &[u8], ctx: &mut Context) {
        let puzzle = &mut self.puzzle;
        match codec::decode::<StepOf<P>>(step) {
            Ok(Step::Play(action)) => {
                if let Some(cell) = puzzle.game().cell_of(action) {
                    puzzle.desk_mut().cursor.put(cell);
                }
                puzzle.play(action, ctx);
            }
            Ok(Step::Undo) => steps::undo(puzzle, ctx),
            Ok(Step::Redo) => steps::redo(puzzle, ctx),
            Ok(Step::Restart) => steps::restart(puzzle, ctx),
            Ok(Step::Hint) => coaching::ask(puzzle, ctx),
            Ok(Step::Stop(is_stopped)) => {
                puzzle.desk_mut().course.is_stopped = is_stopped;
                puzzle.desk_mut().is_paused = is_stopped;
            }
            Ok(Step::Aids(aids)) => puzzle.set_aids(aids, ctx),
            Ok(Step::Bookmark(_)) | Err(_) => {}
        }
        self.settle(ctx);
    }

    fn prepare_to_save(&mut self, ctx: &mut Context) {
        steps::record(&self.puzzle, &Step::Bookmark(self.bookmark()), ctx);
    }

    fn amended_start(&self, start: Saved<P>, audience: Audience) -> Saved<P> {
        Saved { scene: self.puzzle.scene(audience), ..start }
    }

    fn claims(offer: &Offer, id: &str, ctx: &Context) -> Result<bool, String> {
        Ok(exchange::pasted_game::<P>(offer, id).is_some() || P::claims(offer, ctx)?)
    }

    fn open(&mut self, offer: Offer, ctx: &mut Context) {
        self.puzzle.modals().close_all();
        match exchange::pasted_game::<P>(&offer, &ctx.rom().manifest.cartridge) {
            Some((_, game)) if offer.is_link => exchange::take_linked(&mut self.puzzle, game, ctx),
            Some((code, game)) => exchange::take(&mut self.puzzle, code, game, ctx),
            None => self.puzzle.open(offer, ctx),
        }
        self.settle(ctx);
        self.note_layout(ctx);
    }

    fn drawer(&self) -> Drawer {
        self.puzzle.drawer()
    }
}
