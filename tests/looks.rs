//! What must stay readable in every palette.

mod common;

use common::games::under_way;
use common::{Home, play};
use image::{GenericImageView, RgbImage};

const FOUR_COLOURS: [&str; 4] = ["cga0", "cga1-high", "green", "amber"];

/// The colours of a rectangle, each with its count, the commonest first.
fn census(picture: &RgbImage, [x, y, width, height]: [u32; 4]) -> Vec<([u8; 3], usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for (_, _, pixel) in picture.view(x, y, width, height).pixels() {
        *counts.entry(pixel.0).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

#[test]
fn with_one_hue_a_dangerous_ghost_is_brighter_than_the_walls() {
    let mut player = play("run muncher --seed 1 --palette green");
    let ghost =
        player.run("key space; settle; key p; key 1; settle").game()["ghosts"][0]["at"].take();
    let [x, y]: [u32; 2] = serde_json::from_value(ghost).unwrap();
    let picture = player.screenshot();
    let green_of =
        |area| census(&picture, area).into_iter().find(|(colour, _)| colour[1] > 0).unwrap().0[1];
    assert!(green_of([88 + x, y, 10, 10]) > green_of([120, 0, 100, 8]));
}

#[test]
fn a_disabled_item_has_no_colour_of_its_own_and_less_ink_than_a_live_one() {
    for palette in FOUR_COLOURS {
        let mut player =
            under_way(&Home::new(), "bermuda", &format!("--seed 1 --palette {palette}"));
        let redo = [14, 57, 30, 8];
        let disabled = census(&player.keys("f2").screenshot(), redo);
        let live = census(&player.keys("escape ctrl+z f2").screenshot(), redo);
        assert_eq!((disabled.len(), disabled[1].0), (2, live[1].0), "{palette}");
        assert!(disabled[1].1 < live[1].1 * 2 / 3, "{palette}");
    }
}

#[test]
fn macboxs_verdict_shows_on_its_black_box() {
    for palette in FOUR_COLOURS {
        let mut player =
            play(&format!("run macbox --set layout=0,0;1,0;2,0;3,0 --palette {palette}"));
        let grid = player
            .run("click left cell 0 0; click left cell 5 5; key enter; settle")
            .state()["grid"]
            .take();
        let [left, top, side] =
            ["x", "y", "cell_width"].map(|field| grid[field].as_u64().unwrap() as u32);
        let picture = player.screenshot();
        for [x, y] in [[0, 0], [1, 0], [5, 5]] {
            let colours =
                census(&picture, [left + x * side + 1, top + y * side + 1, side - 1, side - 1]);
            let lit: usize = colours
                .iter()
                .filter(|(colour, _)| *colour != [0; 3])
                .map(|(_, count)| count)
                .sum();
            assert!(lit > 40, "{palette}: {x},{y}");
        }
    }
}

#[test]
fn mr_munchers_help_has_the_screen_to_itself() {
    let mut player = play("run muncher");
    let picture = player.run("key space; settle; key e; settle; key f1; settle").screenshot();
    for edge in [[0, 0, 320, 1], [0, 199, 320, 1], [0, 0, 4, 200], [316, 0, 4, 200]] {
        assert_eq!(census(&picture, edge).len(), 1);
    }
}
