//! Makes the module smaller.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The linker pads every address to five bytes, for the sake of debuggers.
        println!("cargo::rustc-link-arg=--strip-debug");
        println!("cargo::rustc-link-arg=--compress-relocations");
    }
}
