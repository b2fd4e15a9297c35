//! The published WASM-4 games, against frames that WASM-4's own runtime drew.

use std::fs;

use crate::common::corpus;
use crate::{Bench, games};

/// Pixels that the references take for fixed, but that lie in the shadows of letters and so depend
/// on the font: the game, the frame from 0, x and y.
const IN_LETTERS: [(&str, u32, u32, u32); 3] =
    [("kittygame", 1, 78, 159), ("kittygame", 2, 74, 60), ("kittygame", 2, 100, 155)];

#[test]
#[ignore = "needs MODE4_CORPUS and MODE4_WASM4"]
fn every_game_matches_its_reference_frames_outside_the_letters() {
    let script = fs::read_to_string(corpus("wasm4/play.txt")).unwrap();
    let (mut frames, mut faults) = (0, Vec::new());
    for reference in fs::read_dir(corpus("wasm4/frames")).unwrap() {
        let path = reference.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let expected = image::open(&path).unwrap().into_rgba8();
        let code = fs::read(games::folder().join(format!("{name}.wasm"))).unwrap();
        let started = Bench::in_memory(&mode4::Memory::default(), &code);
        let Ok(mut bench) = started.map_err(|why| faults.push(format!("{name}: {why}"))) else {
            continue;
        };
        let mut shot = 0;
        for line in script.lines() {
            if let Some(ticks) = line.strip_prefix("wait ") {
                (1..ticks.parse().unwrap()).for_each(|_| bench.console.tick_unseen());
                bench.console.tick();
            } else if line.starts_with("screenshot") {
                let differs = |&(index, colour): &(u32, [u8; 3])| {
                    let (x, y) = (index % 160, index / 160);
                    let [rgb @ .., alpha] = expected.get_pixel(160 * shot + x, y).0;
                    alpha != 0 && rgb != colour && !IN_LETTERS.contains(&(name, shot, x, y))
                };
                let wrong = (0..).zip(bench.picture()).filter(differs).count();
                (shot, frames) = (shot + 1, frames + 1);
                if wrong > 0 {
                    let log = bench.memory.take_log().pop().unwrap_or_default();
                    faults.push(format!("{name}, frame {shot}: {wrong} pixels differ. {log}"));
                }
            } else {
                bench.run(line);
            }
        }
    }
    assert!(frames > 0 && faults.is_empty(), "of {frames} frames:\n{}", faults.join("\n"));
}
