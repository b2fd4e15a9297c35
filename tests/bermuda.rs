//! Bermuda Triangle's board: scans, marks, drags and sounds.

mod common;

use common::{Player, play, samples};
use image::RgbImage;
use serde_json::json;

/// From 2,2 three directions have a ship, and the one at 12,2 is hidden behind another.
const SHIPS: &str = "7,2;12,2;2,6;6,6";
const GREY: [u8; 3] = [0xAA; 3];
const YELLOW: [u8; 3] = [0xFF, 0xFF, 0x55];

fn sea(options: &str) -> Player {
    play(&format!("run bermuda --set layout={SHIPS} {options}"))
}

fn rows(player: &mut Player) -> Vec<String> {
    serde_json::from_value(player.game()["cells"].take()).unwrap()
}

fn marks(player: &mut Player) -> Vec<(i32, i32)> {
    let mut marks = Vec::new();
    for (row, y) in rows(player).iter().zip(0..) {
        marks.extend(row.match_indices('m').map(|(x, _)| (x as i32, y)));
    }
    marks
}

fn drag(player: &mut Player, (x, y): (i32, i32), (to_x, to_y): (i32, i32)) {
    player.run(&format!("press right cell {x} {y}; move cell {to_x} {to_y}"));
    player.run(&format!("release right cell {to_x} {to_y}"));
}

/// The pixel of the rectangle's field `x`, `y` that is this far from its centre.
fn pixel(shot: &RgbImage, (x, y): (i32, i32), (dx, dy): (i32, i32)) -> [u8; 3] {
    shot.get_pixel((17 + 15 * x + dx) as u32, (50 + 15 * y + dy) as u32).0
}

#[test]
fn the_sea_is_20_by_9_with_four_ships_and_its_counters_above() {
    let mut player = play("run bermuda --seed 1");
    let state = player.state();
    assert_eq!(state["grid"], json!({"x": 10, "y": 43, "cell_width": 15, "cell_height": 15}));
    assert_eq!(state["game"]["cells"], json!(vec![".".repeat(20); 9]));
    assert_eq!(state["game"]["ships"].as_array().unwrap().len(), 4);
    player.sees("Moves 0 Lost ships 4");
}

#[test]
fn a_scan_is_a_move_and_a_find_is_free() {
    let mut player = sea("");
    player.run("click left cell 2 2; click left cell 7 2; click left cell 9 2");
    assert_eq!(rows(&mut player)[2], "..3....S.2..........");
    player.sees("Moves 2 Lost ships 3");
}

#[test]
fn a_click_hides_a_number_and_shows_it_again() {
    let mut player = sea("");
    player.run("click left cell 2 2; click left cell 2 2; click right cell 2 2");
    assert_eq!(&rows(&mut player)[2][..4], "..o.");
    player.run("click left cell 2 2").sees("Moves 1");
    assert_eq!(&rows(&mut player)[2][..4], "..3.");
}

#[test]
fn a_click_that_slides_off_its_field_scans_nothing() {
    assert_eq!(sea("").run("press left cell 2 2; release left cell 3 2").game()["moves"], 0);
}

#[test]
fn the_right_button_marks_and_unmarks_and_a_mark_can_be_scanned() {
    let mut player = sea("");
    player.run("click right cell 0 0; click right cell 1 0; click right cell 2 0");
    player.run("click right cell 1 0; click left cell 2 0");
    assert_eq!(&rows(&mut player)[0][..4], "m.1.");
}

#[test]
fn the_field_under_the_pointer_is_a_grey_square() {
    let mut player = sea("");
    let shot = player.run("move cell 4 4").screenshot();
    assert_eq!([(4, 4), (5, 4)].map(|field| pixel(&shot, field, (5, 2)) == GREY), [true, false]);
    assert_ne!(pixel(&player.run("move 0 0").screenshot(), (4, 4), (5, 2)), GREY);
}

#[test]
fn space_lights_the_lines_to_the_edges_until_the_pointer_leaves_the_field() {
    let mut player = sea("");
    let plain = player.run("move cell 2 2").screenshot();
    let lit = player.run("key space; move 48 82").screenshot();
    for end in [(2, 0), (4, 0), (19, 2), (8, 8), (2, 8), (0, 4), (0, 2), (0, 0)] {
        assert_eq!(pixel(&lit, end, (0, 0)), YELLOW, "{end:?}");
    }
    assert_ne!(pixel(&lit, (3, 4), (0, 0)), YELLOW);
    assert!(player.run("move cell 3 2; move cell 2 2").screenshot() == plain);
}

#[test]
fn a_drag_marks_in_all_eight_directions() {
    let mut player = sea("");
    for (dx, dy) in [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)] {
        drag(&mut player, (10, 4), (10 + 3 * dx, 4 + 3 * dy));
        let mut line: Vec<_> = (0..=3).map(|step| (10 + step * dx, 4 + step * dy)).collect();
        line.sort_by_key(|&(x, y)| (y, x));
        assert_eq!(marks(&mut player), line);
        player.keys("ctrl+z");
    }
}

#[test]
fn a_crooked_drag_snaps_and_shows_its_fields_beforehand() {
    let mut player = sea("");
    let before = player.screenshot();
    let preview = player.run("press right cell 0 0; move cell 3 1").screenshot();
    let boxed = |field| pixel(&preview, field, (2, 1)) != pixel(&before, field, (2, 1));
    assert_eq!(
        [(0, 0), (2, 0), (3, 0), (4, 0), (2, 1)].map(boxed),
        [true, true, true, false, false]
    );
    assert_eq!(marks(player.sees("Release to mark 4 fields.")), []);
    player.run("release right cell 3 1");
    drag(&mut player, (10, 5), (13, 7));
    let straight_and_diagonal =
        [(0, 0), (1, 0), (2, 0), (3, 0), (10, 5), (11, 6), (12, 7), (13, 8)];
    assert_eq!(marks(&mut player), straight_and_diagonal);
}

#[test]
fn a_drag_passes_over_marks_numbers_and_ships_and_never_unmarks() {
    let mut player = sea("");
    player.run("click left cell 2 2; click right cell 4 2; click left cell 7 2");
    drag(&mut player, (2, 2), (8, 2));
    player.run("press right cell 4 2; move cell 5 2; move cell 4 2; release right cell 4 2");
    assert_eq!(rows(&mut player)[2], "..3mmmmSm...........");
}

#[test]
fn a_drag_is_cancelled_off_the_board_by_escape_or_by_a_menu() {
    let mut player = sea("");
    drag(&mut player, (17, 4), (20, 4));
    for interruption in ["key escape", "key f2; key escape"] {
        player.run(&format!("press right cell 1 1; move cell 5 1; {interruption}"));
        player.run("release right cell 5 1");
    }
    assert_eq!(marks(&mut player), []);
}

#[test]
fn the_keyboard_scans_hides_marks_lines_and_shows_scan_lines() {
    let mut player = sea("");
    player.keys("right right down down z z up x up").run("down x; key right; key right; up x");
    let top: Vec<_> = rows(&mut player).iter().take(3).map(|row| row[..6].to_owned()).collect();
    assert_eq!(top, ["..mmm.", "..m...", "..o..."]);
    assert_eq!(pixel(&player.keys("space").screenshot(), (19, 0), (0, 0)), YELLOW);
    assert_ne!(pixel(&player.keys("left").screenshot(), (19, 0), (0, 0)), YELLOW);
}

#[test]
fn the_sweep_looks_the_same_wherever_the_ships_lie() {
    let mut players = [sea(""), play("run bermuda --set layout=0,0;2,1;19,2;9,8")];
    let still = players[0].run("click left cell 2 2; settle").screenshot();
    players[0] = sea("");
    let mut moving = 0;
    for commands in ["click left cell 2 2", "wait 4", "wait 12", "wait 12", "wait 12"] {
        let [ours, theirs] = players.each_mut().map(|player| player.run(commands).screenshot());
        assert!(ours == theirs);
        moving += usize::from(ours != still);
    }
    assert_eq!(moving, 5);
}

#[test]
fn each_line_style_draws_its_own_lines() {
    for (style, drawn) in
        [("diagonal", [false, true]), ("straight", [true, false]), ("all", [true, true])]
    {
        for palette in ["cga16", "cga1-high"] {
            let shot = sea(&format!("--set lines={style} --palette {palette}")).screenshot();
            let is_line = |offset| pixel(&shot, (4, 4), offset) != pixel(&shot, (4, 4), (6, 3));
            assert_eq!([(5, 0), (5, 5)].map(is_line), drawn, "{style} in {palette}");
        }
    }
}

fn recording(options: &str, commands: &str) -> Vec<i16> {
    let mut player = sea(&format!("--wav sound.wav {options}"));
    player.run(commands).run("settle; wait 30").finish();
    samples(&player.home.path("sound.wav"))
}

/// The pitch in hertz of each sound that rises out of quiet.
fn notes(samples: &[i16]) -> Vec<usize> {
    const TICK: usize = 800;
    let is_loud = |tick: &[i16]| tick.iter().any(|sample| sample.unsigned_abs() > 1500);
    let ticks: Vec<&[i16]> = samples.chunks(TICK).collect();
    let onsets = ticks.windows(3).filter(|ticks| !is_loud(ticks[0]) && is_loud(ticks[1]));
    let rises = |tick: &[i16]| tick.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    onsets.map(|ticks| 60 * rises(ticks[2])).collect()
}

#[test]
fn a_count_is_that_many_pings_and_none_has_a_low_note() {
    for (field, count) in [("2 0", 1), ("9 2", 2), ("2 2", 3)] {
        let pings = notes(&recording("", &format!("wait 1; click left cell {field}")));
        assert_eq!(pings.len(), count);
        assert!(pings.iter().all(|hertz| hertz.abs_diff(1320) <= 60), "{pings:?}");
    }
    let none = notes(&recording("", "wait 1; click left cell 19 8"));
    assert!(matches!(none[..], [120..=300]), "{none:?}");
}

#[test]
fn a_find_has_a_flourish_and_sound_can_be_switched_off() {
    let flourish = notes(&recording("", "wait 1; click left cell 7 2"));
    assert!(matches!(flourish[..], [300..=500]), "{flourish:?}");
    let everything = "click left cell 2 2; settle; click left cell 7 2; key x; key h; key ctrl+z";
    assert!(recording("--set sound=false", everything).iter().all(|&sample| sample == 0));
}

#[test]
fn the_triangle_ends_at_its_slopes() {
    let mut player = play("run bermuda --set shape=triangle --set layout=9,0;0,9;18,9;9,5");
    player.run("click left cell 0 0; click left cell 9 9; click left cell 9 0");
    drag(&mut player, (9, 2), (12, 3));
    drag(&mut player, (9, 7), (0, 7));
    let expected = [
        "         S         ",
        "        ...        ",
        "       ..mmm       ",
        "      .......      ",
        "     .........     ",
        "    ...........    ",
        "   .............   ",
        "  ...............  ",
        " ................. ",
        ".........3.........",
    ];
    assert_eq!(rows(&mut player), expected);
}
