//! From the frame to a display's pixels, with the scalings and filters that every host shares.

mod damage;
pub(crate) mod filter;
pub(crate) mod scaler;
pub(crate) mod viewport;

use self::filter::Pixel;
use self::scaler::Scaler;
use self::viewport::{Size, Viewport};
use super::{Filter, Screen};
use crate::geometry::Rect;

/// Keeps an enlarged, filtered copy of the picture, for a host that has no scaler of its own.
pub struct Enlarger {
    scaler: Scaler,
    shown: Option<Screen>,
    pixels: Vec<Pixel>,
}

impl Enlarger {
    /// Stretches pictures to this size, which [`Scaling::fit`](super::Scaling::fit) gives.
    pub fn new(width: i32, height: i32, filter: Filter) -> Self {
        let size = Size::new(width, height);
        Self {
            scaler: Scaler::new(Viewport::filled(size), filter),
            shown: None,
            pixels: vec![Pixel::default(); (size.width * size.height) as usize],
        }
    }

    /// Takes the next picture, and gives the areas of the copy that have changed.
    pub fn show(&mut self, screen: &Screen) -> Vec<Rect> {
        let whole = self.scaler.viewport().window();
        let areas = match &self.shown {
            Some(shown) if shown == screen => return Vec::new(),
            Some(shown) => self.scaler.areas_to_redraw(shown, screen),
            None => vec![whole],
        };
        for &area in &areas {
            let from_corner = &mut self.pixels[(area.y * whole.width + area.x) as usize..];
            self.scaler.draw(screen, area, from_corner, whole.width as usize);
        }
        self.shown = Some(screen.clone());
        areas
    }

    /// The copy, row by row. A pixel is blue, green, red and a spare byte.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_has_changed_is_drawn_again() {
        let mut screen = Screen { colours: vec![[0; 3], [1, 2, 3]], ..Screen::filled([0; 3]) };
        let mut enlarger = Enlarger::new(640, 600, Filter::Off);
        assert_eq!(enlarger.show(&screen), [Rect::new(0, 0, 640, 600)]);
        assert_eq!(enlarger.show(&screen), []);
        screen.pixels[321] = 1;
        assert_eq!(enlarger.show(&screen), [Rect::new(2, 3, 2, 3)]);
        assert_eq!(enlarger.pixels()[3 * 640 + 1..][..2], [[0; 4], [3, 2, 1, 0]]);
    }
}
