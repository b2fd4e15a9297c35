//! MultiPuzzle, played by script.

mod common;

use std::collections::HashSet;

use common::{Home, Player, play, samples};
use image::imageops::crop_imm;
use image::{Rgb, RgbImage};
use serde_json::{Value, json};

/// Two clicks from the picture: on the right end of the middle row, then on the last cell.
const NEARLY: &str = "run multipuzzle --set layout=1,2,3,0,4,5,7,8,6";

fn photo(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([(x * 255 / width) as u8, (y * 255 / height) as u8, ((x / 9 + y / 7) % 2 * 90) as u8])
    })
}

fn pixel_art(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let index = ((x * x / 7 + y * (x % 5 + 1)) % 16) as u8;
        Rgb([index * 16, 200 - index * 9, index % 4 * 70])
    })
}

fn home_with(name: &str, picture: &RgbImage) -> Home {
    let home = Home::new();
    picture.save(home.path(name)).unwrap();
    home
}

/// The part of the screen that the bricks cover.
fn board(player: &mut Player) -> RgbImage {
    let state = player.run("settle").state();
    let number = |value: &Value| value.as_u64().unwrap() as u32;
    let [x, y, width, height] =
        ["x", "y", "cell_width", "cell_height"].map(|key| number(&state["grid"][key]));
    let (rows, columns) = (number(&state["game"]["rows"]), number(&state["game"]["columns"]));
    crop_imm(&player.screenshot(), x, y, width * columns, height * rows).to_image()
}

fn colours(picture: &RgbImage) -> HashSet<[u8; 3]> {
    picture.pixels().map(|pixel| pixel.0).collect()
}

/// Plays by hints alone, and returns the last position's `game`.
fn follow_hints(player: &mut Player) -> Value {
    loop {
        let game = player.keys("h").game();
        let cell = &game["hint"]["cell"];
        if cell.is_null() {
            return game;
        }
        assert_eq!(game["hint"]["action"], "slide");
        player.run(&format!("click left cell {} {}", cell[0], cell[1]));
    }
}

#[test]
fn it_opens_on_the_whole_picture_and_new_or_a_click_shuffles() {
    let mut player = play("run multipuzzle --seed 1");
    let whole = player.run("key right; key h; key ctrl+h").game();
    assert_eq!([&whole["status"], &whole["picture"]], ["whole", "harbour"]);
    assert_eq!([&whole["rows"], &whole["columns"], &whole["moves"]], [4, 4, 0]);
    let shuffled = player.choose(&["Game", "New"]).game();
    assert_eq!(shuffled["status"], "playing");
    assert_ne!(shuffled["bricks"], whole["bricks"]);
    let clicked = play("run multipuzzle --seed 1").run("click left cell 2 3").game();
    assert_eq!((&clicked["bricks"], &clicked["moves"]), (&shuffled["bricks"], &json!(0)));
}

#[test]
fn a_click_slides_a_whole_run_and_each_brick_is_a_move() {
    let mut player = play(NEARLY);
    assert_eq!(player.run("click left cell 1 0; click left cell 0 1").game()["moves"], 0);
    let game = player.run("click left cell 2 1").game();
    assert_eq!(game["bricks"], json!([1, 2, 3, 4, 5, 0, 7, 8, 6]));
    assert_eq!(game["moves"], 2);
}

#[test]
fn arrows_move_a_brick_their_way_and_none_is_dropped_while_bricks_glide() {
    let mut player = play(NEARLY);
    let game = player.keys("right down left kp8").game();
    assert_eq!(game["bricks"], json!([2, 4, 3, 1, 0, 5, 7, 8, 6]));
    assert_eq!(game["moves"], 3);
    let gliding = player.screenshot();
    assert!(gliding != player.run("settle").screenshot());
}

#[test]
fn n_or_the_middle_button_shows_the_numbers_until_a_move() {
    let mut player = play(NEARLY);
    player.keys("n").sees("1 2 3 4 5 6 7 8");
    for (input, shown) in [
        ("key n", false),
        ("click middle cell 0 0", true),
        ("click middle cell 0 0", false),
        ("key n; key right", true),
        ("key left", false),
    ] {
        assert_eq!(player.run(input).game()["numbers"], shown, "{input}");
    }
}

#[test]
fn a_held_key_or_the_right_button_peeks_at_the_finished_picture() {
    let mut player = play("run multipuzzle --seed 2");
    let whole = board(&mut player);
    let shuffled = board(player.keys("ctrl+n"));
    assert!(shuffled != whole);
    assert!(board(player.run("down p")) == whole);
    assert!(board(player.run("up p")) == shuffled);
    assert!(board(player.run("press right cell 0 0")) == whole);
    assert_eq!(player.run("release right cell 0 0").game()["peeking"], false);
    assert_eq!(player.state()["ranked"], true);
}

#[test]
fn hints_solve_a_puzzle_made_from_a_file_in_par_and_the_last_brick_is_filled_in() {
    let home = home_with("cat.jpg", &photo(400, 300));
    let mut player = home.play("run multipuzzle --picture cat.jpg --rows 3 --columns 4 --seed 3");
    let whole = board(&mut player);
    assert_eq!(whole.dimensions(), (240, 180));
    let game = follow_hints(player.keys("ctrl+n"));
    assert_eq!([&game["status"], &game["picture"]], ["solved", "cat.jpg"]);
    assert_eq!(game["moves"], game["par"]);
    assert_eq!(player.run("settle; wait 250").sees("right on it").state()["ranked"], false);
    assert!(board(player.run("key escape; wait 200")) == whole);
}

#[test]
fn winning_goes_by_brick_and_not_by_looks() {
    let home = home_with("blank.png", &RgbImage::from_pixel(90, 90, Rgb([9, 99, 9])));
    let mut player = home.play("blank.png --set layout=2,3,1,4,5,6,7,0,8");
    assert_eq!(player.keys("left").game()["status"], "playing");
}

#[test]
fn solve_plays_it_all_out_unless_a_key_stops_it() {
    let mut player = play("run multipuzzle --rows 2 --columns 5 --seed 4");
    let stopped = player.run("key ctrl+n; key ctrl+h; wait 40; key escape").game();
    assert!(stopped["moves"] != 0 && stopped["solving"] == false);
    assert_eq!(player.run("wait 30").game()["bricks"], stopped["bricks"]);
    let state = player.choose(&["Game", "Solve"]).run("settle").state();
    assert_eq!([&state["game"]["status"], &state["screen"]], ["solved", "board"]);
    assert_eq!(state["ranked"], false);
}

#[test]
fn an_undo_is_a_move_and_a_restart_clears_the_count() {
    let mut player = play(NEARLY);
    let start = player.game()["bricks"].take();
    let undone = player.run("click left cell 2 1; key ctrl+z").game();
    assert_eq!([&undone["bricks"], &undone["moves"]], [&start, &json!(4)]);
    assert_eq!(player.keys("ctrl+y").game()["moves"], 6);
    let restarted = player.keys("ctrl+r").game();
    assert_eq!([&restarted["bricks"], &restarted["moves"]], [&start, &json!(0)]);
    assert_eq!(player.keys("ctrl+z").game()["moves"], 6);
}

#[test]
fn a_friends_code_gives_the_same_size_and_shuffle() {
    let theirs = play("run multipuzzle --rows 7 --columns 3").keys("ctrl+n").game();
    let mut player = play("run multipuzzle");
    player.choose(&["Game", "Game Code..."]);
    let ours = player.run(&format!("type {}; key enter", theirs["code"].as_str().unwrap())).game();
    assert_eq!([&ours["rows"], &ours["bricks"]], [&theirs["rows"], &theirs["bricks"]]);
}

#[test]
fn best_moves_and_time_are_kept_for_each_size() {
    let home = Home::new();
    let mut player = home.play("run multipuzzle --rows 2 --columns 2 --seed 5");
    player.keys("ctrl+n");
    // The gap goes round and round, which passes through every position of a 2x2.
    for key in ["left", "up", "right", "down"].into_iter().cycle().take(16) {
        if player.game()["status"] == "playing" {
            player.keys(key);
        }
    }
    let moves = player.game()["moves"].take();
    player.run("settle; type Ada; key enter; quit").finish();
    let mut player = home.play("run multipuzzle --rows 2 --columns 2");
    player.choose(&["Game", "Best Scores..."]).sees(&format!("Ada {moves} 0:00"));
    player.choose(&["2 x 2, fewest moves", "2 x 2, fastest"]).sees(&format!("Ada 0:00 {moves}"));
    let mut other = home.play("run multipuzzle --rows 2 --columns 3");
    assert!(!other.choose(&["Game", "Best Scores..."]).text().contains("Ada"));
}

#[test]
fn the_clock_starts_with_the_first_move_and_stops_under_a_menu() {
    let mut player = play(NEARLY);
    assert_eq!(player.run("wait 20").game()["ticks"], 0);
    let ticks = player.run("key left; wait 60; key f2").game()["ticks"].take();
    assert!(ticks.as_u64() >= Some(60));
    assert_eq!(player.run("wait 20").game()["ticks"], ticks);
}

#[test]
fn the_tooltypes_are_arguments_and_a_wild_size_is_corrected() {
    let home = home_with("cat.png", &pixel_art(64, 36));
    let mut player = home.play("run multipuzzle PICTURE=cat.png ROWS=1 COLUMNS=99 PUBSCREEN=None");
    let game = player.run("wait 1").sees("Corrected to 2").sees("Corrected to 10").game();
    assert_eq!([&game["rows"], &game["columns"]], [2, 10]);
    assert_eq!(game["picture"], "cat.png");
}

#[test]
fn the_settings_menu_sets_size_and_screen_for_good() {
    let home = Home::new();
    home.write("settings.toml", "[multipuzzle]\npubscreen = \"Gone\"\n");
    let mut player = home.play("run multipuzzle");
    player.choose(&["Settings", "Rows and Columns..."]).run("type 3; key tab; type 7; key enter");
    player.choose(&["Settings", "Public Screen..."]).sees("Default").keys("enter");
    player.choose(&["Game", "Quit"]).finish();
    let game = home.play("run multipuzzle").game();
    assert_eq!([&game["rows"], &game["columns"]], [3, 7]);
    assert!(home.read("settings.toml").contains("pubscreen = \"\""));
}

#[test]
fn an_impossible_layout_is_refused_with_the_reason() {
    let refusal = |flags| Home::new().refusal(&format!("run multipuzzle --headless {flags}"));
    assert!(refusal("--set layout=2,1,3,0").contains("cannot be solved"));
    assert!(refusal("--rows 3 --set layout=1,2,0,3").contains("need 12 numbers"));
}

#[test]
fn a_picture_that_fails_at_the_start_opens_the_requester_with_the_reason() {
    let home = home_with("cat.png", &pixel_art(64, 36));
    home.write("empty.png", "");
    home.write("notes.png", "These are words.");
    for (name, reason) in
        [("gone.png", "no such file"), ("empty.png", "is empty"), ("notes.png", "not a picture")]
    {
        let mut player = home.play(&format!("run multipuzzle --picture {name}"));
        assert_eq!(player.run("wait 1").sees(reason).screen(), "requester");
        assert!(player.errors().contains(name));
        assert_eq!(player.run("type cat.png; key enter; settle").sees("CAT.PNG").screen(), "board");
    }
}

#[test]
fn a_picture_that_fails_later_leaves_the_game_as_it_was() {
    let mut player = play(NEARLY);
    player.home.write("notes.txt", "These are words.");
    let before = board(player.keys("left"));
    player.choose(&["Settings", "Load Picture..."]).run("type notes.txt; key enter; settle");
    player.sees("notes.txt: not a picture").keys("enter");
    assert_eq!(player.game()["moves"], 1);
    assert!(board(&mut player) == before);
}

#[test]
fn odd_paths_load_and_are_remembered_as_recent_pictures() {
    let home = home_with("mon été 写真.png", &pixel_art(64, 36));
    let mut player = home.play_with(home.command().env("HOME", home.path("")).arg("multipuzzle"));
    let loaded = board(player.run("key ctrl+o; type ~/mon été 写真.png; key enter"));
    assert!(board(&mut home.play("run multipuzzle")) == loaded);
    player.choose(&["Pictures", "Peacock"]).run("settle; quit").finish();
    let mut player = home.play("run multipuzzle");
    assert_eq!(player.game()["picture"], "peacock");
    assert!(board(player.choose(&["Pictures", "mon été 写真.png"])) == loaded);
}

#[test]
fn the_requester_finds_a_picture_among_ten_thousand_files() {
    let home = home_with("zebra.png", &pixel_art(64, 36));
    (0..10_000).for_each(|number| drop(std::fs::File::create(home.path(&format!("{number}.jpg")))));
    let mut player = home.play("run multipuzzle --set files.folder=.");
    player.run("key ctrl+o; type zeb").choose(&["zebra.png"]).run("settle");
    assert!(player.game()["picture"].as_str().unwrap().ends_with("zebra.png"));
}

#[test]
fn pixel_art_is_cropped_and_never_resampled() {
    let art = pixel_art(320, 200);
    let mut player = home_with("art.png", &art).play("art.png");
    assert!(board(&mut player) == crop_imm(&art, 0, 10, 320, 180).to_image());
}

#[test]
fn panoramas_and_slivers_give_bricks_that_can_be_clicked() {
    for (width, height) in [(2000, 40), (30, 1500), (1, 1)] {
        let home = home_with("odd.png", &photo(width, height));
        let mut player = home.play("odd.png --rows 10 --columns 10");
        let state = player.run("key ctrl+n; settle").state();
        let sides = ["cell_width", "cell_height"].map(|side| state["grid"][side].as_u64());
        assert!(sides.iter().all(|&side| side >= Some(6)), "{width}x{height}: {sides:?}");
        let bricks = state["game"]["bricks"].as_array().unwrap();
        let gap = bricks.iter().position(|brick| brick == 0).unwrap();
        player.run(&format!("click left cell {} {}", gap % 10, (gap / 10) ^ 1));
        assert_eq!(player.game()["moves"], 1);
    }
}

#[test]
fn filling_the_screen_crops_the_picture_and_the_game_goes_on() {
    let mut player = home_with("tall.png", &pixel_art(60, 90)).play("tall.png");
    let bricks = player.keys("ctrl+n").game()["bricks"].take();
    assert_eq!(board(&mut player).dimensions(), (120, 180));
    assert_eq!(board(player.choose(&["Settings", "Fill the Screen"])).dimensions(), (320, 180));
    assert_eq!(player.game()["bricks"], bricks);
}

#[test]
fn a_picture_has_its_own_colours_unless_the_palette_or_the_player_says_otherwise() {
    let is_cga = |colour: &[u8; 3]| colour.iter().all(|level| level % 0x55 == 0);
    let mut player = play("run multipuzzle");
    let own = colours(&board(&mut player));
    assert!(own.len() == 16 && !own.iter().any(is_cga));
    assert!(colours(&board(player.choose(&["Settings", "Own Colours"]))).iter().all(is_cga));
    let mut player = play("run multipuzzle --palette cga1-high");
    assert_eq!(colours(&player.run("key ctrl+n; key n; settle").screenshot()).len(), 4);
}

#[test]
fn no_brick_of_a_built_in_picture_is_blank_or_has_a_twin() {
    for name in ["balloons", "coast", "harbour", "peacock", "spheres"] {
        let picture = board(&mut play(&format!("run multipuzzle --picture {name}")));
        let brick = |n: u32| crop_imm(&picture, n % 10 * 32, n / 10 * 18, 32, 18).to_image();
        assert!((0..100).all(|n| colours(&brick(n)).len() > 1), "{name}");
        assert_eq!((0..100).map(|n| brick(n).into_raw()).collect::<HashSet<_>>().len(), 100);
    }
}

#[test]
fn a_state_holds_its_picture() {
    let home = home_with("cat.png", &pixel_art(200, 150));
    let mut player = home.play("cat.png --rows 3");
    player.run("key ctrl+n; settle; key f5; wait 160");
    let (saved, bricks) = (board(&mut player), player.game()["bricks"].take());
    std::fs::remove_file(home.path("cat.png")).unwrap();
    let mut player = home.play("run multipuzzle");
    assert_eq!(player.run("key f9; wait 220").game()["bricks"], bricks);
    assert!(board(&mut player) == saved);
}

#[test]
fn a_game_resumes_paused_and_ranked() {
    let home = Home::new();
    let mut player = home.play("run multipuzzle");
    let left = player.keys("ctrl+n left right").game();
    player.run("quit").finish();
    let mut player = home.play("run multipuzzle");
    let state = player.run("wait 30").sees("Paused").state();
    let game = &state["game"];
    assert_eq!([&game["bricks"], &game["ticks"]], [&left["bricks"], &left["ticks"]]);
    assert_eq!(state["ranked"], true);
    assert_eq!(player.keys("left").game()["paused"], false);
}

#[test]
fn a_slide_is_heard() {
    let loudest = |input: &str| {
        let mut player = play(&format!("{NEARLY} --wav out.wav"));
        player.run(input).run("wait 20; quit").finish();
        samples(&player.home.path("out.wav")).into_iter().max().unwrap()
    };
    assert_eq!(loudest("wait 1"), 0);
    assert!(loudest("key left") > 2000);
}
