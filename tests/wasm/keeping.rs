//! States, resuming, rewind, replays and the disk, for a WASM-4 game.

use mode4::{Memory, Setup, Storage};

use crate::common::{Home, fixture};
use crate::{Bench, game};

/// Its picture shows four globals that it does not export, and the keys that it has seen.
fn counter() -> Vec<u8> {
    let globals = "(global $a (mut i32) (i32.const 0)) (global $fixed i32 (i32.const 1))
        (global $b (mut i64) (i64.const 0)) (global $c (mut f32) (f32.const 0))
        (global $d (mut f64) (f64.const 0))";
    let update = "(global.set $a (i32.add (global.get $a) (global.get $fixed)))
        (global.set $b (i64.sub (global.get $b) (i64.load8_u (i32.const 0x16))))
        (global.set $c (f32.add (global.get $c) (f32.const 0.1)))
        (global.set $d (f64.add (global.get $d) (f64.const 0.1)))
        (i32.store (i32.const 9000) (i32.add (i32.load (i32.const 9000)) (global.get $a)))
        (i32.store (i32.const 200) (global.get $a)) (i64.store (i32.const 240) (global.get $b))
        (f32.store (i32.const 280) (global.get $c)) (f64.store (i32.const 320) (global.get $d))
        (i32.store (i32.const 360) (i32.load (i32.const 9000)))";
    game(globals, update)
}

/// It shows its disk on every update, and adds one to that while X is down.
fn saver(spare: &str) -> Vec<u8> {
    let update = "(drop (call $diskr (i32.const 160) (i32.const 1)))
        (if (i32.and (i32.load8_u (i32.const 0x16)) (i32.const 1)) (then
            (i32.store8 (i32.const 160) (i32.add (i32.load8_u (i32.const 160)) (i32.const 1)))
            (drop (call $diskw (i32.const 160) (i32.const 1)))))";
    game(spare, update)
}

const PLAY: &str = "down x; wait 5; up x; key left; wait 3";

fn after(code: &[u8], lines: &str) -> Vec<[u8; 3]> {
    let mut bench = Bench::new(code);
    bench.run(lines);
    bench.picture()
}

fn only_replay(memory: &Memory) -> String {
    let folder = format!("replays/{}", Storage::list(memory, "replays")[0]);
    let [file] = &Storage::list(memory, &folder)[..] else { panic!("one game has one replay") };
    memory.path(&format!("{folder}/{file}")).to_str().unwrap().to_owned()
}

#[test]
fn a_state_holds_the_memory_and_every_mutable_global() {
    let mut bench = Bench::new(&counter());
    bench.run(PLAY);
    let state = bench.console.save();
    bench.run("down z; wait 40; up z");
    bench.console.load(&state).unwrap();
    bench.run(PLAY);
    assert!(bench.picture() == after(&counter(), &format!("{PLAY}; {PLAY}")));
    assert!(bench.picture() != after(&counter(), PLAY));
}

#[test]
fn a_game_is_resumed_after_quitting_and_after_a_kill() {
    for is_killed in [false, true] {
        let mut first = Bench::new(&counter());
        first.run(&format!("wait 15; {PLAY}"));
        if !is_killed {
            first.console.shut_down().unwrap();
        }
        let memory = first.memory.clone();
        drop(first);
        let mut second = Bench::in_memory(&memory, &counter()).unwrap();
        second.run("wait 1");
        assert!(second.picture() == after(&counter(), &format!("wait 15; {PLAY}; wait 1")));
    }
}

#[test]
fn rewind_holds_a_minute_of_a_game_whose_whole_picture_changes() {
    let update = "(global.set $n (i32.add (global.get $n) (i32.const 1)))
        (memory.fill (i32.const 160) (global.get $n) (i32.const 6400))
        (i32.store (i32.const 160) (global.get $n))";
    let mut bench = Bench::new(&game("(global $n (mut i32) (i32.const 0))", update));
    bench.run("wait 2");
    let early = bench.picture();
    (0..3600).for_each(|_| bench.console.tick_unseen());
    bench.run("down f7");
    (0..1801).for_each(|_| bench.console.tick_unseen());
    assert_eq!(bench.run("wait 1")["ranked"], false);
    assert!(bench.picture() == early);
}

#[test]
fn the_disk_outlasts_a_state_a_restart_and_the_run_and_is_no_other_games() {
    let mut bench = Bench::new(&saver(""));
    assert_eq!(bench.run("key x")["game"]["disk"], "01");
    let state = bench.console.save();
    bench.run("key x");
    bench.console.load(&state).unwrap();
    assert_eq!(bench.run("key x")["game"]["disk"], "03");
    let restarted = bench.run("key ctrl+r; key y");
    assert!(restarted["game"]["updates"].as_u64().unwrap() <= 2);
    assert_eq!(bench.corner(1, 1), ["4"]);
    bench.console.shut_down().unwrap();

    let disk_of =
        |code| Bench::in_memory(&bench.memory, code).unwrap().run("wait 1")["game"].take();
    let (same, other) = (saver(""), saver("(func)"));
    assert_eq!([&disk_of(&same)["disk"], &disk_of(&other)["disk"]], ["03", ""]);
}

#[test]
fn a_disk_holds_a_kilobyte() {
    let update = "(i32.store (i32.const 8000) (call $diskw (i32.const 9000) (i32.const 5000)))
        (i32.store (i32.const 8004) (call $diskr (i32.const 9000) (i32.const 5000)))
        (i32.store (i32.const 8008) (call $diskr (i32.const 9000) (i32.const 7)))
        (call $tracef (i32.const 7000) (i32.const 8000))";
    let mut bench = Bench::new(&game(r#"(data (i32.const 7000) "%d %d %d")"#, update));
    bench.run("wait 1");
    assert_eq!(bench.log(), "game: 1024 1024 7");
}

#[test]
fn a_replay_sees_the_disk_that_the_game_saw_and_leaves_the_players_alone() {
    let mut bench = Bench::new(&saver(""));
    bench.run("key x; wait 2");
    let state = bench.console.save();
    bench.run("key x; key x");
    bench.console.load(&state).unwrap();
    assert_eq!(bench.run("key x; wait 2")["game"]["disk"], "04");
    let seen = bench.picture();
    bench.console.shut_down().unwrap();

    let (memory, replay) = (bench.memory.clone(), only_replay(&bench.memory));
    drop(bench);
    let mut bench = Bench::in_memory(&memory, &saver("")).unwrap();
    bench.run("key x");
    let watched = bench.run(&format!("drop {replay}; settle; wait 30"));
    assert_eq!(watched["replay"]["tick"], watched["replay"]["ticks"]);
    assert_eq!(bench.picture()[..160], seen[..160]);
    assert_eq!(bench.run("key escape; settle")["game"]["disk"], "05");
}

#[test]
fn a_replay_finds_its_game_on_the_shelf_under_any_name() {
    let mut bench = Bench::new(&counter());
    bench.run(PLAY);
    let seen = bench.picture();
    bench.console.shut_down().unwrap();
    let setup = || Setup::new().open(only_replay(&bench.memory));
    assert!(Bench::start(&bench.memory, setup()).err().unwrap().contains("not on the shelf"));

    Storage::write(&bench.memory, "roms/renamed.wasm", &counter()).unwrap();
    let mut watcher = Bench::start(&bench.memory, setup()).unwrap();
    watcher.run("wait 30");
    assert_eq!(watcher.picture()[..1600], seen[..1600]);
}

#[test]
fn the_first_versions_disk_and_state_are_read() {
    let home = Home::new();
    home.write("saver.wasm", std::fs::read(fixture("wasm4-1/saver.wasm")).unwrap());
    for (folder, kind) in [("scores", "disk"), ("states", "1")] {
        let file = std::fs::read(fixture(&format!("wasm4-1/saver.{kind}"))).unwrap();
        home.write(&format!("{folder}/wasm~668bc36e75c9d0feac5ff5d8e9236cd5.{kind}"), file);
    }
    let mut player = home.play("run saver.wasm");
    assert_eq!(player.keys("f9").sees("Loaded slot 1").game()["disk"], "02");
    // The state is from after one press, and the disk from after two.
    assert_eq!(player.keys("x x").game()["disk"], "03");
}
