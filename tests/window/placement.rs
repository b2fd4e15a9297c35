//! Where the window opens, and what the window manager knows of it.

use mode4::Rect;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};

use crate::desktop::{Desktop, SCREEN, wait_for};
use crate::game::{Game, PUZZLE};

const LEFT: Rect = Rect::new(0, 0, 960, 1080);
const RIGHT: Rect = Rect::new(960, 0, 960, 1080);

fn two_monitors() -> Desktop {
    let desktop = Desktop::bare();
    let connection = &desktop.connection;
    for (name, area) in [("LEFT", LEFT), ("RIGHT", RIGHT)] {
        let (name, primary) = (desktop.atom(name), area == LEFT);
        let resources = connection.randr_get_screen_resources(desktop.root()).unwrap();
        let outputs = if primary { resources.reply().unwrap().outputs } else { Vec::new() };
        let (x, width, height) = (area.x as i16, area.width as u16, area.height as u16);
        let monitor =
            MonitorInfo { name, primary, x, width, height, outputs, ..Default::default() };
        connection.randr_set_monitor(desktop.root(), monitor).unwrap().check().unwrap();
    }
    desktop.with_window_manager()
}

fn put(game: &Game, area: Rect) {
    let Rect { x, y, width, height } = area;
    game.xdotool(&format!("windowsize WINDOW {width} {height} windowmove WINDOW {x} {y}"));
    game.wait_for_area(area);
}

#[test]
fn a_rule_for_the_windows_class_is_obeyed() {
    let size = "<size><width>777</width><height>555</height></size><decor>no</decor>";
    let rule = format!(r#"<application class="mode4">{size}</application>"#);
    let desktop =
        Desktop::bare().with_configured_manager(&format!("<applications>{rule}</applications>"));
    Game::start(&desktop, PUZZLE).wait_for_size(777, 555);
}

#[test]
fn size_and_place_are_remembered_through_full_screen_and_a_run_with_a_scale() {
    let (desktop, place) = (Desktop::start(), Rect::new(123, 234, 700, 450));
    let mut game = Game::start(&desktop, PUZZLE);
    put(&game, place);
    game.end_by("key alt+F4");

    let game = Game::start(&desktop, &format!("{PUZZLE} --scale 1"));
    game.wait_for_size(320, 200);
    game.quit();
    let game = Game::start(&desktop, &format!("{PUZZLE} --fullscreen"));
    game.wait_for_area(SCREEN);
    game.quit();

    let game = Game::start(&desktop, PUZZLE);
    game.wait_for_area(place);
    assert_ne!(desktop.property(game.window, "_NET_FRAME_EXTENTS"), [0; 4], "it has a frame");
}

#[test]
fn a_maximised_window_comes_back_maximised_and_still_knows_its_old_place() {
    let keys =
        r#"<keyboard><keybind key="W-m"><action name="ToggleMaximize"/></keybind></keyboard>"#;
    let desktop = Desktop::bare().with_configured_manager(keys);
    let place = Rect::new(123, 234, 700, 450);
    let is_wide = |game: &Game| desktop.area(game.window).filter(|area| area.width == SCREEN.width);
    let game = Game::start(&desktop, PUZZLE);
    put(&game, place);
    game.quit();

    let game = Game::start(&desktop, PUZZLE);
    game.xdotool("key super+m");
    wait_for("the window to be maximised", || is_wide(&game));
    game.quit();

    let game = Game::start(&desktop, PUZZLE);
    wait_for("the window to come back maximised", || is_wide(&game));
    game.xdotool("key super+m");
    game.wait_for_area(place);
}

#[test]
fn the_window_comes_back_on_a_monitor_that_exists() {
    let (desktop, place) = (two_monitors(), Rect::new(1100, 100, 700, 450));
    let game = Game::start(&desktop, PUZZLE);
    put(&game, place);
    game.quit();
    let game = Game::start(&desktop, &format!("{PUZZLE} --fullscreen"));
    game.wait_for_area(RIGHT);
    game.quit();

    let unplugged = desktop.connection.randr_delete_monitor(desktop.root(), desktop.atom("RIGHT"));
    unplugged.unwrap().check().unwrap();
    Game::start(&desktop, PUZZLE).wait_for_area(Rect::new(130, 315, 700, 450));
}

#[test]
fn pubscreen_chooses_a_monitor_and_an_unknown_one_means_the_default() {
    let desktop = two_monitors();
    for (name, monitor) in [("RIGHT", RIGHT), ("Workbench", LEFT)] {
        let game = Game::start(&desktop, &format!("{PUZZLE} PUBSCREEN={name} --fullscreen"));
        game.wait_for_area(monitor);
        game.quit();
    }
    let game = Game::start(&desktop, &format!("{PUZZLE} PUBSCREEN=RIGHT --scale 2"));
    game.wait_for_area(Rect::new(1120, 340, 640, 400));
}
