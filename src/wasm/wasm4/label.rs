//! A label for the shelf, made of a game's own picture.

use std::collections::BTreeMap;

use super::imports::{Devices, Input};
use super::registers::{self, NOWHERE, SIDE};
use crate::cartridge::{LABEL_SIZE, Label};
use crate::video::{Rgb, Sheet};
use crate::wasm::sandbox::{Machine, Program};

/// Long enough for most title screens to have arrived.
const UPDATES: u32 = 150;
/// The shelf makes six labels when it turns a page, and must answer meanwhile.
const USUAL_WORK: u64 = 10_000_000;
/// For a game that has yet to show anything.
const MOST_WORK: u64 = 40_000_000;
const SHRINK: usize = 2;
const ROW: usize = SIDE as usize;
const BAND_ROWS: usize = LABEL_SIZE.1 as usize * SHRINK;

/// Runs the game briefly, with no player and an empty disk. None if it has drawn nothing by then.
pub(crate) fn label(code: &[u8]) -> Option<Label> {
    let mut machine = Machine::new(Program::compile(code).ok()?, Devices::default()).ok()?;
    let (mut best, mut work) = (None, 0);
    for update in 1..=UPDATES {
        machine.begin(Input { pads: [0; 4], mouse: NOWHERE, mouse_buttons: 0, disk: Vec::new() });
        let has_finished = machine.run_while(|more| work + more < MOST_WORK);
        work += machine.work();
        let is_late = !has_finished || work > USUAL_WORK;
        if is_late || update % 30 == 0 {
            best = best.max(Some(Band::busiest_of(machine.memory())).filter(|band| band.edges > 0));
        }
        if !has_finished || work > MOST_WORK || is_late && best.is_some() {
            break;
        }
    }
    best.map(|band| band.shrunk())
}

/// As many rows of a picture as make a label. The one with more edges is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Band {
    edges: usize,
    pixels: Vec<u8>,
    palette: [Rgb; 4],
}

impl Band {
    fn busiest_of(memory: &[u8]) -> Self {
        let (pixels, palette) = (registers::pixels(memory), registers::palette(memory));
        let colour = |index: u8| palette[usize::from(index)];
        let edges_in = |row: &[u8]| {
            // A title has some edges in every row, and should win over a few rows of small print.
            row.windows(2).filter(|pair| colour(pair[0]) != colour(pair[1])).count().min(24)
        };
        let edges: Vec<usize> = pixels.chunks(ROW).map(edges_in).collect();
        let bands = edges.windows(BAND_ROWS).map(|band| band.iter().sum::<usize>());
        let (top, edges) =
            bands.enumerate().step_by(SHRINK).rev().max_by_key(|band| band.1).unwrap_or_default();
        Self { edges, pixels: pixels[top * ROW..][..BAND_ROWS * ROW].to_vec(), palette }
    }

    /// Each pixel is the mean of four. The commonest sixteen means stand for the rest.
    fn shrunk(&self) -> Label {
        let mean = |corner: usize| {
            let square = [0, 1, ROW, ROW + 1].map(|step| self.pixels[corner + step]);
            [0, 1, 2].map(|part| {
                let levels = square.map(|index| u32::from(self.palette[usize::from(index)][part]));
                (levels.iter().sum::<u32>() / 4) as u8
            })
        };
        let rows = (0..BAND_ROWS).step_by(SHRINK);
        let corners = rows.flat_map(|y| (0..ROW).step_by(SHRINK).map(move |x| y * ROW + x));
        let means: Vec<Rgb> = corners.map(mean).collect();

        let mut counts = BTreeMap::<Rgb, usize>::new();
        means.iter().for_each(|&colour| *counts.entry(colour).or_default() += 1);
        let mut colours: Vec<Rgb> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| std::cmp::Reverse(counts[colour]));
        colours.truncate(16);
        let nearest = |mean: &Rgb| {
            let distance = |&index: &u8| -> u32 {
                let parts = mean.iter().zip(colours[usize::from(index)]);
                parts.map(|(own, other)| u32::from(own.abs_diff(other))).sum()
            };
            (0..colours.len() as u8).min_by_key(distance).unwrap_or(0)
        };
        let indices: Vec<u8> = means.iter().map(nearest).collect();
        Label::in_own_colours(Sheet::from_indices(LABEL_SIZE.0 as u32, &indices), colours)
    }
}
