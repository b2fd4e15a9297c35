//! The keys.

use crate::cartridge::Action;
use crate::desk;
use crate::ui::Cursor;

pub(super) const QUESTION: Action =
    Action::new("macmines.question", "Question mark", "q pad-north");
pub(super) const PAUSE: Action = Action::new("macmines.pause", "Pause", "p escape ctrl+p");
pub(super) const BEST_TIMES: Action = Action::new("macmines.best_times", "Best times", "ctrl+b");

pub(super) const ALL: &[Action] = &[
    Cursor::UP,
    Cursor::DOWN,
    Cursor::LEFT,
    Cursor::RIGHT,
    Cursor::LEFT_BUTTON,
    Cursor::RIGHT_BUTTON,
    QUESTION,
    PAUSE,
    desk::HINT,
    desk::NEW,
    desk::RESTART,
    desk::UNDO,
    desk::REDO,
    BEST_TIMES,
    desk::MENU,
    desk::HELP,
];
