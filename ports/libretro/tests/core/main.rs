//! The packaged core, which MODE4_CORE names, in a front end of the tests' own and in RetroArch.
//! `.ci/ports/libretro` sets them up.

#[expect(dead_code, reason = "the tests of the window use the rest")]
#[path = "../../../../tests/window/desktop.rs"]
mod desktop;
mod input;
mod languages;
mod life;
mod retroarch;
mod states;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use mode4::{Console, Script, Services, Setup, Wants};
use serde_json::Value;
use tempfile::TempDir;

fn path_in(variable: &str) -> PathBuf {
    std::env::var_os(variable).expect("run .ci/ports/libretro").into()
}

/// The folder that a front end runs in. Its saves are in `saves`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Gives `front_end.c` commands, with `; ` or a new line between them.
    fn run(&self, commands: &str) -> Told {
        fs::write(self.path("commands"), commands.replace("; ", "\n")).unwrap();
        let mut front_end = Command::new(path_in("MODE4_FRONT_END"));
        front_end.arg(path_in("MODE4_CORE")).current_dir(self.0.path()).env_clear();
        let output =
            front_end.stdin(fs::File::open(self.path("commands")).unwrap()).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && errors.is_empty(), "{}: {errors}", output.status);
        Told(String::from_utf8(output.stdout).unwrap())
    }

    /// The state of a console that starts on the core's saves, after `commands`.
    fn state(&self, setup: Setup, commands: &str) -> Value {
        let services = Services::native(self.path("saves/mode4"));
        let mut console = Console::start(setup.scripted(), services).unwrap();
        let printed = run_on(&mut console, &format!("{commands}; wait 1; state"));
        serde_json::from_str(printed.last().unwrap()).unwrap()
    }

    fn resumed(&self, cartridge: &str) -> Value {
        self.state(Setup::new().run(cartridge), "")
    }

    fn write_picture(&self, name: &str) {
        let colour = |x, y| image::Rgb([x as u8, y as u8, (x ^ y) as u8]);
        image::RgbImage::from_fn(288, 180, colour).save(self.path(name)).unwrap();
    }
}

/// What the front end has printed.
#[derive(Debug)]
struct Told(String);

impl Told {
    /// The rest of each line that starts with `word`.
    fn all(&self, word: &str) -> Vec<&str> {
        self.0.lines().filter_map(|line| line.strip_prefix(word)).map(str::trim).collect()
    }

    fn hashes(&self) -> Vec<&str> {
        self.0.lines().filter(|line| line.starts_with('{')).collect()
    }

    fn frames(&self) -> Vec<Value> {
        self.hashes().into_iter().map(frame).collect()
    }
}

fn frame(hash: &str) -> Value {
    serde_json::from_str::<Value>(hash).unwrap()["frame"].take()
}

/// How many fields of Bermuda's sea have been scanned.
fn scans(state: &Value) -> usize {
    state["game"]["cells"].to_string().matches(|cell| "012345678S".contains(cell)).count()
}

/// Starts a run that repeats, in which the core adds nothing to the console's frames.
fn seeded(cartridge: &str) -> String {
    format!(
        "option mode4_repeatable on; option mode4_pointer off; option mode4_start {cartridge}; load"
    )
}

/// The console that [`seeded`] should give.
fn console(setup: Setup) -> Console {
    let mut services = Services::native(PathBuf::new());
    services.storage = None;
    Console::start(setup.seed(1).scripted(), services).unwrap()
}

/// Runs script commands with `; ` between them, and gives what they print.
fn run_on(console: &mut Console, commands: &str) -> Vec<String> {
    let (mut script, mut printed) = (Script::default(), Vec::new());
    for line in commands.split("; ") {
        printed.extend(script.begin(line, console).unwrap());
        while script.advance(console).unwrap() == Wants::Tick {
            console.tick();
        }
    }
    printed
}

#[test]
fn every_cartridge_gives_the_frames_and_samples_that_it_does_on_the_desktop() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/determinism");
    for id in ["muncher", "macmines", "macbox", "bermuda", "multipuzzle", "mconfig"] {
        let read = |kind| fs::read_to_string(folder.join(format!("{id}.{kind}"))).unwrap();
        let commands = read("script")
            .lines()
            .filter(|line| !line.starts_with('#'))
            .collect::<Vec<_>>()
            .join("\n");
        let told = Folder::new().run(&format!("{}; {commands}", seeded(id)));
        assert_eq!(told.hashes(), Vec::from_iter(read("hashes").lines()), "{id}");
    }
}
