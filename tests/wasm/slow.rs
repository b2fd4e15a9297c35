//! In real time a slow game slows down, and the console goes on. The clock here is a count of how
//! often it has been read, so nothing is timed.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use mode4::{Console, Files, Memory, Services, Setup, System};

use crate::{Bench, calls, game};

#[derive(Default)]
struct Clock(Cell<Duration>);

impl System for Clock {
    fn now(&self) -> Duration {
        self.0.replace(self.0.get() + Duration::from_millis(1))
    }

    fn seed(&self) -> u64 {
        0
    }

    fn log(&self, _line: &str) {}
}

fn live(code: &[u8]) -> Bench {
    let memory = Memory::default();
    Files::write(&memory, Path::new("/game.wasm"), code).unwrap();
    let mut services = Services::in_memory(&memory);
    services.system = Rc::new(Clock::default());
    Bench { console: Console::start(Setup::new().run("/game.wasm"), services).unwrap(), memory }
}

/// Each update takes about three ticks of that clock, and then shows how many there have been.
fn slow_counter() -> Vec<u8> {
    let update = "(local $left i32) (local.set $left (i32.const 1200000))
        (i32.store (i32.const 7000) (i32.add (i32.load (i32.const 7000)) (i32.const 1)))
        (loop $on (br_if $on (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))
        (call $hline (i32.const 0) (i32.const 0) (i32.load (i32.const 7000)))";
    game("", update)
}

fn shown_count(bench: &Bench) -> usize {
    bench.corner(160, 1)[0].matches('3').count()
}

#[test]
fn the_system_menu_opens_during_an_endless_loop() {
    let long_block = calls("oval 0 0 60000 60000").repeat(500);
    for update in ["(loop $on (br $on))", &long_block] {
        let mut bench = live(&game("", update));
        let state = bench.run("wait 2; key f10");
        assert_eq!([&state["cartridge"], &state["screen"]], ["wasm4", "system"]);
        assert_eq!(state["game"]["updates"], 0);
        assert_eq!(bench.console.shut_down(), Ok(()));
    }
}

#[test]
fn a_slow_game_shows_whole_frames_and_fewer_of_them() {
    let mut bench = live(&slow_counter());
    for _ in 0..20 {
        let updates = bench.run("wait 1")["game"]["updates"].take();
        assert_eq!(updates, shown_count(&bench));
    }
    assert!((3..12).contains(&shown_count(&bench)));
}

#[test]
fn a_state_from_the_middle_of_an_update_does_that_update_once() {
    let mut slow = live(&slow_counter());
    let is_in_the_middle = |game: &serde_json::Value| game["ticks"] == 3 && game["updates"] == 2;
    assert!((0..30).any(|_| is_in_the_middle(&slow.run("wait 1")["game"])));
    let mut bench = Bench::new(&slow_counter());
    bench.console.load(&slow.console.save()).unwrap();
    bench.run("wait 1");
    assert_eq!([shown_count(&slow), shown_count(&bench)], [2, 4]);
}
