//! The tour of MCONFIG.

use crate::common::Home;
use crate::made_up;
use crate::tour::in_each_language;

#[test]
fn every_screen_fits_every_language() {
    in_each_language("mconfig", |tour| {
        let mut tourist = tour.play("config");
        tourist.look("main").keys("7 enter").look("no-choice").keys("1 enter").look("fades");
        tourist.keys("1 enter").run("type 12345678").look("fade-speed");
        tourist.keys("enter").look("refused").keys("2 enter").run("wait 9").look("card");
        tourist.run("settle").keys("9 enter 2 enter").look("scrolling");
        tourist.keys("1 enter 2 5 5").look("scroll-speed").keys("enter 2 enter");
        tourist.run("settle").look("question").keys("x").look("no-answer");
        tourist.run("key n; settle").look("off").keys("1 enter 0 enter 9 enter");
        tourist.keys("1 enter 1 enter 3 2 7 6 7 enter 9 enter").run("pad down").look("pad");
    });
}

#[test]
fn a_complaint_follows_a_change_of_language() {
    let home = Home::new();
    home.write("languages/xx.po", &*made_up::CATALOGUE);
    let mut player = home.play("config --set display.language=en");
    player.keys("7 enter").sees("Type 1, 2 or 9.");
    let text = player.keys("f10").choose(&["English", "xx"]).keys("escape").text();
    assert!(text.contains("1, 2 ö"), "{text}");
}
