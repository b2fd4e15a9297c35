//! The editor's commands, which are also the lines of its quick reference.

use crate::cartridge::{Action, Context};
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::PANEL;
use crate::carts::muncher::maze::Tile;
use crate::geometry::Rect;
use crate::input::Event;
use crate::language::translated;
use crate::video::Font;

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
const TOOL_NAME_WIDTH: i32 = 25;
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

/// Where one tool is named, if the names are too long to stand beside their pictures.
pub(super) fn tool_caption() -> Option<Rect> {
    let is_long =
        |(_, action): &(Tile, Action)| Font::Tiny.width(translated(action.label)) > TOOL_NAME_WIDTH;
    let area = Rect::new(PANEL.x, TOOLS_Y + 2 * TOOL_HEIGHT + 3, PANEL.width, 11);
    TOOLS.iter().any(is_long).then_some(area)
}

pub(super) fn lines() -> impl Iterator<Item = Line> {
    let has_caption = tool_caption().is_some();
    let width = PANEL.width / if has_caption { 3 } else { 2 };
    let tools = (0..).zip(TOOLS).map(move |(index, (tile, action))| {
        let (column, row) =
            if has_caption { (index % 3, index / 3) } else { (index / 3, index % 3) };
        let (x, y) = (PANEL.x + column * width, TOOLS_Y + row * TOOL_HEIGHT);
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
