//! One game of each for every date.

use std::fs;

use mode4::Memory;
use serde_json::{Value, json};

use crate::common::games::{GAMES, finish_game, position, under_way};
use crate::common::{Home, Player, fixture, run_on};
use crate::on_a_page;

fn daily(home: &Home, game: &str, day: u32) -> Player {
    let mut player = home.play(&format!("run {game} --daily --date 2027-01-{day:02}"));
    player.run("settle");
    player
}

/// Wins that day's Bermuda, and gives the streak.
fn win(home: &Home, day: u32) -> Value {
    let mut player = daily(home, "bermuda", day);
    finish_game(&mut player);
    let streak = player.state()["daily"]["streak"].take();
    player.finish();
    streak
}

fn layout(player: &mut Player) -> Value {
    let game = player.game();
    json!([game["code"], game["picture"], game["board"], game["lives"], game["speed"]])
}

#[test]
fn a_date_deals_the_same_in_every_release_whatever_is_set() {
    let home = Home::new();
    home.write("boards/MBOARD.001", "####\n#P.#\n####\n");
    home.write(
        "settings.toml",
        "muncher.speed = 5\nmacmines.craters = true\nmacbox.stones = 7\nmacbox.show_hidden = true\n\
         bermuda.shape = 'triangle'\nmultipuzzle.rows = 2\nmultipuzzle.picture = 'gone.png'",
    );
    let kept: Value =
        serde_json::from_slice(&fs::read(fixture("daily/2027-01-05.json")).unwrap()).unwrap();
    for game in GAMES {
        let mut player = home.play(&format!("run {game} --daily --date 2027-01-05 --seed 9"));
        let state = player.run("settle").state();
        assert_eq!(state["daily"], json!({ "date": "2027-01-05", "streak": 0 }), "{game}");
        assert_eq!(state["ranked"], true, "{game}");
        assert_eq!(layout(&mut player), kept[game], "{game}");
        assert_ne!(layout(&mut daily(&home, game, 6)), kept[game], "{game}");
    }
}

#[test]
fn macmines_needs_no_guess_and_the_two_hunts_have_a_par() {
    let home = Home::new();
    let mut player = daily(&home, "macmines", 1);
    while player.game()["status"] == "playing" {
        let hint = player.keys("h").game()["hint"].take();
        assert_eq!(hint["certain"], true);
        player.keys(if hint["action"] == "mark" { "x" } else { "z" });
    }
    assert_eq!(player.game()["status"], "won");
    for game in ["macbox", "bermuda"] {
        let mut player = daily(&home, game, 1);
        let par = player.game()["par"].as_u64().expect("a par");
        player.sees("Par").sees(&par.to_string());
    }
}

#[test]
fn mr_muncher_has_one_man_and_his_score_is_the_days() {
    let home = Home::new();
    let mut player = daily(&home, "muncher", 1);
    assert_eq!(player.run("key f1; settle; key g").sees("usual pace").game()["lives"], 1);
    player.run("key escape; settle; key left");
    while player.run("wait 200").game()["status"] != "over" {}
    let score = player.game()["score"].take();
    player.keys("f10 t").sees(&format!("{score} points")).sees("Streak: 1 day");
    player.finish();
    let replay = format!("replays/muncher/{}", home.list("replays/muncher")[0]);
    assert!(home.succeed(&format!("verify {replay}")).contains("\"ranked\":true"));
}

#[test]
fn it_resumes_apart_from_the_ordinary_game_and_new_leads_back_to_that() {
    let home = Home::new();
    let mut player = under_way(&home, "bermuda", "");
    let ordinary = position(&mut player);
    player.finish();
    let mut player = daily(&home, "bermuda", 1);
    let left = position(player.run("click left cell 5 5; settle"));
    player.kill();

    let mut player = daily(&home, "bermuda", 1);
    assert_eq!((position(&mut player), &player.state()["ranked"]), (left.clone(), &json!(true)));
    assert_eq!(position(player.run("key ctrl+n; settle")), ordinary);
    assert_eq!(player.state()["daily"], Value::Null);
    player.finish();
    assert_eq!(position(&mut daily(&home, "bermuda", 1)), left);
}

#[test]
fn neither_a_loaded_state_nor_a_second_console_gives_another_first_try() {
    let home = Home::new();
    under_way(&home, "bermuda", "").keys("f5").finish();
    let mut player = daily(&home, "bermuda", 1);
    let left = position(player.run("click left cell 5 5; settle"));
    let second = home.refusal("run bermuda --daily --date 2027-01-01 --headless --script -");
    assert!(second.contains("another console"), "{second}");
    assert_eq!(player.keys("f9").state()["daily"], Value::Null);
    player.finish();
    assert_eq!(position(&mut daily(&home, "bermuda", 1)), left);
}

#[test]
fn the_first_try_counts_and_enters_no_top_ten() {
    let home = Home::new();
    let mut player = daily(&home, "bermuda", 1);
    finish_game(player.run("click left cell 0 0; settle"));
    assert_eq!(player.screen(), "board");
    player.finish();
    let mut again = daily(&home, "bermuda", 1);
    assert_eq!(again.state()["ranked"], false);
    finish_game(&mut again);
    again.keys("f10 t").sees("1 move");
    assert_eq!(home.list("scores"), ["daily.days"]);
}

#[test]
fn a_streak_grows_by_days_and_is_neither_mended_nor_lost_by_the_calendar() {
    let home = Home::new();
    assert_eq!([1, 2, 4].map(|day| win(&home, day)), [1, 2, 1]);
    let mut player = home.play("--date 2027-01-04");
    player.sees("Today 1/5, streak 1").keys("down f2 left").run("key enter; settle");
    assert_eq!(player.state()["daily"]["date"], "2027-01-03");
    finish_game(&mut player);
    assert_eq!(player.state()["daily"]["streak"], 1);
    player.finish();
    home.play("--date 2026-12-20").sees("streak 2");
    assert_eq!(win(&home, 5), 2);
}

#[test]
fn a_helped_game_is_done_but_keeps_no_streak() {
    let home = Home::new();
    let mut player = daily(&home, "macbox", 1);
    finish_game(player.keys("h"));
    player.keys("f10 t").sees("helped").sees("No streak yet");
}

#[test]
fn a_pad_or_a_mouse_goes_from_the_shelf_to_a_past_day() {
    let mut player = Home::new().play("--date 2027-01-04");
    player.pad("start down down l left south").run("settle");
    assert_eq!(player.state()["cartridge"], "macbox");
    assert_eq!(player.state()["daily"]["date"], "2026-12-03");
    let mut player = Home::new().play("--date 2027-01-04");
    player.choose(&["Today", "<", "17", "MacMines", "Play"]).run("settle");
    assert_eq!(player.state()["daily"]["date"], "2026-12-17");
}

#[test]
fn a_link_opens_it_and_share_tells_the_result_and_nothing_of_the_layout() {
    let (mut console, page) = on_a_page("#run=bermuda&daily", &Memory::default());
    let state = run_on(&mut console, "settle");
    assert_eq!(console.link(), "run=bermuda&daily");
    for ship in state["game"]["ships"].as_array().unwrap() {
        run_on(&mut console, &format!("click left cell {} {}", ship[0], ship[1]));
    }
    run_on(&mut console, "settle; key f10; key t; key s");
    assert_eq!(
        *page.copied.borrow(),
        "mode4, 2027-01-02\nBermuda Triangle: 0 moves\nStreak: 1 day"
    );
}

#[test]
fn a_wrong_date_or_cartridge_is_refused_by_name() {
    let home = Home::new();
    assert!(home.refusal("--date 2027-02-30").contains("no date like"));
    assert!(home.refusal("run mconfig --daily --headless --script -").contains("daily game"));
}

#[test]
fn the_diary_and_results_of_version_1_open_and_travel_with_the_players_data() {
    let (home, other) = (Home::new(), Home::new());
    home.copy_in(&fixture("daily/home"), ".");
    home.succeed(&format!("export {}", other.path("all.mode4").display()));
    win(&other, 3);
    other.succeed("import all.mode4");
    other.play("--date 2027-01-03").sees("streak 3").keys("down tab").sees("Played 2");
}
