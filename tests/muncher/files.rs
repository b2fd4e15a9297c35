use super::*;

#[test]
fn a_board_file_plays_however_it_was_saved_and_named() {
    let home = Home::new();
    home.write("boards/mboard.001", "\u{FEFF}; Mine\r\n######\r\n#P...#\r\n######");
    let mut player = home.play("run muncher --set board=1");
    assert_eq!(player.sees("Mine").game()["food"], 3);
    assert_eq!(player.finish(), "");
}

#[test]
fn a_misprint_is_named_and_the_other_boards_still_play() {
    let mut player = playing(&["####\n#P?#", &"G".repeat(11), &"#".repeat(24), AMBUSH], 1);
    assert_eq!(player.game()["board"], 4);
    let errors = player.finish();
    for place in ["001, line 2, column 3", "002, line 1, column 11", "003, line 1, column 24"] {
        assert_eq!(errors.matches(&format!("MBOARD.{place}")).count(), 1, "{errors}");
    }
}

#[test]
fn a_folder_that_is_missing_or_has_nothing_to_play_is_refused() {
    let home = home_with(&["no board"]);
    assert!(
        home.refusal("run muncher --headless --script - --set boards=nowhere").contains("nowhere")
    );
    let message = home.refusal("run muncher --headless --script - --set boards=set --set board=1");
    assert!(message.contains("no board that can be played"), "{message}");
    at_the_menu(&home, "--set boards=set").keys("p 1").sees("no board that can be played");
}

#[test]
fn saving_over_a_misprinted_file_keeps_a_copy_of_it() {
    let home = Home::new();
    home.write("boards/mboard.001", "#P?#");
    let mut player = at_the_menu(&home, "");
    player.run("key e; settle").sees("line 1, column 3").keys("3 s enter").finish();
    assert_eq!(home.read("boards/mboard.001.damaged"), "#P?#");
    assert_eq!(home.read("boards/mboard.001").trim_end(), "#");
}

#[test]
fn a_board_and_the_editors_work_of_version_1_still_open() {
    let home = Home::new();
    let stored = |name| std::fs::read(common::fixture(&format!("v1/{name}"))).unwrap();
    home.write("boards/MBOARD.001", stored("MBOARD.001"));
    home.write("states/muncher.1", stored("muncher-editor.state"));
    let mut player = at_the_menu(&home, "");
    let saved = player.run("key e; settle").sees("First Bite").game();
    assert_eq!(saved["cells"][1], "#.......#.....#......o#");
    let unsaved = player.keys("f9").game();
    assert_eq!(unsaved["cells"][1], "#.o.....#.....#......o#");
    assert_eq!(player.finish(), "");
}
