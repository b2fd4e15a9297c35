//! The editor's commands, which are also the lines of its quick reference.

use crate::cartridge::{Action, Context};
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::PANEL;
use crate::carts::muncher::maze::Tile;
use crate::geometry::Rect;
use crate::input::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Place(Tile),
    Previous,
    Next,
    Load,
    Save,
    Clear,
    Exchange,
    Restore,
    Test,
    Undo,
    Redo,
    Help,
    Exit,
    More,
    Title,
    Mirror,
    Fill,
    Bot,
    Export,
}

pub(super) struct Line {
    pub(super) command: Command,
    pub(super) action: Action,
    pub(super) area: Rect,
}

const TOOLS_Y: i32 = 11;
const TOOL_HEIGHT: i32 = 15;
const COMMANDS_Y: i32 = 60;
const COMMAND_HEIGHT: i32 = 9;

const TOOLS: [(Tile, Action); 6] = [
    (Tile::Player, keys::PLAYER),
    (Tile::Ghost, keys::GHOST),
    (Tile::Wall, keys::WALL),
    (Tile::Food, keys::FOOD),
    (Tile::Energy, keys::ENERGY),
    (Tile::Empty, keys::ERASER),
];

pub(super) const COMMANDS: [(Command, Action); 13] = [
    (Command::Previous, keys::PREVIOUS),
    (Command::Next, keys::NEXT),
    (Command::Load, keys::LOAD),
    (Command::Save, keys::SAVE),
    (Command::Clear, keys::CLEAR),
    (Command::Exchange, keys::EXCHANGE),
    (Command::Restore, keys::RESTORE),
    (Command::Test, keys::TEST),
    (Command::Undo, keys::UNDO),
    (Command::Redo, keys::REDO),
    (Command::More, keys::MORE),
    (Command::Help, keys::HELP),
    (Command::Exit, keys::EXIT),
];

/// The panel has no room for these, which wait behind More.
pub(crate) const MORE_COMMANDS: [(Command, Action); 5] = [
    (Command::Title, keys::TITLE),
    (Command::Mirror, keys::MIRROR),
    (Command::Fill, keys::FILL),
    (Command::Bot, keys::BOT),
    (Command::Export, keys::EXPORT),
];

/// The line that says how the cursor moves.
pub(super) const MOVING: Rect = command_area(0);

const fn command_area(row: i32) -> Rect {
    Rect::new(PANEL.x, COMMANDS_Y + row * COMMAND_HEIGHT, PANEL.width, COMMAND_HEIGHT)
}

pub(super) fn lines() -> impl Iterator<Item = Line> {
    let width = PANEL.width / 2;
    let tools = (0..).zip(TOOLS).map(move |(index, (tile, action))| {
        let (x, y) = (PANEL.x + index / 3 * width, TOOLS_Y + index % 3 * TOOL_HEIGHT);
        Line { command: Command::Place(tile), action, area: Rect::new(x, y, width, TOOL_HEIGHT) }
    });
    let commands = (1..).zip(COMMANDS);
    tools.chain(commands.map(|(row, (command, action))| Line {
        command,
        action,
        area: command_area(row),
    }))
}

pub(super) fn tool_after(tool: Tile) -> Tile {
    let place = TOOLS.iter().position(|&(tile, _)| tile == tool).unwrap_or(0);
    TOOLS[(place + 1) % TOOLS.len()].0
}

impl Command {
    pub(super) fn of_key(event: Event, ctx: &Context) -> Option<Self> {
        let mut all = lines().map(|line| (line.command, line.action)).chain(MORE_COMMANDS);
        all.find(|&(_, action)| ctx.pressed(action, event)).map(|(command, _)| command)
    }
}
