//! Drives the real program as a script's author would: headless, through a pipe.

#![allow(dead_code, reason = "each test program uses its own part of this")]

pub mod games;
pub mod monkey;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::rc::Rc;

use image::RgbImage;
use mode4::{Console, Script, Wants};
use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder that is both `MODE4_HOME` and the working folder of every run in it.
#[derive(Clone)]
pub struct Home(Rc<TempDir>);

impl Home {
    pub fn new() -> Self {
        Self(Rc::new(tempfile::tempdir().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The names in a folder, in order, but for hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names = Vec::from_iter(names.filter(|name| !name.starts_with('.')));
        names.sort();
        names
    }

    /// Copies all that is in `folder` to below `name`.
    pub fn copy_in(&self, folder: &Path, name: &str) {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = format!("{name}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                self.copy_in(&entry.path(), &name);
            } else {
                self.write(&name, fs::read(entry.path()).unwrap());
            }
        }
    }

    /// `mode4` with no display, for a test to give arguments to.
    pub fn command(&self) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_mode4"))
    }

    pub fn command_of(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env("MODE4_HOME", self.0.path()).env_remove("DISPLAY").current_dir(self.0.path());
        command
    }

    /// Runs `mode4` with arguments that have spaces between, and returns what it printed.
    pub fn succeed(&self, arguments: &str) -> String {
        let output = self.command().args(arguments.split_whitespace()).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs `mode4` with arguments that it must refuse, and returns its message.
    pub fn refusal(&self, arguments: &str) -> String {
        let output = self.command().args(arguments.split_whitespace()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && !message.contains("panicked"),
            "{arguments}: {message}"
        );
        message
    }

    /// Starts a headless run, with arguments that have spaces between.
    pub fn play(&self, arguments: &str) -> Player {
        self.play_with(self.command().args(arguments.split_whitespace()))
    }

    pub fn play_with(&self, command: &mut Command) -> Player {
        let errors = tempfile::NamedTempFile::new().unwrap();
        command.args(["--headless", "--script", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(File::create(errors.path()).unwrap()).spawn().unwrap();
        Player {
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
            errors,
            home: self.clone(),
        }
    }
}

/// Starts a headless run in a home of its own.
pub fn play(arguments: &str) -> Player {
    Home::new().play(arguments)
}

pub struct Player {
    pub home: Home,
    child: Child,
    output: BufReader<ChildStdout>,
    errors: tempfile::NamedTempFile,
}

impl Player {
    /// Sends commands, one a line or with `; ` between.
    pub fn run(&mut self, commands: &str) -> &mut Self {
        assert!(self.send(&commands.replace("; ", "\n")), "the program ended: {}", self.errors());
        self
    }

    /// Sends a line as it is, and returns whether the program was there to take it.
    pub fn send(&mut self, line: &str) -> bool {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).is_ok()
    }

    /// Presses keys, named with spaces between.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().fold(self, |player, name| player.run(&format!("key {name}")))
    }

    /// Presses buttons of the gamepad, named with spaces between.
    pub fn pad(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().fold(self, |player, name| player.run(&format!("pad {name}")))
    }

    /// Clicks on each text in turn, as down a menu.
    pub fn choose(&mut self, texts: &[&str]) -> &mut Self {
        texts.iter().fold(self, |player, text| player.run(&format!("click left \"{text}\"")))
    }

    pub fn state(&mut self) -> Value {
        self.try_state().unwrap_or_else(|| panic!("no state came: {}", self.errors()))
    }

    /// None if the program has ended.
    pub fn try_state(&mut self) -> Option<Value> {
        let state = self.any_state()?;
        assert_eq!(state["overlapping"], serde_json::json!([]), "words run into each other");
        Some(state)
    }

    /// The same, whatever is wrong with its words.
    pub fn any_state(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.send("state");
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).ok()
    }

    pub fn game(&mut self) -> Value {
        self.state()["game"].take()
    }

    pub fn screen(&mut self) -> String {
        self.state()["screen"].as_str().unwrap().to_owned()
    }

    /// All the words on the screen, with spaces between.
    pub fn text(&mut self) -> String {
        let state = self.state();
        state["text"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "`{words}` is not in: {text}");
        self
    }

    pub fn screenshot(&mut self) -> RgbImage {
        self.run("screenshot shot.png").state();
        image::open(self.home.path("shot.png")).unwrap().into_rgb8()
    }

    /// What has gone to the standard error stream so far.
    pub fn errors(&self) -> String {
        fs::read_to_string(self.errors.path()).unwrap()
    }

    /// Ends the script, which quits normally, and returns the standard error stream.
    #[track_caller]
    pub fn finish(&mut self) -> String {
        assert!(self.child.wait().unwrap().success(), "{}", self.errors());
        self.errors()
    }

    /// Sends a signal, named as for `kill`, and waits for the program to end by it.
    pub fn signal(&mut self, name: &str) {
        let script = self.child.stdin.take();
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.child.wait().unwrap();
        drop(script);
    }

    /// Ends the program as a crash would.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Runs script lines on an embedded console, and gives its state.
pub fn run_on(console: &mut Console, lines: &str) -> Value {
    let mut script = Script::default();
    for line in lines.split("; ") {
        script.begin(line, console).unwrap();
        while script.advance(console).unwrap() == Wants::Tick {
            console.tick();
        }
    }
    serde_json::from_str(&script.begin("state", console).unwrap().unwrap()).unwrap()
}

/// The samples of a `--wav` recording, which are mono at 48 kHz.
pub fn samples(path: &Path) -> Vec<i16> {
    hound::WavReader::open(path).unwrap().samples().map(Result::unwrap).collect()
}

/// A file among the public test pictures and reference answers, for `#[ignore]`d tests.
pub fn corpus(name: &str) -> PathBuf {
    let folder =
        std::env::var_os("MODE4_CORPUS").expect("MODE4_CORPUS names the folder of test files");
    Path::new(&folder).join(name).canonicalize().unwrap()
}

/// A file that a released version wrote.
pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}
