//! Settings and keys.

use super::rules::{Board, BoardError, SIDES, Size};
use crate::cartridge::{Action, AnySetting, Context, Scope, Setting};
use crate::desk;
use crate::geometry::Direction;
use crate::picture::Framing;

/// A file's path, or the name of one of the ROM's pictures.
pub(super) const PICTURE: Setting<String> =
    Setting::text("multipuzzle.picture").scoped(Scope::Deal);
pub(super) const ROWS: Setting<i32> = side("multipuzzle.rows");
pub(super) const COLUMNS: Setting<i32> = side("multipuzzle.columns");
pub(super) const PUBSCREEN: Setting<String> = Setting::text("multipuzzle.pubscreen");
pub(super) const FRAMING: Setting<Framing> = Setting::choice("multipuzzle.framing", Framing::Whole);
/// False dithers the picture to the console's palette even when that is `cga16`.
pub(super) const OWN_COLOURS: Setting<bool> = Setting::flag("multipuzzle.own_colours", true);
/// Bricks that cannot be told apart carry their numbers all the time.
pub(super) const FAINT_NUMBERS: Setting<bool> = Setting::flag("multipuzzle.faint_numbers", true);
const LAYOUT: Setting<String> = Setting::text("multipuzzle.layout").scoped(Scope::OneRun);

pub(super) const ALL: &[&dyn AnySetting] =
    &[&PICTURE, &ROWS, &COLUMNS, &PUBSCREEN, &FRAMING, &OWN_COLOURS, &FAINT_NUMBERS, &LAYOUT];

const fn side(key: &'static str) -> Setting<i32> {
    let range = *SIDES.start() as i64..=*SIDES.end() as i64;
    Setting::number(key, range, 4).corrected().scoped(Scope::Deal)
}

pub(super) fn size(ctx: &Context) -> Size {
    Size { rows: ctx.get(&ROWS), columns: ctx.get(&COLUMNS) }
}

/// The position given for this run. Given without a size, it may be any square.
pub(super) fn layout(ctx: &Context) -> Result<Option<Board>, BoardError> {
    if !ctx.settings.is_given(&LAYOUT) {
        return Ok(None);
    }
    let (text, set) = (ctx.get(&LAYOUT), size(ctx));
    let count = text.split(',').count();
    let is_open =
        !ctx.settings.is_given(&ROWS) && !ctx.settings.is_given(&COLUMNS) && set.cells() != count;
    let mut squares = SIDES.map(|side| Size { rows: side, columns: side });
    let square = squares.find(|square| is_open && square.cells() == count);
    Board::parse(square.unwrap_or(set), &text).map(Some)
}

const UP: Action = Action::new("multipuzzle.up", "Slide up", "up kp8").repeating();
const RIGHT: Action = Action::new("multipuzzle.right", "Slide right", "right kp6").repeating();
const DOWN: Action = Action::new("multipuzzle.down", "Slide down", "down kp2").repeating();
const LEFT: Action = Action::new("multipuzzle.left", "Slide left", "left kp4").repeating();
pub(super) const START: Action =
    Action::new("multipuzzle.start", "Shuffle a whole picture", "enter");
pub(super) const NUMBERS: Action = Action::new("multipuzzle.numbers", "Numbers", "n");
pub(super) const PEEK: Action =
    Action::new("multipuzzle.peek", "Peek (hold)", "p space pad-north pad-west");
pub(super) const SOLVE: Action = Action::new("multipuzzle.solve", "Solve", "ctrl+h");
pub(super) const LOAD: Action = Action::new("multipuzzle.load", "Load picture", "ctrl+o");
pub(super) const FRAME: Action = Action::new("multipuzzle.frame", "Frame the picture", "f");
pub(super) const NEXT: Action = Action::new("multipuzzle.next", "Next picture", "pagedown");

pub(super) const SLIDES: [(Action, Direction); 4] = [
    (UP, Direction::Up),
    (RIGHT, Direction::Right),
    (DOWN, Direction::Down),
    (LEFT, Direction::Left),
];

pub(super) const KEYS: &[Action] = &[
    UP,
    DOWN,
    LEFT,
    RIGHT,
    START,
    NUMBERS,
    PEEK,
    desk::HINT,
    SOLVE,
    desk::NEW,
    desk::RESTART,
    desk::UNDO,
    desk::REDO,
    LOAD,
    desk::MENU,
    desk::HELP,
    FRAME,
    NEXT,
];
