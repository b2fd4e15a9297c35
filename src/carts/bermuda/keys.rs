//! The keys.

use crate::cartridge::Action;
use crate::desk;
use crate::ui::Cursor;

pub(super) const SCAN_LINES: Action =
    Action::new("bermuda.scan_lines", "Show scan lines", "space pad-north");
pub(super) const SHADING: Action = Action::new("bermuda.shading", "Shading", "s");

pub(super) const ALL: &[Action] = &[
    SCAN_LINES,
    Cursor::LEFT_BUTTON,
    Cursor::RIGHT_BUTTON,
    Cursor::UP,
    Cursor::DOWN,
    Cursor::LEFT,
    Cursor::RIGHT,
    desk::HINT,
    SHADING,
    desk::UNDO,
    desk::REDO,
    desk::NEW,
    desk::RESTART,
    desk::MENU,
    desk::HELP,
];
