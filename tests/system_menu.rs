//! The shelf, the system menu, remapping and capture.

mod common;

use std::fs::File;

use common::{Home, play};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

#[test]
fn every_cartridge_starts_from_the_shelf_and_leads_back_to_it() {
    let mut player = play("--set effects.fade_speed=0 --set effects.scroll_speed=0");
    for cartridge in player.game()["cartridges"].as_array().unwrap() {
        assert_eq!(player.keys("enter").run("settle").state()["cartridge"], *cartridge);
        assert_eq!(player.keys("f10").choose(&["Back to the shelf"]).state()["cartridge"], "shelf");
        player.keys("right");
    }
}

#[test]
fn changes_in_the_system_menu_are_saved_at_once() {
    let mut player = play("config");
    player.keys("f10").choose(&[
        "Whole pixels",
        "4:3",
        "Off",
        "CRT",
        "80%",
        "30%",
        "Mute",
        "Full screen",
        "Game's own",
        "amber",
    ]);
    assert_eq!(player.choose(&["Resume"]).state()["palette"], "amber");
    player.kill();
    let expected = "[display]\nscaling = \"4:3\"\nfilter = \"crt\"\nfullscreen = true\npalette = \"amber\"\n\n[audio]\nvolume = 30\nmute = true\n";
    assert_eq!(player.home.read("settings.toml"), expected);
}

#[test]
fn a_console_key_can_be_changed_but_the_menu_cannot_be_lost() {
    let home = Home::new();
    let mut player = home.play("config");
    player.keys("f3").choose(&["Next palette", "Change"]).keys("p").sees("P belongs to the games");
    player.keys("enter f10").sees("F10 is needed for the system menu");
    player.keys("enter f5").sees("F5 was taken from: Save state").keys("escape").finish();
    let mut player = home.play("config");
    assert_eq!(player.keys("f8").state()["palette"], "cga1-high");
    assert_eq!(player.keys("f5").state()["palette"], "cga5");
    assert_eq!(
        player.keys("f3").choose(&["Defaults", "Close"]).keys("f8").state()["palette"],
        "cga5-high"
    );
}

#[test]
fn a_screenshot_is_the_game_alone_and_a_notice_says_where_it_went() {
    let mut player = play("run bermuda");
    let before = player.screenshot();
    player.keys("f12").sees("Screenshot saved as").sees("bermuda-001.png").keys("f12").state();
    let second = image::open(player.home.path("captures/bermuda-002.png")).unwrap().into_rgb8();
    assert!(second == before);
}

#[test]
fn a_clip_has_thirty_frames_a_second_at_true_speed() {
    let mut player = play("");
    player.keys("shift+f12 enter").run("wait 296");
    player.keys("shift+f12").sees("Clip saved as");
    let gif =
        std::io::BufReader::new(File::open(player.home.path("captures/muncher-001.gif")).unwrap());
    let frames = GifDecoder::new(gif).unwrap().into_frames().collect_frames().unwrap();
    let milliseconds: u32 = frames.iter().map(|frame| frame.delay().numer_denom_ms().0).sum();
    assert_eq!((frames.len(), milliseconds), (150, 5000));
}

#[test]
fn a_clip_has_exact_colours_and_is_kept_on_quitting() {
    let mut player = play("run multipuzzle");
    let last = player.run("settle").screenshot();
    player.keys("shift+f12").finish();
    assert!(
        image::open(player.home.path("captures/multipuzzle-001.gif")).unwrap().into_rgb8() == last
    );
}
