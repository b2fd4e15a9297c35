//! Keeps the core's code in memory once it has been loaded.
//!
//! Rust's standard library leaves a destructor with each thread that has called into it. Were the
//! code unmapped, a front end's thread would crash as it ended.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
}
