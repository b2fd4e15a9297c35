//! Which language is spoken, and where its lines come from.

use std::rc::Rc;
use std::time::Duration;

use mode4::{Console, Memory, Services, Setup, System};

use crate::common::{Home, play, run_on};
use crate::tour::in_each_language;

const POLISH: &str = r#"msgid ""
msgstr "Language: pl\n"

msgctxt "the name of this language, in itself"
msgid "English"
msgstr "Polski"

msgid "System Menu"
msgstr "Menu główne"

msgid "Resume"
msgstr "Wznów"
"#;

struct Speaking(&'static str);

impl System for Speaking {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn seed(&self) -> u64 {
        1
    }

    fn log(&self, _line: &str) {}

    fn languages(&self) -> Vec<String> {
        self.0.split(' ').map(str::to_owned).collect()
    }
}

fn on_system(languages: &'static str, setup: Setup) -> Console {
    let mut services = Services::in_memory(&Memory::default());
    services.system = Rc::new(Speaking(languages));
    Console::start(setup, services).unwrap()
}

#[test]
fn the_first_of_the_systems_languages_that_there_is_is_the_default() {
    let cases =
        [("de-AT", "de"), ("ja fr-CA de", "fr"), ("en-GB es", "en"), ("C de", "en"), ("ja", "en")];
    for (languages, expected) in cases {
        assert_eq!(on_system(languages, Setup::new()).language(), expected, "{languages}");
    }
    assert_eq!(on_system("de", Setup::new().set("display.language", "es")).language(), "es");
    assert_eq!(on_system("de", Setup::new().scripted()).language(), "en");
}

#[test]
fn two_consoles_on_one_thread_each_keep_their_own_language() {
    let (mut german, mut english) = (on_system("de", Setup::new()), on_system("en", Setup::new()));
    let title = german.translate("System Menu").to_owned();
    assert_ne!(title, "System Menu");
    assert!(run_on(&mut german, "key f10")["text"].to_string().contains(&title));
    assert!(run_on(&mut english, "key f10")["text"].to_string().contains("System Menu"));
}

#[test]
fn a_script_and_the_command_line_are_english_on_a_german_system() {
    let home = Home::new();
    let mut player = home.play_with(home.command().env("LC_ALL", "de_DE.UTF-8"));
    player.keys("f10").sees("System Menu");

    home.write("settings.toml", "display.language = 'de'");
    home.write("broken.replay", "?");
    home.write("broken.mode4", "?");
    assert!(home.refusal("--headless broken.replay").contains("it is no replay"));
    assert!(home.refusal("verify broken.replay").contains("it is no replay"));
    assert!(home.refusal("--headless broken.mode4").contains("it is no export"));
    assert!(
        home.refusal("--headless --set display.language=tlh").contains("one of en, de, es, fr")
    );
}

#[test]
fn only_the_words_on_the_screen_differ_in_a_state() {
    for game in crate::common::games::GAMES {
        let [english, french] = ["en", "fr"].map(|code| {
            let flags = format!("--seed 1 --set display.language={code}");
            let mut player = crate::common::games::under_way(&Home::new(), game, &flags);
            let mut state = player.run("key h; settle").state();
            (state["text"].take(), state)
        });
        assert_ne!(english.0, french.0, "{game}");
        assert_eq!(english.1, french.1, "{game}");
    }
}

#[test]
fn the_system_menu_changes_it_at_once_and_for_good() {
    let home = Home::new();
    home.write("languages/pl.po", POLISH);
    let mut player = home.play("run bermuda");
    player.keys("f10").choose(&["Automatic"]).sees("Deutsch").sees("Français").sees("Español");
    player.choose(&["Polski"]).sees("Menu główne").sees("Wznów").sees("Full screen");
    assert_eq!(player.finish(), "");
    assert!(home.read("settings.toml").contains("language = \"pl\""));
    home.play("").keys("f10").sees("Menu główne");
}

#[test]
fn keys_are_stored_in_english() {
    let mut player = play("run bermuda --set display.language=de");
    player.keys("f3 enter ctrl+space").finish();
    assert!(player.home.read("settings.toml").contains("ctrl+space"));
}

#[test]
fn a_roms_lines_come_before_the_players_and_those_before_the_built_in_ones() {
    let home = Home::new();
    let entry = |english, own| format!("msgid \"{english}\"\nmsgstr \"{own}\"\n");
    home.write("languages/de_CH.po", entry("Resume", "Wiiter") + &entry("Quit", "Adieu"));
    home.write("roms/fog/rom.toml", "cartridge = 'bermuda'");
    home.write("roms/fog/languages/de.po", entry("Quit", "Von Bord"));
    let mut player = home.play("run fog --set display.language=de_CH");
    player.keys("f10").sees("Von Bord").sees("Wiiter");
    assert!(!player.text().contains("System Menu"));
    player.run("key b; settle; key f10").sees("Adieu");
}

#[test]
fn a_file_works_however_it_was_saved() {
    let utf16 = POLISH.encode_utf16().flat_map(u16::to_le_bytes);
    let windows = format!("\u{FEFF}{}", POLISH.replace('\n', "\r\n")).into_bytes();
    for file in [windows, [0xFF, 0xFE].into_iter().chain(utf16).collect()] {
        let home = Home::new();
        home.write("languages/PL.PO", file);
        home.play("--set display.language=pl").keys("f10").sees("Menu główne");
    }
}

#[test]
fn a_broken_file_is_named_with_its_line_and_left_alone() {
    let (home, broken) = (Home::new(), POLISH.replace("Wznów\"", "Wznów"));
    home.write("languages/pl.po", &broken);
    let mut player = home.play("--set display.language=pl");
    player.sees("line 12").keys("f10").sees("System Menu");
    assert!(player.finish().contains("pl.po, line 12: a quotation mark is missing"));
    assert_eq!(home.read("languages/pl.po"), broken);
}

#[test]
fn a_dropped_file_is_installed_beside_the_last_and_travels_with_the_players_data() {
    let home = Home::new();
    home.write("first.po", POLISH);
    home.write("second.txt", POLISH.replace("główne", "systemu"));
    home.write("third.po", "msgid \"");
    let mut player = home.play("run macbox");
    player.run("drop first.po; key f10").sees("Menu główne");
    player.run("drop second.txt; key escape; key f10").sees("Menu systemu");
    assert!(player.run("drop third.po").finish().contains("third.po: line 1"));
    assert_eq!(home.list("languages").len(), 2);

    home.succeed("export all.mode4");
    let other = Home::new();
    let mut player = other.play("");
    player.run(&format!("drop {}; key enter; key f10", home.path("all.mode4").display()));
    player.sees("Menu systemu");
}

#[test]
fn a_file_on_the_command_line_takes_over_from_the_chosen_language() {
    let home = Home::new();
    home.write("settings.toml", "display.language = 'de'");
    home.write("pl.po", POLISH);
    home.play("pl.po").keys("f10").sees("Menu główne");
}

#[test]
fn an_open_menu_closes_when_its_title_changes() {
    let home = Home::new();
    home.write("es.po", crate::lines::read("languages/es.po"));
    let mut player = home.play("run multipuzzle --set display.language=de");
    assert_eq!(player.run("settle").keys("f2 left").screen(), "menu");
    assert_eq!(player.run("drop es.po").sees("Ayuda").screen(), "board");
}

#[test]
fn exporting_and_what_cannot_be_opened_fit_every_language() {
    in_each_language("files", |tour| {
        tour.allow("ROM ROMs JPEG PNG HEIC AVIF WebP GIF TIFF");
        tour.home.write("letter.txt", "Dear all");
        tour.home.write("cut.png", b"\x89PNG\r\n\x1A\n");
        tour.home.write("bad.replay", "?");
        tour.home.write("bad.po", "msgid \"");
        tour.home.succeed("export all.mode4");
        let mut tourist = tour.play("run bermuda --seed 1");
        tourist.keys("f10 d").look("data").keys("escape escape");
        for file in ["letter.txt", "gone.png", "bad.replay", "bad.po", "all.mode4", "cut.png"] {
            tourist.run(&format!("drop {file}; settle")).look(&file.replace('.', "-"));
        }
    });
}
