//! The screens, and every way from one to another.

use super::editor::Editor;
use super::library::Slot;
use super::menu::Menu;
use super::play::Play;
use super::rules::{Game, Pace, Players};
use super::saved::Purpose;
use super::top_ten::List;
use super::{Muncher, settings, topics};
use crate::cartridge::{Context, Request};
use crate::carts::CONFIG;
use crate::journal::Unranked;
use crate::language::{Phrase, phrase, tr};
use crate::rng::Rng;
use crate::ui::{Flow, HasModals, HelpViewer, Modal, Reply, ScoreTable, Theme};
use crate::video::Roll;

pub(super) enum Screen {
    Title,
    Menu(Menu),
    Play(Box<Play>),
    Editor(Box<Editor>),
    /// The editor waits while its board is played.
    Trial(Box<Play>, Box<Editor>),
    /// Behind the instructions or the top ten, with the game that has just ended, if any.
    Hall(Option<Box<Game>>),
    Farewell,
}

/// Where a screen asks to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Menu,
    Contest(Players),
    Practice(Slot),
    MyBoards,
    Demo,
    AfterGame,
    Instructions,
    Scores,
    WatchLast,
    Shelf,
    Editor,
    EditorHelp,
    MoreCommands,
    Title,
    Export,
    Trial,
    Configure,
    Farewell,
}

impl Muncher {
    pub(super) fn go(&mut self, next: Next, ctx: &mut Context) {
        match next {
            Next::Menu => self.fade_to(Screen::Menu(Menu::default()), ctx),
            Next::Contest(players) => self.start_from_menu(players, None, ctx),
            Next::Practice(slot) => self.start_from_menu(Players::One, Some(slot), ctx),
            Next::MyBoards => {
                self.boards.reread(ctx);
                if let Screen::Menu(menu) = &mut self.screen {
                    menu.offer_own_boards(&self.boards.library, ctx);
                }
            }
            Next::MoreCommands => self.offer_more_commands(ctx),
            Next::Title => self.ask_for_title(),
            Next::Export => self.ask_how_to_export(ctx),
            Next::Demo => self.start_demo(ctx),
            Next::AfterGame => self.leave_game(ctx),
            Next::Instructions => self.visit_hall(HelpViewer::new(Theme::DOS, None, ctx), ctx),
            Next::Scores => {
                self.visit_hall(List::of(&self.boards.library, Slot::FIRST).table(ctx), ctx);
            }
            Next::Shelf => ctx.request(Request::Shelf),
            Next::WatchLast => ctx.request(Request::Watch(None)),
            Next::Editor => {
                self.boards.reread(ctx);
                let displaced = self.displaced.take().map(Editor::resume);
                let editor = displaced.unwrap_or_else(|| {
                    self.boards.changed_elsewhere.clear();
                    Editor::new(&self.boards.library)
                });
                self.fade_to(Screen::Editor(editor.into()), ctx);
            }
            Next::EditorHelp => {
                self.show(HelpViewer::new(Theme::DOS, Some(topics::THE_EDITOR), ctx))
            }
            Next::Trial => self.start_trial(ctx),
            Next::Configure => ctx.request(Request::Launch(CONFIG.to_owned())),
            Next::Farewell => {
                self.fade_to(Screen::Farewell, ctx);
                ctx.play("farewell");
            }
        }
    }

    fn change_to(&mut self, screen: Screen, ctx: &mut Context) {
        self.screen = screen;
        self.boards.library.guest = None;
        ctx.request(Request::NewJournal);
    }

    fn fade_to(&mut self, screen: Screen, ctx: &mut Context) {
        self.change_to(screen, ctx);
        ctx.fade();
    }

    fn scroll_to(&mut self, screen: Screen, roll: Roll, ctx: &mut Context) {
        self.change_to(screen, ctx);
        ctx.scroll(roll);
    }

    fn start_from_menu(&mut self, players: Players, practice: Option<Slot>, ctx: &mut Context) {
        self.boards.reread(ctx);
        match (self.new_game(players, practice, ctx), &mut self.screen) {
            (Ok(play), _) => self.scroll_to(Screen::Play(play), Roll::Up, ctx),
            (Err(sentence), Screen::Menu(menu)) => menu.complain(sentence.into(), ctx),
            (Err(sentence), _) => ctx.warn(sentence.text()),
        }
    }

    /// A game from the first board, or else a practice game from the given one.
    pub(super) fn new_game(
        &self,
        players: Players,
        practice: Option<Slot>,
        ctx: &mut Context,
    ) -> Result<Box<Play>, Phrase> {
        let first = self.boards.library.playable_from(practice.unwrap_or(Slot::FIRST)).next();
        let (slot, maze) = first.ok_or(phrase!("There is no board that can be played."))?;
        let mut game = Game::new(players, slot, maze, settings::pace(ctx), fresh_rng(ctx));
        ctx.begin_game();
        let list = List::of(&self.boards.library, practice.unwrap_or(Slot::FIRST));
        if list == List::OwnBoards {
            ctx.unrank(Unranked::OwnBoards);
        }
        match practice {
            Some(asked) => {
                ctx.unrank(Unranked::Practice);
                if asked != slot {
                    ctx.warn(tr!(
                        "Board {asked} cannot be played, so this is board {slot}.",
                        asked,
                        slot
                    ));
                }
            }
            None => game.players.iter_mut().for_each(|player| player.round = 1),
        }
        ctx.play("ready");
        Ok(Play::new(game, Purpose::Contest(list), ctx).into())
    }

    fn start_demo(&mut self, ctx: &mut Context) {
        let boards: Vec<_> = self.boards.library.playable_from(Slot::FIRST).collect();
        if let Some(&(slot, maze)) = ctx.rng().pick(&boards) {
            let game = Game::new(Players::One, slot, maze, Pace::USUAL, fresh_rng(ctx));
            self.fade_to(Screen::Play(Play::new(game, Purpose::Demo, ctx).into()), ctx);
        }
    }

    fn start_trial(&mut self, ctx: &mut Context) {
        if let Screen::Editor(editor) = self.take_screen() {
            let draft = &editor.work.draft;
            let game = Game::new(
                Players::One,
                draft.slot,
                &draft.board.maze,
                settings::pace(ctx),
                fresh_rng(ctx),
            );
            let play = Play::new(game, Purpose::Trial, ctx).into();
            self.scroll_to(Screen::Trial(play, editor), Roll::Up, ctx);
            ctx.unrank(Unranked::Practice);
            ctx.play("again");
        }
    }

    fn leave_game(&mut self, ctx: &mut Context) {
        self.ask_to_keep_guest();
        match self.take_screen() {
            Screen::Trial(_, editor) => self.scroll_to(Screen::Editor(editor), Roll::Down, ctx),
            Screen::Play(play) if !play.tables.is_empty() => {
                self.scroll_to(Screen::Hall(Some(play.game.into())), Roll::Up, ctx);
                self.take_names(play.tables, ctx);
            }
            _ => self.return_to_menu(ctx),
        }
    }

    fn take_names(&mut self, mut tables: Vec<ScoreTable>, ctx: &mut Context) {
        if tables.is_empty() {
            return self.return_to_menu(ctx);
        }
        ctx.play("high-score");
        let mut table = tables.remove(0);
        table.reload(ctx);
        self.ask(table, |muncher, _, (), ctx| muncher.take_names(tables, ctx));
    }

    fn visit_hall(&mut self, window: impl Modal, ctx: &mut Context) {
        self.scroll_to(Screen::Hall(None), Roll::Up, ctx);
        self.converse(window, |muncher, _, reply, ctx| match reply {
            Reply::Change(_) => Flow::Stay,
            Reply::Answer(_) | Reply::Cancel => {
                muncher.return_to_menu(ctx);
                Flow::Close
            }
        });
    }

    fn return_to_menu(&mut self, ctx: &mut Context) {
        self.scroll_to(Screen::Menu(Menu::default()), Roll::Down, ctx);
    }

    pub(super) fn take_screen(&mut self) -> Screen {
        std::mem::replace(&mut self.screen, Screen::Title)
    }
}

fn fresh_rng(ctx: &mut Context) -> Rng {
    Rng::new(ctx.rng().next_u64())
}
