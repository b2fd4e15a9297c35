//! Chooses the files that `include_dir!` embeds, and gives the Windows programs their resources.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=roms");
    println!("cargo::rerun-if-changed=palettes");
    println!("cargo::rerun-if-changed=languages");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_resources();
    }
    let [project, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"]
        .map(|name| PathBuf::from(env::var_os(name).expect("Cargo sets it")));
    copy_catalogues(&project.join("languages"), &vacated(out.join("languages"))?)?;
    let mut roms = project.join("roms");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        let copy = vacated(out.join("roms"))?;
        copy_with_empty_recordings(&roms, &copy)?;
        roms = copy;
    }
    println!("cargo::rustc-env=MODE4_ROMS={}", roms.display());
    Ok(())
}

fn vacated(folder: PathBuf) -> io::Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    Ok(folder)
}

/// Leaves out the template, and the notes of where each line comes from.
fn copy_catalogues(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = PathBuf::from(entry?.file_name());
        if name.extension().is_some_and(|extension| extension == "po") {
            let text = fs::read_to_string(from.join(&name))?;
            let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("#:"));
            fs::write(to.join(name), String::from_iter(lines))?;
        }
    }
    Ok(())
}

/// They would be a third of a page's download, so `System::recording` gives them instead.
fn copy_with_empty_recordings(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir(to)?;
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy_with_empty_recordings(&from.join(&name), &to.join(&name))?;
        }
        Ok(())
    } else if from.extension().is_some_and(|extension| extension == "wav") {
        fs::write(to, [])
    } else {
        fs::write(to, fs::read(from)?)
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
