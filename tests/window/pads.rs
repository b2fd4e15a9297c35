//! Gamepads through gilrs. The devices are pipes, which `fake_pad.c` passes off as the kernel's.

use std::fs::{self, File};
use std::io::Write;

use x11rb::protocol::screensaver::{ConnectionExt as _, State};
use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};

use crate::desktop::{Desktop, Process, wait_for};
use crate::game::{Game, PUZZLE, mode4, shows_text};

/// The kernel's type and code for each control.
type Control = [u16; 2];
const EAST: Control = [1, 0x131];
const SELECT: Control = [1, 0x13A];
const STICK_Y: Control = [3, 1];
const HAT_X: Control = [3, 0x10];

struct Pad(File);

impl Pad {
    fn plug_in(desktop: &Desktop, number: u8) -> Self {
        desktop.run("mkdir -p input");
        desktop.run(&format!("mkfifo input/event{number}"));
        let path = desktop.path(&format!("input/event{number}"));
        Self(File::options().read(true).write(true).open(path).unwrap())
    }

    /// Moves a control to `value`, and lets it go.
    fn tap(&mut self, control: Control, value: i32) {
        let (time, control) = ([0; 2 * size_of::<usize>()], control.map(u16::to_ne_bytes));
        for value in [value, 0] {
            let event = [&time[..], control.as_flattened(), &value.to_ne_bytes()].concat();
            self.0.write_all(&event).unwrap();
        }
    }
}

fn start(desktop: &Desktop) -> Game<'_> {
    fs::write(desktop.path("fake_pad.c"), include_str!("fake_pad.c")).unwrap();
    desktop.run("cc -shared -fPIC -o fake_pad.so fake_pad.c -ldl");
    let mut command = mode4(desktop);
    command.env("LD_PRELOAD", desktop.path("fake_pad.so")).env("GILRS_DISABLE_UDEV", "1");
    Game::run(desktop, command, PUZZLE)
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
