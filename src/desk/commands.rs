//! The commands that every puzzle has, with their keys and menu entries.

use super::{MoveKind, Puzzle, Stage, code};
use crate::cartridge::{Action, Context, Request, Unranked};
use crate::ui::{Field, Flow, Form, HasModals, HelpViewer, Menu, MenuItem, Reply, Role};

pub(crate) const MENU: Action = Action::new("puzzle.menu", "Menu bar", "f2");
pub(crate) const HELP: Action = Action::new("puzzle.help", "Help", "f1");
pub(crate) const NEW: Action = Action::new("puzzle.new", "New game", "ctrl+n");
pub(crate) const RESTART: Action = Action::new("puzzle.restart", "Same game again", "ctrl+r");
pub(crate) const UNDO: Action = Action::new("puzzle.undo", "Undo", "ctrl+z").repeating();
pub(crate) const REDO: Action =
    Action::new("puzzle.redo", "Redo", "ctrl+y ctrl+shift+z").repeating();
pub(crate) const HINT: Action = Action::new("puzzle.hint", "Hint", "h");

// The help topics that F1 opens on the Game menu. A ROM that lacks one opens on its first page.
const MENU_TOPIC: &str = "Game Menu";
const UNDO_TOPIC: &str = "Undo and Restart";
const CODE_TOPIC: &str = "Game Codes";
const HINT_TOPIC: &str = "Hints";

const LONGEST_CODE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command<Own> {
    New,
    Restart,
    Code,
    Undo,
    Redo,
    Hint,
    Scores,
    SystemMenu,
    Quit,
    /// Opens the help at a topic, or at its first if there is none of that title.
    Help(&'static str),
    Keys,
    About,
    Own(Own),
}

/// The Game menu, with the puzzle's `own` entries after the hint.
pub(crate) fn game_menu<P: Puzzle>(
    puzzle: &P,
    own: Vec<MenuItem<Command<P::Command>>>,
) -> Menu<Command<P::Command>> {
    let history = &puzzle.desk().history;
    let mut items = vec![
        MenuItem::new("New", Command::New).key(NEW).explained_by(MENU_TOPIC),
        MenuItem::new("Restart", Command::Restart).key(RESTART).explained_by(UNDO_TOPIC),
        MenuItem::new("Game Code...", Command::Code).explained_by(CODE_TOPIC),
        MenuItem::separator(),
        MenuItem::new("Undo", Command::Undo)
            .key(UNDO)
            .enabled(history.can_undo())
            .explained_by(UNDO_TOPIC),
        MenuItem::new("Redo", Command::Redo)
            .key(REDO)
            .enabled(history.can_redo())
            .explained_by(UNDO_TOPIC),
        MenuItem::new("Hint", Command::Hint).key(HINT).explained_by(HINT_TOPIC),
    ];
    items.extend(own);
    items.extend([
        MenuItem::separator(),
        MenuItem::new("System Menu...", Command::SystemMenu).explained_by(MENU_TOPIC),
        MenuItem::new("Quit", Command::Quit).explained_by(MENU_TOPIC),
    ]);
    Menu { title: "Game", items }
}

/// The Help menu, with the puzzle's `own` entries after the first.
pub(crate) fn help_menu<Own: Copy>(own: Vec<MenuItem<Command<Own>>>) -> Menu<Command<Own>> {
    let mut items = vec![MenuItem::new("How to Play", Command::Help("")).key(HELP)];
    items.extend(own);
    items.extend([
        MenuItem::new("Index", Command::Help(HelpViewer::INDEX)),
        MenuItem::new("Keys...", Command::Keys),
        MenuItem::separator(),
        MenuItem::new("About...", Command::About),
    ]);
    Menu { title: "Help", items }
}

pub(crate) fn run<P: Puzzle>(puzzle: &mut P, command: Command<P::Command>, ctx: &mut Context) {
    match command {
        Command::New => puzzle.new_game(ctx),
        Command::Restart => restart(puzzle, ctx),
        Command::Code => exchange_codes(puzzle, ctx),
        Command::Undo => undo(puzzle, ctx),
        Command::Redo => {
            if puzzle.desk_mut().history.redo(P::revisited).is_some() {
                ctx.play("tick");
                replaced(puzzle, ctx);
            }
        }
        Command::Hint => give_hint(puzzle, ctx),
        Command::Scores => puzzle.show_scores(ctx),
        Command::SystemMenu => ctx.request(Request::SystemMenu),
        Command::Quit => ctx.request(Request::Exit),
        Command::Help(topic) => puzzle.show(HelpViewer::new(P::THEME, topic, ctx)),
        Command::Keys => ctx.request(Request::ShowKeys),
        Command::About => puzzle.show(Form::about(P::THEME, ctx)),
        Command::Own(command) => puzzle.command(command, ctx),
    }
}

fn replaced<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    let desk = puzzle.desk_mut();
    (desk.hint, desk.celebration.age) = (None, None);
    puzzle.game_replaced(ctx);
}

fn undo<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    // A game that is over has had its turn at the score table.
    let was_over = P::stage(puzzle.game()) == Stage::Over;
    let Some(kind) = puzzle.desk_mut().history.undo(P::revisited) else { return };
    if kind == MoveKind::Telling || was_over {
        ctx.unrank(Unranked::Undo);
    }
    ctx.play("tick");
    replaced(puzzle, ctx);
}

fn give_hint<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    match puzzle.hint(ctx) {
        Ok(hint) => {
            ctx.unrank(Unranked::Hint);
            ctx.play("hint");
            let desk = puzzle.desk_mut();
            desk.cursor.put(hint.cell);
            (desk.hint, desk.hinted_at) = (Some(hint), ctx.ticks());
        }
        Err(why) => ctx.refuse(why),
    }
}

fn restart<P: Puzzle>(puzzle: &mut P, ctx: &mut Context) {
    match P::restarted(puzzle.game()) {
        Ok(game) => {
            // As a move, so that a slip of the finger can be undone.
            puzzle.desk_mut().play(MoveKind::Harmless, |now| *now = game);
            ctx.unrank(Unranked::Restart);
            ctx.play("tick");
            replaced(puzzle, ctx);
        }
        Err(why) => ctx.refuse(why),
    }
}

pub(super) fn code_of<P: Puzzle>(puzzle: &P, ctx: &Context) -> Result<String, String> {
    P::code(puzzle.game()).map(|bytes| code::write(&ctx.rom().manifest.cartridge, &bytes))
}

fn exchange_codes<P: Puzzle>(puzzle: &mut P, ctx: &Context) {
    #[derive(Clone, Copy, PartialEq)]
    enum Id {
        Code,
        Play,
    }
    let ours =
        code_of(puzzle, ctx).map_or_else(|why| why, |code| format!("This game's code is {code}"));
    let form = Form::new(P::THEME, "Game Code")
        .named("code")
        .explained_by(CODE_TOPIC)
        .text(&ours)
        .text("Type a friend's code to leave this game for that one.")
        .field(Id::Code, "Code", Field::new("", LONGEST_CODE), 180)
        .button(Id::Play, "Cancel", Role::Cancel)
        .button(Id::Play, "Play", Role::Default);
    puzzle.converse(form, |puzzle, form, reply, ctx| {
        let typed = form.typed(Id::Code).trim();
        let bytes = match reply {
            Reply::Change(_) => return Flow::Stay,
            Reply::Answer(_) if !typed.is_empty() => {
                code::read(&ctx.rom().manifest.cartridge, typed)
            }
            Reply::Answer(_) | Reply::Cancel => return Flow::Close,
        };
        let slip = || format!("That is no code of {}. Look for a slip.", ctx.rom().manifest.title);
        match bytes.ok_or_else(slip).and_then(|bytes| puzzle.game_of_code(&bytes)) {
            Ok(game) => {
                puzzle.desk_mut().deal(game, ctx);
                ctx.unrank(Unranked::GivenLayout);
                replaced(puzzle, ctx);
                Flow::Close
            }
            Err(why) => {
                ctx.play("refuse");
                form.complain(&why);
                form.focus(Id::Code);
                Flow::Stay
            }
        }
    });
}
