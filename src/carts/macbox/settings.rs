//! What the player can set, and the keys.

use strum::{VariantArray, VariantNames};

use super::rules::{Aids, BlackBox, Game, Player, SIDES, STONE_COUNTS, Size, Squares};
use crate::cartridge::settings::PLAYER_NAME;
use crate::cartridge::{Action, AnySetting, Context, Scope, Setting};
use crate::desk;
use crate::geometry::Point;
use crate::language::tr;
use crate::rng::Rng;
use crate::ui::Cursor;
use crate::video::Colour;

const fn side(key: &'static str) -> Setting<i32> {
    Setting::number(key, *SIDES.start() as i64..=*SIDES.end() as i64, 8).scoped(Scope::Deal)
}

pub(super) const WIDTH: Setting<i32> = side("macbox.width");
pub(super) const HEIGHT: Setting<i32> = side("macbox.height");
pub(super) const STONES: Setting<u8> =
    Setting::number("macbox.stones", *STONE_COUNTS.start() as i64..=*STONE_COUNTS.end() as i64, 4)
        .scoped(Scope::Deal);
pub(super) const PLAYERS: Setting<u8> =
    Setting::number("macbox.players", 1..=2, 1).scoped(Scope::Deal);
pub(super) const LAYOUT: Setting<String> = Setting::text("macbox.layout").scoped(Scope::OneRun);
pub(super) const SHOW_PATH: Setting<bool> = Setting::flag("macbox.show_path", false);
pub(super) const SHOW_HIDDEN: Setting<bool> = Setting::flag("macbox.show_hidden", false);
pub(super) const SURFACE: Setting<Paint> = Setting::choice("macbox.surface_colour", Paint::Black);
pub(super) const GRID: Setting<Paint> = Setting::choice("macbox.grid_colour", Paint::DarkGrey);
/// From 1. The tiles of the player's own file follow the built-in patterns.
pub(super) const PATTERN: Setting<u16> = Setting::number("macbox.pattern", 1..=9999, 1);
pub(super) const PATTERN_FILE: Setting<String> = Setting::text("macbox.pattern_file");
const PORTRAIT: Setting<Portrait> = Setting::choice("macbox.portrait", Portrait::Kid);
const SECOND_PORTRAIT: Setting<Portrait> =
    Setting::choice("macbox.second_portrait", Portrait::Queen);
const SECOND_NAME: Setting<String> = Setting::text("macbox.second_name");

pub(super) const ALL: &[&dyn AnySetting] = &[
    &WIDTH,
    &HEIGHT,
    &STONES,
    &PLAYERS,
    &LAYOUT,
    &SHOW_PATH,
    &SHOW_HIDDEN,
    &SURFACE,
    &GRID,
    &PATTERN,
    &PATTERN_FILE,
    &PORTRAIT,
    &SECOND_PORTRAIT,
    &SECOND_NAME,
];

pub(super) const SOLVE: Action =
    Action::new("macbox.solve", "Light bulb: solve", "enter pad-north");
pub(super) const TRASH: Action = Action::new("macbox.trash", "Trash can: new game", "escape");
pub(super) const SHOW_HELP: Action = Action::new("macbox.show_help", "Help window", "ctrl+h");
pub(super) const PREFERENCES: Action = Action::new("macbox.preferences", "Preferences", "ctrl+p");

pub(super) const KEYS: &[Action] = &[
    Cursor::UP,
    Cursor::DOWN,
    Cursor::LEFT,
    Cursor::RIGHT,
    Cursor::LEFT_BUTTON,
    SOLVE,
    Cursor::RIGHT_BUTTON,
    TRASH,
    desk::HINT,
    desk::UNDO,
    desk::REDO,
    desk::NEW,
    desk::RESTART,
    PREFERENCES,
    SHOW_HELP,
    desk::HELP,
    desk::MENU,
];

/// The 16 colours, in the CGA's order.
#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Paint {
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    LightGrey,
    DarkGrey,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
}

impl Paint {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Black => tr!("colour" => "Black"),
            Self::Blue => tr!("colour" => "Blue"),
            Self::Green => tr!("colour" => "Green"),
            Self::Cyan => tr!("colour" => "Cyan"),
            Self::Red => tr!("colour" => "Red"),
            Self::Magenta => tr!("colour" => "Magenta"),
            Self::Brown => tr!("colour" => "Brown"),
            Self::LightGrey => tr!("colour" => "Light grey"),
            Self::DarkGrey => tr!("colour" => "Dark grey"),
            Self::LightBlue => tr!("colour" => "Light blue"),
            Self::LightGreen => tr!("colour" => "Light green"),
            Self::LightCyan => tr!("colour" => "Light cyan"),
            Self::LightRed => tr!("colour" => "Light red"),
            Self::LightMagenta => tr!("colour" => "Light magenta"),
            Self::Yellow => tr!("colour" => "Yellow"),
            Self::White => tr!("colour" => "White"),
        }
    }
}

/// In the order of the sheet.
#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Portrait {
    Kid,
    Pigtails,
    Professor,
    Pirate,
    Wizard,
    Chef,
    Viking,
    Astronaut,
    Clown,
    Sleuth,
    Queen,
    Cowgirl,
    Punk,
    Granny,
    Cat,
    Dog,
    Frog,
    Owl,
    Robot,
    Alien,
    Panda,
    Pig,
    Fox,
    Penguin,
    Ghost,
    Cyclops,
    Dragon,
    Skull,
}

impl Portrait {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Kid => tr!("portrait" => "Kid"),
            Self::Pigtails => tr!("portrait" => "Pigtails"),
            Self::Professor => tr!("portrait" => "Professor"),
            Self::Pirate => tr!("portrait" => "Pirate"),
            Self::Wizard => tr!("portrait" => "Wizard"),
            Self::Chef => tr!("portrait" => "Chef"),
            Self::Viking => tr!("portrait" => "Viking"),
            Self::Astronaut => tr!("portrait" => "Astronaut"),
            Self::Clown => tr!("portrait" => "Clown"),
            Self::Sleuth => tr!("portrait" => "Sleuth"),
            Self::Queen => tr!("portrait" => "Queen"),
            Self::Cowgirl => tr!("portrait" => "Cowgirl"),
            Self::Punk => tr!("portrait" => "Punk"),
            Self::Granny => tr!("portrait" => "Granny"),
            Self::Cat => tr!("portrait" => "Cat"),
            Self::Dog => tr!("portrait" => "Dog"),
            Self::Frog => tr!("portrait" => "Frog"),
            Self::Owl => tr!("portrait" => "Owl"),
            Self::Robot => tr!("portrait" => "Robot"),
            Self::Alien => tr!("portrait" => "Alien"),
            Self::Panda => tr!("portrait" => "Panda"),
            Self::Pig => tr!("portrait" => "Pig"),
            Self::Fox => tr!("portrait" => "Fox"),
            Self::Penguin => tr!("portrait" => "Penguin"),
            Self::Ghost => tr!("portrait" => "Ghost"),
            Self::Cyclops => tr!("portrait" => "Cyclops"),
            Self::Dragon => tr!("portrait" => "Dragon"),
            Self::Skull => tr!("portrait" => "Skull"),
        }
    }
}

/// The colours of the box.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub(super) surface: Colour,
    pub(super) lines: Colour,
}

impl Finish {
    pub(super) fn chosen(ctx: &Context) -> Self {
        let colour = |setting| Colour::nth(ctx.get(setting) as u8);
        Self { surface: colour(&SURFACE), lines: colour(&GRID) }
    }
}

pub(super) fn name_of(player: Player) -> Setting<String> {
    match player {
        Player::First => PLAYER_NAME,
        Player::Second => SECOND_NAME,
    }
}

pub(super) fn portrait_of(player: Player) -> Setting<Portrait> {
    match player {
        Player::First => PORTRAIT,
        Player::Second => SECOND_PORTRAIT,
    }
}

/// The player's name, or a number for one who has given none.
pub(super) fn shown_name(player: Player, ctx: &Context) -> String {
    match ctx.get(&name_of(player)).trim() {
        "" => tr!("Player {number}", number = player as u8 + 1),
        name => crate::cartridge::shown_name(name).to_owned(),
    }
}

pub(super) fn aids(ctx: &Context) -> Aids {
    Aids { path: ctx.get(&SHOW_PATH), hidden: ctx.get(&SHOW_HIDDEN) }
}

/// All that decides which kind of game comes next.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Deal {
    size: Size,
    stones: usize,
    pub(super) is_for_two: bool,
}

impl Deal {
    pub(super) fn chosen(ctx: &Context) -> Self {
        Self {
            size: Size::new(ctx.get(&WIDTH), ctx.get(&HEIGHT)),
            stones: ctx.get(&STONES).into(),
            is_for_two: ctx.get(&PLAYERS) == 2,
        }
    }

    /// `seeker` matters only to a game for two.
    pub(super) fn game(self, seeker: Player, rng: &mut Rng) -> Game {
        if self.is_for_two {
            Game::for_two(self.size, self.stones, seeker)
        } else {
            Game::dealt(self.size, self.stones, rng)
        }
    }

    /// The game on the stones of a `layout` setting.
    pub(super) fn given(self, cells: &[Point]) -> Result<Game, String> {
        if let Some(cell) = cells.iter().find(|&&cell| !self.size.contains(cell)) {
            return Err(format!("{},{} is outside the {} box", cell.x, cell.y, self.size));
        }
        if !STONE_COUNTS.contains(&cells.len()) {
            let (least, most) = STONE_COUNTS.into_inner();
            return Err(format!("a box holds {least} to {most} stones, not {}", cells.len()));
        }
        let stones: Squares = cells.iter().copied().collect();
        if stones.len() < cells.len() {
            return Err("two stones are on one square".to_owned());
        }
        Ok(Game::new(BlackBox { size: self.size, stones }))
    }
}
