//! The tour of MacMines.

use std::collections::BTreeSet;

use crate::change::assert_follows_a_change;
use crate::common::games::finish_game;
use crate::tour::{PAUSE, Tourist, in_each_language};

const GIVEN: &str = "run macmines --set layout=0,0;2,0;7,7";
const ALL_OPTIONS: &str = "--set craters=true --set moving_mines=true --set randomizer=true";

#[test]
fn a_game_of_macmines_fits_every_language() {
    in_each_language("macmines", |tour| {
        let mut tourist = tour.play(GIVEN);
        tourist.look("fresh").click(&[[4, 4]]).look("playing").keys("p").look("paused");
        tourist.run("pad up").look("paused-pad").keys("p").click(&[[1, 0]]).look("mark-them");
        tourist.click(&[[0, 0]]).run(PAUSE).look("lost").keys("h").look("is-over");
        tourist.run(PAUSE).look_at_last_verdicts();

        let mut tourist = tour.play("run macmines --seed 3 --set player.name=Bo");
        tour.allow("Bo");
        finish_game(tourist.click(&[[3, 3]]));
        tourist
            .keys("enter")
            .look("scores")
            .keys("enter ctrl+b")
            .look("best-times")
            .choose(&["Clear All"])
            .look("clear-all");
        tourist.keys("escape escape").look("won");

        let restless = "run macmines --seed 1 --set level=custom --set custom_interval=1";
        let mut tourist = tour.play(&format!("{restless} {ALL_OPTIONS}"));
        tourist.look("badges").run("click left cell 3 3; wait 65").look("moved");
        let mut tourist = tour.play(&format!("run macmines --set level=difficult {ALL_OPTIONS}"));
        tourist.look("difficult").keys("ctrl+b").look("all-options");
        tourist.choose(&["Clear"]).look("clear");
    });
}

fn choose_custom_level(tourist: &mut Tourist) -> &mut Tourist {
    tourist.keys("f2 right up enter")
}

#[test]
fn the_menus_and_dialogs_of_macmines_fit_every_language() {
    in_each_language("macmines", |tour| {
        let mut tourist = tour.play("run macmines --seed 1");
        tourist.keys("f2");
        for menu in ["game", "level", "options", "scores"] {
            tourist.look(&format!("{menu}-menu")).keys("right");
        }
        tourist.keys("escape").choose(&["Options", "Click Options..."]).look("clicks");
        tourist.choose(&["Uncover square"]).look("click-actions").keys("down enter");
        tourist.choose(&["OK"]).look("no-uncovering").keys("escape");
        choose_custom_level(&mut tourist).look("custom").keys("escape");
        tourist.click(&[[3, 3]]).choose(&["Options", "Craters"]).look("give-up").keys("escape");
        tourist.choose(&["Scores", "Export Scores..."]).keys("enter").look("exported").run(PAUSE);
        tourist.choose(&["Scores", "Import Scores..."]);
        tourist.run("type macmines-scores.txt").keys("enter").look("import");

        let crowded = "run macmines --set custom_mines=526";
        let mut tourist = tour.play(&format!("{crowded} {ALL_OPTIONS}"));
        choose_custom_level(&mut tourist).choose(&["OK"]).look("crowded");
        let mut tourist = tour.play("run macmines --set level=custom --set custom_mines=200");
        tourist.choose(&["Options", "No Guessing"]).look("must-guess");
    });
}

#[test]
fn the_coach_of_macmines_fits_every_language() {
    in_each_language("macmines", |tour| {
        let mut seen = BTreeSet::new();
        tour.play(GIVEN).click(&[[4, 4]]).run("click right cell 1 0").hint(&mut seen);
        for seed in 1..=2 {
            let mut tourist = tour.play(&format!("run macmines --seed {seed}"));
            while let Some(hint) = tourist.hint(&mut seen) {
                tourist.keys(if hint["action"] == "uncover" { "z" } else { "x" });
            }
        }
        assert!(seen.len() >= 6, "{seen:?}");
    });
}

#[test]
fn macmines_follows_a_change_of_language() {
    let menu = |way: &str| format!("key f2; key right; {way}; key up; key enter");
    let [custom, clicks] = [menu("wait 1"), menu("key right")];
    for script in ["click left cell 4 4; key h", "key ctrl+b", &custom, &clicks] {
        assert_follows_a_change(GIVEN, script);
    }
}
