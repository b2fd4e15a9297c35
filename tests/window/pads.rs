//! Gamepads through gilrs, and machines that have none.

use std::fs::{self, File};

use x11rb::protocol::screensaver::{ConnectionExt as _, State};
use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};

use crate::desktop::{Desktop, Process, wait_for};
use crate::game::{Game, PUZZLE, mode4, shows_text};
use crate::pad::{EAST, HAT_X, HAT_Y, Pad, SELECT, STICK_Y};

fn start(desktop: &Desktop) -> Game<'_> {
    let mut command = mode4(desktop);
    Pad::show_all_to(&mut command, desktop);
    Game::run(desktop, command, &format!("{PUZZLE} --scale 1"))
}

#[test]
fn pads_come_and_go_and_play_as_the_keys_do() {
    let desktop = Desktop::start();
    let mut first = Pad::plug_in(&desktop, 0);
    let mut game = start(&desktop);
    let bricks = game.script("")["game"]["bricks"].take();
    first.tap(HAT_X, -1);
    game.wait_for_moves(1);

    let mut second = Pad::plug_in(&desktop, 1);
    second.tap(STICK_Y, -100);
    game.wait_for_moves(2);
    assert_eq!(game.script("key down\nkey right\nsettle")["game"]["bricks"], bricks);
    second.tap(SELECT, 1);
    game.wait_until("the system menu", |state| shows_text(state, "Volume"));
    second.tap(EAST, 1);
    game.wait_until("the game", |state| !shows_text(state, "Volume"));

    fs::remove_file(desktop.path("input/event1")).unwrap();
    game.wait_until("the loss", |state| shows_text(state, "The gamepad is gone"));
    game.quit();
}

#[test]
fn playing_with_a_pad_holds_off_the_screensavers_of_x_and_of_the_desktop() {
    let desktop = Desktop::start();
    let address = format!("--address=unix:path={}", desktop.path("bus").display());
    let options = ["--session", "--print-address", &address];
    let _bus = Process::announced(desktop.command("dbus-daemon").args(options));
    let calls = File::create(desktop.path("calls")).unwrap();
    let _monitor = Process::start(desktop.command("dbus-monitor").stdout(calls));
    let has_heard = |text| fs::read_to_string(desktop.path("calls")).ok()?.find(text);
    wait_for("the monitor", || has_heard("NameLost"));

    let mut pad = Pad::plug_in(&desktop, 0);
    let mut game = start(&desktop);
    let connection = &desktop.connection;
    let state =
        || connection.screensaver_query_info(desktop.root()).unwrap().reply().unwrap().state;
    connection.force_screen_saver(ScreenSaver::ACTIVE).unwrap();
    assert_eq!(state(), u8::from(State::ON));
    assert_eq!(has_heard("Inhibit"), None);

    pad.tap(HAT_X, -1);
    game.wait_for_moves(1);
    wait_for("the screen to wake", || (state() != u8::from(State::ON)).then_some(()));
    wait_for("the call", || has_heard("interface=org.freedesktop.ScreenSaver; member=Inhibit"));
    wait_for("its reason", || has_heard("string \"A gamepad is in use\""));
}

#[test]
fn a_console_that_is_left_to_doze_answers_a_pad() {
    let desktop = Desktop::start();
    let mut pad = Pad::plug_in(&desktop, 0);
    let mut game = start(&desktop);
    game.script("key f10\nsettle");
    let picture = game.wait_for_picture(320, 200).0;
    let before = desktop.pixels(picture);
    game.leave_to_doze();
    pad.tap(HAT_Y, 1);
    wait_for("the highlight to move", || (desktop.pixels(picture) != before).then_some(()));
}

#[test]
fn the_launch_does_not_wait_for_udev_whether_that_fails_or_hangs() {
    for ending in ["return 0;", "for (;;) pause();"] {
        let desktop = Desktop::start();
        let udev = format!(
            "#include <fcntl.h>\n#include <unistd.h>\n\
             void *udev_new(void) {{ creat(\"asked\", 0600); {ending} }}"
        );
        let mut command = mode4(&desktop);
        desktop.preload(&mut command, &udev);
        let mut game = Game::run(&desktop, command, &format!("{PUZZLE} --scale 1"));
        wait_for("udev to be asked", || desktop.path("asked").exists().then_some(()));
        game.xdotool("key Left");
        game.wait_for_moves(1);
        assert_eq!(game.stderr(), "");
        game.quit();
    }
}

#[test]
fn listening_for_pads_never_wakes_a_thread_while_none_is_played() {
    let (bare, with_pad) = (Desktop::start(), Desktop::start());
    let _pad = Pad::plug_in(&with_pad, 0);
    for mut game in [Game::start(&bare, &format!("{PUZZLE} --scale 1")), start(&with_pad)] {
        let activity = |game: &Game| {
            let threads = game.threads().into_iter();
            let mut listeners = threads.filter(|(name, _)| name == "pads" || name == "gilrs");
            Some([listeners.next()?, listeners.next()?])
        };
        wait_for("a second in which they sleep", || {
            let before = activity(&game)?;
            game.script("wait 60");
            (activity(&game)? == before).then_some(())
        });
    }
}
