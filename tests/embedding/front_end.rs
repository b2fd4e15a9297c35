//! A host with options and save states of its own.

use mode4::{Files, Scaling, Setup};

use super::Page;

#[test]
fn a_setting_holds_from_when_it_is_given_until_it_is_taken_back_and_is_not_stored() {
    let page = Page::default();
    let mut tab = page.start(Setup::new());
    tab.0.set("display.scaling", Some("fill")).unwrap();
    assert_eq!(tab.0.display().scaling, Scaling::Fill);
    assert_eq!(page.start(Setup::new()).0.display().scaling, Scaling::Whole);
    tab.0.set("display.scaling", None).unwrap();
    assert_eq!(tab.0.display().scaling, Scaling::Whole);

    for (key, value) in [("display.scaling", "pink"), ("display.palette", "pink"), ("pink", "1")] {
        assert!(tab.0.set(key, Some(value)).unwrap_err().contains("pink"), "{key}");
    }
}

#[test]
fn saving_on_every_tick_makes_a_state_no_larger_and_leaves_the_game_ranked() {
    let [once, often] = [false, true].map(|saves| {
        let mut tab = Page::default().start(Setup::new().run("macmines").seed(1));
        tab.run("click left cell 3 3");
        for _ in 0..50 {
            tab.0.tick();
            if saves {
                tab.0.save();
            }
        }
        (tab.0.save().len(), tab.run(""))
    });
    assert_eq!(often, once);
    assert_eq!(often.1["ranked"], true);
}

#[test]
fn a_state_of_a_rom_that_was_given_by_its_path_loads_from_the_shelf() {
    let page = Page::default();
    page.memory.write("/mods/own/rom.toml".as_ref(), b"cartridge = 'bermuda'").unwrap();
    let mut tab = page.start(Setup::new().open("/mods/own"));
    let cells = tab.run("click left cell 9 4; settle")["game"]["cells"].take();
    let state = tab.0.save();
    assert_eq!(tab.run("key f10; key b; settle")["cartridge"], "shelf");
    tab.0.load(&state).unwrap();
    assert_eq!(tab.game()["cells"], cells);
}
