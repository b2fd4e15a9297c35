//! Content, options, saves, and being loaded and unloaded.

use std::fs;
use std::path::Path;
use std::process::Command;

use mode4::Setup;
use serde_json::Value;

use crate::{Folder, console, path_in, run_on, seeded};

const SCAN: &str = "click left 60 80; wait 60";

#[test]
fn with_no_content_it_starts_on_the_shelf() {
    let told = Folder::new().run("option mode4_repeatable on; load; wait 5; hash");
    assert_eq!(told.hashes(), run_on(&mut console(Setup::new()), "wait 5; hash"));
}

#[test]
fn a_picture_a_palette_and_a_rom_open_as_on_the_desktop() {
    let folder = Folder::new();
    folder.write_picture("my cat.png");
    fs::write(folder.path("two.hex"), "102030\nf0e0d0\n").unwrap();
    fs::create_dir(folder.path("mod")).unwrap();
    fs::write(folder.path("mod/rom.toml"), "cartridge = 'bermuda'\npalette = 'amber'").unwrap();
    for (content, file) in
        [("my cat.png", "my cat.png"), ("two.hex", "two.hex"), ("mod/rom.toml", "mod")]
    {
        let told = folder.run(&format!("option mode4_repeatable on; load {content}; wait 5; hash"));
        let mut console = console(Setup::new().open(folder.path(file)));
        assert_eq!(told.hashes(), run_on(&mut console, "wait 5; hash"), "{content}");
    }
}

#[test]
fn it_reads_the_formats_that_a_build_may_leave_out() {
    let pictures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/pictures");
    for name in ["plain.avif", "p3.heic"] {
        let path = pictures.join(name);
        let mut console = console(Setup::new().open(&path));
        let printed = run_on(&mut console, "wait 5; hash; state");
        let state: Value = serde_json::from_str(&printed[1]).unwrap();
        assert!(state["game"]["picture"].as_str().unwrap().ends_with(name), "{state}");
        let commands = format!("{} {}; wait 5; hash", seeded("shelf"), path.display());
        assert_eq!(Folder::new().run(&commands).hashes(), printed[..1], "{name}");
    }
}

#[test]
fn bad_content_is_refused_with_its_cause_and_the_next_loads() {
    let folder = Folder::new();
    fs::write(folder.path("100%s.rom"), "MODE4\x1AROMP").unwrap();
    let told = folder.run("load 100%s.rom; load gone.png; save state; reset; load; wait 1");
    assert_eq!(told.all("refused").len(), 3);
    assert_eq!(told.all("message"), ["100%s.rom: it is cut short", "gone.png: no such file"]);
    assert_eq!(told.all("log mode4:"), told.all("message"));
}

#[test]
fn a_game_is_kept_in_the_front_ends_folder_through_unloading_a_reset_and_quitting() {
    let folder = Folder::new();
    let scans = || crate::scans(&folder.resumed("bermuda"));
    let start = "option mode4_start bermuda; load";
    folder.run(&format!("{start}; {SCAN}; reopen; load; click left 80 100; wait 60"));
    assert_eq!(scans(), 2);
    let told =
        folder.run(&format!("{start}; click left 100 60; reset; click left 96 116; down ctrl+q"));
    assert_eq!((scans(), told.all("shutdown").len()), (4, 1));
    assert_eq!(folder.resumed("bermuda")["ranked"], true);
}

#[test]
fn with_no_folder_for_saves_the_system_folder_serves_or_else_the_player_is_told() {
    let (folder, play) = (Folder::new(), format!("option mode4_start bermuda; load; {SCAN}"));
    let told = folder.run(&format!("option saves; {play}"));
    assert!(told.all("message")[0].contains("nothing will be kept"), "{told:?}");
    folder.run(&format!("{}; {SCAN}", seeded("bermuda")));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1, "the commands alone");
    folder.run(&format!("option saves; option system system; {play}"));
    assert!(folder.path("system/mode4/states/bermuda.resume").exists());
}

#[test]
fn unloading_leaves_no_thread_even_while_a_picture_is_being_read() {
    let folder = Folder::new();
    folder.write_picture("cat.png");
    let round = "load cat.png; wait 1; threads; reopen; threads";
    let told = folder.run(&format!("threads; {round}; {round}; {round}"));
    let counts =
        Vec::from_iter(told.all("threads").iter().map(|count| count.parse::<u32>().unwrap()));
    for [running, after] in counts[1..].as_chunks().0 {
        assert!(*running > counts[0] && *after == counts[0], "{counts:?}");
    }
}

#[test]
fn the_console_takes_every_value_that_is_offered() {
    let offered = Folder::new().run("");
    let mut commands = vec![seeded("shelf")];
    for (key, values) in offered.all("option").iter().map(|line| line.split_once(' ').unwrap()) {
        let then = if key == "mode4_start" { "reset" } else { "wait 1" };
        commands.extend(values.split('|').map(|value| format!("option {key} {value}; {then}")));
    }
    assert!(commands.len() > 40);
    let told =
        Folder::new().run(&format!("{}; option mode4_palette pink; wait 1", commands.join("; ")));
    assert_eq!(told.all("message"), ["there is no palette pink"]);
}

#[test]
fn an_option_holds_from_the_next_frame_until_it_is_left_to_the_console_again() {
    // MCONFIG shows each speed, and whether scrolling is on.
    let cases = [
        ("mode4_palette", "display.palette", "green", "wait 2"),
        ("mode4_fade_speed", "effects.fade_speed", "250", "key 1; key enter"),
        ("mode4_scroll_speed", "effects.scroll_speed", "8", "key 2; key enter"),
        ("mode4_scrolling", "effects.scrolling", "off", "key 2; key enter"),
    ];
    for (option, setting, value, there) in cases {
        let hashes = |setup: Setup| {
            run_on(
                &mut console(setup.run("mconfig")),
                &format!("{there}; wait 1; hash; wait 1; hash"),
            )
        };
        let (set, plain) = (hashes(Setup::new().set(setting, value)), hashes(Setup::new()));
        assert_ne!(set[0], plain[0]);
        let switch = |value| format!("option {option} {value}; wait 1; hash");
        let commands =
            format!("{}; {there}; {}; {}", seeded("mconfig"), switch(value), switch("console"));
        assert_eq!(Folder::new().run(&commands).hashes(), [&set[0], &plain[1]], "{option}");
    }
}

#[test]
fn its_description_agrees_with_it_and_it_needs_only_the_c_library() {
    let (core, told) = (path_in("MODE4_CORE"), Folder::new().run(""));
    let (version, extensions) = told.all("core")[0].split_once(' ').unwrap();
    let info = fs::read_to_string(core.with_extension("info")).unwrap();
    assert!(info.contains(&format!("display_version = \"{version}\"\n")), "{info}");
    assert!(info.contains(&format!("supported_extensions = \"{extensions}\"\n")), "{info}");

    // Libraries that are loaded late are among its strings too.
    let strings = Command::new("strings").arg(&core).output().unwrap().stdout;
    let strings = String::from_utf8(strings).unwrap();
    assert!(strings.contains("libc.so"));
    for library in ["libX11", "libXcursor", "libxcb", "libasound", "libudev"] {
        assert!(!strings.contains(library), "{library}");
    }
}
