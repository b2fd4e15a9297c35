//! Changing the language while something is on the screen.

use crate::common::Home;
use crate::made_up;

/// After `script` in English, a change of language shows what a run in that language would.
pub fn assert_follows_a_change(arguments: &str, script: &str) {
    let start = |code: &str| {
        let home = Home::new();
        home.write("languages/xx.po", &*made_up::CATALOGUE);
        home.write("settings.toml", "[effects]\nfade_speed = 0\n");
        let mut player = home.play(&format!("{arguments} --set display.language={code}"));
        player.run(script).run("settle");
        player
    };
    let (mut changed, mut native) = (start("en"), start(made_up::CODE));
    changed.keys("f10").choose(&["English", made_up::CODE]).keys("escape");
    native.keys("f10 escape");
    assert_eq!(changed.run("move 0 199").text(), native.run("move 0 199").text(), "{script}");
}
