//! The tour of MultiPuzzle.

use std::collections::BTreeSet;

use image::{Rgb, RgbImage};

use crate::change::assert_follows_a_change;
use crate::common::games::finish_game;
use crate::tour::{PAUSE, Tour, in_each_language};

/// Solved by left, left and up.
const NEARLY: &str = "run multipuzzle --set layout=1,2,3,0,4,5,7,8,6";

fn write_picture(tour: &Tour, name: &str) {
    let picture = RgbImage::from_fn(64, 36, |x, y| Rgb([x as u8 * 4, y as u8 * 7, 90]));
    tour.home.write(name, "");
    picture.save(tour.home.path(name)).unwrap();
}

#[test]
fn a_game_of_multipuzzle_fits_every_language() {
    in_each_language("multipuzzle", |tour| {
        tour.allow("Ada");
        let mut tourist = tour.play("run multipuzzle --seed 3 --rows 2 --columns 2");
        tourist.look("whole").keys("left").look("shuffle-first").run(PAUSE);
        tourist.keys("ctrl+r").look("no-restart").run(PAUSE).run("pad up").look("whole-pad");
        tourist.run(PAUSE).keys("ctrl+n").run("settle").look("playing");
        tourist.run("pad south").look("playing-pad");
        finish_game(&mut tourist);
        tourist.look("name").run("type Ada; key enter").look("scores").keys("enter");
        tourist.run(PAUSE).look("result").keys("escape").look("again");

        for (stop, detour) in [("par", ""), ("over-par", "up down")] {
            tour.play(NEARLY).keys(detour).keys("left left up").run(PAUSE).look(stop);
        }
        let mut tourist = tour.play("run multipuzzle --seed 1 --rows 8 --columns 8");
        tourist.keys("ctrl+n ctrl+h").run("wait 400").look("solving").run(PAUSE).look("solved");

        tour.play("run multipuzzle").keys("ctrl+n left right").run("quit").finish();
        tour.play("run multipuzzle").run(PAUSE).look("paused");
    });
}

#[test]
fn the_menus_and_dialogs_of_multipuzzle_fit_every_language() {
    in_each_language("multipuzzle", |tour| {
        let mut tourist = tour.play("run multipuzzle");
        tourist.keys("f2");
        for menu in ["game", "settings", "pictures", "help"] {
            tourist.look(&format!("{menu}-menu")).keys("right");
        }
        tourist.keys("escape").choose(&["Settings", "Rows and Columns..."]).look("size");
        tourist.keys("escape").choose(&["Settings", "Public Screen..."]).look("screen");
        tourist.keys("escape f").run("settle").look("frame");
        tourist.run("pad r; pad r; settle").look("frame-pad").keys("escape");
        for picture in ["Balloons", "Coast", "Peacock", "Spheres"] {
            tourist.choose(&["Pictures", picture]).run("settle").look(picture);
        }
    });
}

#[test]
fn the_players_own_pictures_fit_every_language() {
    in_each_language("multipuzzle", |tour| {
        tour.home.write("notes.png", "These are words.");
        write_picture(tour, "album/a.png");
        let mut tourist = tour.play("run multipuzzle --picture notes.png");
        tourist.run("settle").look("bad-first").keys("escape ctrl+o").look("load");
        tourist.run("type notes.png; key enter; settle").look("bad-picture");

        let mut tourist = tour.play("album --seed 3 --set multipuzzle.layout=1,2,0,3");
        tourist.run("settle").keys("left").run(PAUSE).look("next");
        tourist.keys("pagedown").look("no-other").run(PAUSE);
        write_picture(tour, "album/c.png");
        let whole = std::fs::read(tour.home.path("album/c.png")).unwrap();
        tour.home.write("album/b.png", &whole[..40]);
        tourist.keys("pagedown").run("settle").look("skipped").run(PAUSE).look("own");
    });
}

#[test]
fn the_coach_of_multipuzzle_fits_every_language() {
    in_each_language("multipuzzle", |tour| {
        let mut tourist = tour.play("run multipuzzle --seed 2 --rows 5 --columns 4");
        let mut seen = BTreeSet::new();
        tourist.keys("ctrl+n").run("settle");
        while let Some(hint) = tourist.hint(&mut seen) {
            tourist.run(&format!("click left cell {} {}", hint["cell"][0], hint["cell"][1]));
        }
        assert!(seen.len() >= 12, "{seen:?}");
        tour.play(NEARLY).keys("h").look("hint-shortest");

        let mut tourist = tour.play(NEARLY);
        tourist.keys("up down left left up").run(PAUSE);
        tourist.look_at_last_verdicts();
        tourist.keys("e").look("export");
    });
}

#[test]
fn multipuzzle_follows_a_change_of_language() {
    for script in ["key h", "key f", "key left; key left; key up; settle; wait 400"] {
        assert_follows_a_change(NEARLY, script);
    }
}
