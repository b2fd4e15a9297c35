//! The tour of MacBox.

use std::collections::BTreeSet;

use crate::change::assert_follows_a_change;
use crate::common::games::finish_game;
use crate::tour::{PAUSE, Tourist, in_each_language};

/// `T2` hits, `L7` reflects, and `B5` comes out at `R6`.
const GIVEN: &str = "run macbox --set layout=2,2;6,1;4,5;0,6";
const BULB: &str = "217 160";

#[test]
fn a_game_of_macbox_fits_every_language() {
    in_each_language("macbox", |tour| {
        tour.allow("Ada");
        let mut tourist = tour.play(GIVEN);
        tourist.run("click middle 0 199").look_by_each_hand("fresh");
        tourist.click(&[[2, -1]]).look_by_each_hand("shot");
        tourist.keys("enter").look("unmarked").keys("escape");
        tourist.click(&[[2, 2]]).look("marked");
        tourist.click(&[[6, 1], [4, 5], [7, 7]]).look_by_each_hand("sure");
        tourist.click(&[[3, 3]]).look("too-many");
        tourist.keys("escape").look("throw-away").keys("escape enter").run("settle").look("lost");
        tourist.click(&[[3, 3]]).look("is-solved");

        let mut tourist = tour.play("run macbox --seed 1");
        finish_game(tourist.click(&[[-1, 2]]));
        tourist.look("name").run("type Ada; key enter").look("scores").keys("enter").look("won");

        let mut tourist = tour.play(&format!("{GIVEN} --set show_path=true"));
        tourist.look("no-score").keys("enter").run("settle").look("no-score-par");
        tour.play("run macbox --daily").run("settle").run(PAUSE).look("daily");
    });
}

#[test]
fn macbox_for_two_fits_every_language() {
    in_each_language("macbox-two", |tour| {
        let mut tourist = tour.play("run macbox --set players=2 --set stones=2");
        tourist.look("look-away").keys("f2").look("menu").keys("escape h").look("no-hint");
        tourist.run(PAUSE).click(&[[0, -1]]).look("no-shot").run(PAUSE);
        tourist.click(&[[1, 1]]).look("placed").keys("enter").look("too-few").run(PAUSE);
        tourist.click(&[[5, 5]]).look_by_each_hand("hide");
        tourist.keys("enter").look("your-turn").run(PAUSE);
        tourist.click(&[[1, 1]]).keys("enter").run("settle").keys("escape").look("swap");
    });
}

#[test]
fn the_menus_and_dialogs_of_macbox_fit_every_language() {
    in_each_language("macbox", |tour| {
        tour.home.write("notes.png", "These are words.");
        let mut tourist = tour.play(GIVEN);
        tourist.keys("f2").look("game-menu").keys("right").look("options-menu");
        tourist.keys("right").look("help-menu").keys("escape ctrl+p").look("preferences");
        tourist.choose(&["Black"]).look("colours").keys("escape");
        tourist.choose(&["Kid"]).look("portrait-names").keys("end").look("last-portrait-names");
        tourist.keys("escape escape").choose(&["Options", "Portrait..."]).look("portraits");
        tourist.keys("escape").choose(&["Options", "Change Background..."]).look("backgrounds");
        tourist.choose(&["File..."]).run("type notes.png; key enter; settle").look("bad-patterns");
        tourist.keys("escape").choose(&["Game", "High Scores..."]).look("no-scores");
        let gone = format!("{GIVEN} --set pattern_file=gone.png");
        tour.play(&gone).run("settle; wait 1").look("patterns-gone");
    });
}

#[test]
fn the_tour_and_tutorial_of_macbox_fit_every_language() {
    in_each_language("macbox", |tour| {
        let mut tourist = tour.play(GIVEN);
        tourist.choose(&["Help", "Guided Tour"]);
        for page in 1..=14 {
            tourist.look(&format!("tour-{page}")).keys("enter");
        }
        tourist.choose(&["Help", "Movement Tutorial"]);
        for page in 1..=7 {
            tourist.look(&format!("lesson-{page}")).keys("enter");
        }
        for (page, to_stone) in [(8, "right right right down"), (9, "right right right right")] {
            tourist.run("settle").keys("z").look(&format!("lesson-{page}-wrong"));
            tourist.keys(to_stone).keys("z").look(&format!("lesson-{page}-right")).keys("enter");
        }
        assert_eq!(tourist.screen(), "board");
    });
}

#[test]
fn the_notes_of_macbox_fit_every_language() {
    fn point_at(tourist: &mut Tourist, stage: &str, places: &[&str]) {
        for place in places {
            tourist.run(&format!("move {place}"));
            tourist.look(&format!("{stage}-{}", place.replace(' ', "_")));
        }
    }
    in_each_language("macbox-note", |tour| {
        let mut tourist = tour.play(GIVEN);
        tourist.click(&[[2, -1], [-1, 7], [5, 8], [2, 2], [7, 7]]);
        tourist.run("click right cell 1 1").keys("ctrl+h").look("welcome");
        let border = ["cell 0 -1", "cell 2 -1", "cell -1 7", "cell 5 8"];
        point_at(&mut tourist, "border", &border);
        point_at(&mut tourist, "square", &["cell 0 0", "cell 2 2", "cell 1 1"]);
        point_at(&mut tourist, "screen", &["250 120", BULB, "280 160", "250 5", "1 198"]);
        tourist.keys("enter").run("settle");
        let open = ["cell 0 -1", "cell 0 0", "cell 2 2", "cell 7 7", "cell 6 1"];
        point_at(&mut tourist, "open", &open);
        tourist.run("press left 200 18; release left 30 100");
        point_at(&mut tourist, "panel", &["200 40", "280 40", "250 80", "250 96"]);

        let mut tourist = tour.play("run macbox --set players=2 --set show_hidden=true");
        point_at(tourist.keys("ctrl+h"), "hiding", &["cell 0 -1", "cell 0 0", BULB, "250 120"]);
        point_at(tourist.run("press left 200 18; release left 30 100"), "hiding", &["200 40"]);
    });
}

fn follow_hints(tourist: &mut Tourist, seen: &mut BTreeSet<String>) {
    while tourist.hint(seen).unwrap()["action"] != "solve" {
        tourist.run("key z; settle");
    }
}

#[test]
fn the_coach_of_macbox_fits_every_language() {
    in_each_language("macbox", |tour| {
        let mut seen = BTreeSet::new();
        let mut tourist = tour.play(GIVEN);
        tourist.click(&[[5, 8], [5, 6], [7, 0], [7, 2], [0, 0], [1, 3]]);
        follow_hints(&mut tourist, &mut seen);
        let unseen = "run macbox --set layout=2,2;5,2;4,4;2,5;5,5";
        follow_hints(&mut tour.play(unseen), &mut seen);
        assert!(seen.len() >= 8, "{seen:?}");

        let mut tourist = tour.play("run macbox --set layout=1,1");
        tourist.click(&[[4, -1], [0, -1], [6, -1], [1, 1]]).keys("enter").run("settle");
        tourist.look_at_last_verdicts();
    });
}

#[test]
fn macbox_follows_a_change_of_language() {
    let menu = |right: usize, down: usize| {
        format!("key f2; {}{}key enter", "key right; ".repeat(right), "key down; ".repeat(down))
    };
    let [portraits, tour, tutorial] = [menu(1, 1), menu(2, 1), menu(2, 2)];
    for script in ["key h", "key ctrl+h", "key ctrl+p", &portraits, &tour, &tutorial] {
        assert_follows_a_change(GIVEN, script);
    }
    let for_two = "run macbox --set players=2 --set stones=1 --set second_name=Bo";
    let solved = "click left cell 1 1; key enter; wait 400; click left cell 1 1; key enter; settle";
    assert_follows_a_change(for_two, &format!("{solved}; key escape"));
}
