//! In RetroArch itself, under Xvfb.

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;

use mode4::Setup;
use serde_json::Value;

use crate::desktop::{Desktop, Process, wait_for};
use crate::{Folder, console, path_in, run_on};

/// Nothing but the picture, at twice its size, and nothing outside the desktop's folder. Q would be
/// the pad's L, so that Ctrl+Q might take a move back.
const SETTINGS: &str = r#"
video_driver = "gl"
video_scale = "2"
video_gpu_screenshot = "false"
audio_enable = "false"
midi_driver = "null"
input_joypad_driver = "null"
input_driver = "x"
input_player1_l = "nul"
menu_driver = "rgui"
menu_enable_widgets = "false"
video_font_enable = "false"
ui_companion_enable = "false"
desktop_menu_enable = "false"
gamemode_enable = "false"
suspend_screensaver_enable = "false"
pause_nonactive = "false"
quit_press_twice = "false"
config_save_on_exit = "false"
builtin_imageviewer_enable = "false"
stdin_cmd_enable = "true"
rewind_enable = "true"
savefile_directory = "~/saves"
savestate_directory = "~/states"
core_options_path = "~/options.cfg"
global_core_options = "true"
libretro_directory = "~/cores"
libretro_info_path = "~/cores"
"#;

struct RetroArch {
    process: Process,
    desktop: Desktop,
}

impl RetroArch {
    fn start(options: &str, arguments: &[&str]) -> Self {
        let (desktop, core) =
            (Desktop::bare().with_configured_manager("<mouse/>"), path_in("MODE4_CORE"));
        desktop.run("mkdir saves states cores");
        let installed = desktop.path("cores/mode4_libretro.so");
        for kind in ["so", "info"] {
            fs::copy(core.with_extension(kind), installed.with_extension(kind)).unwrap();
        }
        fs::write(desktop.path("retroarch.cfg"), SETTINGS).unwrap();
        fs::write(desktop.path("options.cfg"), options).unwrap();
        let mut command = desktop.command("retroarch");
        command.args(["--verbose", "--config", "retroarch.cfg", "-L", "mode4"]).args(arguments);
        let log = File::create(desktop.path("log")).unwrap();
        command.stdin(Stdio::piped()).stdout(log.try_clone().unwrap()).stderr(log);
        Self { process: Process::start(&mut command), desktop }
    }

    fn command(&mut self, name: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{name}").unwrap();
    }

    fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.desktop.path("log")).unwrap()).into_owned()
    }

    fn wait_for_clean_exit(&mut self) {
        assert!(wait_for("the exit", || self.process.0.try_wait().unwrap()).success());
    }

    /// The state of Bermuda, as the core has saved it by now.
    fn saved(&self) -> Option<Value> {
        let (copy, name) = (Folder::new(), "saves/mode4/states/bermuda.resume");
        fs::create_dir_all(copy.path(name).parent()?).unwrap();
        fs::copy(self.desktop.path(name), copy.path(name)).ok()?;
        Some(copy.resumed("bermuda"))
    }

    /// How many fields have been scanned.
    fn scans(&self) -> usize {
        self.saved().map_or(0, |state| crate::scans(&state))
    }

    /// RetroArch looks at its devices once a frame, so a press is repeated until it has been seen.
    fn hold(&self, down: &str, up: &str, what: &str, has_worked: impl Fn() -> bool) {
        wait_for(what, || {
            self.desktop.run(&format!("xdotool {down} sleep 0.3 {up} sleep 0.3"));
            has_worked().then_some(())
        });
    }
}

impl Drop for RetroArch {
    fn drop(&mut self) {
        // The test runner shows this if the test fails.
        println!("{}", self.log());
    }
}

#[test]
fn it_shows_the_shelf_and_a_picture_as_the_console_draws_them() {
    let folder = Folder::new();
    folder.write_picture("cat.png");
    let picture = folder.path("cat.png");
    for content in [None, picture.to_str()] {
        let mut arguments =
            vec!["--max-frames=30", "--max-frames-ss", "--max-frames-ss-path=shot.png"];
        arguments.extend(content);
        let options =
            "mode4_repeatable = \"on\"\nmode4_palette = \"amber\"\nmode4_pointer = \"off\"";
        let mut retroarch = RetroArch::start(options, &arguments);
        retroarch.wait_for_clean_exit();
        let shot = image::open(retroarch.desktop.path("shot.png")).unwrap().into_rgb8();

        let setup = content.into_iter().fold(Setup::new(), Setup::open);
        let mut console = console(setup.set("display.palette", "amber"));
        run_on(&mut console, "wait 30");
        assert!(shot.pixels().map(|pixel| pixel.0).eq(console.picture().rgb()), "{content:?}");
    }
}

#[test]
fn it_is_played_by_mouse_pad_and_keyboard_saved_rewound_and_loaded() {
    let mut retroarch = RetroArch::start("mode4_start = \"bermuda\"", &[]);
    let desktop = &retroarch.desktop;
    let window =
        wait_for("the window", || desktop.area(desktop.window()?).filter(|it| it.width == 640));
    let click = format!("mousemove {} {} mousedown 1", window.x + 2 * 62, window.y + 2 * 80);
    retroarch.hold(&click, "mouseup 1", "a click", || retroarch.scans() > 0);
    let cells = &retroarch.saved().unwrap()["game"]["cells"];
    assert_ne!(&cells[2].as_str().unwrap()[3..4], ".", "{cells}");

    retroarch.command("SAVE_STATE");
    let state = retroarch.desktop.path("states/mode4.state");
    wait_for("the state", || state.exists().then_some(()));
    // RetroArch's keyboard is its first pad, with Z for B.
    let before = retroarch.scans();
    let scan = "keydown Right sleep 0.2 keyup Right keydown z";
    retroarch.hold(scan, "keyup z", "the pad", || retroarch.scans() > before);
    assert_eq!(retroarch.saved().unwrap()["ranked"], true);

    retroarch.desktop.run("xdotool keydown r");
    wait_for("the rewinding", || (retroarch.saved()?["ranked"] == false).then_some(()));
    wait_for("an empty sea", || (retroarch.scans() == 0).then_some(()));
    retroarch.desktop.run("xdotool keyup r");
    wait_for("the state to be loaded", || {
        retroarch.command("LOAD_STATE");
        retroarch.desktop.run("xdotool sleep 0.3");
        (retroarch.scans() == before).then_some(())
    });

    retroarch.command("GAME_FOCUS_TOGGLE");
    wait_for("the keyboard", || retroarch.log().find("Game Focus => ON"));
    wait_for("Ctrl+Q to close the content", || {
        retroarch.desktop.run("xdotool key ctrl+q sleep 0.3");
        retroarch.log().find("SHUTDOWN")
    });
    wait_for("the core to be unloaded", || retroarch.log().find("Unloading core symbols"));
    assert_eq!(retroarch.scans(), before);
}
