//! A GIF in exact colours and at true speed.

use std::borrow::Cow;

use crate::cartridge::TICKS_PER_SECOND;
use crate::geometry::Rect;
use crate::video::{HEIGHT, Rgb, SCREEN, Screen, WIDTH};

const TICKS_PER_FRAME: u32 = 2;
/// A clip is held in memory until it ends.
pub(super) const LARGEST_BYTES: usize = 48 << 20;

pub(super) struct Clip {
    encoder: gif::Encoder<Vec<u8>>,
    /// The frame before, since only what has changed is written.
    shown: Vec<Rgb>,
    ticks: u32,
}

impl Clip {
    pub(super) fn new() -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, shown: Vec::new(), ticks: 0 })
    }

    /// Adds a tick, and returns whether there is room for more.
    pub(super) fn tick(&mut self, screen: &Screen) -> bool {
        self.write(screen).is_ok() && self.encoder.get_ref().len() <= LARGEST_BYTES
    }

    pub(super) fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }

    fn write(&mut self, screen: &Screen) -> Result<(), gif::EncodingError> {
        let start = self.ticks;
        self.ticks += 1;
        if !start.is_multiple_of(TICKS_PER_FRAME) {
            return Ok(());
        }
        let now: Vec<Rgb> = screen.rgb().collect();
        let area = changed(&self.shown, &now);
        self.shown = now;
        let mut colours: Vec<Rgb> = Vec::new();
        let pixels = area.points().map(|at| {
            let colour = self.shown[(at.y * WIDTH + at.x) as usize];
            colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
                colours.push(colour);
                colours.len() - 1
            }) as u8
        });
        let buffer = Cow::Owned(pixels.collect());
        // GIF counts in hundredths of a second, so true speed takes delays of 3, 3 and 4.
        let hundredths = |ticks: u32| ticks * 100 / TICKS_PER_SECOND;
        self.encoder.write_frame(&gif::Frame {
            delay: (hundredths(start + TICKS_PER_FRAME) - hundredths(start)) as u16,
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            palette: Some(colours.into_flattened()),
            buffer,
            ..gif::Frame::default()
        })
    }
}

/// The smallest rectangle that holds every difference. A frame needs one pixel at least.
fn changed(before: &[Rgb], now: &[Rgb]) -> Rect {
    if before.is_empty() {
        return SCREEN;
    } else if before == now {
        return Rect::new(0, 0, 1, 1);
    }
    let differences =
        SCREEN.points().zip(before.iter().zip(now)).filter(|(_, (old, new))| old != new);
    let bounds = differences
        .map(|(at, _)| [at.x, at.y, at.x, at.y])
        .reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]);
    let [left, top, right, bottom] = bounds.unwrap_or_default();
    Rect::new(left, top, right - left + 1, bottom - top + 1)
}
