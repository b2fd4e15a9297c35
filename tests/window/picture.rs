//! What reaches the screen, whatever is done to the window.

use std::process::Command;

use mode4::Rect;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, Rectangle};

use crate::desktop::{Desktop, SCREEN, wait_for};
use crate::game::{Game, PUZZLE, mode4};

#[test]
fn full_screen_covers_the_screen_comes_back_and_is_remembered() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    let windowed = game.wait_for_size(1280, 800);
    game.xdotool("key F11");
    game.wait_for_picture(1600, 1000);
    assert_eq!(desktop.area(game.window), Some(SCREEN));
    assert_eq!(desktop.property(game.window, "_NET_WM_BYPASS_COMPOSITOR"), [1]);
    game.xdotool("key alt+Return");
    game.wait_for_area(windowed);
    assert_eq!(desktop.property(game.window, "_NET_WM_BYPASS_COMPOSITOR"), [0]);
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
fn the_picture_is_there_after_resizing_and_after_minimising() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, PUZZLE);
    game.xdotool("windowsize WINDOW 1000 700");
    game.wait_for_picture(960, 600);
    game.xdotool("windowminimize --sync WINDOW");
    game.script("wait 2");
    game.xdotool("windowactivate --sync WINDOW");
    game.wait_for_picture(960, 600);
    game.xdotool("windowsize WINDOW 1 1");
    game.wait_for_picture(320, 200);
    game.quit();
}

#[test]
fn a_desktop_that_ignores_the_smallest_size_does_no_harm() {
    let desktop = Desktop::bare();
    let mut game = Game::start(&desktop, PUZZLE);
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
    game.wait_for_picture(320, 200);
    // The picture may be there while an Expose is still on its way. A real key queues behind it.
    game.xdotool("key Left");
    game.wait_for_moves(1);
    game.script("settle");
    let picture = game.wait_for_picture(320, 200).0;
    let (connection, corner) = (&desktop.connection, Rect::new(picture.x, picture.y, 1, 1));
    let pen = connection.generate_id().unwrap();
    connection.create_gc(pen, game.window, &CreateGCAux::new().foreground(0x123456)).unwrap();
    let dot = Rectangle { x: 0, y: 0, width: 1, height: 1 };
    connection.poly_fill_rectangle(game.window, pen, &[dot]).unwrap();
    let before = desktop.pixels(picture);
    game.script("key right\nsettle");
    wait_for("the move", || (desktop.pixels(picture) != before).then_some(()));
    assert_eq!(desktop.pixels(corner).unwrap()[..3], [0x56, 0x34, 0x12]);
}

#[test]
fn colours_are_true_on_screens_of_16_and_30_bits() {
    for (depth, bytes, bits) in [(16, 2, [5, 6, 5]), (30, 4, [10, 10, 10])] {
        let desktop = Desktop::with_depth(depth).with_window_manager();
        let mut game = Game::start(&desktop, "--scale 1");
        // The five highest bits of blue, green and red, which both depths have.
        let on_screen = |pixel: &[u8]| {
            let mut rest = pixel.iter().rfold(0, |value, &byte| value << 8 | u32::from(byte));
            bits.map(|bits| {
                let highest = rest >> (bits - 5) & 31;
                rest >>= bits;
                highest as u8
            })
        };
        wait_for(&format!("the shelf at depth {depth}"), || {
            let frame = game.frame();
            let wanted = frame.pixels().map(|pixel| [2, 1, 0].map(|channel| pixel[channel] >> 3));
            let shown = desktop.pixels(desktop.area(game.window)?)?;
            shown.chunks(bytes).map(on_screen).eq(wanted).then_some(())
        });
    }
}

#[test]
fn a_screen_of_8_bits_is_refused_by_name() {
    let output = mode4(&Desktop::with_depth(8)).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("a depth of 8 bits"));
}

#[test]
fn the_game_is_kept_however_the_window_ends() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, "run multipuzzle");
    let mut bricks = game.script("key ctrl+n\nsettle")["game"]["bricks"].clone();
    for ending in ["key alt+F4", "key ctrl+q", "windowclose WINDOW", "windowkill WINDOW"] {
        game.end_by(ending);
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
    desktop.server.signal("TERM");
    game.wait_for_clean_exit();
    let next = Desktop::bare();
    std::fs::rename(desktop.path("mode4"), next.path("mode4")).unwrap();
    assert_eq!(Game::start(&next, "run multipuzzle").script("")["game"]["bricks"], bricks);
}
