//! Flags, scripts and settings, good and bad.

mod common;

use std::collections::BTreeSet;

use common::{Home, play, samples};

#[test]
fn the_list_has_every_cartridge_and_all_ten_palettes() {
    let list = Home::new().succeed("list");
    let names: Vec<_> =
        list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    let expected = "muncher macmines macbox bermuda multipuzzle mconfig \
        cga16 cga0 cga0-high cga1 cga1-high cga5 cga5-high green amber colour-blind";
    assert_eq!(names.join(" "), expected);
}

#[test]
fn a_bad_flag_is_named_with_its_cause() {
    let cases = [
        ("--frobnicate", "--frobnicate"),
        ("--scale 0", "--scale"),
        ("--seed x", "--seed"),
        ("run pong", "pong: no such ROM or cartridge; there are muncher"),
        ("lst", "`lst` is no command, cartridge or file"),
        ("--set volume", "--set volume: write it as KEY=VALUE"),
        (
            "--set effects.fade=1",
            "no setting effects.fade; there are fade_speed, scroll_speed, scrolling",
        ),
        ("--set effects.fade_speed=32768", "must be a number from 0 to 32767, not `32768`"),
        ("--set display.scaling=huge", "must be one of whole, fill, 4:3"),
        ("--set sound=false", "`sound` needs a cartridge"),
        ("config --rows 3", "--rows: there is no setting mconfig.rows"),
        ("--palette ega", "palette ega: no such file"),
        ("--script missing.txt", "script missing.txt: no such file"),
        ("--wav no/such/folder.wav", "--wav no/such/folder.wav: no such file"),
    ];
    for (arguments, cause) in cases {
        let message = Home::new().refusal(&format!("--headless {arguments}"));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_error_mentions_headless() {
    assert!(Home::new().refusal("").contains("--headless"));
}

#[test]
fn a_bad_script_line_is_named_by_its_number() {
    let home = Home::new();
    let cases = [
        ("jump", "`jump` is no command"),
        ("wait soon", "`wait` takes a number of ticks"),
        ("key hyper", "`hyper` is no key"),
        ("click top 1 1", "`top` is no button"),
        ("move 1", "`1` is no target"),
        ("move cell 1 1", "this screen has no grid"),
        ("click left \"Nowhere\"", "\"Nowhere\" is not on the screen"),
        ("screenshot no/folder.png", "no/folder.png: no such file"),
    ];
    for (line, cause) in cases {
        home.write("bad.txt", format!("# fine\n\nwait 1\n{line}\n"));
        let message = home.refusal("config --headless --script bad.txt");
        assert!(message.contains(&format!("script bad.txt, line 4: {cause}")), "{message}");
    }
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let wide: Vec<u8> =
        "\u{FEFF}wait 2\r\nstate\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for script in [
        &b"wait 2\nstate\nquit\nstate\n"[..],
        b"\xEF\xBB\xBFwait 2\r\nstate",
        b"wait\t2 \rstate\r",
        &wide,
    ] {
        home.write("script.txt", script);
        let state: serde_json::Value =
            serde_json::from_str(&home.succeed("--headless --script script.txt")).unwrap();
        assert_eq!(state["tick"], 2);
    }
}

#[test]
fn a_broken_settings_file_is_named_line_by_line_and_nothing_in_it_is_lost() {
    let home = Home::new();
    let written = "# Mine\n[effects]\nfade_speed = 99999\nscroll_speed = 7 # brisk\nscrolling = = no\n[future]\nthing = 1\n";
    home.write("settings.toml", written);
    let mut player = home.play("config");
    player.sees("fade_speed must be").run("wait 700").sees("Fade: 1000  Scroll: 7 ON");
    let errors = player.keys("1 enter 1 enter 5 enter").finish();
    assert!(errors.contains("settings.toml, line 5"), "{errors}");
    assert!(
        errors.contains("effects.fade_speed must be a number from 0 to 32767, not `99999`"),
        "{errors}"
    );
    assert_eq!(
        home.read("settings.toml"),
        written.replace("99999", "5").replace("scrolling =", "# scrolling =")
    );
    assert_eq!(home.read("settings.toml.damaged"), written);
}

#[test]
fn what_the_command_line_sets_is_not_remembered() {
    let home = Home::new();
    let mut player = home.play("config --set effects.fade_speed=7 --mute --palette amber");
    player.sees("Fade: 7").keys("f11").finish();
    assert_eq!(home.read("settings.toml"), "[display]\nfullscreen = true\n");
}

#[cfg(unix)]
#[test]
fn a_headless_run_stores_nothing_without_mode4_home() {
    let home = Home::new();
    let mut command = home.command();
    command
        .env_remove("MODE4_HOME")
        .env_remove("XDG_CONFIG_HOME")
        .env_remove("XDG_DATA_HOME")
        .env("HOME", home.path(""));
    home.play_with(command.args(["run", "bermuda"])).keys("z f5 f8 f12").finish();
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn a_recording_lasts_as_long_as_the_run_and_obeys_volume_and_mute() {
    let peak = |flags: &str| {
        let mut player = play(&format!("config --wav out.wav {flags}"));
        player.run("key 7; key enter; wait 56").finish();
        let samples = samples(&player.home.path("out.wav"));
        assert_eq!(samples.len(), 48_000);
        samples.into_iter().max().unwrap()
    };
    let full = peak("--set audio.volume=100");
    assert!(full > 1000);
    assert_eq!([peak("--set audio.volume=50"), peak("--mute")], [full / 2, 0]);
}

#[test]
fn under_a_small_palette_only_its_colours_reach_the_screen() {
    let home = Home::new();
    home.write("palettes/ink.hex", "f0e0c0\n102030\n");
    for (palette, colours) in [
        ("cga1", vec![[0, 0, 0], [0, 170, 170], [170, 0, 170], [170; 3]]),
        ("ink", vec![[16, 32, 48], [240, 224, 192]]),
    ] {
        for start in ["", "muncher", "macmines", "macbox", "bermuda", "multipuzzle", "mconfig"] {
            let shot = home.play(&format!("{start} --palette {palette}")).keys("f10").screenshot();
            let seen: BTreeSet<[u8; 3]> = shot.pixels().map(|pixel| pixel.0).collect();
            assert_eq!(Vec::from_iter(seen), colours, "{start}");
        }
    }
}

#[test]
fn the_players_palettes_join_the_cycle_which_ends_where_it_began() {
    let home = Home::new();
    home.write("palettes/ink.hex", "102030\nf0e0c0\n");
    let mut player = home.play("");
    let cycle: Vec<_> = (0..11).map(|_| player.keys("f8").state()["palette"].take()).collect();
    assert_eq!(cycle[8..], ["colour-blind", "ink", "cga16"]);
    assert_eq!(player.choose(&["MCONFIG"]).state()["palette"], "cga1-high");
}
