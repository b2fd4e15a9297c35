use mode4::{Files, Pasted, Setup};

use super::{ADDRESS, Page};

const SCAN: &str = "click left cell 9 4; settle";
const COPY_LINK: &str = r#"click left "Game"; click left "Game Code"; click left "Copy Link""#;

#[test]
fn each_puzzles_link_opens_its_game_and_so_does_pasting_it() {
    let openings = [
        ("bermuda", ""),
        ("macbox", ""),
        ("macmines", "click left cell 3 3"),
        ("multipuzzle", "key ctrl+n"),
    ];
    for (id, opening) in openings {
        let page = Page::default();
        let code = page
            .start(Setup::new().run(id).seed(9))
            .run(&format!("settle; {opening}; settle; {COPY_LINK}"))["game"]["code"]
            .take();
        let link = page.copied.take();
        assert_eq!(link, format!("{ADDRESS}#run={id}&code={}", code.as_str().unwrap()));

        let state = Page::default().start(Setup::new().link(&link)).run("settle");
        assert_eq!((&state["game"]["code"], &state["ranked"]), (&code, &false.into()), "{id}");
        let mut tab = Page::default().start(Setup::new());
        tab.0.paste(Pasted::Text(link));
        assert_eq!(tab.run("settle")["game"]["code"], code, "{id}");
    }
}

#[test]
fn a_link_ends_no_game() {
    let theirs = Page::default().start(Setup::new().run("bermuda").seed(9)).game();
    let link = format!("run=bermuda&code={}", theirs["code"].as_str().unwrap());
    let page = Page::default();
    let own = page.start(Setup::new().link("run=bermuda")).run(SCAN)["game"].take();

    assert_eq!(page.start(Setup::new().link(&link)).run(SCAN)["game"]["ships"], theirs["ships"]);
    page.has_announced("comes back after this one");
    let mut again = page.start(Setup::new().link(&link));
    assert_eq!(again.game()["moves"], 1);
    for ship in theirs["ships"].as_array().unwrap() {
        again.run(&format!("click left cell {} {}", ship[0], ship[1]));
    }
    again.0.shut_down().unwrap();
    drop(again);

    let state = page.start(Setup::new().link("run=bermuda")).run("");
    assert_eq!((&state["game"]["cells"], &state["ranked"]), (&own["cells"], &true.into()));
}

#[test]
fn a_bad_link_leaves_a_notice_and_reaches_no_file() {
    let long = format!("run={}", "a".repeat(1 << 20));
    let links = [
        ("run=/roms/own", "`/roms/own` is not on the shelf", "shelf"),
        ("run=bermuda&seed=x", "is no number", "shelf"),
        ("code=0000", "which game", "shelf"),
        ("run=macbox&code=%00%FF", "its code is none of MacBox", "macbox"),
        (&long, "longer than 8 kB", "shelf"),
    ];
    for (link, notice, cartridge) in links {
        let page = Page::default();
        page.memory.write("/roms/own/rom.toml".as_ref(), b"cartridge = 'bermuda'").unwrap();
        assert_eq!(page.start(Setup::new().link(link)).run("")["cartridge"], cartridge);
        page.has_announced(notice);
    }
}

#[test]
fn the_console_gives_the_link_back_to_where_it_is() {
    let mut tab = Page::default().start(Setup::new().link("#seed=4&run=MCONFIG&audio.mute=true"));
    assert_eq!((tab.0.title(), &*tab.0.link()), (Some("MCONFIG"), "run=mconfig&seed=4"));
    tab.run("key escape; settle");
    assert_eq!((tab.0.title(), &*tab.0.link(), tab.0.has_quit()), (None, "seed=4", false));
}
