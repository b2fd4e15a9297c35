//! The editor's keys, which are also the lines of its quick reference.

use crate::carts::muncher::layout::PANEL;
use crate::carts::muncher::maze::Tile;
use crate::geometry::Rect;
use crate::input::{Chord, Event, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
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
}

pub(super) struct Line {
    pub(super) command: Command,
    pub(super) key_label: &'static str,
    pub(super) label: &'static str,
    pub(super) area: Rect,
}

const TOOLS_Y: i32 = 11;
const TOOL_HEIGHT: i32 = 15;
const COMMANDS_Y: i32 = 58;
const COMMAND_HEIGHT: i32 = 10;

const TOOLS: [(Tile, &str, &str); 6] = [
    (Tile::Player, "1", "Player"),
    (Tile::Ghost, "2", "Ghost"),
    (Tile::Wall, "3", "Wall"),
    (Tile::Food, "4", "Food"),
    (Tile::Energy, "5", "Energy"),
    (Tile::Empty, "0", "Eraser"),
];

const COMMANDS: [(Command, &str, &str); 12] = [
    (Command::Previous, "PgUp", "Previous"),
    (Command::Next, "PgDn", "Next"),
    (Command::Load, "L", "Load"),
    (Command::Save, "S", "Save"),
    (Command::Clear, "C", "Clear"),
    (Command::Exchange, "X", "Exchange"),
    (Command::Restore, "R", "Restore"),
    (Command::Test, "T", "Test-play"),
    (Command::Undo, "Ctrl+Z", "Undo"),
    (Command::Redo, "Ctrl+Y", "Redo"),
    (Command::Help, "F1", "Help"),
    (Command::Exit, "Esc", "Exit"),
];

/// The line that says how the cursor moves.
pub(super) const MOVING: Rect = command_area(0);

const fn command_area(row: i32) -> Rect {
    Rect::new(PANEL.x, COMMANDS_Y + row * COMMAND_HEIGHT, PANEL.width, COMMAND_HEIGHT)
}

pub(super) fn lines() -> impl Iterator<Item = Line> {
    let width = PANEL.width / 2;
    let tools = (0..).zip(TOOLS).map(move |(index, (tile, key_label, label))| {
        let (x, y) = (PANEL.x + index / 3 * width, TOOLS_Y + index % 3 * TOOL_HEIGHT);
        Line {
            command: Command::Place(tile),
            key_label,
            label,
            area: Rect::new(x, y, width, TOOL_HEIGHT),
        }
    });
    let commands = (1..).zip(COMMANDS);
    tools.chain(commands.map(|(row, (command, key_label, label))| Line {
        command,
        key_label,
        label,
        area: command_area(row),
    }))
}

impl Command {
    pub(super) fn of_key(event: Event) -> Option<Self> {
        let Event::KeyDown(press) = event else { return None };
        let is_its_key = |line: &Line| {
            line.key_label
                .to_lowercase()
                .parse::<Chord>()
                .is_ok_and(|key| key.accepts(press.chord()))
        };
        let command = match press.key {
            Key::Keypad(9) => Self::Previous,
            Key::Keypad(3) => Self::Next,
            Key::Delete => Self::Place(Tile::Empty),
            _ => lines().find(is_its_key)?.command,
        };
        let repeats = matches!(command, Self::Previous | Self::Next | Self::Undo | Self::Redo);
        (repeats || !press.repeat).then_some(command)
    }
}
