//! The front end's language is the console's, and that of the core's own lines.

use std::fs;

use mode4::{Phrasebook, Setup};

use crate::{Folder, console, frame, run_on};

const SHELF: &str = "option mode4_pointer off; load; wait 60; hash";

fn shelf_in(code: &str) -> serde_json::Value {
    frame(&run_on(&mut console(Setup::new().set("display.language", code)), "wait 60; hash")[0])
}

#[test]
fn the_console_speaks_the_front_ends_language_or_else_english() {
    for (asked, spoken) in
        [("de", "de"), ("fr", "fr"), ("es", "es"), ("pl", "en"), ("unknown", "en")]
    {
        let told = Folder::new().run(&format!("option language {asked}; {SHELF}"));
        assert_eq!(told.frames(), [shelf_in(spoken)], "{asked}");
    }
    assert_ne!(shelf_in("de"), shelf_in("en"));
}

#[test]
fn a_players_own_language_is_found_and_the_consoles_setting_comes_first() {
    let folder = Folder::new();
    let write = |name, text| fs::write(folder.path("saves/mode4").join(name), text).unwrap();
    fs::create_dir_all(folder.path("saves/mode4/languages")).unwrap();
    write("languages/pl.po", "msgid \"Cannot load the state: {cause}\"\nmsgstr \"Błąd: {cause}\"");
    fs::write(folder.path("state"), "no state").unwrap();
    let message = || folder.run("option language pl; load; restore state").all("message").concat();
    assert!(message().starts_with("Błąd: "), "{}", message());
    write("settings.toml", "[display]\nlanguage = 'en'");
    assert!(message().starts_with("Cannot load the state: "), "{}", message());
}

#[test]
fn options_buttons_and_messages_are_in_the_front_ends_language() {
    let german = |english| {
        let line = Phrasebook::new("de").line("", english);
        assert_ne!(line, english);
        line
    };
    let told = Folder::new().run("option language de; reopen; option saves; load");
    assert!(told.all("title").contains(&german("Draw the mouse pointer")), "{told:?}");
    assert!(told.all("option").ends_with(&["mode4_repeatable off|on"]), "{told:?}");
    assert_eq!(told.all("button 0 start"), [german("Game menu")]);
    let unsaved = german("The front end has no folder for saves, so nothing will be kept.");
    assert_eq!(told.all("message"), [unsaved]);
}
