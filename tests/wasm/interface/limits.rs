//! What a stranger's game cannot do.

use std::path::Path;

use mode4::{Files, Memory, Rng, Setup};

use super::{IMPORTS, MANIFEST, module, png, put, start, start_in};
use crate::Bench;
use crate::limits::assert_says;

fn ending(update: &str) -> String {
    let mut bench = start("", update);
    assert_eq!(bench.run("wait 1")["cartridge"], "shelf", "{update}");
    bench.log()
}

#[test]
fn a_rom_that_asks_too_much_or_is_for_another_version_is_refused() {
    let text = |text: &str| wat::parse_str(format!(r#"{text} (func (export "update"))"#)).unwrap();
    let lists: String = (0..8).map(|list| format!("[scores.list{list}]\ntitle = 'A'\n")).collect();
    for (name, contents, cause) in [
        (
            "game.wasm",
            text(r#"(import "mode4_v2" "fade" (func))"#),
            "`mode4_v2`, which needs a newer",
        ),
        ("game.wasm", text(r#"(import "mode4_v1" "socket" (func))"#), "socket"),
        ("game.wasm", text(r#"(import "mode4_v1" "fade" (func)) (memory 33)"#), "2048 KB"),
        ("other.wasm", text(""), "one .wasm file"),
        ("b.png", png(image::RgbaImage::new(1025, 1)), "b.png"),
        ("sounds/b.tune", "H9".into(), "sounds/b.tune"),
        ("rom.toml", format!("{MANIFEST}{lists}").into(), "more than 8"),
        ("rom.toml", MANIFEST.replace("'lowest'", "'low'").into(), "lowest or highest"),
    ] {
        let memory = Memory::default();
        put(&memory, "/toy", &module("", ""));
        Files::write(&memory, &Path::new("/toy").join(name), &contents).unwrap();
        assert_says(&Bench::start(&memory, Setup::new().run("/toy")).err().unwrap(), cause);
    }
    let bare = Bench::in_memory(&Memory::default(), &module("", ""));
    assert_says(&bare.err().unwrap(), "run its folder");
}

#[test]
fn a_wild_argument_or_an_unknown_name_ends_the_game_and_says_which() {
    for (call, cause) in [
        ("text #65535 #2 #0 #0 #0 #0", "outside the memory"),
        ("text #0 #-1 #0 #0 #0 #0", "more than 1024 bytes"),
        ("text 'a' #0 #0 #4 #0", "the font 4"),
        ("fill #0 #0 #1 #1 #16", "the colour 16"),
        ("pixels #60000 #320 #200 #0 #0", "outside the memory"),
        ("pixels #0 #-1 #-1 #0 #0", "more than 320x200"),
        ("sprite 'b' #0 #0 #1 #1 #0 #0 #0", "`b`, which is none of the ROM's sheets"),
        ("sprite 'a' #0 #0 #1 #1 #0 #0 #4", "flags 4"),
        ("load_colours #0 #17", "more than 16"),
        ("file 'a' #1 #65536", "outside the memory"),
        ("key_label 'a' #-1 #2", "outside the memory"),
        ("held 'jump'", "`jump`, which is none of rom.toml's [keys]"),
        ("set_setting 'volume' #0", "[settings]"),
        ("finish_game 'b' #0", "[scores]"),
        ("play '../a'", "the ROM's sounds"),
        ("scroll #2", "the way 2"),
    ] {
        let message = ending(&format!("(call ${call}) return"));
        assert_says(&message, &format!("`{}` was given", call.split(' ').next().unwrap()));
        assert_says(&message, cause);
    }
}

#[test]
fn drawing_without_end_ends_the_game() {
    for (call, limit) in [
        ("(call $fill #0 #0 #1 #1 #1)", "16384 shapes"),
        ("(call $fill #0 #0 #320 #200 #1)", "2048000 pixels"),
        ("(call $line #-30000 #0 #30000 #0 #1)", "2048000 pixels"),
        ("(call $text 'a' #0 #0 #0 #1)", "512 texts"),
        ("(drop (call $load_colours #0 #1))", "4 sets of colours"),
    ] {
        assert_says(&ending(&format!("(loop $on {call} (br $on))")), limit);
    }
}

#[test]
fn the_system_menu_opens_over_a_game_that_never_stops_fading_or_asking() {
    for call in
        ["(call $fade)", "(call $scroll #0)", "(call $ask 'Well?')", "(call $show_scores 'a')"]
    {
        assert_eq!(start("", call).run("wait 3; key f10")["screen"], "system", "{call}");
    }
}

#[test]
fn a_game_that_stores_on_every_update_is_slowed_to_two_a_second() {
    let mut bench = start("", "(call $begin_game)");
    let mut updates_after = |lines| bench.run(lines)["game"]["updates"].as_u64().unwrap();
    let before = updates_after("wait 30");
    assert_eq!(updates_after("wait 120") - before, 4);
}

#[test]
fn seeded_arguments_to_every_import_work_or_end_the_game_and_never_panic() {
    const EDGES: [i32; 10] = [-1, 15, 319, 1024, 32767, -32768, 65535, 65536, i32::MAX, i32::MIN];
    let mut rng = Rng::new(4);
    for (name, count, _) in IMPORTS.into_iter().filter(|&(_, count, _)| count > 0) {
        let mut survivors = 0;
        for round in 0..16 {
            let mut numbers = Vec::from_iter((0..count).map(|_| match rng.below(8) {
                0 => rng.next_u64() as i32,
                1 | 2 => EDGES[rng.below(EDGES.len())],
                _ => rng.below(4) as i32,
            }));
            // Half of them start with a name that the ROM has.
            if round % 2 == 0 {
                numbers.iter_mut().zip([0, 1]).for_each(|(number, part)| *number = part);
            }
            let arguments: String = numbers.iter().map(|number| format!(" #{number}")).collect();
            let update = format!("(drop (call $held 'a')) (call ${name}{arguments}) return");
            let mut bench = start_in(&Memory::default(), "/toy", &module("", &update)).unwrap();
            match bench.run("wait 1")["cartridge"].as_str() {
                Some("toy") => survivors += 1,
                _ => assert_says(&bench.log(), &format!("`{name}` ")),
            }
            assert_eq!(bench.console.shut_down(), Ok(()), "{update}");
        }
        assert!(survivors > 0, "no call of {name} got past its checks");
    }
}
