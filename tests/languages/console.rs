//! The tour of the shelf and the console's own windows.

use crate::tour::in_each_language;

#[test]
fn the_system_menu_fits_every_language() {
    in_each_language("system", |tour| {
        let mut tourist = tour.play("run bermuda --seed 1");
        tourist.look("board").keys("f10").look("menu").choose(&["States..."]).look("states");
    });
}
