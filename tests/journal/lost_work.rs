//! A second console, a signal or a name costs the player nothing.

use std::fs;

use crate::common::games::{position, under_way};
use crate::common::{Home, Player, fixture, samples};

fn in_the_editor(home: &Home, flags: &str) -> Player {
    let mut player = home.play(&format!("run muncher {flags}"));
    player.run("key space; settle; key e; settle");
    player
}

#[test]
fn a_second_console_starts_fresh_and_neither_game_is_lost() {
    let home = Home::new();
    let mut first = under_way(&home, "bermuda", "");
    let firsts = position(&mut first);
    let mut second = home.play("run bermuda");
    let seconds = position(second.sees("starts fresh").run("click left cell 7 7; settle"));
    second.finish();
    first.finish();

    let mut player = home.play("run bermuda");
    assert_eq!(position(&mut player), firsts);
    player.keys("ctrl+n").finish();
    assert_eq!(position(&mut home.play("run bermuda")), seconds);
}

#[test]
fn a_second_console_leaves_the_first_ones_unsaved_board_alone() {
    let home = Home::new();
    let mut first = in_the_editor(&home, "");
    let drawn = first.run("key 4; wait 20").game();
    under_way(&home, "muncher", "").keys("escape y").finish();
    first.finish();
    assert_eq!(home.play("run muncher").game(), drawn);
}

#[test]
fn saving_a_board_that_another_console_has_changed_asks_first() {
    let home = Home::new();
    let [mut first, mut second] = [(); 2].map(|()| in_the_editor(&home, ""));
    second.keys("4 s enter").sees("Board 1 saved");
    let theirs = home.read("boards/MBOARD.001");
    first.keys("right 4 s enter").sees("changed elsewhere").keys("n").state();
    assert_eq!(home.read("boards/MBOARD.001"), theirs);
    first.keys("s enter y").sees("Board 1 saved");
    assert_ne!(home.read("boards/MBOARD.001"), theirs);
}

#[test]
fn a_home_that_is_deleted_in_mid_game_is_written_again() {
    let home = Home::new();
    let start = || home.play_with(home.command().env("MODE4_HOME", "own").args(["run", "bermuda"]));
    let mut player = start();
    let left = position(player.run("click left cell 2 2; settle"));
    fs::remove_dir_all(home.path("own")).unwrap();
    player.finish();
    assert_eq!(position(&mut start()), left);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_game_the_clip_and_the_recording() {
    for signal in ["INT", "TERM", "HUP"] {
        let home = Home::new();
        let mut player = under_way(&home, "macmines", "--wav out.wav");
        let left = player.run("key shift+f12; wait 31").state();
        player.signal(signal);
        assert_eq!(home.play("run macmines").game()["ticks"], left["game"]["ticks"], "{signal}");
        assert_eq!(samples(&home.path("out.wav")).len() as u64 / 800, left["tick"], "{signal}");
        let clip = home.list("captures").pop().expect("a clip");
        assert!(image::open(home.path("captures").join(clip)).is_ok(), "{signal}");
    }
}

#[test]
fn a_recording_can_be_read_after_a_kill() {
    let home = Home::new();
    let mut player = home.play("run bermuda --wav out.wav");
    player.run("wait 300").state();
    player.kill();
    assert!(samples(&home.path("out.wav")).len() >= 240 * 800);
}

#[test]
fn work_on_a_folder_of_boards_and_a_box_with_only_notes_are_resumed() {
    let home = Home::new();
    home.write("set/MBOARD.001", "####\n#P.#\n####\n");
    let mut player = in_the_editor(&home, "--set boards=set");
    let drawn = player.keys("4").game();
    player.finish();
    assert_eq!(home.play("run muncher").screen(), "title");
    assert_eq!(home.play("run muncher --set boards=set").game(), drawn);

    let mut player = home.play("run macbox");
    let blank = player.game();
    let noted = player.run("click right cell 2 2").game();
    player.finish();
    assert_ne!(noted, blank);
    assert_eq!(home.play("run macbox").game(), noted);
}

#[test]
fn roms_of_like_names_keep_their_own_games() {
    let home = Home::new();
    let roms = [
        ("spooky-1.1", "bermuda"),
        ("spooky-1.0", "bermuda"),
        ("x/mod", "bermuda"),
        ("y/mod", "macbox"),
    ];
    let games = roms.map(|(name, cartridge)| {
        let folder = if name.contains('/') { name.to_owned() } else { format!("roms/{name}") };
        home.write(&format!("{folder}/rom.toml"), format!("cartridge = '{cartridge}'"));
        let mut player = home.play(&format!("run {name}"));
        let game = player.run("click right cell 2 2").game();
        assert_eq!(player.finish(), "");
        game
    });
    assert_eq!(roms.map(|(name, _)| home.play(&format!("run {name}")).game()), games);
}

#[test]
fn a_game_that_went_by_a_roms_stem_is_carried_over_and_anothers_is_left() {
    let home = Home::new();
    let state = fs::read(fixture("v1/bermuda.state")).unwrap();
    home.write("roms/spooky-1.1/rom.toml", "cartridge = 'bermuda'");
    home.write("y/mod/rom.toml", "cartridge = 'macbox'");
    home.write("states/spooky-1.resume", &state);
    home.write("states/mod.resume", &state);
    assert_ne!(home.play("run spooky-1.1").game()["moves"], 0);
    assert_eq!(home.play("run y/mod").finish(), "");
    assert_eq!(fs::read(home.path("states/mod.resume")).unwrap(), state);
}

#[cfg(unix)]
#[test]
fn a_link_to_settings_that_are_not_there_yet_stays_a_link() {
    let home = Home::new();
    std::os::unix::fs::symlink("dotfiles/mode4.toml", home.path("settings.toml")).unwrap();
    assert_eq!(home.play("").keys("f8").finish(), "");
    assert!(home.path("settings.toml").is_symlink());
    assert!(home.read("dotfiles/mode4.toml").contains("palette"));
}
