//! The tour of Bermuda Triangle.

use std::collections::BTreeSet;

use crate::change::assert_follows_a_change;
use crate::tour::{PAUSE, in_each_language};

const GIVEN: &str = "run bermuda --set layout=2,2;9,2;14,6;18,1";

#[test]
fn a_game_of_bermuda_fits_every_language() {
    in_each_language("bermuda", |tour| {
        let mut tourist = tour.play(GIVEN);
        tourist.run("move cell 5 5").look_by_each_hand("fresh");
        for (stop, cell) in [("none", [0, 8]), ("one", [2, 4]), ("two", [5, 2]), ("found", [2, 2])]
        {
            tourist.click(&[cell]).look(stop);
        }
        tourist.click(&[[5, 2]]).look("hidden").keys("up down").look("hidden-keys");
        tourist.run("press right cell 3 7; move cell 8 7").look("marking");
        tourist.run("release right cell 8 7").keys("s").click(&[[7, 5]]).look("shaded");
        tourist.click(&[[9, 2], [14, 6]]).run("click left cell 18 1; wait 70").look("rescued");
        tourist.run(PAUSE).look("won").keys("h").look("is-over");
        tourist.run(PAUSE).look_at_last_verdicts();
    });
}

#[test]
fn the_dialogs_and_tutorial_of_bermuda_fit_every_language() {
    in_each_language("bermuda", |tour| {
        let mut tourist = tour.play(GIVEN);
        tourist.click(&[[5, 5]]).choose(&["Game", "Settings..."]).look("settings");
        tourist.choose(&["Triangle", "OK"]).look("new-board").keys("enter").look("triangle");
        tourist.choose(&["Game", "Highscores..."]).look("no-scores").keys("escape");

        tourist.choose(&["Game", "Tutorial"]);
        let ships: [&[[usize; 2]]; 6] = [&[], &[], &[], &[[6, 3]], &[[2, 6]], &[[2, 2], [5, 7]]];
        for (page, lost) in (1..).zip(ships) {
            tourist.look(&format!("lesson-{page}"));
            for [x, y] in lost {
                tourist.keys(&("left up ".repeat(9) + &"right ".repeat(*x) + &"down ".repeat(*y)));
                tourist.keys("z").run("settle").look(&format!("lesson-{page}-found"));
            }
            tourist.keys("enter");
        }
        assert_eq!(tourist.screen(), "board");
    });
}

#[test]
fn the_coach_of_bermuda_fits_every_language() {
    in_each_language("bermuda", |tour| {
        let mut seen = BTreeSet::new();
        for seed in 1..=2 {
            let mut tourist = tour.play(&format!("run bermuda --seed {seed} --set shape=triangle"));
            while let Some(hint) = tourist.hint(&mut seen) {
                let [x, y] = [&hint["cell"][0], &hint["cell"][1]];
                tourist.run(&format!("click left cell {x} {y}; settle"));
            }
        }
        assert!(seen.len() >= 4, "{seen:?}");
    });
}

#[test]
fn bermuda_follows_a_change_of_language() {
    let menu = |up: usize| format!("key f2; {}key enter", "key up; ".repeat(up));
    let [settings, tutorial] = [menu(3), menu(4)];
    for script in ["key h", &settings, &tutorial] {
        assert_follows_a_change(GIVEN, script);
    }
}
