//! MacBox, played through real clicks and keys.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::{Home, Player, play};
use image::{Rgb, RgbImage, imageops};
use serde_json::{Value, json};

/// `T2` hits, `L7` reflects, and `B5` comes out at `R6`.
const GIVEN: &str = "run macbox --set layout=2,2;6,1;4,5;0,6";
/// By its place, for when a notice covers its label.
const CLICK_BULB: &str = "click left 217 160";

fn click(player: &mut Player, cell: &Value) {
    player.run(&format!("click left cell {} {}", cell[0], cell[1]));
}

fn click_all(player: &mut Player, cells: &Value) {
    cells.as_array().unwrap().iter().for_each(|cell| click(player, cell));
}

/// A picture of the inside of a cell.
fn cell_picture(screen: &RgbImage, grid: &Value, x: i64, y: i64) -> Vec<u8> {
    let side = grid["cell_width"].as_i64().unwrap();
    let [left, top] = [("x", x), ("y", y)].map(|(axis, n)| grid[axis].as_i64().unwrap() + n * side);
    let inside = side as u32 - 1;
    imageops::crop_imm(screen, left as u32 + 1, top as u32 + 1, inside, inside)
        .to_image()
        .into_raw()
}

fn look_at(player: &mut Player, x: i64, y: i64) -> Vec<u8> {
    cell_picture(&player.screenshot(), &player.state()["grid"], x, y)
}

#[test]
fn one_player_shoots_marks_solves_and_enters_the_top_ten() {
    let home = Home::new();
    let mut player = home.play("run macbox --seed 1");
    click_all(&mut player, &json!([[0, -1], [-1, 0], [0, -1]]));
    let game = player.game();
    assert_eq!((&game["shots"], &game["score"]), (&json!(2), &Value::Null));
    click_all(&mut player, &game["stones"]);
    player.choose(&["Solve"]).sees("You found them all!").sees("254").sees("99");
    assert_eq!(player.run("settle").screen(), "name");
    player.run("type Ada").keys("enter enter").sees("Ada").sees("Shots 2, par ").finish();

    let mut player = home.play("run macbox");
    player.choose(&["Game", "High Scores..."]).sees("8x8 with 4 stones").sees("254");
    let mut player = home.play("run macbox --set stones=5");
    player.choose(&["Game", "High Scores..."]).sees("8x8 with 5 stones");
    assert!(!player.text().contains("254"));
}

#[test]
fn the_keyboard_alone_plays_a_game() {
    let mut player = play("run macbox --set layout=1,1");
    let game = player.keys("left z right x down right space enter").game();
    assert_eq!(game["rays"], json!({ "L0": "T0", "T0": "L0" }));
    assert_eq!((&game["notes"], &game["score"]), (&json!([[0, 0]]), &json!(63)));
}

#[test]
fn the_open_box_tells_right_wrong_and_missed_and_takes_free_shots() {
    let mut player = play(GIVEN);
    click_all(&mut player, &json!([[2, -1], [2, 2], [6, 1], [4, 5], [7, 7], [3, 3], [3, 3]]));
    player.keys("enter").run("settle; move 0 199").sees("3 right, 1 wrong, 1 missed");
    let looks = [(2, 2), (7, 7), (0, 6), (3, 3)].map(|(x, y)| look_at(&mut player, x, y));
    assert_eq!(BTreeSet::from(looks.clone()).len(), 4);
    let game = player.run("click left cell 3 8; settle").game();
    assert_eq!((&game["shots"], &game["score"]), (&json!(1), &json!(127)));
    assert_eq!(game["rays"]["B3"], "hit");
    assert_ne!(look_at(&mut player, 3, 7), looks[3], "the path is drawn");
}

#[test]
fn every_pair_of_symbols_differs_from_the_others_in_shape_alone() {
    for (side, palette) in [(5, "cga16"), (12, "cga16"), (5, "cga1-high"), (12, "cga1-high")] {
        let mut player = play(&format!(
            "run macbox --palette {palette} --set width={side} --set height={side} --set layout=0,0"
        ));
        let sides = |n| [("T", n, -1), ("B", n, side), ("L", -1, n), ("R", side, n)];
        let ports =
            (0..side).flat_map(|n| sides(n).map(|(edge, x, y)| (format!("{edge}{n}"), x, y)));
        ports.clone().for_each(|(_, x, y)| click(&mut player, &json!([x, y])));
        let (screen, state) = (player.run("move 0 199; settle").screenshot(), player.state());
        let mut shapes: BTreeMap<String, BTreeSet<Vec<bool>>> = BTreeMap::new();
        for (port, x, y) in ports {
            let result = state["game"]["rays"][&port].as_str().unwrap().to_owned();
            let ray =
                if result.starts_with(['T', 'B', 'L', 'R']) { result.min(port) } else { result };
            let pixels = cell_picture(&screen, &state["grid"], x, y);
            let shape = pixels.chunks(3).map(|pixel| pixel == [255; 3]).collect();
            shapes.entry(ray).or_default().insert(shape);
        }
        assert!(shapes.values().all(|ends| ends.len() == 1), "both ends look alike");
        assert_eq!(shapes.values().collect::<BTreeSet<_>>().len(), 2 * side as usize - 1);
    }
}

#[test]
fn pointing_at_one_end_lights_the_other_and_the_right_button_ticks_both_off() {
    let mut player = play(GIVEN);
    let plain = look_at(player.run("click left cell 5 8; move 0 199; settle"), 8, 6);
    assert_ne!(look_at(player.run("move cell 5 8"), 8, 6), plain);
    assert_ne!(look_at(player.run("click right cell 5 8; move 0 199"), 8, 6), plain);
    assert_eq!(look_at(player.run("click right cell 8 6; move 0 199"), 8, 6), plain);
}

#[test]
fn a_hit_a_reflection_and_an_exit_each_have_their_sound() {
    let sounds = ["2 -1", "-1 7", "5 8"].map(|cell| {
        let mut player = play(&format!("{GIVEN} --wav out.wav"));
        player.run(&format!("click left cell {cell}; wait 40")).finish();
        common::samples(&player.home.path("out.wav"))
    });
    assert_eq!(BTreeSet::from(sounds).len(), 3);
}

#[test]
fn the_panel_counts_stones_and_shots() {
    let mut player = play(GIVEN);
    let mut count = |clicks: Value, colour| {
        click_all(&mut player, &clicks);
        let panel = imageops::crop_imm(&player.screenshot(), 185, 74, 128, 31).to_image();
        panel.pixels().filter(|&&pixel| pixel == Rgb(colour)).count()
    };
    let (bright, red) = ([0x55, 0xFF, 0x55], [0xAA, 0, 0]);
    let four = count(json!([]), bright);
    assert_eq!(count(json!([[0, 0]]), bright) * 4, four * 3);
    assert_eq!(count(json!([[1, 0], [2, 0], [3, 0]]), red), 0);
    let stone = count(json!([[4, 0]]), red);
    let stick = count(json!([[2, -1]]), red) - stone;
    assert!(four > 0 && stone > 0 && stick > 0);
    assert_eq!(count(json!([[5, 0], [-1, 7]]), red), 2 * stone + 2 * stick);
}

#[test]
fn the_trash_can_asks_before_it_throws_work_away() {
    let mut player = play("run macbox --seed 1");
    let first = player.game()["stones"].clone();
    let second = player.keys("escape").game()["stones"].clone();
    assert_ne!(first, second);
    assert_eq!(player.run("click left cell 0 0").choose(&["Trash"]).screen(), "confirm");
    assert_eq!(player.keys("escape").game()["stones"], second);
    assert_ne!(player.keys("escape enter").game()["stones"], second);
}

#[test]
fn two_players_hide_seek_and_swap_roles() {
    let mut player = play("run macbox --set players=2 --set stones=2 --set second_name=Bo");
    let empty = look_at(player.sees("Look away, Bo!"), 1, 1);
    player.run("click left cell 1 1").choose(&["Hide"]).sees("exactly 2");
    assert_ne!(look_at(&mut player, 1, 1), empty);
    player.run("click left cell 5 5").run(CLICK_BULB).keys("ctrl+z");
    assert_eq!(player.game()["status"], "playing");
    assert_eq!(look_at(&mut player, 1, 1), empty);
    click_all(&mut player, &json!([[1, -1], [1, 1], [5, 5]]));
    let state = player.run(CLICK_BULB).run("settle").state();
    assert_eq!((&state["game"]["score"], &state["ranked"]), (&json!(127), &json!(false)));
    let game = player.choose(&["Trash"]).sees("so that Bo hides").choose(&["Swap"]).game();
    assert_eq!((&game["status"], &game["seeker"]), (&json!("hiding"), &json!(1)));
}

#[test]
fn show_hidden_shows_the_stones_and_no_score_sticks() {
    let mut player = play(GIVEN);
    let covered = look_at(player.run("click left cell 0 0"), 2, 2);
    assert_ne!(look_at(player.keys("ctrl+p").choose(&["Show Hidden", "OK"]), 2, 2), covered);
    assert_eq!(look_at(player.keys("ctrl+p").choose(&["Show Hidden", "OK"]), 2, 2), covered);
    assert_eq!(player.keys("ctrl+z enter").sees("NO SCORE").game()["score"], Value::Null);
    assert!(!player.keys("escape").text().contains("NO SCORE"));
}

#[test]
fn show_path_lets_the_ray_be_watched_on_its_way() {
    let mut player = play(&format!("{GIVEN} --set show_path=true"));
    let [near, far] = [0, 7].map(|y| look_at(&mut player, 3, y));
    assert_eq!(near, far);
    player.sees("NO SCORE").run("click left cell 8 3; wait 6");
    assert_ne!(look_at(&mut player, 7, 3), near);
    assert_eq!(look_at(&mut player, 4, 3), far);
    assert_ne!(look_at(player.run("settle"), 4, 3), far);
}

#[test]
fn preferences_portraits_and_backgrounds_are_remembered() {
    let home = Home::new();
    let mut player = home.play("run macbox");
    player.choose(&["Options", "Preferences..."]).run("type 12; key tab; type 5; key tab; type 7");
    player.choose(&["Black", "Cyan", "Dark grey", "Brown", "Name"]).run("type Ada").keys("enter");
    player.choose(&["Ada"]).keys("left enter");
    player.choose(&["Options", "Change Background..."]).keys("down enter");
    let before = player.run("move 0 199").screenshot();
    player.finish();

    let mut player = home.play("run macbox");
    assert!(player.sees("Ada").sees("420").run("move 0 199").screenshot() == before);
    assert_eq!(look_at(&mut player, 0, 0)[..3], [0, 0xAA, 0xAA]);
    let saved = home.read("settings.toml");
    for line in ["portrait = \"skull\"", "pattern = 8", "grid_colour = \"brown\""] {
        assert!(saved.contains(line), "{saved}");
    }
}

#[test]
fn patterns_come_from_the_players_own_picture() {
    let home = Home::new();
    let colours = [Rgb([200, 120, 40]), Rgb([10, 90, 130])];
    let strip = RgbImage::from_fn(32, 16, |x, _| colours[x as usize / 16]);
    strip.save(home.path("mine.png")).unwrap();
    home.write("notes.png", "not a picture");
    let mut player = home.play("run macbox");
    player.choose(&["Options", "Change Background...", "File..."]);
    let mut open = |name| {
        player.run(&format!("type {}; key enter; settle", home.path(name).display())).screen()
    };
    assert_ne!(open("notes.png"), "background");
    assert_eq!(open("mine.png"), "background");
    player.keys("right enter").finish();
    let corner = |player: &mut Player| player.run("settle").screenshot()[(0, 100)];
    assert_eq!(corner(&mut home.play("run macbox")), colours[1]);

    std::fs::rename(home.path("mine.png"), home.path("MacBox Patterns.png")).unwrap();
    let mut player = home.play("run macbox");
    assert_ne!(corner(&mut player), colours[1]);
    assert!(player.finish().contains("mine.png"));
    home.write("settings.toml", "[macbox]\npattern = 29\n");
    assert_eq!(corner(&mut home.play("run macbox")), colours[0]);
}

#[test]
fn the_help_window_follows_the_pointer_moves_resizes_and_lets_no_click_through() {
    let mut player = play(GIVEN);
    player.keys("ctrl+h").run("move \"Trash\"").sees("Trash Can");
    player.run("click left cell 2 -1").sees("ran straight into a stone");
    player.keys("down").sees("Click if you think");
    player.run("press left 200 18; move 100 90; release left 62 88");
    player.run("press left 177 139; release left 167 159");
    player.run("click left 80 120; click left 90 88; click right 80 120").keys("shift+up");
    let game = player.game();
    assert_eq!(game["help_window"], json!([40, 77, 130, 79]));
    assert_eq!((&game["marks"], &game["notes"]), (&json!([]), &json!([])));
    let game = player.run("click left 48 83").game();
    assert_eq!((&game["help_window"], &game["marks"]), (&Value::Null, &json!([])));
}

#[test]
fn the_pointer_changes_shape_by_area() {
    let mut player = play(GIVEN);
    let grid = player.state()["grid"].clone();
    let shapes = [(3, -1), (3, 8), (-1, 3), (8, 3), (3, 3)].map(|(x, y)| {
        cell_picture(&player.run(&format!("move cell {x} {y}")).screenshot(), &grid, x, y)
    });
    assert_eq!(BTreeSet::from(shapes).len(), 5);
}

#[test]
fn the_tour_and_the_tutorial_run_through_and_leave_the_game_alone() {
    let mut player = play(GIVEN);
    let before = player.game();
    player.choose(&["Help", "Guided Tour", "Next", "Next", "Next", "Back"]).sees("is a HIT");
    player.keys(&"enter ".repeat(11)).sees("14/14").choose(&["Done"]);
    player.choose(&["Help", "Movement Tutorial"]);
    assert!(player.run("wait 20").screenshot() != player.run("wait 10").screenshot());
    player.keys(&"enter ".repeat(7)).sees("Your turn").keys("z").sees("Not there");
    player.keys("right right right down z").sees("Right!").keys("enter enter");
    assert_eq!((player.screen(), player.game()), ("board".to_owned(), before));
}

#[test]
fn following_hints_wins_in_par_and_unranks() {
    let mut player = play("run macbox --seed 4 --set stones=5");
    for _ in 0..60 {
        match player.keys("h").game()["hint"]["action"].as_str() {
            Some("solve") => break,
            _ => assert_eq!(player.keys("z").game()["hint"], Value::Null),
        }
    }
    let state = player.keys("enter").run("settle").sees("You found them all!").state();
    assert_eq!((&state["game"]["par"], &state["ranked"]), (&state["game"]["shots"], &json!(false)));
}

#[test]
fn a_hint_draws_the_ray_that_a_mark_would_send_astray() {
    let mut player = play(GIVEN);
    player.run("click left cell 5 8; click left cell 5 6; move 0 199; settle");
    let [far_end, lane] = [(8, 6), (5, 7)].map(|(x, y)| look_at(&mut player, x, y));
    let hint = player.keys("h").sees("astray").game()["hint"].clone();
    assert_eq!((&hint["cell"], &hint["action"]), (&json!([5, 6]), &json!("unmark")));
    assert_ne!(look_at(&mut player, 8, 6), far_end);
    assert_ne!(look_at(&mut player, 5, 7), lane);
}

#[test]
fn taking_back_a_mark_is_free_and_taking_back_a_shot_unranks() {
    let mut player = play("run macbox");
    player.run("click left cell 0 -1; click left cell 0 0");
    assert_eq!(player.keys("ctrl+z").state()["ranked"], true);
    let state = player.keys("ctrl+z").state();
    assert_eq!((&state["ranked"], &state["game"]["shots"]), (&json!(false), &json!(0)));
    let played = player.keys("ctrl+y ctrl+y").game();
    let again = player.keys("ctrl+r").game();
    assert_eq!((&played["shots"], &again["shots"]), (&json!(1), &json!(0)));
    assert_eq!(again["stones"], played["stones"]);
}

#[test]
fn a_code_carries_the_size_and_the_stones() {
    let ours = play("run macbox --set width=12 --set height=5 --set stones=10").game();
    let mut friend = play("run macbox");
    friend
        .choose(&["Game", "Game Code..."])
        .run(&format!("type {}", ours["code"].as_str().unwrap()));
    assert_eq!(friend.keys("enter").game(), ours);
}

#[test]
fn an_impossible_layout_is_refused_with_the_reason() {
    let eleven = "0,0;1,0;2,0;3,0;4,0;5,0;6,0;7,0;0,1;1,1;2,1";
    for (layout, reason) in
        [("8,0", "outside the 8x8"), ("1,1;1,1", "one square"), (eleven, "not 11")]
    {
        let message = Home::new().refusal(&format!("run macbox --headless --set layout={layout}"));
        assert!(message.contains(reason), "{message}");
    }
}
