use super::common::{Home, samples};
use super::*;

const EVERY_CLICK: &str = "click shift+left cell 1 0; click ctrl+left cell 2 0; \
    click alt+left cell 3 0; click super+left cell 4 0; click right cell 5 0; click middle cell 6 0";

#[test]
fn each_level_has_its_size_mines_and_craters() {
    let mut player = start("--set craters=true");
    for (level, numbers) in [
        ("Difficult", [30, 16, 99, 40]),
        ("Intermediate", [16, 16, 45, 20]),
        ("Easy", [8, 8, 10, 5]),
    ] {
        let game =
            player.keys("ctrl+n").choose(&["Level", level]).run("click left cell 0 0").game();
        let (size, count) = (rows(&game), |list| squares(&game[list]).len());
        assert_eq!([size[0].len(), size.len(), count("mines"), count("craters")], numbers);
    }
}

#[test]
fn a_custom_level_is_checked_and_remembered_with_the_options() {
    let home = Home::new();
    let mut player = start_in(&home, "");
    player.choose(&["Options", "Craters", "Options", "Sound", "Level", "Custom..."]);
    player.run("type 5; key tab; type 4; key tab; type 18; key tab; type 2; key enter");
    player
        .sees("20 squares cannot hide 20 mines and craters")
        .run("key backspace; type 1; key enter");
    player.choose(&["Options", "Randomizer"]).sees("Change the custom level first").finish();
    let game = start_in(&home, "").run("click left cell 0 0").game();
    assert_eq!((rows(&game).len(), squares(&game["mines"]).len()), (4, 18));
    assert_eq!((squares(&game["craters"]).len(), &game["randomizer"]), (1, &Value::Null));
    assert!(home.read("settings.toml").contains("sound = false"));
}

#[test]
fn a_change_of_level_asks_before_it_ends_a_game() {
    let mut player = start(THREE_MINES);
    player.run("click left cell 1 0").choose(&["Level", "Difficult", "Cancel"]);
    assert_eq!(top_row(&mut player), "#2######");
    assert_eq!(player.choose(&["Level", "Difficult", "Give Up"]).game()["width"], 30);
}

#[test]
fn clicks_can_be_changed_are_remembered_and_return_to_their_defaults() {
    let home = Home::new();
    let mut player = start_in(&home, "");
    assert_eq!(top_row(player.run(EVERY_CLICK)), "#FF?FF?#");
    player
        .choose(&["Options", "Click Options..."])
        .keys("right enter")
        .sees("one click must uncover");
    player.keys("left down right down down left enter").finish();
    let mut player = start_in(&home, "");
    assert_eq!(top_row(player.run(EVERY_CLICK)), "#?FFFF?#");
    player.choose(&["Options", "Click Options...", "Defaults", "OK"]).keys("ctrl+n");
    assert_eq!(top_row(player.run(EVERY_CLICK)), "#FF?FF?#");
}

#[test]
fn stupidity_avoidance_guards_a_mark_until_it_is_switched_off() {
    let mut player = start(THREE_MINES);
    assert_eq!(top_row(player.run("click right cell 0 0; click left cell 0 0")), "F#######");
    player.choose(&["Options", "Stupidity Avoidance"]);
    assert_eq!(player.run("click left cell 0 0").game()["status"], "lost");
}

#[test]
fn a_blast_is_heard_unless_sound_is_off() {
    for (sound, heard) in [(true, true), (false, false)] {
        let mut player = start(&format!("{THREE_MINES} --set sound={sound} --wav run.wav"));
        player.run("click left cell 0 0; settle").finish();
        let loudest = samples(&player.home.path("run.wav")).into_iter().max().unwrap();
        assert_eq!(loudest > 2000, heard);
    }
}

#[test]
fn an_impossible_game_on_the_command_line_is_refused_with_the_reason() {
    for (settings, reason) in [
        ("layout=8,0", "8,0 is off the 8x8 field"),
        ("layout=1,1;1,1", "1,1 is given twice"),
        ("layout=", "number of mines"),
        ("level=custom --set custom_mines=220", "leave one free"),
        ("level=custom --set custom_mines=56 --set no_guess=true", "at most 55 mines"),
        ("randomizer=true --set no_guess=true", "does not go with"),
    ] {
        let message = Home::new().refusal(&format!("{RUN} --headless --script - --set {settings}"));
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn an_impossible_level_in_the_settings_file_is_named_and_easy_is_played() {
    let home = Home::new();
    home.write("settings.toml", "[macmines]\nlevel = \"custom\"\ncustom_mines = 500\n");
    let mut player = start_in(&home, "");
    assert_eq!(player.game()["level"], "easy");
    assert!(player.finish().contains("220 squares cannot hide 500 mines"));
}
