//! What the console costs a machine, beside DOSBox and sgt-mines. `scripts/cost` runs it.

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod meter;
#[cfg(target_os = "linux")]
mod muncher;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/window/pad.rs"]
mod pad;
#[cfg(target_os = "linux")]
mod report;

use mode4::bench;

/// Runs the parts that the arguments name, or else all.
fn main() -> std::io::Result<()> {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    #[cfg(target_os = "linux")]
    if is_wanted("window") {
        report::print();
    }
    let parts = [("ticks", bench::TICKS), ("journal", bench::JOURNAL), ("scaler", bench::SCALER)];
    for (_, benchmark) in parts.into_iter().filter(|(part, _)| is_wanted(part)) {
        benchmark(&mut std::io::stdout())?;
    }
    Ok(())
}
