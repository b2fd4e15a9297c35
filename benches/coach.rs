//! How well the coaches and bots play, over seeded games.
//!
//! `cargo bench --features bench --bench coach [ID]...`

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut out = io::stdout();
    for (id, benchmark) in mode4::bench::COACHES {
        if wanted.is_empty() || wanted.iter().any(|word| word == id) {
            writeln!(out, "## {id}")?;
            benchmark(&mut out)?;
        }
    }
    Ok(())
}
