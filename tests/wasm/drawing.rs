//! WASM-4's shapes, sprites and letters.

use crate::{Bench, calls, game};

/// At 0x2000 an L of one bit a pixel, and at 0x2010 the four colours, of two bits.
const ART: &str = r#"(data (i32.const 0x2000) "\9c") (data (i32.const 0x2010) "\1b\e4")
    (data (i32.const 0x2020) "H\80\0ai\00") (data (i32.const 0x2030) "H\00\80\00\0a\00i\00")"#;

fn drawn(text: &str, width: usize, height: usize) -> Vec<String> {
    let mut bench = Bench::new(&game(ART, &calls(text)));
    assert_eq!(bench.run("wait 1")["cartridge"], "wasm4", "{}", bench.log());
    bench.corner(width, height)
}

#[test]
fn a_rectangle_has_a_fill_and_an_edge_and_either_may_be_left_out() {
    let text = "colours 0x42; rect 0 0 4 3; colours 0x30; rect 5 0 3 3; colours 2; rect 9 -1 2 3";
    assert_eq!(
        drawn(text, 12, 4),
        ["4444.333.22.", "4224.3.3.22.", "4444.333....", "............"]
    );
}

#[test]
fn lines_include_both_ends_and_are_clipped_however_long() {
    let text = "colours 2; line 4 2 0 0; colours 3; hline -5 3 8; colours 4; vline 6 1 0x7fffffff";
    assert_eq!(drawn(text, 7, 4), ["22.....", "..22..4", "....2.4", "333...4"]);
    let text = "colours 2; line -2147483648 -2147483648 2147483647 2147483647";
    assert_eq!(drawn(text, 3, 3), ["2..", ".2.", "..2"]);
}

#[test]
fn an_oval_fits_its_rectangle() {
    let oval = ["..444..", "4422244", "4222224", "4422244", "..444.."];
    assert_eq!(drawn("colours 0x42; oval 0 0 7 5", 7, 5), oval);
}

#[test]
fn a_sprite_is_flipped_and_then_turned_to_the_left() {
    let with = |flags: u8| drawn(&format!("colours 0x42; blit 0x2000 0 0 3 2 {flags}"), 3, 3);
    assert_eq!(with(0), ["422", "444", "..."]);
    assert_eq!(with(2), ["224", "444", "..."]);
    assert_eq!(with(4), ["444", "422", "..."]);
    assert_eq!(with(6), ["444", "224", "..."]);
    assert_eq!(with(8), ["24.", "24.", "44."]);
    assert_eq!(with(10), ["44.", "24.", "24."]);
    assert_eq!(with(12), ["42.", "42.", "44."]);
    assert_eq!(with(14), ["44.", "42.", "42."]);
}

#[test]
fn a_game_may_import_blit_without_its_flags() {
    let text = format!(
        r#"(import "env" "memory" (memory 1 1)) (import "env" "blit" (func $blit (param{})))
           {ART} (func (export "update") {})"#,
        " i32".repeat(5),
        calls("colours 0x42; blit 0x2000 0 0 3 2")
    );
    let mut bench = Bench::new(&wat::parse_str(text).unwrap());
    bench.run("wait 1");
    assert_eq!(bench.corner(3, 2), ["422", "444"]);
}

#[test]
fn two_bits_choose_among_four_draw_colours_and_a_part_comes_from_an_atlas() {
    let text = "colours 2; rect 0 0 4 1; colours 0x4301; blit 0x2010 0 0 4 1 1; \
                colours 0x4321; blitSub 0x2010 0 1 2 2 1 0 4 1";
    assert_eq!(drawn(text, 4, 3), [".234", "23..", "32.."]);
}

#[test]
fn the_three_kinds_of_text_write_the_same_letters_and_buttons() {
    let written = |call: &str| drawn(&format!("colours 0x24; {call} 0 0"), 17, 16);
    let plain = written("text 0x2020");
    assert_eq!(plain[0], "4422442224444422.");
    assert_eq!(plain[3], "4444442244424442.");
    assert_eq!(plain[8], "22442222.........");
    assert_eq!(written("textUtf8 0x2020 4"), plain);
    assert_eq!(written("textUtf16 0x2030 8"), plain);
}

#[test]
fn the_picture_is_cleared_for_each_update_unless_the_game_keeps_it() {
    let after_three = |flags: u8| {
        let update = format!(
            "(i32.store8 (i32.const 0x1f) (i32.const {flags}))
             (call $hline (global.get $x) (i32.const 0) (i32.const 1))
             (global.set $x (i32.add (global.get $x) (i32.const 1)))"
        );
        let mut bench = Bench::new(&game("(global $x (mut i32) (i32.const 0))", &update));
        bench.run("wait 3");
        bench.corner(4, 1)
    };
    assert_eq!([after_three(0), after_three(1)], [["..3."], ["333."]]);
}

#[test]
fn a_chosen_palette_of_four_replaces_the_games_from_dark_to_light() {
    let code = game(ART, &calls("colours 0x4321; blit 0x2010 0 0 4 1 1"));
    let memory = Bench::new(&code).memory;
    let setup = mode4::Setup::new().run("/game.wasm").set("display.palette", "cga1-high");
    let mut bench = Bench::start(&memory, setup).unwrap();
    bench.run("wait 1");
    let cga = [[0xFF; 3], [0x55, 0xFF, 0xFF], [0xFF, 0x55, 0xFF], [0; 3]];
    assert_eq!(bench.picture()[..4], cga);
}
