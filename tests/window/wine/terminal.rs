//! The programs without a window of their own.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::desktop::{Process, wait_for};
use crate::{Wine, program};

impl Wine {
    /// Gives what it prints, or else its error.
    fn run(&self, arguments: &str) -> Result<String, String> {
        let output = self.mode4().args(arguments.split(' ')).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }
}

#[test]
fn every_cartridge_gives_the_frames_and_samples_that_it_does_on_linux() {
    let (wine, folder) = (Wine::start(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let files = fs::read_dir(folder.join("tests/determinism")).unwrap();
    let mut scripts: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    scripts.retain(|path| path.extension().is_some_and(|kind| kind == "script"));
    assert!(scripts.len() >= 6);
    for script in scripts {
        let id = script.file_stem().unwrap().display();
        fs::remove_dir_all(wine.desktop.path("mode4")).ok();
        fs::copy(&script, wine.desktop.path("script")).unwrap();
        let hashes = wine.run(&format!("run {id} --seed 1 --headless --script script"));
        assert_eq!(
            hashes,
            Ok(fs::read_to_string(script.with_extension("hashes")).unwrap()),
            "{id}"
        );
    }
}

#[test]
fn both_programs_ask_for_no_terminal_and_have_an_icon_a_version_and_a_manifest() {
    const WINDOWED: u8 = 2;
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let icon = include_bytes!("../../../packaging/windows/mode4.ico");
    for name in ["mode4.exe", "mconfig.exe"] {
        let file = fs::read(program(name)).unwrap();
        let header = u32::from_le_bytes(*file[0x3C..].first_chunk().unwrap()) as usize;
        assert_eq!(file[header + 92], WINDOWED, "{name}");
        let has = |part: &[u8]| file.windows(part.len()).rev().any(|bytes| bytes == part);
        assert!(has(&icon[icon.len() - 64..]) && has(b"PerMonitorV2"), "{name}");
        assert!(has(&wide(concat!("ProductVersion\0", env!("CARGO_PKG_VERSION")))), "{name}");
    }
}

#[test]
fn paths_have_drives_and_backslashes_and_forbidden_names_are_refused() {
    let wine = Wine::start();
    let here = format!("Z:{}", wine.desktop.path("").display()).replace('/', "\\");
    wine.run(&format!("unpack macmines {here}mods\\mines")).unwrap();
    fs::write(wine.desktop.path("script"), "key f12\nwait 1\nstate").unwrap();
    let state = wine.run("run mods\\mines --headless --script script").unwrap();
    assert!(wine.desktop.path("mode4/captures/mines-001.png").exists(), "{state}");

    let refusal = wine.run("pack mods\\mines aux.rom").unwrap_err();
    assert!(refusal.contains("AUX is a device's"), "{refusal}");
    // A pack from another system may hold any name. It runs, but cannot be unpacked.
    fs::write(wine.desktop.path("mods/mines/why?.txt"), "").unwrap();
    wine.desktop.run(&format!("{} pack mods/mines odd.rom", env!("CARGO_BIN_EXE_mode4")));
    wine.run("odd.rom --headless --script script").unwrap();
    let refusal = wine.run("unpack odd.rom odd").unwrap_err();
    assert!(refusal.contains("why?.txt: a name on Windows cannot have `?`"), "{refusal}");
    assert!(!wine.desktop.path("odd").exists());
}

#[test]
fn it_prints_in_the_terminal_that_it_was_started_from() {
    let wine = Wine::start();
    // `script` makes a terminal. `start` gives a program none of its own streams.
    let line = format!("wine start /b /wait /unix '{}' list", program("mode4.exe").display());
    let output = wine.desktop.command("script").args(["-q", "-c", &line, "log"]).output().unwrap();
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(shown.contains("multipuzzle"), "{shown}");
}

#[test]
fn with_no_terminal_an_error_at_the_start_is_shown_in_a_box() {
    let wine = Wine::start();
    let mut start = wine.command("start");
    start.args(["/wait", "/unix"]).arg(program("mode4.exe")).arg("nonsense");
    let mut process = Process::start(start.stdin(Stdio::null()).stderr(Stdio::null()));
    let window = wait_for("the box", || wine.desktop.window());
    assert!(wine.desktop.area(window).unwrap().height < 200, "it is not the console's window");
    let status = wait_for("the exit", || {
        wine.desktop.run("xdotool key Return");
        process.0.try_wait().unwrap()
    });
    assert_eq!(status.code(), Some(1));
}

#[test]
fn the_requester_refuses_to_save_under_a_forbidden_name() {
    let wine = Wine::start();
    for (name, says) in [("nul.txt", "device"), ("why?.txt", "cannot have"), ("fine.txt", "")] {
        let export = r#"click left "Scores"; click left "Export Scores...""#;
        let script = format!("{export}; type {name}; key enter; wait 1; state").replace("; ", "\n");
        fs::write(wine.desktop.path("script"), script).unwrap();
        let state = wine.run("run macmines --set files.folder=. --headless --script script");
        assert!(state.as_ref().is_ok_and(|state| state.contains(says)), "{state:?}");
        assert_eq!(wine.desktop.path(name).exists(), says.is_empty(), "{name}");
    }
}
