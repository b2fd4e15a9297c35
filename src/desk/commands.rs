//! The commands that every puzzle has, with their keys and menu entries.

use super::{Puzzle, coaching, exchange, steps};
use crate::cartridge::{Action, Context, Request};
use crate::language::tr;
use crate::ui::common_topics::{CODES, GAME_MENU, HINTS, INDEX, REPLAYS, UNDO as UNDO_TOPIC};
use crate::ui::{Form, HasModals, HelpViewer, Menu, MenuItem, Topic};

pub(crate) const MENU: Action = Action::new("puzzle.menu", "Menu bar", "f2 pad-start");
pub(crate) const HELP: Action = Action::new("puzzle.help", "Help", "f1");
pub(crate) const NEW: Action = Action::new("puzzle.new", "New game", "ctrl+n");
pub(crate) const RESTART: Action = Action::new("puzzle.restart", "Same game again", "ctrl+r");
pub(crate) const UNDO: Action = Action::new("puzzle.undo", "Undo", "ctrl+z pad-l").repeating();
pub(crate) const REDO: Action =
    Action::new("puzzle.redo", "Redo", "ctrl+y ctrl+shift+z pad-r").repeating();
pub(crate) const HINT: Action = Action::new("puzzle.hint", "Hint", "h");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command<Own> {
    New,
    Restart,
    Code,
    Undo,
    Redo,
    Hint,
    Scores,
    WatchLast,
    Shelf,
    SystemMenu,
    Quit,
    /// Opens the help at a topic, or else at its first page.
    Help(Option<Topic>),
    Keys,
    About,
    Own(Own),
}

/// The Game menu, with the puzzle's `own` entries after the hint.
pub(crate) fn game_menu<P: Puzzle>(
    puzzle: &P,
    own: Vec<MenuItem<Command<P::Command>>>,
) -> Menu<Command<P::Command>> {
    let history = &puzzle.desk().course.history;
    let mut items = vec![
        MenuItem::new(tr!("menu, a new game" => "New"), Command::New)
            .key(NEW)
            .explained_by(GAME_MENU),
        MenuItem::new(tr!("menu, the same game again" => "Restart"), Command::Restart)
            .key(RESTART)
            .explained_by(UNDO_TOPIC),
        MenuItem::new(tr!("Game Code..."), Command::Code).explained_by(CODES),
        MenuItem::separator(),
        MenuItem::new(tr!("Undo"), Command::Undo)
            .key(UNDO)
            .enabled(history.can_undo())
            .explained_by(UNDO_TOPIC),
        MenuItem::new(tr!("Redo"), Command::Redo)
            .key(REDO)
            .enabled(history.can_redo())
            .explained_by(UNDO_TOPIC),
        MenuItem::new(tr!("Hint"), Command::Hint).key(HINT).explained_by(HINTS),
    ];
    items.extend(own);
    items.extend([
        MenuItem::new(tr!("Watch Last Game"), Command::WatchLast).explained_by(REPLAYS),
        MenuItem::separator(),
        MenuItem::new(tr!("Back to the Shelf"), Command::Shelf).explained_by(GAME_MENU),
        MenuItem::new(tr!("System Menu..."), Command::SystemMenu).explained_by(GAME_MENU),
        MenuItem::new(tr!("Quit"), Command::Quit).explained_by(GAME_MENU),
    ]);
    Menu { title: tr!("Game"), items }
}

/// The Help menu, with the puzzle's `own` entries after the first.
pub(crate) fn help_menu<Own: Copy>(own: Vec<MenuItem<Command<Own>>>) -> Menu<Command<Own>> {
    let mut items = vec![MenuItem::new(tr!("How to Play"), Command::Help(None)).key(HELP)];
    items.extend(own);
    items.extend([
        MenuItem::new(tr!("Index"), Command::Help(Some(INDEX))),
        MenuItem::new(tr!("Keys..."), Command::Keys),
        MenuItem::separator(),
        MenuItem::new(tr!("About..."), Command::About),
    ]);
    Menu { title: tr!("Help"), items }
}

pub(crate) fn run<P: Puzzle>(puzzle: &mut P, command: Command<P::Command>, ctx: &mut Context) {
    match command {
        Command::New => puzzle.new_game(ctx),
        Command::Restart => steps::restart(puzzle, ctx),
        Command::Code => exchange::ask(puzzle, "", ctx),
        Command::Undo => steps::undo(puzzle, ctx),
        Command::Redo => steps::redo(puzzle, ctx),
        Command::Hint => coaching::ask(puzzle, ctx),
        Command::WatchLast => ctx.request(Request::Watch(None)),
        Command::Scores => puzzle.show_scores(ctx),
        Command::Shelf => ctx.request(Request::Shelf),
        Command::SystemMenu => ctx.request(Request::SystemMenu),
        Command::Quit => ctx.exit(),
        Command::Help(topic) => puzzle.show(HelpViewer::new(P::THEME, topic, ctx)),
        Command::Keys => ctx.request(Request::ShowKeys),
        Command::About => puzzle.show(Form::about(P::THEME, ctx)),
        Command::Own(command) => puzzle.command(command, ctx),
    }
}
