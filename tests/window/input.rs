//! Real clicks and keys, from xdotool.

use mode4::Point;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::game::{Game, PUZZLE, Picture, shows_text};

const SIDE: i32 = 10;
const NO_BINDINGS: &str = "<openbox_config><mouse/><keyboard/></openbox_config>";

/// A 10x10 MultiPuzzle, worked out alongside the real one. One stray click would part them for good.
struct Model {
    bricks: Vec<i32>,
    moves: usize,
    rng: Xoshiro256PlusPlus,
}

impl Model {
    fn new() -> Self {
        let mut bricks: Vec<i32> = (1..SIDE * SIDE).chain([0]).collect();
        bricks[..3].rotate_left(1);
        Self { bricks, moves: 0, rng: Xoshiro256PlusPlus::seed_from_u64(4) }
    }

    fn start<'a>(&self, desktop: &'a Desktop, options: &str) -> Game<'a> {
        let layout: Vec<String> = self.bricks.iter().map(i32::to_string).collect();
        let puzzle = format!("run multipuzzle ROWS=10 COLUMNS=10 LAYOUT={}", layout.join(","));
        Game::start(desktop, &format!("{puzzle} {options}"))
    }

    fn below(&mut self, limit: i32) -> i32 {
        (self.rng.next_u32() % limit as u32) as i32
    }

    /// Slides a brick of the gap's row or column, and returns its cell.
    fn slide(&mut self) -> Point {
        let mut gap = self.bricks.iter().position(|&brick| brick == 0).unwrap() as i32;
        let stride = [1, SIDE][self.below(2) as usize];
        let from = gap / stride % SIDE;
        let steps = (from + 1 + self.below(SIDE - 1)) % SIDE - from;
        for _ in 0..steps.abs() {
            let next = gap + steps.signum() * stride;
            self.bricks.swap(gap as usize, next as usize);
            (gap, self.moves) = (next, self.moves + 1);
        }
        Point::new(gap % SIDE, gap / SIDE)
    }

    /// Sends clicks with no time between press and release, each on a corner pixel of a cell.
    fn click_along(&mut self, game: &mut Game, picture: Picture, clicks: usize) {
        let grid = game.script("")["grid"].clone();
        let [x, y, width, height] =
            ["x", "y", "cell_width", "cell_height"].map(|name| grid[name].as_i64().unwrap() as i32);
        let click = |_| {
            let cell = self.slide();
            let corner = Point::new(x + cell.x * width, y + cell.y * height);
            let pixel = corner.offset(self.below(2) * (width - 1), self.below(2) * (height - 1));
            let at = picture.on_screen(pixel);
            format!("mousemove {} {} mousedown 1 mouseup 1 ", at.x, at.y)
        };
        game.xdotool(&(0..clicks).map(click).collect::<String>());
        assert_eq!(game.wait_for_moves(self.moves)["game"]["bricks"], json!(self.bricks));
    }
}

fn clicks_land(scaling: &str, windowed: (i32, i32), full_screen: (i32, i32)) {
    let (desktop, mut model) = (Desktop::bare(), Model::new());
    // As it comes, openbox holds back every click, and on a busy machine a flood of them stalls it.
    std::fs::create_dir_all(desktop.path(".config/openbox")).unwrap();
    std::fs::write(desktop.path(".config/openbox/rc.xml"), NO_BINDINGS).unwrap();
    let desktop = desktop.with_window_manager();
    let mut game = model.start(&desktop, &format!("--set display.scaling={scaling}"));
    game.xdotool("windowsize WINDOW 1100 750");
    let picture = game.wait_for_picture(windowed.0, windowed.1);
    model.click_along(&mut game, picture, 200);
    game.xdotool("key F11");
    let picture = game.wait_for_picture(full_screen.0, full_screen.1);
    model.click_along(&mut game, picture, 200);
}

#[test]
fn all_200_instant_clicks_land_at_a_whole_scale() {
    clicks_land("whole", (960, 600), (1600, 1000));
}

#[test]
fn all_200_instant_clicks_land_when_filling() {
    clicks_land("fill", (1100, 687), (1728, 1080));
}

#[test]
fn all_200_instant_clicks_land_at_4_to_3() {
    clicks_land("4:3", (1000, 750), (1440, 1080));
}

#[test]
fn clicks_land_when_the_window_manager_looks_at_them_first() {
    let (desktop, mut model) = (Desktop::start(), Model::new());
    let mut game = model.start(&desktop, "--scale 1");
    let picture = game.wait_for_picture(320, 200);
    (0..10).for_each(|_| model.click_along(&mut game, picture, 1));
}

#[test]
fn no_instant_tap_is_missed_on_the_arrows_or_the_keypad() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    let bricks = game.script("")["game"]["bricks"].clone();
    let taps = format!("key --delay 0 {}", "Left KP_Right KP_8 Down ".repeat(50));
    game.xdotool(&taps);
    assert_eq!(game.wait_for_moves(200)["game"]["bricks"], bricks);
}

#[test]
fn losing_the_focus_lets_go_of_a_held_key() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    game.script("key left");
    let rewinding = |state: &Value| shows_text(state, "REWIND");
    game.xdotool("keydown F7");
    game.wait_until("the key to be held", rewinding);
    game.xdotool("windowminimize --sync WINDOW");
    game.wait_until("the key to be let go", |state| !rewinding(state));
}

// xdotool takes a number as a key's place on the keyboard.
const US_Q: u8 = 24;
const US_W: u8 = 25;
const US_E: u8 = 26;
const US_Z: u8 = 52;
const US_2: u8 = 11;
const US_LEFT_BRACKET: u8 = 34;

#[test]
fn undo_is_where_french_and_russian_keyboards_have_their_z() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    for (round, (layout, z)) in [("fr", US_W), ("ru", US_Z)].into_iter().enumerate() {
        let bricks = game.script("")["game"]["bricks"].clone();
        // The first key makes xdotool's keyboard the one whose layout is set.
        game.xdotool("key Left");
        game.wait_for_moves(2 * round + 1);
        desktop.run(&format!("setxkbmap {layout}"));
        game.xdotool(&format!("key ctrl+{z}"));
        assert_eq!(game.wait_for_moves(2 * round + 2)["game"]["bricks"], bricks, "{layout}");
    }
}

#[test]
fn a_french_keyboard_types_its_own_letters_and_accents() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    game.xdotool("key ctrl+o");
    game.wait_until("the requester", |state| shows_text(state, "Cancel"));
    desktop.run("setxkbmap fr");
    game.xdotool(&format!("key {US_Q} shift+{US_W} {US_2} {US_LEFT_BRACKET} {US_E} shift+{US_2}"));
    game.wait_until("the text", |state| shows_text(state, "aZéê2"));
}
