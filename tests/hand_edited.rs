//! Files and names as people really make them, and limits that are kept.

mod common;

use common::Home;

#[test]
fn a_table_given_twice_counts_whole_and_is_saved_where_it_was() {
    let home = Home::new();
    let settings =
        "[display]\nfilter = 'crt'\n[audio]\nvolume = 10\n[display]\npalette = 'amber'\n";
    home.write("settings.toml", settings);
    for _ in 0..2 {
        let mut player = home.play("");
        assert_eq!(player.keys("f11").state()["palette"], "amber");
        assert_eq!(player.finish(), "");
    }
}

#[test]
fn text_from_windows_has_its_own_apostrophe() {
    let home = Home::new();
    home.write("settings.toml", b"[player]\r\nname = \"O\x92Neil\"\r\n");
    common::games::played_out(&home, "bermuda").sees("O’Neil");
}

#[test]
fn a_manifest_is_forgiven_what_settings_are_and_the_terminal_gets_only_text() {
    let home = Home::new();
    home.write(
        "roms/typed/rom.toml",
        "Cartridge = \"MACMINES\"\ntitle = “Spooky Mines”\nyear = \"1992\"",
    );
    home.write(
        "roms/red\u{1b}[31m/rom.toml",
        "cartridge = 'bermuda'\ntitle = \"T\\u001b[31mRED\\nx\"",
    );
    home.write("settings.toml", "[audio]\nvolume = \"\\u001b[2J\"");
    let list = home.succeed("list");
    home.play("").keys("end").sees("Spooky Mines").sees("1992");
    assert_eq!(list.lines().filter(|line| line.contains("RED")).count(), 1);
    let said =
        [list, home.play("run typed").finish(), home.refusal("run no\u{1b}[2Jsuch --headless")];
    for text in said {
        assert!(!text.is_empty() && !text.replace('\n', "").contains(char::is_control), "{text:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_that_is_no_unicode_opens_and_is_remembered() {
    use std::os::unix::ffi::OsStrExt;
    let (home, name) = (Home::new(), std::ffi::OsStr::from_bytes(b"caf\xE9.png"));
    let picture = image::RgbImage::from_fn(200, 120, |x, y| image::Rgb([x as u8, y as u8, 0]));
    picture.save(home.path("").join(name)).unwrap();
    let mut player = home.play_with(home.command().arg(name));
    let opened = player.run("settle").game()["picture"].take();
    assert_eq!(player.finish(), "");
    assert!(opened.to_string().contains("caf"), "{opened}");
    let mut player = home.play("run multipuzzle");
    let again = player.choose(&["Pictures", "caf"]).run("settle").game()["picture"].take();
    assert!(again.to_string().contains("caf"), "{again}");
    assert_eq!(player.finish(), "");
}

#[test]
fn a_palette_is_found_beside_the_settings_and_among_the_data() {
    let home = Home::new();
    home.write("config/mode4/palettes/dusk.hex", "102030\nF0E0D0");
    home.write("data/mode4/palettes/dawn.hex", "201000\nFFEEDD");
    let mut command = home.command();
    command.env_remove("MODE4_HOME").env("XDG_CONFIG_HOME", home.path("config"));
    let list = command.env("XDG_DATA_HOME", home.path("data")).arg("list").output().unwrap().stdout;
    let list = String::from_utf8(list).unwrap();
    assert!(list.contains("dusk") && list.contains("dawn"), "{list}");
}

#[test]
fn a_script_line_past_the_limit_is_refused_and_a_long_script_in_utf_16_runs() {
    let home = Home::new();
    home.write("long", format!("# {}\nstate", "x".repeat(1 << 20)));
    let refusal = home.refusal("--headless --script long");
    assert!(refusal.contains("line 1: a line may hold 1 MB") && refusal.len() < 100, "{refusal}");

    let script = format!("\u{FEFF}{}wait 3\r\nstate", "# Ċ is no end of a line\r\n".repeat(30_000));
    home.write("wide", Vec::from_iter(script.encode_utf16().flat_map(u16::to_le_bytes)));
    assert!(home.succeed("--headless --script wide").starts_with("{\"tick\":3,"));
}

#[test]
fn a_long_shelf_pages_and_jumps_by_letters_and_reads_no_rom_until_it_is_run() {
    let home = Home::new();
    for number in 0..500 {
        home.write(
            &format!("roms/r{number}/rom.toml"),
            format!("cartridge = 'bermuda'\ntitle = 'Sea {number}'"),
        );
        home.write(&format!("roms/r{number}/ships.png"), "not yet looked at");
    }
    let mut player = home.play("");
    assert!(!player.keys("pagedown").sees("Sea 0").text().contains("MacBox"));
    assert_eq!(player.run("type sea 321").sees("Sea 321").errors(), "");
    player.run("key enter; settle").sees("ships.png");
}
