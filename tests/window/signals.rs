//! Ctrl+C, Ctrl+Z, logging out and shutting down.

use std::fs::{self, File};
use std::io::BufReader;
use std::time::Duration;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use mode4::Rect;

use crate::desktop::{Desktop, wait_for};
use crate::game::{Game, PUZZLE};

#[test]
fn a_signal_keeps_the_last_move_the_clip_the_recording_and_the_windows_size() {
    for signal in ["INT", "TERM", "HUP"] {
        let desktop = Desktop::start();
        let mut game = Game::start(&desktop, "run multipuzzle --wav run.wav");
        game.xdotool("windowsize WINDOW 400 300");
        game.wait_for_picture(320, 200);
        let left = game.script("key ctrl+n\nsettle\nkey shift+f12\nkey left\nwait 9\nkey right");
        game.process.signal(signal);
        game.wait_for_clean_exit();

        let recording = hound::WavReader::open(desktop.path("run.wav")).unwrap();
        let samples: Vec<i16> = recording.into_samples().map(Result::unwrap).collect();
        assert!(samples.len() as u64 >= left["tick"].as_u64().unwrap() * 800, "{signal}");
        assert!(samples.iter().any(|&sample| sample != 0), "{signal}");
        let clip = fs::read_dir(desktop.path("mode4/captures")).unwrap().next().unwrap().unwrap();
        let clip = GifDecoder::new(BufReader::new(File::open(clip.path()).unwrap())).unwrap();
        assert!(clip.into_frames().collect_frames().unwrap().len() > 1, "{signal}");

        let mut game = Game::start(&desktop, "run multipuzzle");
        game.wait_for_size(400, 300);
        let resumed = game.script("");
        for field in ["bricks", "moves"] {
            assert_eq!(resumed["game"][field], left["game"][field], "{signal}");
        }
    }
}

#[test]
fn a_signal_ends_a_console_that_dozes() {
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, &format!("{PUZZLE} --scale 1"));
    game.leave_to_doze();
    game.process.signal("TERM");
    game.wait_for_clean_exit();
}

#[test]
fn under_nohup_it_outlives_its_terminal() {
    let desktop = Desktop::start();
    let mut nohup = desktop.command("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_mode4"));
    let mut game = Game::run(&desktop, nohup, &format!("{PUZZLE} --scale 1"));
    game.process.signal("HUP");
    assert_eq!(game.script("wait 10\nkey left")["game"]["moves"], 1);
}

#[test]
fn being_stopped_for_a_while_pauses_the_game_once_its_script_has_ended() {
    let stall = |game: &Game| {
        game.process.signal("STOP");
        std::thread::sleep(Duration::from_millis(2500));
        game.process.signal("CONT");
    };
    let desktop = Desktop::start();
    let mut game = Game::start(&desktop, &format!("{PUZZLE} --scale 1"));
    game.script("key left\nsettle");
    stall(&game);
    assert_eq!(game.script("wait 1\nkey right\nsettle")["game"]["moves"], 2);

    let picture = game.wait_for_picture(320, 200).0;
    let brick = Rect::new(picture.x + 40, picture.y + 40, 20, 20);
    let before = desktop.pixels(brick);
    game.leave_to_doze();
    stall(&game);
    wait_for("the board to be covered", || (desktop.pixels(brick) != before).then_some(()));
}
