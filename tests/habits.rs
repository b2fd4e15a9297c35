//! What players' hands try without reading a manual.

mod common;

use common::games::{GAMES, under_way};
use common::{Home, Player, play, samples};

/// A field with one mine beside its corner, and the 1 in that corner uncovered.
fn by_a_number() -> Player {
    let mut player = play("run macmines --set layout=1,1;7,7;7,6;6,7;5,7;7,5;4,7;7,4;3,7;7,3");
    player.run("click left cell 0 0");
    player
}

fn first_row(player: &mut Player) -> String {
    player.game()["cells"][0].as_str().unwrap()[..2].to_owned()
}

#[test]
fn both_buttons_in_either_order_the_middle_one_and_the_quick_stroke_all_super_click() {
    let mark = "click right cell 1 1";
    let release = "release left cell 0 0; release right cell 0 0";
    for stroke in [
        format!("{mark}; press left cell 0 0; press right cell 0 0; {release}"),
        format!("{mark}; press right cell 0 0; press left cell 0 0; {release}"),
        format!("{mark}; click middle cell 0 0"),
        format!("press right cell 1 1; move cell 0 0; press left cell 0 0; {release}"),
    ] {
        let mut player = by_a_number();
        assert_eq!(first_row(&mut player), "1#");
        assert_eq!(first_row(player.run(&stroke)), "11", "{stroke}");
    }
}

#[test]
fn both_buttons_uncover_no_covered_square_and_space_or_enter_deals_after_a_loss() {
    for key in ["space", "enter"] {
        let mut player = by_a_number();
        player.run("press left cell 1 1; press right cell 1 1; release right cell 1 1; release left cell 1 1");
        assert_eq!(player.game()["status"], "playing");
        assert_eq!(player.run("click left cell 7 7; settle").game()["status"], "lost");
        assert_eq!(player.keys(key).game()["status"], "ready");
    }
}

fn in_a_corridor(flags: &str) -> Player {
    let home = Home::new();
    home.write(
        "set/MBOARD.001",
        "#######################\n#.         P  o      .#\n#######################\n",
    );
    let mut player = home.play(&format!("run muncher --set boards=set {flags}"));
    player.run("key space; settle; key p; settle; key 1; settle; wait 130");
    player
}

#[test]
fn letting_go_of_a_key_hands_mr_muncher_to_the_one_still_held() {
    let mut player = in_a_corridor("");
    let mut x_after = |lines: &str| player.run(lines).game()["player"][0].as_i64().unwrap();
    let (right, left) = (x_after("down right; wait 10"), x_after("down left; wait 10"));
    assert!(left < right && x_after("up left; wait 10") > left);
}

#[test]
fn mr_munchers_panel_takes_clicks() {
    let mut player = in_a_corridor("");
    player.choose(&["Sound on"]).sees("Sound off");
    assert_eq!(player.choose(&["Pause"]).game()["status"], "paused");
    assert_eq!(player.choose(&["Options"]).screen(), "options");
}

#[test]
fn energy_is_heard_for_as_long_as_it_lasts() {
    let mut player = in_a_corridor("--wav out.wav");
    player.run("key right; wait 45; key left; wait 10; key right; wait 120");
    let from = player.state()["tick"].as_u64().unwrap() as usize;
    let lasts = (0..600).take_while(|_| player.run("wait 1").game()["energy"] != 0).count();
    player.run("wait 120").finish();
    let sound = samples(&player.home.path("out.wav"));
    let is_heard = |second: &[i16]| second.iter().any(|&level| level != 0);
    assert!(lasts > 180 && sound[from * 800..][..lasts * 800].chunks_exact(30 * 800).all(is_heard));
    assert!(!is_heard(&sound[sound.len() - 30 * 800..]));
}

#[test]
fn enter_asks_before_it_ends_a_box_with_no_marks() {
    let mut player = under_way(&Home::new(), "macbox", "--seed 1");
    assert_eq!(player.keys("enter").screen(), "confirm");
    assert_eq!(player.keys("n").game()["status"], "playing");
    assert_eq!(player.run("click left cell 1 1; key enter").game()["status"], "solved");
}

#[test]
fn alt_enter_switches_full_screen_and_ctrl_q_quits() {
    let home = Home::new();
    let mut player = under_way(&home, "bermuda", "");
    player.keys("alt+enter").send("key ctrl+q");
    assert_eq!(player.try_state(), None);
    assert!(home.read("settings.toml").contains("fullscreen = true"));
}

#[test]
fn every_games_menu_leads_back_to_the_shelf() {
    for game in GAMES {
        let mut player = play(&format!("run {game}"));
        player.run(if game == "muncher" { "key space; settle" } else { "key f2" });
        let state = player.state();
        let texts = state["text"].as_array().unwrap().iter().filter_map(|text| text.as_str());
        let entry =
            texts.into_iter().find(|text| text.to_lowercase().contains("shelf")).expect(game);
        assert_eq!(player.choose(&[entry]).run("settle").state()["cartridge"], "shelf", "{game}");
    }
}

#[test]
fn a_hint_or_notice_takes_the_place_of_words_and_cuts_through_none() {
    let mut player = under_way(&Home::new(), "macbox", "--seed 1");
    let text = player.sees("PERCENT").sees("SEEKS").run("key f5; key h; settle").text();
    assert!(
        !text.contains("PERCENT") && !text.contains("SEEKS") && text.contains("Solve"),
        "{text}"
    );
    let mut player = under_way(&Home::new(), "bermuda", "--seed 1");
    let text = player.sees("Lost ships").run("key h; settle").text();
    assert!(!text.contains("Lost ships") && !text.contains("Moves"), "{text}");
}
