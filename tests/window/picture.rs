//! What reaches the screen, whatever is done to the window.

use std::process::Command;

use mode4::Rect;
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, Rectangle};

use crate::desktop::{Desktop, SCREEN, wait_for};
use crate::game::{Game, PUZZLE};

#[test]
fn full_screen_covers_the_screen_comes_back_and_is_remembered() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    let windowed = game.wait_for_size(1280, 800);
    game.xdotool("key F11");
    game.wait_for_picture(1600, 1000);
    assert_eq!(desktop.area(game.window), Some(SCREEN));
    game.xdotool("key F11");
    wait_for("the old place", || desktop.area(game.window).filter(|&area| area == windowed));
    game.wait_for_picture(1280, 800);
    game.script("key f11");
    game.quit();
    Game::start(&desktop, PUZZLE).wait_for_picture(1600, 1000);
}

#[test]
fn full_screen_needs_no_window_manager() {
    let desktop = Desktop::bare();
    let mut game = Game::start(&desktop, &format!("{PUZZLE} --fullscreen --scale 2"));
    game.wait_for_picture(1600, 1000);
    game.script("key f11");
    game.wait_for_size(640, 400);
}

#[test]
fn the_picture_is_there_after_resizing_even_to_one_pixel_and_after_minimising() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    game.xdotool("windowsize WINDOW 1000 700");
    game.wait_for_picture(960, 600);
    game.xdotool("windowminimize --sync WINDOW");
    game.script("wait 2");
    game.xdotool("windowactivate --sync WINDOW");
    game.wait_for_picture(960, 600);
    game.xdotool("windowsize WINDOW 1 1");
    game.wait_for_size(1, 1);
    game.script("key left\nsettle");
    game.xdotool("windowsize WINDOW 700 400");
    game.wait_for_picture(640, 400);
    game.quit();
}

#[test]
fn only_what_changed_is_sent() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, &format!("{PUZZLE} --scale 1"));
    let picture = game.wait_for_picture(320, 200).0;
    let (connection, corner) = (&desktop.connection, Rect::new(picture.x, picture.y, 1, 1));
    let pen = connection.generate_id().unwrap();
    connection.create_gc(pen, game.window, &CreateGCAux::new().foreground(0x123456)).unwrap();
    let dot = Rectangle { x: 0, y: 0, width: 1, height: 1 };
    connection.poly_fill_rectangle(game.window, pen, &[dot]).unwrap();
    let before = desktop.pixels(picture);
    game.script("key left\nsettle");
    wait_for("the move", || (desktop.pixels(picture) != before).then_some(()));
    assert_eq!(desktop.pixels(corner).unwrap()[..3], [0x56, 0x34, 0x12]);
}

#[test]
fn pubscreen_chooses_a_monitor_and_an_unknown_one_means_the_default() {
    let desktop = Desktop::bare();
    let connection = &desktop.connection;
    for (name, x) in [("LEFT", 0), ("RIGHT", 960)] {
        let name = connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let resources = connection.randr_get_screen_resources(desktop.root()).unwrap();
        let outputs = if x == 0 { resources.reply().unwrap().outputs } else { Vec::new() };
        let (primary, width, height) = (x == 0, 960, 1080);
        let monitor =
            MonitorInfo { name, primary, x, width, height, outputs, ..Default::default() };
        connection.randr_set_monitor(desktop.root(), monitor).unwrap().check().unwrap();
    }
    let desktop = desktop.with_window_manager();
    for (name, x) in [("RIGHT", 960), ("Workbench", 0)] {
        let game = Game::start(&desktop, &format!("{PUZZLE} PUBSCREEN={name} --fullscreen"));
        let monitor = Rect::new(x, 0, 960, 1080);
        wait_for(name, || desktop.area(game.window).filter(|&area| area == monitor));
        game.quit();
    }
}

#[test]
fn the_game_is_kept_however_the_window_ends() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "run multipuzzle");
    let mut bricks = game.script("key ctrl+n\nsettle")["game"]["bricks"].clone();
    for ending in ["key alt+F4", "windowclose WINDOW", "windowkill WINDOW"] {
        game.xdotool(ending);
        game.wait_for_clean_exit();
        game = Game::start(&desktop, "run multipuzzle");
        assert_eq!(game.script("")["game"]["bricks"], bricks, "after {ending}");
        let moved = game.script("key left\nkey up\nkey right\nkey down\nsettle");
        bricks = moved["game"]["bricks"].clone();
    }
}

#[test]
fn with_no_display_the_error_suggests_headless() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mode4"));
    let output = command.env_remove("DISPLAY").env("MODE4_HOME", home.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--headless"));
}

#[test]
fn the_game_is_kept_when_the_display_goes_away() {
    let desktop = Desktop::bare();
    let mut game = Game::start(&desktop, "run multipuzzle");
    let bricks =
        game.script("key ctrl+n\nsettle\nkey left\nkey right\nsettle")["game"]["bricks"].take();
    let kill = format!("kill {}", desktop.server.0.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    game.wait_for_clean_exit();
    let next = Desktop::bare();
    std::fs::rename(desktop.path("mode4"), next.path("mode4")).unwrap();
    assert_eq!(Game::start(&next, "run multipuzzle").script("")["game"]["bricks"], bricks);
}
