//! Every game is recorded, and can be watched, checked and given away.

use std::fs;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use serde_json::{Value, json};

use crate::common::games::{GAMES, finish_game, played_out, position, under_way};
use crate::common::monkey::Monkey;
use crate::common::{Home, Player, fixture};
use crate::{last_replay, verify};

fn replay(player: &mut Player) -> Value {
    player.state()["replay"].take()
}

fn watching(game: &str) -> Player {
    let home = Home::new();
    played_out(&home, game).finish();
    home.play(&last_replay(&home, game))
}

/// What the rules keep of a game.
fn outcome(player: &mut Player) -> Value {
    let mut game = position(player);
    let shown_only = ["hint", "par", "cursor", "peeking", "picture", "numbers"];
    game.as_object_mut().unwrap().retain(|field, _| !shown_only.contains(&&**field));
    game
}

#[test]
fn every_score_has_a_replay_that_gives_it_and_enter_or_a_click_plays_that() {
    for game in GAMES {
        let home = Home::new();
        let mut player = played_out(&home, game);
        let verdict = verify(&home, &last_replay(&home, game));
        assert_eq!([&verdict["cartridge"], &verdict["ranked"]], [&json!(game), &json!(true)]);
        assert!(verdict["score"].is_u64(), "{verdict}");

        assert_eq!(replay(player.run("type Ann; key enter")), Value::Null);
        player.choose(&["Ann"]).run("settle");
        assert_eq!(replay(&mut player)["ticks"], verdict["ticks"], "{game}");
        assert_eq!(player.run("key escape; settle").screen(), "scores", "{game}");
        assert_eq!(player.run("key down; key enter; settle").screen(), "replay", "{game}");
    }
}

#[test]
fn the_player_pauses_changes_speed_steps_both_ways_and_drags() {
    let mut player = watching("bermuda");
    assert_eq!(replay(player.keys("space home").run("wait 50"))["tick"], 0);
    assert_eq!(player.keys("right right right left").game()["lost"], 3);
    assert_eq!(replay(&mut player)["move"], 2);

    let mut ticks_in_eight = |keys: &str| {
        let before = replay(player.keys("home").keys(keys).keys("space"))["tick"].as_u64();
        let after = replay(player.run("wait 8"))["tick"].as_u64();
        player.keys("space");
        after.unwrap() - before.unwrap()
    };
    assert_eq!(["down down down", "up up", "up up"].map(&mut ticks_in_eight), [2, 8, 32]);
    assert_eq!(replay(player.keys("up up up"))["speed"], 16.0);

    let dragged = replay(player.run("press left 70 5; move 319 100; release left 319 100"));
    assert_eq!(dragged["tick"], dragged["ticks"]);
    assert_eq!(player.game()["status"], "won");
}

#[test]
fn watching_and_playing_from_there_leave_the_game_under_way_alone() {
    let home = Home::new();
    played_out(&home, "bermuda").finish();
    let mut player = under_way(&home, "bermuda", "");
    let left = position(&mut player);
    player.choose(&["Game", "Watch Last Game"]).run("settle; key end; key escape; settle");
    assert_eq!((position(&mut player), &player.state()["ranked"]), (left.clone(), &json!(true)));

    player.choose(&["Game", "Watch Last Game"]).run("settle").keys("home right right enter");
    let taken = player.state();
    assert_eq!([&taken["ranked"], &taken["replay"]], [&json!(false), &Value::Null]);
    assert_eq!(player.run("click left cell 0 8; settle").game()["moves"], 2);
    player.finish();
    assert_eq!(position(&mut home.play("run bermuda")), left);
}

#[test]
fn the_last_twenty_are_kept_lost_ones_too_and_a_scores_replay_stays() {
    let home = Home::new();
    played_out(&home, "macmines").finish();
    let won = last_replay(&home, "macmines");
    let mut player = home.play("run macmines --seed 8");
    for _ in 0..22 {
        let mine = player.run("key ctrl+n; click left cell 3 3").game()["mines"][0].take();
        player.run(&format!("click left cell {} {}; settle", mine[0], mine[1]));
    }
    player.finish();
    assert_eq!(home.list("replays/macmines").len(), 21);
    assert!(verify(&home, &won)["score"].is_u64());
    assert_eq!(verify(&home, &last_replay(&home, "macmines"))["score"], Value::Null);
}

#[test]
fn the_coach_blames_a_slip_and_a_wasted_shot_and_scan() {
    let last_verdict = |player: &mut Player, steps_back: &str| {
        player.choose(&["Game", "Watch Last Game"]).run("settle").keys("h end").keys(steps_back);
        replay(player.run("settle"))["verdict"].take()
    };
    let mut mines = under_way(&Home::new(), "macmines", "--seed 3");
    let proved = (0..40).find_map(|_| {
        let hint = mines.run("key h; settle").game()["hint"].take();
        if hint["action"] != "mark" {
            mines.keys("z");
        }
        (hint["action"] == "mark").then_some(hint)
    });
    assert_eq!(proved.unwrap()["certain"], true);
    assert_eq!(last_verdict(mines.run("key z; settle"), "")["fault"], true);

    for (game, waste) in [("bermuda", "A wasted scan"), ("macbox", "A wasted shot")] {
        let mut player = under_way(&Home::new(), game, "--seed 3");
        for along in 0..8 {
            let cells = if game == "macbox" {
                [[along, -1], [-1, along]]
            } else {
                [[along, 0], [along, 8]]
            };
            for [x, y] in cells.into_iter().chain([[8, along], [along, 8]]) {
                player.run(&format!("click left cell {x} {y}; settle"));
            }
        }
        finish_game(&mut player);
        last_verdict(player.keys("escape escape"), "");
        let is_blamed = (0..16).any(|_| player.run("key left; settle").text().contains(waste));
        assert!(is_blamed, "{game}");
    }
}

#[test]
fn an_exported_puzzle_says_that_it_carries_its_picture_and_plays_elsewhere() {
    let home = Home::new();
    let stripes = |x: u32, y: u32| image::Rgb([x as u8, y as u8, (x / 20 % 2 * 255) as u8]);
    image::RgbImage::from_fn(250, 150, stripes).save(home.path("private-name.png")).unwrap();
    let flags = "--seed 3 --rows 2 --columns 2 --picture private-name.png";
    let mut player = under_way(&home, "multipuzzle", flags);
    finish_game(&mut player);
    player.keys("escape escape").choose(&["Game", "Watch Last Game"]).run("settle; key space");
    let start = player.run("key home; wait 300").screenshot();
    player
        .keys("e")
        .sees("picture")
        .run("key ctrl+a; type gift.replay; key enter")
        .sees("exported");

    let friend = Home::new();
    friend.write("gift", fs::read(home.path(&last_replay(&home, "multipuzzle"))).unwrap());
    assert!(
        friend.play("gift").keys("space home").run("move 0 0").screenshot()[(100, 60)]
            == start[(100, 60)]
    );
    assert!(!friend.play("gift").text().to_lowercase().contains("private-name"));
}

#[test]
fn a_game_on_the_players_own_boards_carries_them() {
    let home = Home::new();
    home.write("set/MBOARD.001", "####\n#P.#\n####\n");
    home.write("set/MBOARD.002", "##########\n#P..   G.#\n##########\n");
    let mut player = under_way(&home, "muncher", "--seed 1 --set boards=set");
    let last = player.run("key right; wait 30; settle; wait 140; key right; wait 20").game();
    assert_eq!(last["board"], 2);
    player.keys("escape y").finish();
    fs::remove_dir_all(home.path("set")).unwrap();
    let shown = home.play(&last_replay(&home, "muncher")).keys("end").game();
    assert_eq!([&shown["cells"], &shown["score"]], [&last["cells"], &last["score"]]);
}

#[test]
fn render_makes_a_clip_that_lasts_as_long_as_the_game() {
    let home = Home::new();
    played_out(&home, "macbox").finish();
    let replay = last_replay(&home, "macbox");
    home.succeed(&format!("render {replay} game.gif"));
    let file = std::io::Cursor::new(fs::read(home.path("game.gif")).unwrap());
    let delays = GifDecoder::new(file).unwrap().into_frames().map(|frame| frame.unwrap().delay());
    let seconds: f64 = delays.map(|delay| std::time::Duration::from(delay).as_secs_f64()).sum();
    let ticks = verify(&home, &replay)["ticks"].as_f64().unwrap();
    assert!((seconds - ticks / 60.0 - 3.0).abs() < 0.2, "{seconds} s for {ticks} ticks");
}

#[test]
fn the_kept_replay_of_each_game_still_gives_its_score() {
    let home = Home::new();
    home.copy_in(&fixture("replays"), ".");
    for game in GAMES {
        let expected: Value = serde_json::from_str(&home.read(&format!("{game}.json"))).unwrap();
        assert_eq!(verify(&home, &format!("{game}.replay")), expected);
    }
}

#[test]
fn any_game_through_any_quits_and_kills_replays_to_the_same_end() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| [1, 2].map(|seed| (game, seed))) {
        // A seeded run keeps no game, so the deal comes from a slot.
        let home = Home::new();
        under_way(&home, game, &format!("--seed {seed}")).keys("f5").finish();
        let (mut monkey, mut rng) = (Monkey::new(seed), mode4::Rng::new(seed));
        let mut player = home.play(&format!("run {game}"));
        let mut state = player.keys("f9").state();
        let has_ended = || !home.list(&format!("replays/{game}")).is_empty();
        for _ in 0..60 {
            if has_ended() {
                break;
            } else if rng.below(12) == 0 {
                if rng.below(2) == 0 {
                    player.kill()
                } else {
                    drop(player.finish())
                }
                player = home.play(&format!("run {game}"));
                player.keys(if game == "muncher" { "p" } else { "" });
            }
            state = player.run(&monkey.play(&state)).state();
        }
        for _ in (0..300).take_while(|_| !has_ended()) {
            let hint = player.run("settle; key h; settle").game()["hint"].take();
            match (game, hint["action"].as_str()) {
                ("muncher", _) => player.keys("escape").state(),
                ("multipuzzle", _) => player.run("key ctrl+h; settle").state(),
                (_, Some("solve")) => player.keys("enter").state(),
                ("macmines", Some("mark" | "unmark")) => player.keys("x").state(),
                _ => player.keys("z").state(),
            };
            if game == "muncher" {
                state = player.state();
                player.keys("y").state();
            }
        }
        let end =
            if game == "muncher" { state["game"]["cells"].take() } else { outcome(&mut player) };
        let mut watcher = home.play(&last_replay(&home, game));
        let mut shown = outcome(watcher.keys("end"));
        assert_eq!(
            if game == "muncher" { shown["cells"].take() } else { shown },
            end,
            "{game} {seed}"
        );
    }
}
