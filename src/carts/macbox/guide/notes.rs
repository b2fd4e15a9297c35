//! What the help window says about each part of the screen.

use super::super::MacBox;
use super::super::layout::Area;
use super::super::rules::{Game, Outcome, Status};
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::geometry::Point;
use crate::language::{Phrase, phrase};

pub(crate) struct Note {
    pub(super) title: Phrase,
    pub(super) text: Phrase,
}

/// Declares each note, and lists them all for the window to measure.
macro_rules! notes {
    ($($name:ident: $title:expr, $text:expr;)*) => {
        $(const $name: Note = Note { title: $title, text: $text };)*
        pub(super) const ALL: &[Note] = &[$($name),*];
    };
}

notes! {
    WELCOME: phrase!("Help"),
        phrase!("Point at anything to read about it. Drag my title to move me, and my corner to resize me.");
    PORT: phrase!("of the box" => "Border"),
        phrase!("Click to shoot a ray into the box from here. Each new ray costs one point.");
    FREE_PORT: phrase!("of the box" => "Border"),
        phrase!("The game is solved, so shots are free. Click to watch where a ray goes.");
    SHUT_PORT: phrase!("of the box" => "Border"),
        phrase!("Rays are shot from here, once the stones are hidden.");
    HIT: phrase!("of a ray" => "Hit"),
        phrase!("The ray from here ran straight into a stone and never came out.");
    REFLECTION: phrase!("Reflection"),
        phrase!("The ray from here came back out where it went in.");
    EXIT: phrase!("Ray Ends"),
        phrase!("A ray went in at one of these two symbols and came out at the other. Right-click ticks it off.");
    SQUARE: phrase!("of the board" => "Square"),
        phrase!("Click if you think a stone is here. Right-click to pencil the square as empty.");
    HIDING_SQUARE: phrase!("of the board" => "Square"),
        phrase!("Click to put a stone here, and again to take it away.");
    SOLVED_SQUARE: phrase!("of the board" => "Square"),
        phrase!("No stone was hidden here.");
    MARK: phrase!("noun" => "Mark"),
        phrase!("You think a stone is here. Click to unmark. Marks never affect a ray.");
    PENCIL: phrase!("Pencil"),
        phrase!("You think this square is empty. Right-click to rub that out.");
    RIGHT: phrase!("a correct mark" => "Right"),
        phrase!("This mark is on a stone, or no ray could have told it from one.");
    WRONG: phrase!("a mark" => "Wrong"),
        phrase!("There is no stone here. A wrong mark cancels a right one.");
    MISSED: phrase!("a stone" => "Missed"),
        phrase!("A stone that you did not find.");
    EXCUSED: phrase!("Stone"),
        phrase!("No ray could place this stone, so another mark got the credit for it.");
    COMPUTER: phrase!("Computer"),
        phrase!("The computer has hidden the stones. Preferences can let a friend do it.");
    HIDER: phrase!("Hider"),
        phrase!("This player hides the stones. Click to choose a portrait.");
    SEEKER: phrase!("Seeker"),
        phrase!("This player looks for the stones. Click to choose a portrait.");
    STONES: phrase!("Stones"),
        phrase!("One for each hidden stone. Each mark dulls one. Red ones are marks too many.");
    SHOTS: phrase!("Shots"),
        phrase!("A red stick for each ray that you have shot, in bundles of five.");
    SCORE: phrase!("Score"),
        phrase!("MAX is squares times stones. SCORE is MAX less shots, times the share of stones that you get.");
    NO_SCORE: phrase!("No Score"),
        phrase!("Show Path or Show Hidden was on in this game. The small box shows which.");
    BULB: phrase!("Light Bulb"),
        phrase!("Click, or press Enter, to open the box and score your marks.");
    HIDE: phrase!("Hide"),
        phrase!("Click when all the stones are in place. Then the other player looks for them.");
    TRASH: phrase!("Trash Can"),
        phrase!("Click, or press Esc, to end this game and begin a new one.");
    MENU_BAR: phrase!("Menus"),
        phrase!("Game has hints, undo and scores. Options has sizes and looks. Help has a tour and a tutorial.");
    BACKGROUND: phrase!("Background"),
        phrase!("Only decoration. Change Background, in the Options menu, has more patterns.");
}

impl MacBox {
    /// About the keyboard's cursor while that is in use, and else about what the pointer is on.
    pub(crate) fn help_note(&self, ctx: &Context) -> Note {
        let cursor = self.desk.cursor.keyboard_cell().and_then(|cell| self.board().area_of(cell));
        let area = if self.keyboard_leads { cursor } else { self.pointed_area(ctx) };
        area.map_or(WELCOME, |area| about(area, self.game()))
    }
}

fn about(area: Area, game: &Game) -> Note {
    match area {
        Area::Square(square) => about_square(square, game),
        Area::Port(port) => match (game.ray_at(port).map(|ray| ray.outcome), game.status()) {
            (Some(Outcome::Hit), _) => HIT,
            (Some(Outcome::Reflection), _) => REFLECTION,
            (Some(Outcome::Exit(_)), _) => EXIT,
            (None, Status::Hiding) => SHUT_PORT,
            (None, Status::Playing) => PORT,
            (None, Status::Solved) => FREE_PORT,
        },
        Area::Hider if game.hider().is_none() => COMPUTER,
        Area::Hider => HIDER,
        Area::Seeker => SEEKER,
        Area::Stones => STONES,
        Area::Shots => SHOTS,
        Area::Score if game.aids_used().any() => NO_SCORE,
        Area::Score => SCORE,
        Area::Bulb if game.status() == Status::Hiding => HIDE,
        Area::Bulb => BULB,
        Area::Trash => TRASH,
        Area::MenuBar => MENU_BAR,
        Area::Frame => WELCOME,
        Area::Background => BACKGROUND,
    }
}

fn about_square(square: Point, game: &Game) -> Note {
    match game.verdict() {
        Some(verdict) if verdict.right.contains(square) => RIGHT,
        Some(verdict) if verdict.wrong.contains(square) => WRONG,
        Some(verdict) if verdict.missed.contains(square) => MISSED,
        Some(_) if game.hidden().stones.contains(square) => EXCUSED,
        Some(_) => SOLVED_SQUARE,
        None if game.status() == Status::Hiding => HIDING_SQUARE,
        None if game.marks().contains(square) => MARK,
        None if game.notes().contains(square) => PENCIL,
        None => SQUARE,
    }
}
