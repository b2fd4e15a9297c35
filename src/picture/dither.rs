//! Serpentine Floyd–Steinberg error diffusion.
//!
//! Here and in `quantise` floats are only added, multiplied and divided, in a fixed order, so every
//! machine gets the same picture.

use std::array::from_fn;

use super::{MAX_COLOURS, Photo, art};
use crate::video::Rgb;

/// A colour as a point in the space where distances are measured.
pub(super) type Tone = [f32; 3];

/// A palette of this many colours or fewer cannot show most hues, so it aims at lightness.
const SMALL_PALETTE: usize = 4;
/// What hue counts for beside lightness in such a palette.
const HUE_WEIGHT: f32 = 0.4;
/// How far beyond the palette a pixel may be pushed. More than this would smear into its neighbours.
const OVERSHOOT: f32 = 24.0;

/// Each pixel's index in `colours`, of which there are at most sixteen.
pub(super) fn dither(photo: &Photo, colours: &[Rgb]) -> Vec<u8> {
    let index = |pixel| colours.iter().position(|colour| colour == pixel).map(|index| index as u8);
    if let Some(exact) = photo.pixels.iter().map(index).collect() {
        return exact;
    }
    let distinct = art::few_colours(colours.iter().copied()).map_or(MAX_COLOURS, |few| few.len());
    let (pixels, palette) = if distinct <= SMALL_PALETTE {
        by_lightness(&photo.pixels, colours)
    } else {
        (tones(&photo.pixels), tones(colours))
    };
    diffuse(&pixels, photo.width as usize, &Inks::new(&palette))
}

pub(super) fn tones(colours: &[Rgb]) -> Vec<Tone> {
    colours.iter().map(|colour| colour.map(f32::from)).collect()
}

pub(super) fn luma(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(f32::from);
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// Both as lightness and faint hue, with the palette's darkest taken for black and its lightest for
/// white. So a ramp of greens acts as a ramp of greys.
fn by_lightness(pixels: &[Rgb], colours: &[Rgb]) -> (Vec<Tone>, Vec<Tone>) {
    let split = |colour: &Rgb| {
        let (luma, [red, _, blue]) = (luma(*colour), colour.map(f32::from));
        [luma, (red - luma) * HUE_WEIGHT, (blue - luma) * HUE_WEIGHT]
    };
    let palette = colours.iter().map(split);
    let by_luma = |a: &Tone, b: &Tone| a[0].total_cmp(&b[0]);
    let black = palette.clone().min_by(by_luma).unwrap_or_default();
    let white = palette.clone().max_by(by_luma).unwrap_or_default();
    let straighten = |tone: Tone| {
        let share = (tone[0] - black[0]) / (white[0] - black[0]).max(1.0);
        let tint = |axis: usize| black[axis] + share * (white[axis] - black[axis]);
        [255.0 * share, tone[1] - tint(1), tone[2] - tint(2)]
    };
    (pixels.iter().map(split).collect(), palette.map(straighten).collect())
}

/// The least and the greatest value on one axis.
fn extent(tones: &[Tone], axis: usize) -> (f32, f32) {
    let values = tones.iter().map(|tone| tone[axis]);
    (values.clone().reduce(f32::min).unwrap_or(0.0), values.reduce(f32::max).unwrap_or(0.0))
}

/// A palette laid out by axis, so that all sixteen distances are worked out side by side.
pub(super) struct Inks {
    axes: [[f32; MAX_COLOURS]; 3],
    reach: [(f32, f32); 3],
}

impl Inks {
    pub(super) fn new(palette: &[Tone]) -> Self {
        const UNUSED: f32 = 1e6;
        let axes =
            from_fn(|axis| from_fn(|ink| palette.get(ink).map_or(UNUSED, |tone| tone[axis])));
        let reach = from_fn(|axis| extent(palette, axis));
        Self { axes, reach: reach.map(|(low, high)| (low - OVERSHOOT, high + OVERSHOOT)) }
    }

    pub(super) fn nearest(&self, [x, y, z]: Tone) -> usize {
        let mut keys = [0.0; MAX_COLOURS];
        for (ink, key) in keys.iter_mut().enumerate() {
            let (dx, dy, dz) =
                (self.axes[0][ink] - x, self.axes[1][ink] - y, self.axes[2][ink] - z);
            // With the index in a distance's lowest bits, the least is found without branching.
            *key =
                f32::from_bits((1.0 + dx * dx + dy * dy + dz * dz).to_bits() & !0xF | ink as u32);
        }
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let lane =
            |at: usize| least(least(keys[at], keys[at + 4]), least(keys[at + 8], keys[at + 12]));
        (least(least(lane(0), lane(2)), least(lane(1), lane(3))).to_bits() & 0xF) as usize
    }
}

pub(super) fn diffuse(pixels: &[Tone], width: usize, inks: &Inks) -> Vec<u8> {
    let mut indices = vec![0; pixels.len()];
    // The error owed to this row and to the next, with a spare pixel at each end.
    let mut owed = vec![[0.0; 3]; width + 2];
    let mut owed_below = owed.clone();
    for (y, (row, indices)) in pixels.chunks(width).zip(indices.chunks_mut(width)).enumerate() {
        let mut carried = [0.0; 3];
        for step in 0..width {
            let x = if y % 2 == 0 { step } else { width - 1 - step };
            let (behind, ahead) = if y % 2 == 0 { (x, x + 2) } else { (x + 2, x) };
            let mut wanted = [0.0; 3];
            for axis in 0..3 {
                let (low, high) = inks.reach[axis];
                wanted[axis] = (row[x][axis] + owed[x + 1][axis] + carried[axis]).clamp(low, high);
            }
            let ink = inks.nearest(wanted);
            indices[x] = ink as u8;
            for axis in 0..3 {
                let sixteenth = (wanted[axis] - inks.axes[axis][ink]) / 16.0;
                carried[axis] = 7.0 * sixteenth;
                owed_below[behind][axis] += 3.0 * sixteenth;
                owed_below[x + 1][axis] += 5.0 * sixteenth;
                owed_below[ahead][axis] += sixteenth;
            }
        }
        std::mem::swap(&mut owed, &mut owed_below);
        owed_below.fill([0.0; 3]);
    }
    indices
}
