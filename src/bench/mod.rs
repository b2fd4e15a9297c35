//! What the programs in `benches/` measure inside the crate.

mod journal;
mod ticks;

use std::io::{self, Write};
use std::time::Duration;

pub use crate::picture::jpeg_at_an_eighth;
use crate::pilot::Pilot;

pub type Benchmark = fn(&mut dyn Write) -> io::Result<()>;

/// Each cartridge's id, with the benchmark of its coach or bot.
pub const COACHES: &[(&str, Benchmark)] = crate::carts::BENCHMARKS;

/// Enlarging whole frames.
pub const SCALER: Benchmark = crate::host::scaler_benchmark;

/// The longest tick of each game.
pub const TICKS: Benchmark = ticks::benchmark;

/// What recording, checking and seeking a game cost.
pub const JOURNAL: Benchmark = journal::benchmark;

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

impl Pilot {
    /// Asks for a hint and follows it. False once the game is over.
    fn follow_hint(&mut self) -> bool {
        let mut state = self.run("key h; settle").state();
        let hint = state["game"]["hint"].take();
        let key = match (state["cartridge"].as_str(), hint["action"].as_str()) {
            (_, None) => return false,
            (_, Some("solve")) => "enter",
            (Some("macmines"), Some("mark" | "unmark")) => "x",
            _ => "z",
        };
        self.run(&format!("key {key}; settle"));
        true
    }
}
