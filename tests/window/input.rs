//! Real clicks and keys, from xdotool.

use serde_json::Value;
use x11rb::protocol::xfixes::ConnectionExt as _;

use crate::desktop::{Desktop, wait_for};
use crate::game::{Game, PUZZLE, US_W, US_Z, shows_text};
use crate::model::Model;

const NO_BINDINGS: &str = "<mouse/><keyboard/>";

fn clicks_land(scaling: &str, windowed: (i32, i32), full_screen: (i32, i32)) {
    // As it comes, openbox holds back every click, and on a busy machine a flood of them stalls it.
    let (desktop, mut model) = (Desktop::bare().with_configured_manager(NO_BINDINGS), Model::new());
    let mut game =
        Game::start(&desktop, &format!("{} --set display.scaling={scaling}", model.arguments()));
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
    let mut game = Game::start(&desktop, &format!("{} --scale 1", model.arguments()));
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
    game.type_in_french();
}

#[test]
fn in_full_screen_a_still_pointer_hides_unless_the_game_is_played_with_it() {
    let desktop = Desktop::start();
    let connection = &desktop.connection;
    connection.xfixes_query_version(4, 0).unwrap().reply().unwrap();
    let is_shown = || {
        let pointer = connection.xfixes_get_cursor_image().unwrap().reply().unwrap();
        pointer.cursor_image.iter().any(|&pixel| pixel != 0)
    };
    let mut game = Game::start(&desktop, &format!("{PUZZLE} --fullscreen"));
    game.wait_for_picture(1600, 1000);
    game.xdotool("mousemove 900 500 key Left");
    wait_for("the pointer to hide", || (!is_shown()).then_some(()));
    game.xdotool("mousemove 800 400");
    wait_for("the pointer to show", || is_shown().then_some(()));
    game.script("wait 130");
    assert!(is_shown());
}
