//! Mr. Muncher: a maze game for the CGA, with its board editor.

mod art;
mod board;
mod boards;
mod bot;
mod editor;
mod keys;
mod layout;
mod library;
mod maze;
mod menu;
mod play;
mod posters;
mod prompt;
mod report;
mod rules;
mod screens;
mod settings;
mod top_ten;
#[cfg(any(test, feature = "bench"))]
mod trials;
mod walls;

use serde::{Deserialize, Serialize};

use self::art::Art;
use self::boards::Boards;
use self::editor::{Editor, Work};
use self::library::Slot;
use self::play::{Play, Purpose, SavedPlay};
use self::rules::Players;
use self::screens::{Next, Screen};
use self::settings::{BOARD, SOUND};
#[cfg(feature = "bench")]
pub(super) use self::trials::survival::benchmark;
use crate::cartridge::{Action, AnySetting, Cartridge, Context, Report, Request, Rewinding};
use crate::input::Event;
use crate::ui::{HasModals, Modals};
use crate::video::Frame;

pub(super) struct Muncher {
    art: Art,
    boards: Boards,
    screen: Screen,
    modals: Modals<Self>,
    /// Unsaved work that a loaded game pushed aside. The editor opens on it next time.
    displaced: Option<Work>,
}

/// A game, the editor's work, or both: when that work is being test-played, or has been displaced.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    play: Option<SavedPlay>,
    work: Option<Work>,
}

impl Saved {
    fn check(&self) -> Result<(), &'static str> {
        self.play.iter().try_for_each(|play| play.game.check())?;
        self.work.iter().try_for_each(Work::check)?;
        match (self.play.as_ref().map(|play| play.purpose), &self.work) {
            (Some(Purpose::Contest(_)), _) | (Some(Purpose::Trial) | None, Some(_)) => Ok(()),
            _ => Err("it holds neither a game nor a board"),
        }
    }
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

    /// Follows a screen's wish, and sees to it that with the sound off nothing is heard.
    fn conclude(&mut self, next: Option<Next>, ctx: &mut Context) {
        if let Some(next) = next {
            self.go(next, ctx);
        }
        if !ctx.get(&SOUND) {
            ctx.mixer.silence();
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

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let (art, boards) = (Art::load(ctx)?, Boards::open(ctx)?);
        let mut muncher =
            Self { art, boards, screen: Screen::Title, modals: Modals::default(), displaced: None };
        if ctx.is_given(&BOARD) {
            let slot = Slot::try_from(ctx.get(&BOARD))?;
            muncher.screen = Screen::Play(muncher.new_game(Players::One, Some(slot), ctx)?);
        } else {
            ctx.play("theme");
        }
        muncher.conclude(None, ctx);
        Ok(muncher)
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        if self.modal_event(event, ctx) {
            return self.conclude(None, ctx);
        }
        let next = match &mut self.screen {
            Screen::Title | Screen::Hall(_) => is_any_key(event).then_some(Next::Menu),
            Screen::Menu(menu) => menu.event(event, ctx),
            Screen::Play(play) | Screen::Trial(play, _) => play.event(event, ctx),
            Screen::Editor(editor) => editor.event(event, &mut self.boards, ctx),
            Screen::Farewell if is_any_key(event) => return ctx.request(Request::Exit),
            Screen::Farewell => None,
        };
        self.conclude(next, ctx);
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.modals.tick(ctx);
        let next = match &mut self.screen {
            Screen::Menu(menu) => menu.tick(),
            Screen::Play(play) | Screen::Trial(play, _) => play.tick(&self.boards, ctx),
            _ => None,
        };
        self.conclude(next, ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let (art, library) = (&self.art, &self.boards.library);
        match &self.screen {
            Screen::Title => posters::draw_title(frame, art, ctx),
            Screen::Menu(menu) => menu.draw(frame, art, ctx),
            Screen::Play(play) | Screen::Trial(play, _) => play.draw(frame, art, library, ctx),
            Screen::Editor(editor) => editor.draw(frame, art, library, ctx),
            Screen::Hall(_) => posters::draw_hall(frame, art, ctx),
            Screen::Farewell => posters::draw_farewell(frame, art),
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
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        self.unsaved_work().is_some()
            || matches!(&self.screen, Screen::Play(play) if play.is_live())
    }

    fn pause(&mut self, _: &mut Context) {
        if let Screen::Play(play) | Screen::Trial(play, _) = &mut self.screen {
            play.pause();
        }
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
        let report = Report::new(self.modals.screen().unwrap_or(screen), game);
        if self.play().is_some() || self.editor().is_some() {
            report.on_grid(layout::GRID)
        } else {
            report
        }
    }

    fn is_busy(&self) -> bool {
        self.modals.is_busy() || self.play().is_some_and(Play::is_busy)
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

    fn undo(&mut self, ctx: &mut Context) {
        if let Screen::Editor(editor) = &mut self.screen {
            editor.undo(ctx);
        }
        self.conclude(None, ctx);
    }
}

fn is_any_key(event: Event) -> bool {
    matches!(event, Event::Press(_)) || matches!(event, Event::KeyDown(press) if !press.repeat)
}
