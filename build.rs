//! Tells Cargo which files `include_dir!` embeds, and gives the Windows programs their resources.

fn main() {
    println!("cargo::rerun-if-changed=roms");
    println!("cargo::rerun-if-changed=palettes");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_resources();
    }
}

/// The icon, the manifest, and the version from Cargo.toml. The programs also run without them.
fn add_windows_resources() {
    println!("cargo::rerun-if-changed=packaging/windows");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("packaging/windows/mode4.ico");
    resources.set_manifest_file("packaging/windows/manifest.xml");
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the programs get no icon, version or manifest: {error}");
    }
}
