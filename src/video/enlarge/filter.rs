//! What each filter looks like.
//!
//! A filter turns the frame into *lines*, 320 colours wide. With no filter these are its rows;
//! otherwise each row gives a lit line and, under it, a gap. The filter also says how a place on
//! the display falls between two lines and between two columns. The scaler does the rest.

use std::ops::Range;

use crate::video::{Filter, HEIGHT, Screen, WIDTH};

/// Blue, green, red and a spare byte: what the displays take.
pub(crate) type Pixel = [u8; 4];

/// A colour with 16 bits a channel, so that one multiplication works on all three.
type Wide = u64;
const LOW_BYTES: Wide = 0x00FF_00FF_00FF;

/// The share of a row that is lit under plain scanlines.
const LIT_SHARE: f32 = 0.65;

// Strengths are in 256ths.
const SCANLINE_GAP_STRENGTH: Wide = 120;
const CRT_GAP_STRENGTH: Wide = 96;
const GLOW_ON_BEAM_STRENGTH: Wide = 56;
const GLOW_IN_GAP_STRENGTH: Wide = 60;
/// How much of the other two channels passes a phosphor stripe.
const MASK_LEAK_STRENGTH: u8 = 190;

/// The blur that makes the glow, across and down. It sums to 16.
const GLOW_KERNEL: [Wide; 7] = [1, 2, 3, 4, 3, 2, 1];
const GLOW_RADIUS: usize = GLOW_KERNEL.len() / 2;

/// How many pixels away a change in the frame can show.
pub(super) fn reach(filter: Filter) -> i32 {
    match filter {
        Filter::Off | Filter::Scanlines => 0,
        Filter::Crt => GLOW_RADIUS as i32 + 2,
    }
}

/// The column shown `x` frame pixels from the left; a fraction is a mix with the next.
pub(super) fn column_at(filter: Filter, x: f32) -> f32 {
    match filter {
        Filter::Off | Filter::Scanlines => x.floor(),
        Filter::Crt => {
            let from_centre = (x - 0.5).max(0.0);
            from_centre.floor() + ramp(from_centre.fract(), 0.2, 0.8)
        }
    }
}

/// The line shown `y` frame pixels from the top; a fraction is a mix with the next.
pub(super) fn line_at(filter: Filter, y: f32) -> f32 {
    match filter {
        Filter::Off => y.floor(),
        Filter::Scanlines => 2.0 * y.floor() + f32::from(y.fract() >= LIT_SHARE),
        Filter::Crt => {
            let from_centre = (y - 0.4).max(0.0);
            let phase = from_centre.fract();
            2.0 * from_centre.floor() + ramp(phase, 0.15, 0.42) + ramp(phase, 0.58, 0.85)
        }
    }
}

fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// For `width` pixels of the display, how much of each channel the phosphor stripes let through.
pub(super) fn mask(filter: Filter, width: usize) -> Option<Vec<Pixel>> {
    let (own, other) = (u8::MAX, MASK_LEAK_STRENGTH);
    let stripes = [[other, other, own, 0], [other, own, other, 0], [own, other, other, 0]];
    (filter == Filter::Crt).then(|| stripes.into_iter().cycle().take(width).collect())
}

/// One frame, as seen through a filter.
pub(super) struct Lines<'a> {
    filter: Filter,
    pixels: &'a [u8],
    colours: [Wide; 256],
}

impl<'a> Lines<'a> {
    pub(super) fn new(filter: Filter, screen: &'a Screen) -> Self {
        let mut colours = [0; 256];
        for (wide, &[red, green, blue]) in colours.iter_mut().zip(&screen.colours) {
            *wide = Wide::from(red) << 32 | Wide::from(green) << 16 | Wide::from(blue);
        }
        Self { filter, pixels: &screen.pixels, colours }
    }

    /// Fills `columns` of `out` with those of a line. Past the last line, the last row repeats.
    pub(super) fn read(&self, line: usize, columns: Range<usize>, out: &mut [Pixel]) {
        let (y, is_gap) = match self.filter {
            Filter::Off => (line, false),
            Filter::Scanlines | Filter::Crt => (line / 2, line % 2 == 1),
        };
        let out = &mut out[columns.clone()];
        let row = self.row(y, columns.clone());
        match (self.filter, is_gap) {
            (Filter::Off, _) | (Filter::Scanlines, false) => fill(out, row),
            (Filter::Scanlines, true) => fill(out, row.map(|lit| dim(lit, SCANLINE_GAP_STRENGTH))),
            (Filter::Crt, false) => {
                let lit = row.zip(self.glow(y, columns));
                fill(out, lit.map(|(lit, glow)| clip(lit + dim(glow, GLOW_ON_BEAM_STRENGTH))));
            }
            (Filter::Crt, true) => {
                let between = row.zip(self.row(y + 1, columns.clone()));
                let gap = between.map(|(above, below)| dim(above + below, CRT_GAP_STRENGTH / 2));
                let gap = gap.zip(self.glow(y, columns));
                fill(out, gap.map(|(gap, glow)| gap + dim(glow, GLOW_IN_GAP_STRENGTH)));
            }
        }
    }

    fn row(&self, y: usize, columns: Range<usize>) -> impl Iterator<Item = Wide> {
        let row = &self.pixels[y.min(HEIGHT as usize - 1) * WIDTH as usize..];
        row[columns].iter().map(|&index| self.colours[usize::from(index)])
    }

    /// Part of a row of the blurred frame.
    fn glow(&self, y: usize, columns: Range<usize>) -> impl Iterator<Item = Wide> {
        let near = columns.start.saturating_sub(GLOW_RADIUS)
            ..(columns.end + GLOW_RADIUS).min(WIDTH as usize);
        let mut blurred_down = [0; WIDTH as usize + 2 * GLOW_RADIUS];
        for (step, weight) in GLOW_KERNEL.into_iter().enumerate() {
            let row = self.row((y + step).saturating_sub(GLOW_RADIUS), near.clone());
            for (sum, colour) in blurred_down[near.start + GLOW_RADIUS..].iter_mut().zip(row) {
                *sum += colour * weight;
            }
        }
        columns.map(move |x| {
            let around = blurred_down[x..x + GLOW_KERNEL.len()].iter().zip(GLOW_KERNEL);
            around.map(|(colour, weight)| colour * weight).sum::<Wide>() >> 8 & LOW_BYTES
        })
    }
}

fn dim(colour: Wide, strength: Wide) -> Wide {
    (colour * strength) >> 8 & LOW_BYTES
}

/// Brings channels that have gone over 255 back to it.
fn clip(colour: Wide) -> Wide {
    colour | ((colour >> 8 & LOW_BYTES) * 0xFF)
}

fn fill(out: &mut [Pixel], colours: impl Iterator<Item = Wide>) {
    for (pixel, colour) in out.iter_mut().zip(colours) {
        *pixel = [colour as u8, (colour >> 16) as u8, (colour >> 32) as u8, 0];
    }
}
