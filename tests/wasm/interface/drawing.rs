//! Shapes, sprites and words.

use super::{showing, start};

/// The frame's top left corner, with the first six of the CGA's colours as digits.
fn drawn(update: &str, width: usize, height: usize) -> Vec<String> {
    let data =
        r#"(data (i32.const 7000) "\01\02\03\14") (data (i32.const 7010) "\01\01\01\09\08\07")"#;
    let mut bench = start(data, update);
    assert_eq!(bench.run("wait 1")["cartridge"], "toy", "{}", bench.log());
    let letter = |colour: &[u8; 3]| match colour {
        [9, 8, 7] => 'o',
        _ => {
            b".12345"[colour.iter().fold(0, |index, &part| 2 * index + usize::from(part > 0))]
                as char
        }
    };
    let screen: Vec<_> = bench.console.picture().rgb().collect();
    screen.chunks(320).take(height).map(|row| row[..width].iter().map(letter).collect()).collect()
}

#[test]
fn shapes_are_drawn_in_order_and_may_lie_far_off_the_frame() {
    let update = "(call $fill #-9999 #0 #0x7fffffff #1 #1) (call $outline #1 #0 #3 #3 #2)
        (call $line #4 #2 #5 #1 #3) (call $outline #0 #2 #0 #9 #4) (call $fill #0x7fffffff #0 #9 #9 #5)";
    assert_eq!(drawn(update, 6, 3), ["122211", ".2.2.3", ".2223."]);
}

#[test]
fn a_sprite_is_a_part_of_a_sheet_mirrored_or_flipped() {
    let with =
        |part: &str, flags: u8| drawn(&format!("(call $sprite 'a' {part} #0 #0 #{flags})"), 3, 2);
    assert_eq!(with("#0 #0 #3 #2", 0), ["12.", "345"]);
    assert_eq!(with("#0 #0 #3 #2", 1), [".21", "543"]);
    assert_eq!(with("#0 #0 #3 #2", 2), ["345", "12."]);
    assert_eq!(with("#1 #1 #99 #99", 0), ["45.", "..."]);
}

#[test]
fn recolouring_reaches_later_sprites_and_pixels_and_may_use_loaded_colours() {
    let update = "(call $pixels #7000 #2 #2 #0 #0)
        (call $recolour #4 (i32.add (call $load_colours #7010 #2) #1))
        (call $pixels #7000 #2 #2 #2 #0) (call $sprite 'a' #0 #0 #3 #2 #4 #0 #0)
        (call $fill #6 #0 #1 #1 #17)";
    assert_eq!(drawn(update, 7, 2), ["121212o", "343o3o5"]);
}

#[test]
fn words_stay_words_and_have_a_width_in_each_font() {
    let widths = showing(&["(call $text_width 'éa' #0)", "(call $text_width 'éa' #3)"]);
    let mut bench = start("", &format!("{widths} (call $text 'Grüße' #0 #50 #1 #15)"));
    assert_eq!(bench.words("wait 1"), "16 8 Grüße");
}

#[test]
fn each_update_starts_with_nothing_drawn() {
    let mut bench = start("", "(if (call $held 'a') (then (call $text 'On' #0 #0 #0 #15)))");
    assert_eq!([bench.words("down x"), bench.words("up x")], ["On", ""]);
}
