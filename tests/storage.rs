//! Nothing of the player's is lost: to a crash, to damage, to a full disk or to a second console.

mod common;

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use common::{Home, Player, fixture};

/// Finds the four ships with no scan at all, which a chosen seed allows headless, and signs the score.
fn win(player: &mut Player, name: &str) {
    for ship in player.keys("ctrl+n").game()["ships"].as_array().unwrap() {
        player.run(&format!("click left cell {} {}; settle", ship[0], ship[1]));
    }
    assert_eq!(player.screen(), "name");
    player.run(&format!("type {name}")).keys("enter enter");
}

fn high_scores(home: &Home) -> Player {
    let mut player = home.play("run bermuda");
    player.choose(&["Game", "Highscores"]);
    player
}

#[test]
fn two_consoles_at_once_lose_none_of_each_others_scores_or_settings() {
    let home = Home::new();
    let mut players = ["1", "2"].map(|seed| home.play(&format!("run bermuda --seed {seed}")));
    for (turn, name) in ["first", "second", "third", "fourth"].into_iter().enumerate() {
        win(&mut players[turn % 2], name);
        players[turn % 2].keys(["f8", "f11"][turn % 2]).state();
    }
    high_scores(&home).sees("1. first 0 2. second 0 3. third 0 4. fourth 0");
    assert!(
        ["palette = \"cga0-high\"", "fullscreen = false"]
            .iter()
            .all(|line| home.read("settings.toml").contains(line))
    );
}

#[test]
fn loading_a_state_never_rolls_scores_back() {
    let mut player = Home::new().play("run bermuda --seed 1");
    win(player.keys("f5"), "kept");
    player.keys("f9").choose(&["Game", "Highscores"]).sees("kept");
}

/// `scripts/soak` kills it 500 times.
#[test]
fn killed_while_it_saves_every_file_still_opens() {
    let home = Home::new();
    let round = "key ctrl+n\nkey y\nclick left cell 3 3\nkey f5\nkey f8\nkey f11\n";
    home.write("saving.txt", round.repeat(100_000));
    let mut rng = mode4::Rng::new(1);
    for _ in 0..std::env::var("MODE4_KILLS").map_or(8, |kills| kills.parse().unwrap()) {
        let written =
            || fs::metadata(home.path("states/macmines.1")).and_then(|file| file.modified()).ok();
        let (before, mut command) = (written(), home.command());
        let mut saver = command
            .args(["run", "macmines", "--headless", "--script", "saving.txt"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while written() == before && saver.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        std::thread::sleep(Duration::from_micros(rng.below(40_000) as u64));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let mut player = home.play("run macmines");
        player.keys("f9").sees("Loaded slot 1").keys("ctrl+n y").run("click left cell 3 3");
        assert_eq!(player.finish(), "");
    }
}

#[test]
fn a_stored_file_that_is_cut_short_or_corrupt_is_set_aside_whole() {
    let files = [
        ("bermuda.scores", "scores/bermuda.scores"),
        ("bermuda.state", "states/bermuda.resume"),
        ("bermuda.state", "states/bermuda.1"),
    ];
    for (source, name) in files {
        let good = fs::read(fixture(&format!("v1/{source}"))).unwrap();
        let flipped = good
            .iter()
            .enumerate()
            .map(|(at, byte)| byte ^ u8::from(at == good.len() / 2))
            .collect();
        for bad in [Vec::new(), good[..good.len() / 2].to_vec(), flipped] {
            let home = Home::new();
            home.write(name, &bad);
            let errors = high_scores(&home).keys("escape f9").finish();
            assert!(errors.contains(&format!("set aside as {name}.damaged")), "{errors}");
            assert_eq!(fs::read(home.path(&format!("{name}.damaged"))).unwrap(), bad);
        }
    }
}

#[test]
fn with_no_folder_to_write_to_play_goes_on_and_the_player_is_told_once() {
    let home = Home::new();
    home.write("file", "");
    let mut player = home.play_with(
        home.command()
            .env("MODE4_HOME", home.path("file/below"))
            .args(["run", "bermuda", "--seed", "1"]),
    );
    win(player.keys("f8 f5"), "tonight");
    player.choose(&["Game", "Highscores"]).sees("tonight");
    assert_eq!(player.finish().matches("Cannot save").count(), 1);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_the_old_files_stay_whole() {
    let home = Home::new();
    home.write("settings.toml", "# precious\n");
    home.write("script.txt", "key f8\nkey f5\nkey f12\n");
    // With no room allowed, every write fails as it would on a full disk.
    let limited =
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" run bermuda --headless --script script.txt";
    let output =
        home.command_of("sh").args(["-c", limited, env!("CARGO_BIN_EXE_mode4")]).output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("Cannot save").count(), 1);
    assert_eq!(home.read("settings.toml"), "# precious\n");
    assert_eq!(fs::read_dir(home.path("states")).unwrap().count(), 0);
}

#[test]
fn scores_and_settings_of_version_1_still_open() {
    let home = Home::new();
    home.write("scores/bermuda.scores", fs::read(fixture("v1/bermuda.scores")).unwrap());
    home.write("settings.toml", fs::read(fixture("v1/settings.toml")).unwrap());
    assert_eq!(high_scores(&home).sees("1. Version 1 0").finish(), "");
    home.play("config").sees("Fade: 250  Scroll: 5 OFF");
}
