//! Enlarges any part of the frame to the display's pixels.
//!
//! Each of the filter's lines is stretched across once. Every row of the display is then a copy of
//! one stretched line or a mix of two, which runs at about the speed of `memcpy`.

use std::ops::Range;

use super::damage;
use super::filter::{self, Lines, Pixel};
use super::viewport::Viewport;
use crate::geometry::Rect;
use crate::video::{Filter, HEIGHT, Screen, WIDTH};

const BLACK: Pixel = [0; 4];
const SAMPLES_PER_PIXEL: usize = 16;
/// A run is written as this many pixels whatever its length, and the next run covers the excess.
const RUN_PIXELS: usize = 8;

/// What one column or row of the display shows: `index`, mixed with `next` 256ths of the one after.
#[derive(Clone, Copy, PartialEq)]
struct Tap {
    index: u16,
    next: u8,
}

/// Averages `source_at` over each of `count` pixels, so that a pixel on an edge shares it fairly.
fn taps(count: i32, frame_length: i32, source_at: impl Fn(f32) -> f32) -> Vec<Tap> {
    let step = frame_length as f32 / count as f32 / SAMPLES_PER_PIXEL as f32;
    let tap = |pixel: usize| {
        let samples = pixel * SAMPLES_PER_PIXEL..(pixel + 1) * SAMPLES_PER_PIXEL;
        let sum: f32 = samples.map(|sample| source_at((sample as f32 + 0.5) * step)).sum();
        let source = sum / SAMPLES_PER_PIXEL as f32;
        Tap { index: source as u16, next: (source.fract() * 256.0) as u8 }
    };
    (0..count as usize).map(tap).collect()
}

pub(crate) struct Scaler {
    viewport: Viewport,
    filter: Filter,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    mask: Option<Vec<Pixel>>,
}

impl Scaler {
    pub(crate) fn new(viewport: Viewport, filter: Filter) -> Self {
        let filter = usable(filter, viewport);
        let Rect { width, height, .. } = viewport.picture();
        Self {
            viewport,
            filter,
            columns: taps(width, WIDTH, |x| filter::column_at(filter, x)),
            rows: taps(height, HEIGHT, |y| filter::line_at(filter, y)),
            mask: filter::mask(filter, width as usize),
        }
    }

    pub(crate) fn is_for(&self, viewport: Viewport, filter: Filter) -> bool {
        self.viewport == viewport && self.filter == usable(filter, viewport)
    }

    pub(crate) fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The areas of the window that turn the picture of `old` into that of `new`.
    pub(crate) fn areas_to_redraw(&self, old: &Screen, new: &Screen) -> Vec<Rect> {
        let (frame, picture) = (Rect::new(0, 0, WIDTH, HEIGHT), self.viewport.picture());
        let affected = |change: Rect| {
            self.viewport.to_window(change.inset(-filter::reach(self.filter)).intersection(frame))
        };
        let areas: Vec<Rect> = damage::changes(old, new).into_iter().map(affected).collect();
        let pixels = |area: &Rect| i64::from(area.width) * i64::from(area.height);
        // The areas may overlap, and a shrunken picture takes a pixel's colour from beside it.
        let worthwhile =
            areas.iter().map(pixels).sum::<i64>() < pixels(&picture) && picture.width >= WIDTH;
        if worthwhile { areas } else { vec![picture] }
    }

    /// Draws `area` of the window from the start of `out`, whose rows are `stride` pixels apart.
    pub(crate) fn draw(&self, screen: &Screen, area: Rect, out: &mut [Pixel], stride: usize) {
        let picture = self.viewport.picture();
        let inside = area.intersection(picture);
        let span = |start: i32| start as usize..(start + inside.width) as usize;
        let mut stretcher =
            (!inside.is_empty()).then(|| Stretcher::new(self, screen, span(inside.x - picture.x)));
        for (y, row) in (area.y..area.bottom()).zip(out.chunks_mut(stride)) {
            let row = &mut row[..area.width as usize];
            match &mut stretcher {
                Some(stretcher) if (inside.y..inside.bottom()).contains(&y) => {
                    let span = span(inside.x - area.x);
                    row[..span.start].fill(BLACK);
                    row[span.end..].fill(BLACK);
                    stretcher.draw_row(self.rows[(y - picture.y) as usize], &mut row[span]);
                }
                _ => row.fill(BLACK),
            }
        }
    }
}

/// A filter needs two rows of the display for each row of the frame.
fn usable(filter: Filter, viewport: Viewport) -> Filter {
    if viewport.picture().height >= 2 * HEIGHT { filter } else { Filter::Off }
}

/// Stretches lines over a span of the picture's columns, and keeps the last two.
struct Stretcher<'a> {
    lines: Lines<'a>,
    /// Columns that show the same thing, and how many there are.
    runs: Vec<(Tap, usize)>,
    mask: Option<&'a [Pixel]>,
    /// A line before stretching. The spare pixel is for the last column's tap, which takes none of it.
    source: [Pixel; WIDTH as usize + 1],
    /// An even and an odd line, with their numbers.
    kept: [(Option<usize>, Vec<Pixel>); 2],
}

impl<'a> Stretcher<'a> {
    fn new(scaler: &'a Scaler, screen: &'a Screen, span: Range<usize>) -> Self {
        let alike = scaler.columns[span.clone()].chunk_by(Tap::eq);
        let runs = alike.flat_map(|alike| alike.chunks(RUN_PIXELS));
        Self {
            lines: Lines::new(scaler.filter, screen),
            runs: runs.map(|run| (run[0], run.len())).collect(),
            mask: scaler.mask.as_ref().map(|mask| &mask[span.clone()]),
            source: [BLACK; WIDTH as usize + 1],
            kept: std::array::from_fn(|_| (None, vec![BLACK; span.len() + RUN_PIXELS])),
        }
    }

    fn draw_row(&mut self, tap: Tap, out: &mut [Pixel]) {
        let line = usize::from(tap.index);
        self.stretch(line);
        if tap.next == 0 {
            return out.copy_from_slice(&self.kept[line % 2].1[..out.len()]);
        }
        self.stretch(line + 1);
        let [above, below] = [line, line + 1].map(|line| self.kept[line % 2].1.as_flattened());
        for ((out, &above), &below) in out.as_flattened_mut().iter_mut().zip(above).zip(below) {
            *out = mix(above, below, tap.next);
        }
    }

    fn stretch(&mut self, line: usize) {
        let (number, out) = &mut self.kept[line % 2];
        if number.replace(line) == Some(line) {
            return;
        }
        let (first, last) = (self.runs[0].0.index, self.runs[self.runs.len() - 1].0.index);
        let needed = usize::from(first)..usize::from(last + 2).min(WIDTH as usize);
        self.lines.read(line, needed, &mut self.source);
        let mut x = 0;
        for &(tap, length) in &self.runs {
            let left = self.source[usize::from(tap.index)];
            let pixel = match tap.next {
                0 => left,
                next => mix_pixels(left, self.source[usize::from(tap.index) + 1], next),
            };
            out[x..x + RUN_PIXELS].fill(pixel);
            x += length;
        }
        if let Some(mask) = self.mask {
            for (channel, &passed) in out.as_flattened_mut().iter_mut().zip(mask.as_flattened()) {
                *channel = ((u16::from(*channel) * (u16::from(passed) + 1)) >> 8) as u8;
            }
        }
    }
}

fn mix(from: u8, to: u8, share: u8) -> u8 {
    let share = u16::from(share);
    ((u16::from(from) * (256 - share) + u16::from(to) * share) >> 8) as u8
}

/// [`mix`] for all of a pixel's channels, two to a multiplication.
fn mix_pixels(from: Pixel, to: Pixel, share: u8) -> Pixel {
    let (from, to, share) = (u32::from_le_bytes(from), u32::from_le_bytes(to), u32::from(share));
    let mixed = |lanes: u32| (((from & lanes) * (256 - share) + (to & lanes) * share) >> 8) & lanes;
    (mixed(0x00FF_00FF) | mixed(0x0000_FF00)).to_le_bytes()
}

#[cfg(test)]
#[path = "scaler_tests.rs"]
mod tests;
