//! What the programs in `benches/` measure inside the crate.

use std::io::{self, Write};

pub type Benchmark = fn(&mut dyn Write) -> io::Result<()>;

/// Each cartridge's id, with the benchmark of its coach or bot.
pub const COACHES: &[(&str, Benchmark)] = crate::carts::BENCHMARKS;

/// Enlarging whole frames.
pub const SCALER: Benchmark = crate::host::scaler_benchmark;
