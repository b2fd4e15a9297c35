//! What it costs to record a game, to check its replay and to seek in it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::ms;
use crate::audio::TICKS_PER_SECOND;
use crate::console::Setup;
use crate::pilot::Pilot;
use crate::services::{Files, Memory, Services};

const LONG_GAME_MOVES: usize = 30_000;
const SAMPLE_MOVES: usize = 1000;
const HOUR_TICKS: u64 = 3600 * TICKS_PER_SECOND as u64;
const WON_GAMES: usize = 9;
const SEEKS: usize = 60;

pub(super) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "| What | Figure |\n|---|---|")?;
    long_game(out)?;
    writeln!(
        out,
        "| The largest replay of {WON_GAMES} won Difficult games | {:.1} kB |",
        difficult_bytes() / 1e3
    )?;
    an_hour(out)?;
    writeln!(out)
}

fn long_game(out: &mut dyn Write) -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let mut pilot =
        Pilot::start(Setup::new().run("multipuzzle"), Services::native(home.path().into()));
    pilot.run("key ctrl+n; settle; key left; key left; key left");
    let mut mean_of = |moves: usize| {
        pilot.times.clear();
        (0..moves / 2).for_each(|_| _ = pilot.run("key right; key left"));
        ms(pilot.times.iter().sum()) / moves as f64
    };
    let first = mean_of(SAMPLE_MOVES);
    mean_of(LONG_GAME_MOVES - 2 * SAMPLE_MOVES);
    let last = mean_of(SAMPLE_MOVES);
    let moves = pilot.state()["game"]["moves"].take();
    pilot.console.shut_down().map_err(io::Error::other)?;
    let bytes = home.path().join("states/multipuzzle.resume").metadata()?.len();
    writeln!(out, "| A slide and its saving, in the first {SAMPLE_MOVES} moves | {first:.2} ms |")?;
    writeln!(out, "| The same in the last {SAMPLE_MOVES} of {moves} | {last:.2} ms |")?;
    writeln!(out, "| That game's file, with its picture | {:.0} kB |", bytes as f64 / 1e3)
}

fn scripted(setup: Setup) -> (Pilot, Memory) {
    let memory = Memory::default();
    (Pilot::start(setup.scripted(), Services::in_memory(&memory)), memory)
}

/// The path and the size of a game's one replay.
fn replay_of(id: &str, memory: &Memory) -> (PathBuf, f64) {
    let folder = Path::new("/mode4/replays").join(id);
    let path = folder.join(&memory.list(&folder).unwrap()[0].0);
    let bytes = memory.info(&path).unwrap().bytes;
    (path, bytes as f64)
}

/// The coach's games are the longest, since it uncovers and marks each square by itself.
fn difficult_bytes() -> f64 {
    let won_bytes = |seed| {
        let (mut pilot, memory) =
            scripted(Setup::new().run("macmines").set("level", "difficult").seed(seed));
        while pilot.follow_hint() {
            pilot.run(&format!("wait {}", pilot.times.len() % 97));
        }
        (pilot.state()["game"]["status"] == "won").then(|| replay_of("macmines", &memory).1)
    };
    (1..).filter_map(won_bytes).take(WON_GAMES).fold(0.0, f64::max)
}

fn an_hour(out: &mut dyn Write) -> io::Result<()> {
    let lasts_the_hour = |seed| {
        let (mut pilot, memory) =
            scripted(Setup::new().run("muncher").seed(seed).set("effects.scroll_speed", "0"));
        pilot.start_muncher().munch(HOUR_TICKS as u32).then(|| {
            pilot.run("key escape; key y");
            (pilot, memory)
        })
    };
    let (mut pilot, memory) =
        (1..40).find_map(lasts_the_hour).ok_or(io::Error::other("the bot never lasted an hour"))?;
    let (path, bytes) = replay_of("muncher", &memory);
    let start = Instant::now();
    let ticks = pilot.console.verify(&path).map_err(io::Error::other)?["ticks"].take();
    let verifying = start.elapsed();

    pilot.console.open(path);
    pilot.run("settle; key space").times.clear();
    for seek in 0..SEEKS {
        pilot.run(&format!("click left {} 195", 60 + seek * 37 % 100));
    }
    let seeking = pilot.times.iter().copied().max().unwrap_or(Duration::ZERO);
    writeln!(
        out,
        "| The replay of an hour of Mr. Muncher, {ticks} ticks | {:.1} kB |",
        bytes / 1e3
    )?;
    writeln!(out, "| Verifying it | {:.0} ms |", ms(verifying))?;
    writeln!(out, "| The longest of {SEEKS} seeks in it | {:.0} ms |", ms(seeking))
}
