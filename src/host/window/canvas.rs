//! The portable way to show a picture: keep all of the window's pixels, and let minifb send them.

use super::scaler::Scaler;
use crate::geometry::Rect;
use crate::video::Screen;

pub(super) struct Canvas {
    /// Declared before `pixels` so that it goes first: on Windows it keeps a pointer into them.
    pub(super) window: minifb::Window,
    pixels: Vec<u32>,
    size: Rect,
}

impl Canvas {
    pub(super) fn new(window: minifb::Window) -> Self {
        Self { window, pixels: Vec::new(), size: Rect::default() }
    }

    /// Draws `areas` and shows the result. After a change of size they must cover the window.
    pub(super) fn show(&mut self, scaler: &Scaler, screen: &Screen, areas: &[Rect]) {
        let size = scaler.viewport().window();
        let (width, height) = (size.width as usize, size.height as usize);
        // The old pixels live on until minifb has been handed the new ones.
        let _old = (std::mem::replace(&mut self.size, size) != size)
            .then(|| std::mem::replace(&mut self.pixels, vec![0; width * height]));
        for &area in areas {
            let from_corner = &mut self.pixels[area.y as usize * width + area.x as usize..];
            scaler.draw(screen, area, bytemuck::cast_slice_mut(from_corner), width);
        }
        // It only fails for a buffer of the wrong size.
        self.window.update_with_buffer(&self.pixels, width, height).ok();
    }
}
