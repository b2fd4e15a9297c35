//! Exporting all of a player's data, and importing it into another home.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use common::{Home, fixture};

/// Every file under a folder, but for hidden ones.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() && !name.starts_with('.') {
            all.extend(
                files(&entry.path())
                    .into_iter()
                    .map(|(inner, file)| (format!("{name}/{inner}"), file)),
            );
        } else if !name.starts_with('.') {
            all.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    all
}

/// Gives what the import printed.
fn carry(from: &Home, to: &Home) -> String {
    let between = Home::new();
    let file = between.path("all.mode4");
    from.succeed(&format!("export {}", file.display()));
    to.succeed(&format!("import {}", file.display()))
}

/// Wins at Bermuda Triangle after `misses` scans, and signs the list.
fn win(home: &Home, name: &str, misses: usize) {
    let mut player = home.play("run bermuda --seed 1");
    let ships = player.game()["ships"].take();
    for x in 0..misses {
        player.run(&format!("click left cell {x} 0"));
    }
    for ship in ships.as_array().unwrap() {
        player.run(&format!("click left cell {} {}", ship[0], ship[1]));
    }
    player.run(&format!("settle; type {name}; key enter")).finish();
}

fn names(home: &Home) -> Vec<String> {
    let mut player = home.play("run bermuda");
    let text = player.choose(&["Game", "Highscores"]).text();
    text.split(' ')
        .filter(|word| word.starts_with('N') && word.len() == 2)
        .map(str::to_owned)
        .collect()
}

#[test]
fn everything_arrives_in_an_empty_home_and_a_second_import_changes_nothing() {
    let (from, to) = (Home::new(), Home::new());
    files(&fixture("v1/home")).iter().for_each(|(name, file)| from.write(name, file));
    from.write("roms/green.rom", fs::read(fixture("v1/green.rom")).unwrap());
    from.write("palettes/mine.hex", "000000\n550000\naa0000\nff0000\n");
    fs::create_dir(from.path("roms/empty")).unwrap();
    win(&from, "N1", 0);
    from.write("captures/left-behind.png", "");

    assert!(!carry(&from, &to).contains("Left out"));
    let arrived = files(&to.path(""));
    for name in files(&from.path("")).keys() {
        assert_eq!(arrived.contains_key(name), !name.starts_with("captures"), "{name}");
    }
    for id in ["muncher", "macmines", "macbox", "bermuda", "multipuzzle"] {
        let [there, here] =
            [&from, &to].map(|home| home.play(&format!("run {id}")).run("settle").game());
        assert_eq!(there, here, "{id}");
    }
    assert!(carry(&from, &to).starts_with("Files added or merged: 0."));
}

#[test]
fn scores_are_merged_in_order_with_their_replays() {
    let (one, two) = (Home::new(), Home::new());
    win(&one, "N2", 2);
    win(&two, "N1", 1);
    carry(&two, &one);
    win(&two, "N3", 3);
    carry(&one, &two);
    carry(&two, &one);
    for home in [&one, &two] {
        assert_eq!(names(home), ["N1", "N2", "N3"]);
        assert_eq!(files(&home.path("replays")).len(), 3);
    }
}

#[test]
fn statistics_count_each_game_once_however_files_go_back_and_forth() {
    let (one, two) = (Home::new(), Home::new());
    let attempt =
        |home: &Home| home.play("run macmines --seed 1").run("click left cell 3 3").finish();
    attempt(&one);
    carry(&one, &two);
    attempt(&one);
    attempt(&two);
    carry(&one, &two);
    carry(&two, &one);
    one.play("run macmines").keys("ctrl+b").sees("Attempts 3");
}

#[test]
fn nothing_of_the_players_own_is_replaced() {
    let (from, to) = (Home::new(), Home::new());
    let games = [(&from, 3), (&to, 4)].map(|(home, x)| {
        home.write("boards/MBOARD.100", format!("board {x}"));
        let mut player = home.play("run bermuda");
        let game = player.run(&format!("click left cell {x} 4; settle; key f5")).game();
        player.finish();
        game
    });
    from.write("settings.toml", "audio.volume = 10\ndisplay.palette = 'green'\ndisplay.fullscreen = true\nmultipuzzle.picture = '/elsewhere/cat.jpg'");
    to.write("settings.toml", "audio.volume = 20 # mine\n");

    assert!(carry(&from, &to).ends_with("unusable: 1.\n"));
    assert_eq!(
        to.read("settings.toml"),
        "audio.volume = 20 # mine\n\n[display]\npalette = \"green\"\n"
    );
    assert_eq!(to.read("boards/MBOARD.100"), "board 4");
    assert_eq!(
        fs::read(to.path("states/bermuda.2")).unwrap(),
        fs::read(from.path("states/bermuda.1")).unwrap()
    );

    let mut player = to.play("run bermuda");
    assert_eq!(
        (player.game()["cells"].take(), player.state()["ranked"].take()),
        (games[1]["cells"].clone(), true.into())
    );
    for ship in games[1]["ships"].as_array().unwrap() {
        player.run(&format!("click left cell {} {}", ship[0], ship[1]));
    }
    player.finish();
    let state = to.play("run bermuda").state();
    assert_eq!((&state["game"]["cells"], &state["ranked"]), (&games[0]["cells"], &false.into()));
}

#[test]
fn the_system_menu_exports_and_opening_the_file_imports_at_once() {
    let (from, to) = (Home::new(), Home::new());
    from.write("roms/green.rom", fs::read(fixture("v1/green.rom")).unwrap());
    from.play("").keys("f8 f10 d e enter").sees("saved as my-data.mode4").finish();
    let (file, palette) = (from.path("my-data.mode4"), from.play("").state()["palette"].take());

    let state =
        to.play("run bermuda").run(&format!("drop {}", file.display())).sees("Is Imported").state();
    assert_eq!((&state["palette"], &state["game"]["cartridges"][6]), (&palette, &"green".into()));
    Home::new().play(&file.display().to_string()).sees("Files added or merged: 2.");
}

#[test]
fn a_damaged_export_is_refused_and_no_other_file_is_overwritten() {
    let home = Home::new();
    let file = fs::read(fixture("data-1.mode4")).unwrap();
    home.write("cut.mode4", &file[..file.len() - 1]);
    home.write("letter.txt", "Dear");
    assert!(home.refusal("import cut.mode4").contains("cut.mode4: it is cut short"));
    assert!(home.refusal("import letter.txt").contains("it is no export of a player's data"));
    assert!(home.refusal("export letter.txt").contains("give the result another name"));
    assert_eq!(files(&home.path("")).len(), 2);
}

#[test]
fn an_export_of_version_1_still_opens() {
    let home = Home::new();
    home.succeed(&format!("import {}", fixture("data-1.mode4").display()));
    assert_eq!(
        home.read("boards/MBOARD.007"),
        fs::read_to_string(fixture("v1/home/boards/MBOARD.007")).unwrap()
    );
    assert_eq!(
        files(&home.path("scores")).keys().filter(|name| name.ends_with(".scores")).count(),
        5
    );
}
