//! Mr. Muncher: a maze game for the CGA, with its board editor.

mod art;
mod board;
mod boards;
mod bot;
mod editor;
mod gallery;
mod guest;
mod keys;
mod layout;
mod lettering;
mod library;
mod maze;
mod menu;
mod play;
mod posters;
mod prompt;
mod rating;
mod report;
mod rules;
mod saved;
mod screens;
mod settings;
mod sharing;
mod titles;
mod top_ten;
pub(super) mod topics;
#[cfg(any(test, feature = "bench"))]
mod trials;
mod walls;
mod workshop;

use self::art::Art;
use self::boards::Boards;
use self::editor::kept::WorkFile;
use self::editor::{Editor, Work};
use self::library::Slot;
use self::play::Play;
use self::rules::{Game, Players};
use self::saved::{Purpose, Saved};
use self::screens::{Next, Screen};
use self::settings::{BOARD, SOUND};
use self::top_ten::List;
#[cfg(any(test, feature = "bench"))]
pub(crate) use self::trials::bots_way;
#[cfg(feature = "bench")]
pub(super) use self::trials::survival::benchmark;
use crate::cartridge::{
    Action, AnySetting, Audience, Career, Cartridge, Context, Drawer, Offer, Report, Rewinding,
    Role, Setting, Surface, SurfaceKind,
};
use crate::codec;
use crate::input::Event;
use crate::journal::{Referee, Replayable, referee};
use crate::language::Phrase;
use crate::ui::{HasModals, Modals, Window};
use crate::video::Frame;

/// How often the editor's work is written, which is what a kill can lose.
const WORK_TICKS: u64 = 9;

pub(super) struct Muncher {
    art: Art,
    boards: Boards,
    screen: Screen,
    modals: Modals<Self>,
    /// Unsaved work that a loaded game pushed aside. The editor opens on it next time.
    displaced: Option<Work>,
    /// None in a replay.
    work_file: Option<WorkFile>,
}

impl Muncher {
    fn play(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play) | Screen::Trial(play, _) => Some(play),
            _ => None,
        }
    }

    fn editor(&self) -> Option<&Editor> {
        match &self.screen {
            Screen::Editor(editor) | Screen::Trial(_, editor) => Some(editor),
            _ => None,
        }
    }

    fn unsaved_work(&self) -> Option<&Work> {
        let open = self.editor().map(|editor| &editor.work);
        open.filter(|work| work.draft.is_changed(&self.boards.library)).or(self.displaced.as_ref())
    }

    /// Opens the editor on the work that was left, unless this run has set up a game of its own.
    fn reopen_work(&mut self, ctx: &mut Context) {
        let (file, work) = WorkFile::open(&mut self.boards, ctx);
        self.work_file = Some(file);
        match work {
            Some(work) if ctx.session.role == Role::Playing && self.play().is_none() => {
                self.screen = Screen::Editor(Editor::resume(work).into());
            }
            work => self.displaced = work,
        }
    }

    fn write_work(&mut self, ctx: &mut Context) {
        let unsaved = self.unsaved_work().cloned();
        if let Some(file) = &mut self.work_file {
            file.write(unsaved, &self.boards, ctx);
        }
    }

    fn keep_up_with_work(&mut self, ctx: &mut Context) {
        if self.work_file.as_ref().is_some_and(|file| file.is_behind(self.unsaved_work())) {
            self.write_work(ctx);
        }
    }
}

impl HasModals for Muncher {
    fn modals(&mut self) -> &mut Modals<Self> {
        &mut self.modals
    }
}

impl Cartridge for Muncher {
    type State = Saved;

    const KEYS: &'static [Action] = keys::GAME;
    const OTHER_KEYS: &'static [Action] = keys::EDITOR;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const SOUND: Option<&'static Setting<bool>> = Some(&SOUND);
    const CAREER: Option<Career> = Some(top_ten::CAREER);
    const REFEREE: Option<&'static dyn Referee> = Some(referee::<Saved>());

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let (art, boards) = (Art::load(ctx)?, Boards::open(ctx)?);
        let (screen, modals) = (Screen::Title, Modals::default());
        let mut muncher = Self { art, boards, screen, modals, displaced: None, work_file: None };
        if ctx.session.is_replaying() {
            return Ok(muncher);
        }
        if let Some(daily) = ctx.session.daily {
            let (game, purpose) = (Game::daily(daily.dice()), Purpose::Contest(List::BuiltIn));
            muncher.screen = Screen::Play(Play::new(game, purpose, ctx).into());
            ctx.play("ready");
        } else if ctx.settings.is_given(&BOARD) {
            let slot = Slot::try_from(ctx.get(&BOARD))?;
            let play = muncher.new_game(Players::One, Some(slot), ctx).map_err(Phrase::text)?;
            muncher.screen = Screen::Play(play);
        }
        muncher.reopen_work(ctx);
        if matches!(muncher.screen, Screen::Title) {
            ctx.play("theme");
        }
        Ok(muncher)
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        if self.modal_event(event, ctx) {
            return;
        }
        if self.is_asked_to_keep(event, ctx) {
            return self.keep_guest(ctx);
        }
        let next = match &mut self.screen {
            Screen::Title | Screen::Hall(_) => event.is_fresh_press().then_some(Next::Menu),
            Screen::Menu(menu) => menu.event(event, ctx),
            Screen::Play(play) | Screen::Trial(play, _) => play.event(event, ctx),
            Screen::Editor(editor) => editor.event(event, &mut self.boards, ctx),
            Screen::Farewell if event.is_fresh_press() => return ctx.exit(),
            Screen::Farewell => None,
        };
        if let Some(next) = next {
            self.go(next, ctx);
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.modals.tick(ctx);
        let next = match &mut self.screen {
            Screen::Menu(menu) => menu.tick(),
            Screen::Editor(editor) => {
                editor.tick(ctx);
                None
            }
            Screen::Play(play) | Screen::Trial(play, _) => play.tick(&self.boards, ctx),
            _ => None,
        };
        if let Some(next) = next {
            self.go(next, ctx);
        }
        if ctx.ticks().is_multiple_of(WORK_TICKS) {
            self.keep_up_with_work(ctx);
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let (art, library) = (&self.art, &self.boards.library);
        match &self.screen {
            Screen::Title => posters::draw_title(frame, art, ctx),
            Screen::Menu(menu) => menu.draw(frame, art, library, ctx),
            Screen::Play(play) | Screen::Trial(play, _) => play.draw(frame, art, library, ctx),
            Screen::Editor(editor) => editor.draw(frame, art, library, ctx),
            Screen::Hall(_) => posters::draw_hall(frame, art, ctx),
            Screen::Farewell => posters::draw_farewell(frame, art, ctx),
        }
        self.draw_offer_to_keep(frame, ctx);
        if matches!(self.screen, Screen::Menu(_) | Screen::Editor(_)) {
            frame.notice_room.get_or_insert(layout::NOTICE);
        }
        self.modals.draw(frame, ctx);
    }

    fn save(&self) -> Option<Saved> {
        let play = self.play().and_then(Play::save);
        let work = self.editor().map(|editor| &editor.work).or(self.displaced.as_ref()).cloned();
        (play.is_some() || work.is_some()).then_some(Saved { play, work })
    }

    fn load(&mut self, mut saved: Saved, ctx: &mut Context) -> Result<(), String> {
        saved.check()?;
        let game = saved.play.as_ref().map(|play| &play.game);
        self.boards
            .library
            .guest
            .take_if(|board| !game.is_some_and(|game| guest::is_played_in(board, game)));
        if saved.play.as_ref().is_some_and(|play| play.purpose != Purpose::Trial) {
            let carried = saved.work.take();
            self.displaced = self.unsaved_work().cloned().or(carried);
        } else if self.displaced == saved.work {
            self.displaced = None;
        }
        let play = saved.play.map(|play| Box::new(Play::restore(play, ctx)));
        let editor = saved.work.map(|work| match self.take_screen() {
            // Rewinding a test game must not cost the editor its undo steps.
            Screen::Trial(_, editor) if editor.work == work => editor,
            _ => Editor::resume(work).into(),
        });
        self.screen = match (play, editor) {
            (Some(play), Some(editor)) => Screen::Trial(play, editor),
            (Some(play), None) => Screen::Play(play),
            (None, editor) => editor.map_or(Screen::Title, Screen::Editor),
        };
        self.modals.close_all();
        self.keep_up_with_work(ctx);
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        match &self.screen {
            Screen::Play(play) => play.is_live(),
            Screen::Trial(play, _) => play.is_live() && self.unsaved_work().is_some(),
            _ => false,
        }
    }

    fn pause(&mut self, _: &mut Context) {
        if let Screen::Play(play) | Screen::Trial(play, _) = &mut self.screen {
            play.pause();
        }
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.refresh_windows(ctx);
    }

    fn report(&self, _: &Context) -> Report {
        let (screen, game) = match &self.screen {
            Screen::Title => ("title", None),
            Screen::Menu(menu) => (menu.screen(), None),
            Screen::Play(play) | Screen::Trial(play, _) => {
                (play.screen(), Some(report::game(&play.game, play.is_held())))
            }
            Screen::Editor(editor) => {
                ("editor", Some(report::editor(editor, &self.boards.library)))
            }
            Screen::Hall(game) => ("scores", game.as_ref().map(|game| report::game(game, false))),
            Screen::Farewell => ("farewell", None),
        };
        let report = Report::new(self.modals.window().map_or(screen, Window::name), game);
        if self.play().is_some() || self.editor().is_some() {
            report.on_grid(layout::GRID)
        } else {
            report
        }
    }

    fn is_busy(&self) -> bool {
        self.modals.is_busy()
            || self.editor().is_some_and(Editor::is_busy)
            || self.play().is_some_and(Play::is_busy)
    }

    fn uses_other_keys(&self) -> bool {
        matches!(self.screen, Screen::Editor(_))
    }

    fn rewinding(&self) -> Rewinding {
        match self.screen {
            Screen::Play(_) | Screen::Trial(..) => Rewinding::Snapshots,
            Screen::Editor(_) if !self.modals.is_open() => Rewinding::Undo,
            _ => Rewinding::Off,
        }
    }

    fn surface(&self) -> Surface {
        match &self.screen {
            _ if self.modals.is_open() => Surface::of(SurfaceKind::Plain),
            Screen::Play(play) | Screen::Trial(play, _) if play.takes_steering() => {
                let keys = [keys::PAUSE, keys::OPTIONS];
                Surface::of(SurfaceKind::Maze(keys::STEER)).with_keys(&keys)
            }
            Screen::Editor(editor) if !editor.is_choosing() => {
                Surface::of(SurfaceKind::Paint(layout::GRID, layout::BOARD))
            }
            _ => Surface::of(SurfaceKind::Plain),
        }
    }

    fn undo(&mut self, ctx: &mut Context) {
        if let Screen::Editor(editor) = &mut self.screen {
            editor.undo(ctx);
        }
    }

    fn retrace(&mut self, step: &[u8], ctx: &mut Context) {
        if let (Screen::Play(play), Ok(step)) = (&mut self.screen, codec::decode(step)) {
            play.take(&step, ctx);
        }
    }

    fn prepare_to_save(&mut self, ctx: &mut Context) {
        self.write_work(ctx);
    }

    fn amended_start(&self, start: Saved, audience: Audience) -> Saved {
        Saved { work: start.work.filter(|_| audience == Audience::Player), ..start }
    }

    fn claims(offer: &Offer, _: &str, _: &Context) -> Result<bool, String> {
        guest::claims(offer)
    }

    fn open(&mut self, offer: Offer, ctx: &mut Context) {
        self.play_guest(&offer, ctx);
    }

    fn drawer(&self) -> Drawer {
        self.boards.library.guest.as_ref().map_or(Drawer::Usual, guest::drawer)
    }
}
