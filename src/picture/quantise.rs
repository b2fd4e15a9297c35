//! Chooses a picture's sixteen colours.
//!
//! Clustering finds the colours nearest to the pixels, but a dithered picture needs colours that
//! *mix* well, and those lie further out. So the clusters are only a start. Each round after that
//! dithers the picture, then solves by least squares for the colours with which that same pattern,
//! blurred as the eye blurs it, comes closest to the blurred original.

use std::array::from_fn;

use super::dither::{self, Inks, Tone};
use super::{MAX_COLOURS, Photo};
use crate::video::Rgb;

/// Clustering looks at about this many pixels.
const SAMPLE_SIZE: usize = 8000;
const CLUSTERING_ROUNDS: usize = 2;
const MIXING_ROUNDS: usize = 4;
const SOLVER_SWEEPS: usize = 60;
/// The eye's blur (σ = 1 pixel) applied twice, as it appears in the normal equations.
const BLUR: [u16; 9] = [1, 8, 28, 56, 70, 56, 28, 8, 1];
const BLUR_REACH: usize = BLUR.len() / 2;
/// The sum of the blur's weights across and down.
const BLUR_TOTAL: f64 = 65_536.0;
/// What a pixel's own error counts for beside the blurred error. It keeps the grain fine.
const GRAIN_WEIGHT: f64 = 0.025;

pub(super) fn best_colours(photo: &Photo) -> Vec<Rgb> {
    let width = photo.width as usize;
    let pixels = dither::tones(&photo.pixels);
    let mut palette = clusters(&pixels);
    let target = blurred(&pixels, width);
    for round in 1..=MIXING_ROUNDS {
        let before = palette.clone();
        let indices = dither::diffuse(&pixels, width, &Inks::new(&palette));
        Equations::new(&indices, width, &pixels, &target).solve(&mut palette);
        if round < MIXING_ROUNDS {
            // The next pattern would draw the colours further the same way, so they go twice as far.
            for (value, old) in palette.as_flattened_mut().iter_mut().zip(before.as_flattened()) {
                *value = (*value + (*value - old)).clamp(0.0, 255.0);
            }
        }
    }
    palette.iter().map(|tone| tone.map(|value| value.round() as u8)).collect()
}

/// Splits the widest cluster until there are sixteen, then settles them by k-means.
fn clusters(pixels: &[Tone]) -> Vec<Tone> {
    // Steps of the golden ratio cover the picture evenly, whatever patterns it has.
    let scattered =
        |step: u32| (u64::from(step.wrapping_mul(0x9E37_79B9)) * pixels.len() as u64) >> 32;
    let sample: Vec<Tone> =
        (0..SAMPLE_SIZE as u32).map(|step| pixels[scattered(step) as usize]).collect();
    let mut groups = vec![Cluster::new(sample.clone())];
    while groups.len() < MAX_COLOURS {
        groups.sort_by(|a, b| a.spread.total_cmp(&b.spread));
        let Some(widest) = groups.pop_if(|group| group.spread > 1.0) else { break };
        groups.extend(widest.halves());
    }
    let mut centres: Vec<Tone> = groups.iter().map(|group| group.centre).collect();
    for _ in 0..CLUSTERING_ROUNDS {
        let inks = Inks::new(&centres);
        let mut members = vec![Vec::new(); centres.len()];
        for &tone in &sample {
            members[inks.nearest(tone)].push(tone);
        }
        for (centre, members) in centres.iter_mut().zip(members) {
            *centre = mean(&members).unwrap_or(*centre);
        }
    }
    centres
}

fn mean(tones: &[Tone]) -> Option<Tone> {
    let sum = |axis: usize| tones.iter().map(|tone| tone[axis]).sum::<f32>();
    (!tones.is_empty()).then(|| from_fn(|axis| sum(axis) / tones.len() as f32))
}

struct Cluster {
    members: Vec<Tone>,
    centre: Tone,
    /// The axis along which the members differ most, and their summed squares along it.
    axis: usize,
    spread: f32,
}

impl Cluster {
    fn new(members: Vec<Tone>) -> Self {
        let centre = mean(&members).unwrap_or_default();
        let spreads: Tone = from_fn(|axis| {
            members.iter().map(|tone| tone[axis] - centre[axis]).map(|off| off * off).sum()
        });
        let axis = (0..3).max_by(|&a, &b| spreads[a].total_cmp(&spreads[b])).unwrap_or(0);
        Self { members, centre, axis, spread: spreads[axis] }
    }

    fn halves(self) -> [Self; 2] {
        let (low, high) =
            self.members.iter().partition(|tone| tone[self.axis] < self.centre[self.axis]);
        [Self::new(low), Self::new(high)]
    }
}

/// The places on a line of `length` that the blur around `at` takes in, with their weights.
fn taps(at: usize, length: usize) -> impl Iterator<Item = (usize, f32)> {
    let first = at.saturating_sub(BLUR_REACH);
    (first..length).zip(BLUR[first + BLUR_REACH - at..].iter().map(|&weight| weight.into()))
}

/// The picture under [`BLUR`], [`BLUR_TOTAL`] times too bright.
fn blurred(pixels: &[Tone], width: usize) -> Vec<Tone> {
    let add = |sum: &mut Tone, tone: Tone, weight: f32| {
        *sum = [sum[0] + tone[0] * weight, sum[1] + tone[1] * weight, sum[2] + tone[2] * weight];
    };
    let mut result = vec![[0.0; 3]; pixels.len()];
    for (y, result) in result.chunks_mut(width).enumerate() {
        let mut columns = vec![[0.0; 3]; width];
        for (row, weight) in taps(y, pixels.len() / width) {
            for (sum, &tone) in columns.iter_mut().zip(&pixels[row * width..]) {
                add(sum, tone, weight);
            }
        }
        for (x, sum) in result.iter_mut().enumerate() {
            taps(x, width).for_each(|(column, weight)| add(sum, columns[column], weight));
        }
    }
    result
}

/// The normal equations for one dither pattern: `overlap × palette = wanted`.
struct Equations {
    /// How much each ink's pixels blur into each other ink's.
    overlap: [[f64; MAX_COLOURS]; MAX_COLOURS],
    /// The blurred original, summed over each ink's pixels.
    wanted: [[f64; 3]; MAX_COLOURS],
}

impl Equations {
    fn new(indices: &[u8], width: usize, pixels: &[Tone], target: &[Tone]) -> Self {
        const GRAIN: f64 = GRAIN_WEIGHT * BLUR_TOTAL;
        let mut overlap = overlaps(indices, width);
        let mut wanted = [[0.0; 3]; MAX_COLOURS];
        for ((&ink, pixel), target) in indices.iter().zip(pixels).zip(target) {
            let ink = usize::from(ink);
            overlap[ink][ink] += GRAIN;
            for axis in 0..3 {
                wanted[ink][axis] += f64::from(target[axis]) + GRAIN * f64::from(pixel[axis]);
            }
        }
        Self { overlap, wanted }
    }

    /// Gauss–Seidel, which can keep every colour within what a screen shows.
    fn solve(&self, palette: &mut [Tone]) {
        for _ in 0..SOLVER_SWEEPS {
            for ink in (0..palette.len()).filter(|&ink| self.overlap[ink][ink] > 0.0) {
                for axis in 0..3 {
                    let mixed = palette.iter().zip(self.overlap[ink]);
                    let got: f64 = mixed.map(|(tone, share)| f64::from(tone[axis]) * share).sum();
                    let step = (self.wanted[ink][axis] - got) / self.overlap[ink][ink];
                    palette[ink][axis] = (palette[ink][axis] + step as f32).clamp(0.0, 255.0);
                }
            }
        }
    }
}

/// For each pair of inks, the blur's weight summed over every pair of their pixels.
fn overlaps(indices: &[u8], width: usize) -> [[f64; MAX_COLOURS]; MAX_COLOURS] {
    // Each pair is counted once, from its upper pixel, so a pixel's own row counts half.
    const DOWN: [u16; BLUR_REACH + 1] = [BLUR[4] / 2, BLUR[5], BLUR[6], BLUR[7], BLUR[8]];
    let mut half = [[0_u64; MAX_COLOURS]; MAX_COLOURS];
    for (y, upper) in indices.chunks(width).enumerate() {
        for (lower, down) in indices[y * width..].chunks(width).zip(DOWN) {
            for (tap, across) in BLUR.into_iter().enumerate() {
                let weight = u64::from(down * across);
                let upper = upper.get(BLUR_REACH.saturating_sub(tap)..).unwrap_or_default();
                let lower = lower.get(tap.saturating_sub(BLUR_REACH)..).unwrap_or_default();
                for x in 0..upper.len().min(lower.len()) {
                    half[upper[x] as usize][lower[x] as usize] += weight;
                }
            }
        }
    }
    from_fn(|a| from_fn(|b| (half[a][b] + half[b][a]) as f64))
}
