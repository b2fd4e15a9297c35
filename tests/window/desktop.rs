//! A private 1920x1080 X desktop. The cost benchmark uses it too.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use mode4::Rect;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, ImageFormat, Window};
use x11rb::rust_connection::RustConnection;

pub(crate) const SCREEN: Rect = Rect::new(0, 0, 1920, 1080);
const PATIENCE: Duration = Duration::from_secs(120);

/// Asks until there is an answer.
pub(crate) fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep((start.elapsed() / 50).max(Duration::from_micros(500)));
    }
}

/// A program that ends with this value.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        let name = command.get_program().to_owned();
        Self(command.spawn().unwrap_or_else(|error| {
            panic!("cannot start {name:?}, which the scripts in scripts/ install: {error}")
        }))
    }

    /// Starts a program that prints a line when it is ready, and returns that too.
    pub(crate) fn announced(command: &mut Command) -> (Self, String) {
        let mut process = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "{command:?} failed");
        (process, line.trim().to_owned())
    }

    pub(crate) fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub(crate) struct Desktop {
    pub(crate) connection: RustConnection,
    manager: Option<Process>,
    pub(crate) server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub(crate) fn start() -> Self {
        Self::bare().with_window_manager()
    }

    pub(crate) fn bare() -> Self {
        Self::with_depth(24)
    }

    pub(crate) fn with_depth(bits: u8) -> Self {
        let options = format!("-displayfd 1 -screen 0 1920x1080x{bits} -nolisten tcp -noreset");
        let options = options.split(' ');
        let (server, number) = Process::announced(Command::new("Xvfb").args(options));
        let display = format!(":{number}");
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let desktop = Self { connection, manager: None, server, display, folder };
        desktop.set_sound_device("pcm.!default { type null }");
        desktop
    }

    pub(crate) fn with_window_manager(mut self) -> Self {
        let options = ["--sm-disable", "--startup", "echo ready"];
        self.manager = Some(Process::announced(self.command("openbox").args(options)).0);
        self
    }

    /// `rules` is the inside of openbox's configuration.
    pub(crate) fn with_configured_manager(self, rules: &str) -> Self {
        fs::create_dir_all(self.path(".config/openbox")).unwrap();
        let configuration = format!("<openbox_config>{rules}</openbox_config>");
        fs::write(self.path(".config/openbox/rc.xml"), configuration).unwrap();
        self.with_window_manager()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn set_sound_device(&self, alsa_configuration: &str) {
        fs::write(self.path("alsa.conf"), alsa_configuration).unwrap();
    }

    /// A program on this desktop, kept away from the user's own files and speakers.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env("DISPLAY", &self.display);
        command.env("HOME", self.folder.path()).env("MODE4_HOME", self.path("mode4"));
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        let bus = format!("unix:path={}", self.path("bus").display());
        command.env("DBUS_SESSION_BUS_ADDRESS", bus).env("XDG_RUNTIME_DIR", self.folder.path());
        for outside in ["WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
            command.env_remove(outside);
        }
        command
    }

    /// Runs a command line of plain words to its end.
    pub(crate) fn run(&self, line: &str) {
        let mut words = line.split_whitespace();
        let mut process = Process::start(self.command(words.next().unwrap()).args(words));
        assert!(process.0.wait().unwrap().success(), "`{line}` failed");
    }

    /// Builds C functions that take the place of the system's in `program`.
    #[allow(dead_code, reason = "not every program that shares this module preloads")]
    pub(crate) fn preload(&self, program: &mut Command, source: &str) {
        fs::write(self.path("preload.c"), source).unwrap();
        self.run("cc -shared -fPIC -o preload.so preload.c -ldl");
        program.env("LD_PRELOAD", self.path("preload.so"));
    }

    pub(crate) fn root(&self) -> Window {
        self.connection.setup().roots[0].root
    }

    pub(crate) fn atom(&self, name: &str) -> Atom {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// A property that is a list of numbers. It is empty if there is none.
    pub(crate) fn property(&self, window: Window, name: &str) -> Vec<u32> {
        let (name, kind) = (self.atom(name), AtomEnum::ANY);
        let reply = self.connection.get_property(false, window, name, kind, 0, 64).unwrap().reply();
        reply.iter().flat_map(|reply| reply.value32()).flatten().collect()
    }

    /// The first program's window, once any window manager has taken charge of it.
    pub(crate) fn window(&self) -> Option<Window> {
        let windows = match self.manager {
            Some(_) => self.property(self.root(), "_NET_CLIENT_LIST"),
            None => self.connection.query_tree(self.root()).ok()?.reply().ok()?.children,
        };
        // mode4's starts as one pixel, which does not count.
        windows.into_iter().find(|&window| self.area(window).is_some_and(|area| area.height > 1))
    }

    /// Where a window's inside lies on the screen.
    pub(crate) fn area(&self, window: Window) -> Option<Rect> {
        let size = self.connection.get_geometry(window).ok()?.reply().ok()?;
        let at = self.connection.translate_coordinates(window, self.root(), 0, 0).ok()?;
        let at = at.reply().ok()?;
        Some(Rect::new(at.dst_x.into(), at.dst_y.into(), size.width.into(), size.height.into()))
    }

    /// What the screen shows in `area`. At a depth of 24 that is blue, green, red and a spare byte.
    pub(crate) fn pixels(&self, area: Rect) -> Option<Vec<u8>> {
        let (x, y, width, height) =
            (area.x as i16, area.y as i16, area.width as u16, area.height as u16);
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.root(), x, y, width, height, !0);
        Some(image.ok()?.reply().ok()?.data)
    }
}
