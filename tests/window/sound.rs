//! Sound through cpal and ALSA, into a file.

use std::fs::{self, File};
use std::io::Read;

use crate::desktop::{Desktop, wait_for};
use crate::game::{Game, PUZZLE};

/// A device that takes anything, so cpal picks two channels of `f32` at 48 kHz.
const FILE_DEVICE: &str =
    r#"pcm.!default { type file; slave.pcm { type null } file "out.raw"; format "raw" }"#;
const TWO_MOVES: &str = "key left\nsettle\nkey right\nsettle";
/// Enough of a sound to tell it from any other.
const PHRASE_SAMPLES: usize = 400;

#[test]
fn the_device_gets_the_sound_that_wav_records_on_both_channels() {
    let desktop = Desktop::start();
    desktop.set_sound_device(FILE_DEVICE);
    let mut game = Game::start(&desktop, &format!("{PUZZLE} --wav run.wav"));
    let heard = wait_for("sound", || {
        game.script(TWO_MOVES);
        let bytes = fs::read(desktop.path("out.raw")).ok()?;
        let samples = bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample));
        let samples: Vec<i16> = samples.map(|sample| (sample * 32_768.0) as i16).collect();
        let frames = samples.as_chunks::<2>().0;
        let phrases = frames.as_chunks::<PHRASE_SAMPLES>().0;
        let is_loud = |frame: &[i16; 2]| frame[0].unsigned_abs() > 500;
        let is_unbroken = |phrase: &[[i16; 2]]| !phrase.windows(3).any(|run| run == [[0; 2]; 3]);
        phrases
            .iter()
            .find(|phrase| phrase.iter().any(is_loud) && is_unbroken(&phrase[..]))
            .copied()
    });
    assert_eq!(game.stderr(), "");
    game.quit();
    assert!(heard.iter().all(|[left, right]| left == right));
    let recording = hound::WavReader::open(desktop.path("run.wav")).unwrap();
    let recorded: Vec<i16> = recording.into_samples().map(Result::unwrap).collect();
    let heard = heard.map(|[left, _]| left);
    assert!(recorded.windows(PHRASE_SAMPLES).any(|phrase| phrase == heard));
}

fn plays_on_with_one_line_about_sound(mut game: Game) {
    wait_for("the warning", || game.stderr().contains('\n').then_some(()));
    assert_eq!(game.script(TWO_MOVES)["game"]["moves"], 2);
    let stderr = game.stderr();
    assert!(
        stderr.starts_with("mode4: playing without sound") && stderr.lines().count() == 1,
        "{stderr}"
    );
    game.quit();
}

#[test]
fn no_device_means_silence_and_one_line() {
    let desktop = Desktop::start();
    desktop.set_sound_device("");
    plays_on_with_one_line_about_sound(Game::start(&desktop, PUZZLE));
}

#[test]
fn a_device_that_goes_away_means_silence_and_one_line() {
    let desktop = Desktop::start();
    desktop.set_sound_device(FILE_DEVICE);
    desktop.run("mkfifo out.raw");
    let pipe = desktop.path("out.raw");
    let listener = std::thread::spawn(|| File::open(pipe)?.read_exact(&mut [0; 4096]));
    let game = Game::start(&desktop, PUZZLE);
    wait_for("the device to be used", || listener.is_finished().then_some(()));
    listener.join().unwrap().unwrap();
    plays_on_with_one_line_about_sound(game);
}

#[test]
fn a_device_that_is_plugged_in_is_found_though_the_game_never_falls_silent() {
    let desktop = Desktop::start();
    desktop.set_sound_device("");
    let mut game = Game::start(&desktop, PUZZLE);
    wait_for("the warning", || game.stderr().contains('\n').then_some(()));
    desktop.set_sound_device(FILE_DEVICE);
    wait_for("sound", || {
        game.script(TWO_MOVES);
        fs::read(desktop.path("out.raw")).ok().filter(|bytes| bytes.iter().any(|&byte| byte != 0))
    });
}
