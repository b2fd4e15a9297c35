//! mode4 on a desktop, watched through its script pipe.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;
use mode4::{Point, Rect};
use serde_json::Value;
use x11rb::protocol::xproto::Window;

use crate::desktop::{Desktop, Process, wait_for};

/// A 3x3 MultiPuzzle, under way, with the gap in the middle.
pub(crate) const PUZZLE: &str =
    "run multipuzzle --rows 3 --columns 3 --set layout=2,3,1,4,0,5,7,8,6";

// xdotool takes a number as a key's place on the keyboard.
const US_Q: u8 = 24;
pub(crate) const US_W: u8 = 25;
const US_E: u8 = 26;
pub(crate) const US_Z: u8 = 52;
const US_2: u8 = 11;
const US_LEFT_BRACKET: u8 = 34;

pub(crate) fn mode4(desktop: &Desktop) -> Command {
    let mut command = desktop.command(env!("CARGO_BIN_EXE_mode4"));
    // An input method that is named but not running, which minifb alone would crash on.
    command.env("XMODIFIERS", "@im=ibus");
    command
}

pub(crate) struct Game<'a> {
    pub(crate) desktop: &'a Desktop,
    pub(crate) window: Window,
    pub(crate) process: Process,
    answers: BufReader<ChildStdout>,
}

impl<'a> Game<'a> {
    pub(crate) fn start(desktop: &'a Desktop, arguments: &str) -> Self {
        Self::run(desktop, mode4(desktop), arguments)
    }

    pub(crate) fn run(desktop: &'a Desktop, mut command: Command, arguments: &str) -> Self {
        command.args(arguments.split_whitespace()).args(["--script", "-"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process =
            Process::start(command.stderr(File::create(desktop.path("err")).unwrap()));
        let answers = BufReader::new(process.0.stdout.take().unwrap());
        let mut game = Self { desktop, window: x11rb::NONE, process, answers };
        game.script("settle");
        game.window = wait_for("the window", || desktop.window());
        game
    }

    /// Runs script lines, and returns the state after them.
    pub(crate) fn script(&mut self, lines: &str) -> Value {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{lines}\nstate").ok();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap_or_else(|_| panic!("it ended: {}", self.stderr()))
    }

    pub(crate) fn wait_until(&mut self, what: &str, is_so: impl Fn(&Value) -> bool) -> Value {
        let mut last = Value::Null;
        wait_for(what, || {
            let state = self.script("wait 1");
            // The test runner shows this if the wait fails.
            if state["text"] != last["text"] {
                println!("{}", state["text"]);
            }
            last = state.clone();
            Some(state).filter(&is_so)
        })
    }

    pub(crate) fn wait_for_moves(&mut self, moves: usize) -> Value {
        self.wait_until(&format!("move {moves}"), |state| state["game"]["moves"] == moves)
    }

    pub(crate) fn xdotool(&self, commands: &str) {
        self.desktop
            .run(&format!("xdotool {}", commands.replace("WINDOW", &self.window.to_string())));
    }

    /// Types letters and accents into the field that has the focus, and waits to see them.
    pub(crate) fn type_in_french(&mut self) {
        self.desktop.run("setxkbmap fr");
        self.xdotool(&format!(
            "key {US_Q} shift+{US_W} {US_2} {US_LEFT_BRACKET} {US_E} shift+{US_2}"
        ));
        self.wait_until("the text", |state| shows_text(state, "aZéê2"));
    }

    pub(crate) fn wait_for_area(&self, wanted: Rect) {
        let is_there = || (self.desktop.area(self.window) == Some(wanted)).then_some(());
        wait_for(&format!("the window to be at {wanted:?}"), is_there);
    }

    pub(crate) fn wait_for_size(&self, width: i32, height: i32) -> Rect {
        let is_sized = |area: &Rect| (area.width, area.height) == (width, height);
        wait_for(&format!("{width}x{height}"), || self.desktop.area(self.window).filter(is_sized))
    }

    pub(crate) fn frame(&mut self) -> RgbImage {
        self.script("screenshot frame.png");
        image::open(self.desktop.path("frame.png")).unwrap().into_rgb8()
    }

    /// Waits until the middle of the window shows the console's frame at this size, and says where.
    pub(crate) fn wait_for_picture(&mut self, width: i32, height: i32) -> Picture {
        wait_for(&format!("a picture of {width}x{height}"), || {
            let frame = self.frame();
            let window = self.desktop.area(self.window)?;
            let (left, top) = ((window.width - width) / 2, (window.height - height) / 2);
            let picture = Picture(Rect::new(window.x + left, window.y + top, width, height));
            let shown = self.desktop.pixels(picture.0)?;
            let mut pixels = frame.enumerate_pixels();
            let is_shown = pixels.all(|(x, y, &image::Rgb([red, green, blue]))| {
                let at = picture.on_screen(Point::new(x as i32, y as i32));
                let index = (at.y - picture.0.y) * width + at.x - picture.0.x;
                shown[index as usize * 4..][..3] == [blue, green, red]
            });
            is_shown.then_some(picture)
        })
    }

    /// Ends the script, which keeps a console awake, and waits until it has had time to doze off.
    pub(crate) fn leave_to_doze(&mut self) {
        const SLEEPS: u64 = 30;
        drop(self.process.0.stdin.take());
        let status = format!("/proc/{}/status", self.process.0.id());
        let sleeps = || {
            let status = fs::read_to_string(&status).ok()?;
            let line = status.lines().find_map(|it| it.strip_prefix("voluntary_ctxt_switches:"))?;
            line.trim().parse::<u64>().ok()
        };
        let before = sleeps().unwrap();
        wait_for("it to doze", || sleeps().filter(|&now| now > before + SLEEPS));
    }

    /// Each thread's name, with the scheduler's figures for it, which change whenever it runs.
    #[cfg(feature = "gamepads")]
    pub(crate) fn threads(&self) -> Vec<(String, String)> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        let describe = |thread: fs::DirEntry| {
            let read = |name| fs::read_to_string(thread.path().join(name)).ok();
            Some((read("comm")?.trim().to_owned(), read("schedstat")?))
        };
        threads.flatten().filter_map(describe).collect()
    }

    pub(crate) fn stderr(&self) -> String {
        fs::read_to_string(self.desktop.path("err")).unwrap()
    }

    pub(crate) fn quit(mut self) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "quit").unwrap();
        self.wait_for_clean_exit();
    }

    /// Does it again while the window is there, in case the window manager has missed a key.
    pub(crate) fn end_by(&mut self, commands: &str) {
        let mut last: Option<Instant> = None;
        wait_for("the exit", || {
            let is_due = last.is_none_or(|last| last.elapsed() > Duration::from_secs(5));
            if is_due && self.desktop.area(self.window).is_some() {
                self.xdotool(commands);
                last = Some(Instant::now());
            }
            self.process.0.try_wait().unwrap()
        });
        self.wait_for_clean_exit();
    }

    pub(crate) fn wait_for_clean_exit(&mut self) {
        let status = wait_for("the exit", || self.process.0.try_wait().unwrap());
        assert!(status.success(), "{status}: {}", self.stderr());
    }
}

/// Where the frame lies on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Picture(pub(crate) Rect);

impl Picture {
    /// The middle of one of the frame's pixels.
    pub(crate) fn on_screen(self, pixel: Point) -> Point {
        let Rect { x, y, width, height } = self.0;
        Point::new(x + (2 * pixel.x + 1) * width / 640, y + (2 * pixel.y + 1) * height / 400)
    }
}

pub(crate) fn shows_text(state: &Value, text: &str) -> bool {
    state["text"].as_array().unwrap().iter().any(|shown| shown.as_str().unwrap().contains(text))
}
