//! The tour of the windows that the games share, and of all their help.

use crate::common::games::{PUZZLES, finish_game};
use crate::tour::{Tour, Tourist, in_each_language};
use crate::{lines, made_up};

const LONG_NAME: &str = "Maximilianus";

/// Looks at each screenful of a page of help.
fn read_through(tourist: &mut Tourist, stop: &str) {
    for screenful in 1.. {
        let before = tourist.look(&format!("{stop}-{screenful}")).any_state().unwrap();
        if tourist.keys("pagedown").any_state().unwrap()["text"] == before["text"] {
            break;
        }
    }
}

/// Reads from the first page to the index.
fn read_all(tourist: &mut Tourist, game: &str) {
    let help = lines::read(format!("roms/{game}/help.md"));
    for page in 0..=help.lines().filter(|line| line.starts_with("# ")).count() {
        assert_eq!(tourist.any_state().unwrap()["screen"], "help");
        read_through(tourist, &format!("{game}-{page}"));
        tourist.keys("n");
    }
}

#[test]
fn every_page_of_the_games_help_fits_every_language() {
    in_each_language("help", |tour| {
        for game in PUZZLES {
            read_all(tour.play(&format!("run {game} --seed 1")).run("settle; key f1"), game);
        }
        let mut muncher = tour.play("run muncher");
        read_all(muncher.run("key space; settle; key i; settle"), "muncher");
    });
}

#[test]
fn the_help_that_all_games_share_fits_every_language() {
    in_each_language("shared-help", |tour| {
        let mut tourist = tour.play("run bermuda --seed 1");
        let entries =
            [("menu", ""), ("undo", "down"), ("codes", "down down"), ("hints", "down down down")];
        for (stop, way) in entries.into_iter().chain([("replays", "up up up up")]) {
            read_through(tourist.keys("f2").keys(way).keys("f1"), stop);
            tourist.keys("escape escape");
        }
        read_through(tourist.keys("f1 f1"), "using");
        read_through(tourist.keys("escape f2 left up enter f1"), "about");
        read_through(won(tour, "bermuda", 3).keys("enter f1"), "scores");
    });
}

#[test]
fn the_desks_menus_and_windows_fit_every_language() {
    in_each_language("desk", |tour| {
        for game in PUZZLES {
            let stop = |name: &str| format!("{game}-{name}");
            let manifest = lines::read(format!("roms/{game}/rom.toml"));
            let author = manifest.lines().find_map(|line| line.strip_prefix("author = "));
            tour.allow(&author.unwrap_or_default().replace(['"', '.', ',', '-'], " "));
            let mut tourist = tour.play(&format!("run {game} --seed 1"));
            tourist.run("settle").keys("f2").look(&stop("game")).keys("left").look(&stop("help"));
            tourist.keys("up enter").look(&stop("about")).keys("escape");
            let code = tourist.any_state().unwrap()["game"]["code"].take();
            tour.allow(&code.as_str().unwrap_or_default().replace('-', " "));
            tourist.keys("f2").choose(&["Game Code..."]).look(&stop("code"));
            tourist.keys("1 2 3 enter").look(&stop("slip")).keys("escape");
            tourist.keys("h").run("settle").look(&stop("unranked"));
        }
    });
}

/// A game whose score waits for a name.
fn won(tour: &Tour, game: &str, seed: u32) -> Tourist {
    tour.allow(LONG_NAME);
    let size = if game == "multipuzzle" { "--rows 2 --columns 2" } else { "" };
    let mut tourist =
        tour.play(&format!("run {game} --seed {seed} {size} --set player.name={LONG_NAME}"));
    tourist.run(match game {
        "macmines" => "click left cell 3 3; settle",
        "multipuzzle" => "settle; key ctrl+n; settle",
        _ => "settle",
    });
    finish_game(&mut tourist);
    assert_eq!(tourist.any_state().unwrap()["screen"], "name", "{game}");
    tourist
}

#[test]
fn score_tables_fit_every_language() {
    in_each_language("scores", |tour| {
        for seed in 11..13 {
            won(tour, "bermuda", seed).keys("enter").finish();
        }
        for game in PUZZLES {
            won(tour, game, 3).look(&format!("{game}-name")).keys("enter").look(game);
        }
    });
}

#[test]
fn the_requester_fits_every_language() {
    in_each_language("requester", |tour| {
        tour.allow("empty nothing");
        tour.home.write("files/empty/.hidden", "");
        tour.home.write("files/1.png", "");
        tour.home.write("files/2.txt", "");
        let folder = format!("--set files.folder={}", tour.home.path("files").display());

        let mut pictures = tour.play(&format!("run multipuzzle {folder}"));
        pictures.run("settle").choose(&["Settings", "Load Picture..."]).look("list");
        pictures.run("type nothing").keys("enter").look("no-such-file");
        pictures.choose(&["Thumbnails"]).run("settle").look("thumbnails");
        pictures.keys("home enter").run("settle").look("no-pictures");

        let mut scores = tour.play(&format!("run macmines {folder}"));
        scores.choose(&["Scores", "Import Scores..."]).look("open");
        scores.choose(&["By date"]).look("by-date").keys("escape");
        scores.choose(&["Scores", "Export Scores..."]).look("save");
        scores.run("type 2.txt").keys("enter").look("replace");
    });
}

#[test]
fn open_windows_follow_a_change_of_language() {
    let home = crate::common::Home::new();
    home.write(&format!("languages/{}.po", made_up::CODE), &*made_up::CATALOGUE);
    let windows = [
        ("f2 left up enter", "independent"),
        ("f2 down down enter", "This game's code"),
        ("f2 down down enter", "Paste"),
        ("f1 f1", "Close"),
    ];
    for (keys, english) in windows {
        let mut player = home.play("run bermuda --seed 1 --set display.language=en");
        let before = player.keys(keys).sees(english).screen();
        player.keys("f10").choose(&["English"]).keys("end enter escape");
        assert_eq!(player.screen(), before);
        let text = player.text();
        assert!(!text.contains(english) && !text.contains("Help"), "{text}");
    }
}
