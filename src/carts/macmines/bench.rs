//! The coach's figures: how often hints alone win, and how fast No Guessing deals.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::coach::{Sight, advise};
use super::rules::{Game, Level, Move, Setup, Status, Twist, Twists};
use crate::rng::Rng;

const GAMES: u32 = 2000;
const DEALS: u32 = 1000;
/// Debian keeps its games off root's path.
const SGT_MINES: [&str; 2] = ["sgt-mines", "/usr/games/sgt-mines"];

pub(crate) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    let difficult = |twists: &[Twist]| {
        let twists: Twists = twists.iter().copied().collect();
        Setup::standard(Level::Difficult, twists).expect("Difficult is a standard level")
    };
    follow_hints(difficult(&[]), out)?;
    deal(difficult(&[Twist::NoGuessing]), "", out)?;
    deal(difficult(&[Twist::NoGuessing, Twist::Craters]), " and 40 craters", out)?;
    match SGT_MINES.into_iter().find_map(time_sgt_mines) {
        Some(time) => writeln!(out, "sgt-mines 30x16, 99 mines: {:.2} ms a deal", ms(time / DEALS)),
        None => writeln!(out, "sgt-mines did not run: install sgt-puzzles to compare with it"),
    }
}

fn follow_hints(setup: Setup, out: &mut dyn Write) -> io::Result<()> {
    let (mut wins, mut slowest) = (0, Duration::ZERO);
    for seed in 0..GAMES {
        let mut game = Game::new(setup, seed);
        loop {
            let start = Instant::now();
            let Some(advice) = Sight::of(&game).and_then(|sight| advise(&sight)) else { break };
            slowest = slowest.max(start.elapsed());
            game.play(advice.action.to_move(), advice.square);
        }
        wins += u32::from(game.status() == Status::Won);
    }
    let percent = f64::from(wins) * 100.0 / f64::from(GAMES);
    writeln!(
        out,
        "macmines Difficult: hints alone win {wins} of {GAMES} games ({percent:.1}%), \
         slowest hint {:.1} ms",
        ms(slowest)
    )
}

fn deal(setup: Setup, extra: &str, out: &mut dyn Write) -> io::Result<()> {
    let (mut rng, mut dealt, start) = (Rng::new(0), 0, Instant::now());
    for seed in 0..DEALS {
        let mut game = Game::new(setup, seed);
        let first = setup.squares().pick(&mut rng).unwrap_or_default();
        game.play(Move::Uncover { spare_marks: true }, first);
        dealt += u32::from(game.setup().twists.has(Twist::NoGuessing));
    }
    writeln!(
        out,
        "macmines 30x16, 99 mines{extra}: {dealt} of {DEALS} need no guess, {:.2} ms a deal",
        ms(start.elapsed() / DEALS)
    )
}

fn time_sgt_mines(program: &str) -> Option<Duration> {
    let mut command = Command::new(program);
    command.args(["--generate", &DEALS.to_string(), "30x16n99#1"]).stdout(Stdio::null());
    let start = Instant::now();
    command.status().ok()?.success().then(|| start.elapsed())
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
