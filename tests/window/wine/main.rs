//! The unpacked Windows package under Wine, which `.ci/ports/windows` sets up. MODE4_WINDOWS names
//! its folder, and WINEPREFIX a Wine installation that is for these tests alone.
#![cfg(target_os = "linux")]
#![expect(dead_code, reason = "the tests of the Linux program use the rest of what is shared")]

#[path = "../desktop.rs"]
mod desktop;
#[path = "../game.rs"]
mod game;
#[path = "../model.rs"]
mod model;
#[path = "../others.rs"]
mod others;
mod terminal;
mod window;

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use self::desktop::Desktop;
use self::game::Game;

/// Wine's server keeps to one display, so each test has its turn and a new server.
struct Wine {
    desktop: Desktop,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    fn start() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        assert!(std::env::var_os("WINEPREFIX").is_some(), "run .ci/ports/windows");
        // With its bindings, openbox holds back every click.
        let desktop = Desktop::bare().with_configured_manager("<mouse/><keyboard/>");
        Self { desktop, _turn: turn }
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.desktop.command("wine");
        // Wine leaves dead keys to Xlib's own input method.
        command.arg(program).env("LC_ALL", "C.UTF-8").env("XMODIFIERS", "@im=none");
        command
    }

    fn mode4(&self) -> Command {
        self.command(program("mode4.exe"))
    }

    fn play(&self, arguments: &str) -> Game<'_> {
        Game::run(&self.desktop, self.mode4(), arguments)
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for option in ["--kill", "--wait"] {
            self.desktop.command("wineserver").arg(option).status().ok();
        }
    }
}

fn program(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MODE4_WINDOWS").expect("run .ci/ports/windows")).join(name)
}
