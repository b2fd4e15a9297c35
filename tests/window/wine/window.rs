//! The window.

use std::fs;

use mode4::Rect;

use crate::Wine;
use crate::desktop::{SCREEN, wait_for};
use crate::game::{PUZZLE, shows_text};
use crate::model::Model;
use crate::others::{copy, copy_a_code_from, drag_a_picture_to, wait_for_puzzle_of, write_picture};

#[test]
fn all_200_instant_clicks_land_after_starting_in_full_screen_and_after_leaving_it() {
    let (wine, mut model) = (Wine::start(), Model::new());
    let mut game = wine.play(&format!("{} --fullscreen --scale 2", model.arguments()));
    game.wait_for_area(SCREEN);
    let picture = game.wait_for_picture(1600, 1000);
    model.click_along(&mut game, picture, 200);
    game.xdotool("key alt+Return");
    game.wait_for_size(640, 400);
    let picture = game.wait_for_picture(640, 400);
    model.click_along(&mut game, picture, 200);
}

#[test]
fn accents_are_typed_and_the_requester_takes_a_drive_and_backslashes() {
    let wine = Wine::start();
    let mut game = wine.play(&format!("{PUZZLE} --scale 1"));
    game.wait_for_picture(320, 200);
    game.xdotool("key ctrl+o");
    game.wait_until("the requester", |state| shows_text(state, "Cancel"));
    game.type_in_french();

    write_picture(&wine.desktop);
    let path = format!("Z:{}", wine.desktop.path("my cat.png").display()).replace('/', "\\");
    game.script(&format!("key escape\nkey ctrl+o\ntype {path}\nkey enter\nsettle"));
    wait_for_puzzle_of(&mut game, &path);
}

#[test]
fn a_drop_and_the_clipboard_work() {
    let wine = Wine::start();
    let mut game = wine.play("--scale 2");
    drag_a_picture_to(&mut game);
    copy_a_code_from(&mut game);
    let _picture = copy(&wine.desktop, "image/png", "my cat.png");
    wait_for("Wine to notice the copy", || {
        let state = game.script("key ctrl+v\nsettle\nwait 30");
        state["game"]["picture"].as_str()?.ends_with("Pasted").then_some(())
    });
}

#[test]
fn closing_and_logging_off_keep_the_game_the_clip_and_the_windows_place() {
    let (wine, place) = (Wine::start(), Rect::new(123, 234, 700, 450));
    let mut game = wine.play("run multipuzzle");
    game.wait_for_picture(1280, 800);
    let bricks = game.script("key ctrl+n\nsettle")["game"]["bricks"].take();
    game.xdotool("windowsize WINDOW 700 450");
    game.wait_for_picture(640, 400);
    game.xdotool(&format!("windowmove WINDOW {} {}", place.x, place.y));
    game.wait_for_area(place);
    game.end_by("key alt+F4");

    let mut game = wine.play("run multipuzzle");
    game.wait_for_area(place);
    assert_eq!(game.script("key shift+f12\nwait 20")["game"]["bricks"], bricks);
    assert!(wine.command("wineboot").arg("--end-session").status().unwrap().success());
    game.wait_for_clean_exit();
    assert!(fs::read(wine.desktop.path("mode4/captures/multipuzzle-001.gif")).is_ok());
}
