//! The keys of the game, and those of the editor.

use crate::cartridge::Action;

/// They repeat so that a key held through a death counts.
pub(super) const STEER: [Action; 4] = [
    Action::new("muncher.up", "Go up", "up kp8").repeating(),
    Action::new("muncher.right", "Go right", "right kp6").repeating(),
    Action::new("muncher.down", "Go down", "down kp2").repeating(),
    Action::new("muncher.left", "Go left", "left kp4").repeating(),
];
pub(super) const PAUSE: Action = Action::new("muncher.pause", "Pause", "p pad-south");
pub(super) const SOUND: Action = Action::new("muncher.sound", "Sound on or off", "s");
pub(super) const OPTIONS: Action =
    Action::new("muncher.options", "Help and options", "f1 pad-start");
pub(super) const LEAVE: Action = Action::new("muncher.leave", "Back to the menu", "escape");
pub(super) const KEEP: Action = Action::new("muncher.keep", "Keep a friend's board", "k pad-north");

pub(super) const CURSOR: [Action; 4] = [
    Action::new("editor.up", "Cursor up", "up kp8").repeating(),
    Action::new("editor.right", "Cursor right", "right kp6").repeating(),
    Action::new("editor.down", "Cursor down", "down kp2").repeating(),
    Action::new("editor.left", "Cursor left", "left kp4").repeating(),
];
pub(super) const PLAYER: Action = Action::new("editor.player", "Player", "1");
pub(super) const GHOST: Action = Action::new("editor.ghost", "Ghost", "2");
pub(super) const WALL: Action = Action::new("editor.wall", "Wall", "3");
pub(super) const FOOD: Action = Action::new("editor.food", "Food", "4");
pub(super) const ENERGY: Action = Action::new("editor.energy", "Energy", "5");
pub(super) const ERASER: Action = Action::new("editor.eraser", "Eraser", "0 delete");
pub(super) const PAINT: Action = Action::new("editor.paint", "Use the tool (hold)", "space");
pub(super) const RUB: Action = Action::new("editor.rub", "Rub out (hold)", "backspace pad-west");
pub(super) const NEXT_TOOL: Action = Action::new("editor.next_tool", "Next tool", "tab pad-north");
pub(super) const COMMANDS: Action =
    Action::new("editor.commands", "Choose a command", "f2 pad-start");
pub(super) const PREVIOUS: Action =
    Action::new("editor.previous", "Previous", "pageup kp9 pad-none").repeating();
pub(super) const NEXT: Action =
    Action::new("editor.next", "Next", "pagedown kp3 pad-none").repeating();
pub(super) const LOAD: Action = Action::new("editor.load", "Load", "l");
pub(super) const SAVE: Action = Action::new("editor.save", "Save", "s");
pub(super) const CLEAR: Action = Action::new("editor.clear", "Clear", "c");
pub(super) const EXCHANGE: Action = Action::new("editor.exchange", "Exchange", "x pad-none");
pub(super) const RESTORE: Action = Action::new("editor.restore", "Restore", "r");
pub(super) const TEST: Action = Action::new("editor.test", "Test-play", "t");
pub(super) const UNDO: Action = Action::new("editor.undo", "Undo", "ctrl+z pad-l").repeating();
pub(super) const REDO: Action =
    Action::new("editor.redo", "Redo", "ctrl+y ctrl+shift+z pad-r").repeating();
pub(super) const MORE: Action = Action::new("editor.more", "More...", "o");
pub(super) const TITLE: Action = Action::new("editor.title", "Name the board", "n");
pub(super) const MIRROR: Action = Action::new("editor.mirror", "Mirror as you draw", "m");
pub(super) const FILL: Action = Action::new("editor.fill", "Fill with food", "f");
pub(super) const BOT: Action = Action::new("editor.bot", "Let the bot try it", "b");
pub(super) const EXPORT: Action = Action::new("editor.export", "Export", "e");
pub(super) const HELP: Action = Action::new("editor.help", "Help", "f1");
pub(super) const EXIT: Action = Action::new("editor.exit", "Exit", "escape");

pub(super) const GAME: &[Action] =
    &[STEER[0], STEER[2], STEER[3], STEER[1], PAUSE, SOUND, OPTIONS, LEAVE, KEEP];

#[rustfmt::skip]
pub(super) const EDITOR: &[Action] = &[
    CURSOR[0], CURSOR[2], CURSOR[3], CURSOR[1],
    PLAYER, GHOST, WALL, FOOD, ENERGY, ERASER, PAINT, RUB, NEXT_TOOL, COMMANDS,
    PREVIOUS, NEXT, LOAD, SAVE, CLEAR, EXCHANGE, RESTORE, TEST, UNDO, REDO, HELP, EXIT,
    MORE, TITLE, MIRROR, FILL, BOT, EXPORT,
];
