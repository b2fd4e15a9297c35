use mode4::{Files, Pasted, Scaling, Setup, Wanted};

use super::Page;

const PICTURE: &[u8] = include_bytes!("../../roms/multipuzzle/pictures/coast.png");

fn file(name: &str, bytes: &[u8]) -> Pasted {
    Pasted::File { name: name.to_owned(), bytes: bytes.to_vec() }
}

#[test]
fn a_stand_in_does_the_kept_keys_work_and_is_named_in_its_place() {
    let setup = Setup::new().run("macmines").stand_in("ctrl+n", "alt+n").stand_in("f5", "alt+s");
    let page = Page::default();
    let mut tab = page.start(setup);
    for screen in ["key f2", "key escape; key f3", "key escape; key f1; key pagedown"] {
        let text = tab.run(screen)["text"].to_string();
        assert!(
            !text.contains("Ctrl+N") && (text.contains("Alt+N") || screen.contains("f1")),
            "{text}"
        );
    }
    assert!(
        tab.run(r#"click left "Index"; click left "Keys""#)["text"].to_string().contains("Alt+N")
    );
    tab.run("key escape; click left cell 3 3; key alt+s");
    page.has_announced("Saved in slot 1");
    assert_eq!(tab.run("key alt+n")["game"]["status"], "ready");
}

#[test]
fn a_hosts_default_gives_way_to_the_players_choice() {
    let (page, setup) = (Page::default(), || Setup::new().prefer("display.scaling", "fill"));
    let mut tab = page.start(setup());
    assert_eq!(tab.0.display().scaling, Scaling::Fill);
    assert_eq!(page.start(Setup::new()).0.display().scaling, Scaling::Whole);
    tab.run(r#"key f10; click left "Fill"; click left "Whole pixels""#);
    assert_eq!(page.start(setup()).0.display().scaling, Scaling::Whole);
}

#[test]
fn a_hint_is_announced_once() {
    let page = Page::default();
    let hint = page.start(Setup::new().run("bermuda")).run("key h; wait 9")["game"]["hint"].take();
    assert_eq!(page.announced.take(), [hint["reason"].as_str().unwrap()]);
}

#[test]
fn suspending_pauses_and_keeps_the_very_tick() {
    let page = Page::default();
    let mut tab = page.start(Setup::new().run("macmines"));
    tab.run("click left cell 3 3; wait 31");
    tab.0.suspend();
    let game = tab.game();
    assert_eq!(game["status"], "paused");
    drop(tab);
    assert_eq!(page.start(Setup::new().run("macmines")).game(), game);
}

#[test]
fn the_hosts_picker_takes_the_requesters_place() {
    let page = Page::default();
    let mut tab = page.start(Setup::new().run("multipuzzle"));
    assert_eq!(tab.run("settle; key ctrl+o")["screen"], "requester");
    tab.run(r#"click left "Choose...""#);
    assert_eq!(page.picks.take(), [Wanted::Picture; 2]);
    tab.0.paste(file("cat.png", PICTURE));
    let state = tab.run("settle");
    assert_eq!(
        (&state["screen"], &state["game"]["picture"]),
        (&"board".into(), &"/mode4/pasted/cat.png".into())
    );
}

#[test]
fn a_picked_file_goes_to_the_window_that_asked_and_only_while_that_is_in_front() {
    let ask = r#"click left "Options"; click left "Change Background"; click left "File""#;
    for (cover, cartridge) in
        [("", "macbox"), ("key f10", "multipuzzle"), ("key escape", "multipuzzle")]
    {
        let mut tab = Page::default().start(Setup::new().run("macbox"));
        tab.run(&format!("{ask}; {cover}"));
        tab.0.paste(file("tiles.png", PICTURE));
        assert_eq!(tab.run("settle")["cartridge"], cartridge);
    }
}

#[test]
fn captures_and_exports_are_handed_to_the_host_under_bare_names() {
    let page = Page::default();
    let mut tab = page.start(Setup::new().run("bermuda"));
    tab.run(r#"key f12; key f10; key d; key e; type ../mine.mode4; key enter"#);
    let names = page
        .memory
        .list("/".as_ref())
        .unwrap()
        .into_iter()
        .map(|(name, _)| name.into_string().unwrap());
    let names = Vec::from_iter(names.filter(|name| name != "mode4"));
    assert!(
        matches!(&names[..], [shot, data] if shot.ends_with(".png") && data == "mine.mode4"),
        "{names:?}"
    );
}
