//! Under a Wayland compositor, through XWayland. Weston shows its desktop on the whole of Xvfb's.

use std::fs;
use std::process::Stdio;

use mode4::Rect;

use crate::desktop::{Desktop, Process, SCREEN, wait_for};
use crate::game::{Game, Picture, mode4};
use crate::model::Model;

const WESTON: &str = "--backend=x11-backend.so --use-pixman --xwayland --width=1920 --height=1080 \
    --idle-time=0 --config=./weston.ini --log=weston.log";
const NO_ANIMATION: &str = "[shell]\nstartup-animation=none\npanel-position=none\n";

/// Gives the name of XWayland's display too.
fn start_weston(desktop: &Desktop) -> (Process, String) {
    fs::write(desktop.path("weston.ini"), NO_ANIMATION).unwrap();
    let mut weston = desktop.command("weston");
    weston.args(WESTON.replace("./", desktop.path("").to_str().unwrap()).split_whitespace());
    let weston = Process::start(weston.stderr(Stdio::null()));
    let display = wait_for("XWayland", || {
        let log = fs::read_to_string(desktop.path("weston.log")).ok()?;
        Some(log.split_once("listening on display ")?.1.split_once('\n')?.0.to_owned())
    });
    (weston, display)
}

/// Weston follows the pointer by differences, so this tells it where the pointer is. It also takes
/// the pointer, which Weston draws, off the picture.
fn sweep_pointer(game: &Game) {
    game.xdotool("mousemove 1919 1079 mousemove 0 0");
}

/// Looks for the frame, unscaled, wherever Weston has put the window.
fn find_picture(game: &mut Game) -> Picture {
    wait_for("the picture", || {
        let (frame, screen) = (game.frame(), game.desktop.pixels(SCREEN)?);
        let screen = screen.as_chunks::<4>().0;
        let is_at = |corner: &usize| {
            frame.enumerate_pixels().all(|(x, y, &image::Rgb([red, green, blue]))| {
                let shown = screen.get(corner + (y * SCREEN.width as u32 + x) as usize);
                shown.is_some_and(|shown| shown[..3] == [blue, green, red])
            })
        };
        let corner = (0..screen.len()).find(is_at)? as i32;
        Some(Picture(Rect::new(corner % SCREEN.width, corner / SCREEN.width, 320, 200)))
    })
}

#[test]
fn the_picture_keys_and_clicks_get_through_in_a_window_and_in_full_screen() {
    let (desktop, mut model) = (Desktop::bare(), Model::new());
    let (_weston, display) = start_weston(&desktop);
    let mut command = mode4(&desktop);
    command.env("DISPLAY", display);
    let mut game = Game::run(&desktop, command, &format!("{} --scale 1", model.arguments()));
    game.xdotool("windowfocus --sync WINDOW");
    sweep_pointer(&game);
    let picture = find_picture(&mut game);
    model.click_along(&mut game, picture, 20);

    game.xdotool("key F11");
    sweep_pointer(&game);
    let picture = game.wait_for_picture(1600, 1000);
    model.click_along(&mut game, picture, 20);
    game.xdotool("key F11");
    sweep_pointer(&game);
    find_picture(&mut game);
    game.quit();
}
