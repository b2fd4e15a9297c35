//! A stranger's module can do no harm.

use mode4::{Memory, Rng, Storage};

use crate::common::Home;
use crate::{Bench, IMPORTS, calls, game, module};

/// Why the console will not start it.
fn refusal(code: &[u8]) -> String {
    Bench::in_memory(&Memory::default(), code).err().expect("it is refused")
}

/// What the player is told when its first update ends it.
fn ending(code: &[u8]) -> String {
    let mut bench = Bench::new(code);
    let state = bench.run("wait 1; settle; wait 1");
    assert_eq!(state["cartridge"], "shelf");
    assert!(state["text"].to_string().contains("Game was stopped"), "{}", state["text"]);
    bench.console.shut_down().unwrap();
    assert!(!Storage::list(&bench.memory, "states").iter().any(|file| file.ends_with(".resume")));
    bench.log()
}

#[track_caller]
pub(crate) fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "`{words}` is not in: {message}");
}

#[test]
fn what_is_no_game_or_asks_for_too_much_is_refused_with_its_cause() {
    let bare = |text: &str| wat::parse_str(format!(r#"{text} (func (export "update"))"#)).unwrap();
    let locals = format!("(func (local{}))", " i64".repeat(4001));
    for (code, cause) in [
        (b"text".to_vec(), "game.wasm: it is no WebAssembly"),
        (game("", "")[..60].to_vec(), "no usable WebAssembly"),
        ([game("", ""), vec![0; 2 << 20]].concat(), "larger than 2 MB"),
        (module(""), "exports no function `update`"),
        (bare(r#"(import "wasi" "fd_write" (func))"#), "fd_write"),
        (bare(r#"(import "env" "rect" (func))"#), "wrong type"),
        (bare(r#"(import "env" "memory" (memory 2))"#), "more memory than 64 KB"),
        (bare("(memory 1)"), "a memory of its own"),
        (game("(table 10001 funcref)", ""), "10000 elements"),
        (game(&"(table 1 funcref)".repeat(5), ""), "4 tables"),
        (game(&"(global i32 (i32.const 0))".repeat(2001), ""), "2000 globals"),
        (game(&"(func)".repeat(20_000), ""), "20000 functions"),
        (game(&locals, ""), "4000 locals"),
        (game(r#"(data (i32.const 65535) "ab")"#, ""), "cannot be linked"),
    ] {
        assert_says(&refusal(&code), cause);
    }
}

#[test]
fn memory_and_tables_do_not_grow_past_their_limits() {
    let update = "(i32.store (i32.const 8000) (memory.grow (i32.const 1)))
        (i32.store (i32.const 8004) (table.grow (ref.null func) (i32.const 10000)))
        (call $tracef (i32.const 7000) (i32.const 8000))";
    let mut bench =
        Bench::new(&game(r#"(table 1 funcref) (data (i32.const 7000) "%d %d")"#, update));
    bench.run("wait 1");
    assert_eq!(bench.log(), "game: -1 -1");
}

#[test]
fn a_trap_ends_the_game_with_its_cause() {
    assert_says(&ending(&game("", "unreachable")), "unreachable");
    assert_says(&ending(&game("", "(drop (i32.load (i32.const 65534)))")), "out of bounds");
    assert_says(&ending(&game("(func $again (call $again))", "(call $again)")), "stack overflowed");
    assert_says(&ending(&game("(func $first unreachable) (start $first)", "")), "unreachable");
}

#[test]
fn an_endless_loop_ends_the_game_wherever_it_is() {
    // These cost work and no time, so that the limit is soon reached.
    let endless = format!("(loop $on {} (br $on))", "(drop (i32.const 0))".repeat(2000));
    assert_says(&ending(&game("", &endless)), "endless loop");
    assert_says(&ending(&game(&format!("(func $a {endless}) (start $a)"), "")), "endless loop");
}

#[test]
fn a_wild_pointer_or_size_ends_the_game_and_names_the_import() {
    for call in [
        "blit -1 0 0 8 8 0",
        "blit 65535 0 0 8 8 0",
        "blit 7000 0 0 0x7fffffff 0x7fffffff 0",
        "blitSub 7000 0 0 8 8 0 0x7fffffff 0x7fffffff 1",
        "oval 0 0 0x7fffffff 9",
        "text 65536 0 0",
        "text 65535 0 0",
        "textUtf8 7000 -1 0 0",
        "textUtf16 -2 4 0 0",
        "diskr 65535 2",
        "diskw 7000 -1",
        "trace -1",
        "traceUtf8 1 65536",
        "traceUtf16 7000 -2",
        "tracef 7000 -4",
        "tracef 7000 7004",
    ] {
        let data = r#"(data (i32.const 65535) "a") (data (i32.const 7000) "%s\00\00\ff\ff\ff\ff")"#;
        let name = call.split(' ').next().unwrap();
        assert_says(&ending(&game(data, &calls(call))), &format!("`{name}` was given"));
    }
}

#[test]
fn the_log_takes_a_thousand_short_lines() {
    let update = "(memory.fill (i32.const 7000) (i32.const 65) (i32.const 300))".to_owned()
        + &calls("trace 7000").repeat(600);
    let mut bench = Bench::new(&game("", &update));
    bench.run("wait 3");
    let lines = bench.memory.take_log();
    assert_eq!((lines.len(), lines[0].len()), (1001, "game: ".len() + 240));
    assert_says(&lines[1000], "the log ends here");
}

#[test]
fn an_id_names_no_path_and_no_cartridge_of_the_consoles() {
    let home = Home::new();
    home.write("odd/game.wasm", game("", ""));
    for (id, cause) in
        [("../up", "a name of letters"), ("Muncher", "cannot be"), ("shelf", "cannot be")]
    {
        home.write("odd/rom.toml", format!("cartridge = '{id}'"));
        assert_says(&home.refusal("run odd --headless"), cause);
    }
}

#[test]
fn seeded_arguments_to_every_import_draw_or_end_the_game_and_never_panic() {
    const EDGES: [i32; 10] = [0, 1, -1, 159, 160, 65535, 65536, -65536, i32::MAX, i32::MIN];
    let mut rng = Rng::new(4);
    for (name, count) in IMPORTS {
        let mut survivors = 0;
        for _ in 0..24 {
            let mut number = || match rng.below(8) {
                0 => rng.next_u64() as i32,
                1 | 2 => EDGES[rng.below(EDGES.len())],
                _ => rng.below(200) as i32 - 20,
            };
            let colours = number();
            let arguments: String = (0..count).map(|_| format!(" {}", number())).collect();
            let call = format!("colours {colours}; {name}{arguments}");
            let mut bench = Bench::new(&game(r#"(data (i32.const 32) "%s%f%c%")"#, &calls(&call)));
            bench.console.tick_unseen();
            match bench.console.title() {
                Some(_) => survivors += 1,
                None => assert_says(&bench.log(), &format!("`{name}` was given")),
            }
            assert_eq!(bench.console.shut_down(), Ok(()), "{call}");
        }
        assert!(survivors > 0, "no call of {name} got past its checks");
    }
}

#[test]
fn a_damaged_module_runs_or_is_refused_and_never_panics() {
    let good =
        game("(global (mut i64) (i64.const 1)) (func $a) (start $a)", &calls("rect 1 2 3 4"));
    let mut rng = Rng::new(4);
    let mut refused = 0;
    for _ in 0..200 {
        let mut code = good.clone();
        code[8 + rng.below(good.len() - 8)] = rng.next_u64() as u8;
        code.truncate(8 + rng.below(8 * good.len()));
        match Bench::in_memory(&Memory::default(), &code) {
            Ok(mut bench) => {
                bench.console.tick_unseen();
                assert_eq!(bench.console.shut_down(), Ok(()));
            }
            Err(_) => refused += 1,
        }
    }
    assert!((1..200).contains(&refused));
}
