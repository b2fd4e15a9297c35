//! The front end's save states and rewinding.

use std::fs;

use serde_json::Value;

use crate::{Folder, seeded};

/// For each game: a start, and then more of it.
const GAMES: [(&str, &str, &str); 5] = [
    ("muncher", "key space; wait 50; key p; key 1; wait 200; key left", "wait 30; key up; wait 40"),
    ("macmines", "click left 160 110; wait 30", "click right 60 80; key h; wait 30"),
    ("macbox", "key down; key space; wait 90", "key right; key space; wait 90"),
    ("bermuda", "click left 60 80; wait 60", "click left 80 100; wait 60"),
    (
        "multipuzzle",
        "key ctrl+n; wait 90; key left; key up; wait 20",
        "key right; key down; wait 20",
    ),
];

#[test]
fn a_state_brings_its_game_back_unranked_in_a_later_run_that_is_on_the_shelf() {
    for (id, start, more) in GAMES {
        let folder = Folder::new();
        let game = || folder.resumed(id)["game"].take();
        folder.run(&format!("option mode4_start {id}; load; {start}; save state"));
        let saved = game();
        assert_eq!(folder.resumed(id)["ranked"], true, "{id}");
        folder.run(&format!("option mode4_start {id}; load; key p; {more}"));
        assert_ne!(game(), saved, "{id}");

        let told = folder.run("load; wait 1; restore state");
        assert_eq!((told.all("refused").len(), game()), (0, saved), "{id}");
        assert_eq!(folder.resumed(id)["ranked"], false, "{id}");
    }
}

#[test]
fn saving_on_every_frame_changes_neither_the_frames_nor_the_state_and_its_size() {
    for (id, start, _) in GAMES {
        let (folder, start) = (Folder::new(), format!("{}; {start}", seeded(id)));
        let often =
            folder.run(&format!("{start}; {}hash; save often", "save x; wait 1; ".repeat(50)));
        let once = folder.run(&format!("{start}; wait 50; hash; save once"));
        assert_eq!(often.hashes(), once.hashes(), "{id}");
        // Their ids differ, being the times at which they began, and so do their checksums.
        let [often, once] = ["often", "once"].map(|name| fs::read(folder.path(name)).unwrap());
        assert_eq!((often.len(), &often[..16]), (1 << 20, &once[..16]), "{id}");
        assert_eq!(once.last(), Some(&0));
    }
}

#[test]
fn rewinding_shows_the_same_frames_backwards() {
    let (_, start, _) = GAMES[0];
    let forwards = (0..20).map(|frame| format!("save {frame}; wait 1; hash"));
    let backwards = (0..20).rev().map(|frame| format!("restore {frame}; wait 1; hash"));
    // Loading once first puts the mark of an unranked game on all of them.
    let first = format!("{}; {start}; save first; restore first", seeded("muncher"));
    let commands = Vec::from_iter([first].into_iter().chain(forwards).chain(backwards));
    let mut frames = Folder::new().run(&commands.join("; ")).frames();
    let mut rewound = frames.split_off(20);
    rewound.reverse();
    assert_ne!(frames[0], frames[19]);
    assert_eq!(rewound, frames);
}

#[test]
fn loading_a_state_from_before_a_score_keeps_the_score_and_earns_no_second_one() {
    let folder = Folder::new();
    let load = "option mode4_start bermuda; load";
    folder.run(&format!("{load}; {}; save early", GAMES[3].1));
    let state = folder.resumed("bermuda");
    let pixel = |ship: &Value, index, start, size| {
        let number = |value: &Value| value.as_i64().unwrap();
        number(&state["grid"][start]) + number(&state["grid"][size]) * number(&ship[index]) + 2
    };
    let find = |ship| {
        let (x, y) = (pixel(ship, 0, "x", "cell_width"), pixel(ship, 1, "y", "cell_height"));
        format!("click left {x} {y}; wait 60; ")
    };
    let win: String = state["game"]["ships"].as_array().unwrap().iter().map(find).collect();
    let win = format!("{win}wait 600; key a; key enter; wait 10");
    let scores = || fs::read(folder.path("saves/mode4/scores/bermuda.scores")).ok();
    assert_eq!(scores(), None);
    folder.run(&format!("{load}; {win}"));
    let earned = scores();
    assert!(earned.is_some());

    let told = folder.run(&format!("{load}; restore early; {win}"));
    assert_eq!((told.all("refused").len(), scores()), (0, earned));
}

#[test]
fn a_damaged_state_is_refused_with_its_cause_and_the_game_goes_on_ranked() {
    let (folder, (id, start, _)) = (Folder::new(), GAMES[3]);
    let load = format!("option mode4_start {id}; load");
    folder.run(&format!("{load}; {start}; save state"));
    let (before, mut state) = (folder.resumed(id), fs::read(folder.path("state")).unwrap());
    fs::write(folder.path("short"), &state[..30]).unwrap();
    fs::write(folder.path("other"), [7; 100]).unwrap();
    state[40] ^= 1;
    fs::write(folder.path("state"), state).unwrap();

    let told = folder.run(&format!("{load}; restore short; restore other; restore state; wait 1"));
    let causes = ["cut short", "no state of the console", "damaged"];
    assert_eq!(told.all("message Cannot load the state: it is"), causes);
    let after = folder.resumed(id);
    assert_eq!((&after["game"], &after["ranked"]), (&before["game"], &true.into()));
}
