use std::fs;

use super::common::{Home, fixture};
use super::*;

/// What Best Times shows after pressing `keys` in it.
fn best_times(player: &mut Player, keys: &str) -> String {
    let text = player.keys("ctrl+b").keys(keys).text();
    player.keys("enter");
    text
}

#[track_caller]
fn assert_list(text: &str, names: &[&str], attempts: u32) {
    let listed = ["Ann", "Bob", "Zoë"].into_iter().flat_map(|name| text.matches(name));
    assert_eq!(listed.collect::<Vec<_>>(), names, "{text}");
    assert!(text.contains(&format!("Attempts {attempts} Successes {} ", names.len())), "{text}");
}

fn export(player: &mut Player, file: &str) {
    player.choose(&["Scores", "Export Scores..."]).run(&format!("type {file}; key enter"));
    player.sees("Scores exported");
}

fn import<'a>(player: &'a mut Player, file: &str) -> &'a mut Player {
    player.choose(&["Scores", "Import Scores..."]).run(&format!("type {file}; key enter"))
}

#[test]
fn a_win_goes_to_the_list_of_its_level_and_options_alone() {
    let mut player = start("--seed 1 --set no_guess=true --set craters=true");
    player.run("click left cell 0 0; key ctrl+n");
    win_as(&mut player, "Ann");
    let time = player.game()["ticks"].as_f64().unwrap() / 60.0;
    let own = best_times(&mut player, "");
    assert_list(&own, &["Ann"], 2);
    assert!(own.contains(&format!("Ann {time:.2}")) && own.contains(&format!("Average {time:.2}")));
    for keys in ["i", "d", "c", "m", "r", "n"] {
        assert_list(&best_times(&mut player, keys), &[], 0);
    }
    player
        .keys("ctrl+b")
        .choose(&["D", "M"])
        .sees("Difficult")
        .sees("Options Craters Moving Mines Stat");
    assert_list(&player.choose(&["E", "N"]).text(), &["Ann"], 2);
}

#[test]
fn a_custom_game_keeps_no_score_and_shows_the_easy_list() {
    let mut player = start(
        "--seed 1 --set level=custom --set custom_width=4 --set custom_mines=5 --set craters=true",
    );
    uncover_all(&mut player);
    mark_all(&mut player);
    assert_eq!(player.run("settle").sees("You win!").screen(), "board");
    let text = best_times(&mut player, "");
    assert!(text.contains("Easy") && text.contains("Craters"), "{text}");
    assert_list(&text, &[], 0);
}

#[test]
fn clear_wipes_the_list_in_view_and_clear_all_every_list_after_asking() {
    let mut player = start("--seed 1");
    win_as(&mut player, "Ann");
    win_as(player.choose(&["Options", "Craters"]), "Bob");
    assert_list(&player.keys("ctrl+b").choose(&["Clear", "Cancel"]).text(), &["Bob"], 1);
    assert_list(&player.choose(&["Clear"]).keys("enter").text(), &["Bob"], 1);
    assert_list(&player.choose(&["Clear", "Erase"]).text(), &[], 0);
    assert_list(&player.keys("c").text(), &["Ann"], 1);
    assert_list(&player.keys("d").choose(&["Clear All", "Erase"]).keys("e").text(), &[], 0);
}

#[test]
fn scores_are_exported_cleared_combined_and_replaced() {
    let mut player = start("--seed 1");
    win_as(&mut player, "Ann");
    export(&mut player, "ann.txt");
    assert!(player.home.read("ann.txt").contains(" s  Ann"));
    player.keys("ctrl+b").choose(&["Clear All", "Erase", "OK"]);
    win_as(player.keys("ctrl+n"), "Bob");
    for _ in 0..2 {
        import(&mut player, "ann.txt").choose(&["Combine"]);
        assert_list(&best_times(&mut player, ""), &["Ann", "Bob"], 2);
    }
    import(&mut player, "ann.txt").choose(&["Replace"]);
    assert_list(&best_times(&mut player, ""), &["Ann"], 1);
}

#[test]
fn a_bad_import_is_refused_with_the_cause_and_changes_nothing() {
    let mut player = start("--seed 1");
    win_as(&mut player, "Ann");
    export(&mut player, "good.txt");
    player.home.write("forged.txt", player.home.read("good.txt").replace("Ann", "Bob"));
    for (file, cause) in
        [("forged.txt", "changed or damaged"), ("settings.toml", "no MacMines score")]
    {
        import(&mut player, file).sees(cause).keys("escape");
    }
    assert_list(&best_times(&mut player, ""), &["Ann"], 1);
}

#[test]
fn the_first_export_format_is_still_read_and_written() {
    let mut player = start("");
    let text = fs::read_to_string(fixture("macmines-export-1.txt")).unwrap();
    player.home.write("old.txt", &text);
    import(&mut player, "old.txt").choose(&["Replace"]);
    assert_list(&best_times(&mut player, ""), &["Ann", "Zoë"], 3);
    export(&mut player, "new.txt");
    assert_eq!(player.home.read("new.txt"), text);
}

#[test]
fn the_first_statistics_format_is_still_read() {
    let home = Home::new();
    home.write("scores/macmines.tallies", fs::read(fixture("macmines-1.tallies")).unwrap());
    let mut player = start_in(&home, "");
    assert!(best_times(&mut player, "").contains("Attempts 3 Successes 2 Average 10.32"));
    assert_eq!(player.finish(), "");
}
