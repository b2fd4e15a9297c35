use super::*;

#[test]
fn any_key_leads_from_the_title_to_the_menu_and_quit_says_farewell() {
    let mut player = common::play("run muncher");
    assert_eq!(player.sees("PRESS ANY KEY").screen(), "title");
    assert_eq!(player.keys("x").state()["transition"]["kind"], "fade");
    assert_eq!(player.run("settle").screen(), "menu");
    assert_eq!(player.run("key q; settle").sees("THANKS").screen(), "farewell");
    assert_eq!(player.keys("x").finish(), "");
}

#[test]
fn the_menu_works_by_bar_letter_and_mouse() {
    let mut player = at_the_menu(&Home::new(), "");
    assert_eq!(player.keys("down enter").sees("How to Play").screen(), "help");
    assert_eq!(player.keys("escape h").sees("px/s").screen(), "scores");
    assert_eq!(player.keys("escape up up up enter").run("settle").screen(), "editor");
    assert_eq!(player.run("key escape; settle").choose(&["Play"]).screen(), "players");
    assert_eq!(player.keys("escape").screen(), "menu");
}

#[test]
fn configure_opens_mconfig_whose_settings_then_show_between_screens() {
    let mut player = common::play("run muncher");
    player.run("key space; settle; key h");
    let scroll = player.state()["transition"].take();
    assert_eq!((scroll["kind"].as_str(), scroll["ticks"].as_u64()), (Some("scroll"), Some(36)));

    player.run("settle; key escape; settle; key c; settle");
    assert_eq!(player.state()["cartridge"], "mconfig");
    player.keys("2 enter 1 enter 5 enter 9 enter 9 enter").run("settle");
    assert_eq!(player.screen(), "menu");
    assert_eq!(player.keys("h").state()["transition"]["ticks"], 60);
}

#[test]
fn the_idle_menu_plays_a_demo_that_any_key_ends() {
    let mut player = at_the_menu(&Home::new(), "--seed 1");
    assert_eq!(player.run("wait 1200").screen(), "demo");
    assert!(player.game()["score"].as_u64() > Some(0));
    assert_eq!(player.run("key p; settle").screen(), "menu");
}

#[test]
fn practice_starts_on_any_round_already_reached() {
    let home = Home::new();
    home.write("boards/MBOARD.001", SNACK);
    let mut player = at_the_menu(&home, "");
    assert_eq!(player.keys("p r").sees("Unranked").game()["round"], 1);
    player.keys("escape y p 1 right").run("wait 300").keys("escape y enter enter").finish();

    let mut player = at_the_menu(&home, "");
    player.keys("p r 3 enter").sees("from 1 to 2");
    let state = player.keys("r 2 enter").sees("Unranked").state();
    assert_eq!((&state["game"]["round"], &state["ranked"]), (&2.into(), &false.into()));
}
