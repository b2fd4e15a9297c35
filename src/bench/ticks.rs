//! The longest tick of each game, with hints and saving, on the system's own disk and threads.

use std::io::{self, Write};
use std::time::Duration;

use super::ms;
use crate::console::Setup;
use crate::pilot::Pilot;
use crate::services::Services;

/// Each game at its heaviest.
const GAMES: [(&str, &[[&str; 2]]); 5] = [
    ("muncher", &[]),
    ("macmines", &[["level", "difficult"]]),
    ("macbox", &[]),
    ("bermuda", &[]),
    ("multipuzzle", &[["rows", "10"], ["columns", "10"]]),
];
const RUNS: usize = 5;
const HINTS: usize = 150;
const HINTS_PER_STATE: usize = 25;
const MUNCHER_STATES: usize = 6;
const TICKS_PER_STATE: u32 = 1200;
const REST: Duration = Duration::from_micros(300);

pub(super) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "| Game | Ticks | Median tick | Longest tick | Longest in any run |\n|---|---|---|---|---|"
    )?;
    for (id, settings) in GAMES {
        let mut runs =
            (0..RUNS).map(|_| sorted_times(id, settings)).collect::<io::Result<Vec<_>>>()?;
        runs.sort_by_key(|times| times.last().copied());
        let (times, worst) = (&runs[RUNS / 2], &runs[RUNS - 1]);
        let [median, longest, worst] =
            [times[times.len() / 2], times[times.len() - 1], worst[worst.len() - 1]].map(ms);
        writeln!(
            out,
            "| `{id}` | {} | {median:.2} ms | {longest:.1} ms | {worst:.1} ms |",
            times.len()
        )?;
    }
    writeln!(out)
}

fn sorted_times(id: &str, settings: &[[&str; 2]]) -> io::Result<Vec<Duration>> {
    // Settings from a file, and no seed, so that the game is kept as a player's is.
    let home = tempfile::tempdir()?;
    let lines = settings.iter().map(|[key, value]| format!("{id}.{key} = '{value}'\n"));
    std::fs::write(home.path().join("settings.toml"), String::from_iter(lines))?;
    let mut pilot = Pilot::start(Setup::new().run(id), Services::native(home.path().into()));
    pilot.rest = REST;
    if id == "muncher" {
        pilot.start_muncher();
        for _ in 0..MUNCHER_STATES {
            pilot.munch(TICKS_PER_STATE);
            pilot.run("key f5");
        }
    } else {
        for hint in 0..HINTS {
            if hint == 0 || !pilot.follow_hint() {
                pilot.run("key ctrl+n; settle");
            } else if hint % HINTS_PER_STATE == 0 {
                pilot.run("key f5");
            }
        }
    }
    pilot.console.shut_down().map_err(io::Error::other)?;
    pilot.times.sort();
    Ok(pilot.times)
}
