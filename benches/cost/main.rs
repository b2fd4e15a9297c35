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
mod report;

fn main() -> std::io::Result<()> {
    #[cfg(target_os = "linux")]
    report::print();
    mode4::bench::SCALER(&mut std::io::stdout())
}
