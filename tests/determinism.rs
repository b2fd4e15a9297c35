//! The same seed and input give the same frames and samples. The ports are held to these hashes too.
//!
//! `MODE4_RENEW=1` renews them, after a change that is meant.

mod common;

use std::fs;
use std::path::Path;

use common::Home;

#[test]
fn every_cartridge_gives_the_frames_and_samples_that_it_always_has() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/determinism");
    for id in ["muncher", "macmines", "macbox", "bermuda", "multipuzzle", "mconfig"] {
        let (home, file) = (Home::new(), folder.join(format!("{id}.hashes")));
        home.write("script", fs::read(folder.join(format!("{id}.script"))).unwrap());
        let hashes = home.succeed(&format!("run {id} --seed 1 --headless --script script"));
        if std::env::var_os("MODE4_RENEW").is_some() {
            fs::write(&file, &hashes).unwrap();
        }
        let kept = fs::read_to_string(&file).unwrap();
        assert_eq!(Vec::from_iter(hashes.lines()), Vec::from_iter(kept.lines()), "{id}");
    }
}
