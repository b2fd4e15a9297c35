//! Where the frame lies in the window, for the picture and the pointer alike.

use crate::geometry::{Point, Rect};
use crate::video::{HEIGHT, Scaling, WIDTH};

/// A window's inside, in the display's pixels. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Size {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        Self { width: width.max(1), height: height.max(1) }
    }

    /// The largest size of the shape `across`:`down` that fits in this one.
    fn shaped(self, across: i32, down: i32) -> Self {
        Self::new(
            self.width.min(self.height * across / down),
            self.height.min(self.width * down / across),
        )
    }
}

impl Scaling {
    /// The width and height of the picture, in a space of so many pixels.
    pub fn fit(self, width: i32, height: i32) -> (i32, i32) {
        let space = Size::new(width, height);
        let whole = (space.width / WIDTH).min(space.height / HEIGHT);
        let picture = match self {
            Self::Whole if whole > 0 => Size::new(WIDTH * whole, HEIGHT * whole),
            Self::Whole | Self::Fill => space.shaped(WIDTH, HEIGHT),
            Self::Tv => space.shaped(4, 3),
        };
        (picture.width, picture.height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    window: Rect,
    picture: Rect,
}

impl Viewport {
    pub(crate) fn new(window: Size, scaling: Scaling) -> Self {
        let (width, height) = scaling.fit(window.width, window.height);
        let window = Rect::new(0, 0, window.width, window.height);
        Self { window, picture: window.centred(width, height) }
    }

    /// A window that is all picture, whatever its shape.
    pub(super) fn filled(window: Size) -> Self {
        let window = Rect::new(0, 0, window.width, window.height);
        Self { window, picture: window }
    }

    pub(crate) fn window(self) -> Rect {
        self.window
    }

    pub(crate) fn picture(self) -> Rect {
        self.picture
    }

    /// The frame's pixel under the middle of a window's pixel. In the border it is off the frame.
    pub(crate) fn to_frame(self, point: Point) -> Point {
        let inside = point - self.picture.corner();
        Point::new(
            ((2 * inside.x + 1) * WIDTH).div_euclid(2 * self.picture.width),
            ((2 * inside.y + 1) * HEIGHT).div_euclid(2 * self.picture.height),
        )
    }

    /// Every pixel of the picture that `area` of the frame touches.
    pub(crate) fn to_window(self, area: Rect) -> Rect {
        let Rect { x, y, width, height } = self.picture;
        let (left, top) = (area.x * width / WIDTH, area.y * height / HEIGHT);
        let right = (area.right() * width + WIDTH - 1) / WIDTH;
        let bottom = (area.bottom() * height + HEIGHT - 1) / HEIGHT;
        Rect::new(x + left, y + top, right - left, bottom - top).intersection(self.picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn viewport(width: i32, height: i32, scaling: Scaling) -> Viewport {
        Viewport::new(Size::new(width, height), scaling)
    }

    #[test]
    fn each_scaling_has_its_place_on_a_1080p_monitor() {
        let picture = |scaling| viewport(1920, 1080, scaling).picture();
        assert_eq!(picture(Scaling::Whole), Rect::new(160, 40, 1600, 1000));
        assert_eq!(picture(Scaling::Fill), Rect::new(96, 0, 1728, 1080));
        assert_eq!(picture(Scaling::Tv), Rect::new(240, 0, 1440, 1080));
    }

    #[test]
    fn a_window_smaller_than_the_frame_still_shows_all_of_it() {
        assert_eq!(viewport(160, 200, Scaling::Whole).picture(), Rect::new(0, 50, 160, 100));
        assert_eq!(viewport(0, 0, Scaling::Tv).picture(), Rect::new(0, 0, 1, 1));
    }

    #[test]
    fn the_border_is_off_the_frame() {
        let at = |x, y| viewport(1920, 1080, Scaling::Whole).to_frame(Point::new(x, y));
        assert_eq!(at(159, 39), Point::new(-1, -1));
        assert_eq!(at(160, 40), Point::new(0, 0));
        assert_eq!(at(1759, 1039), Point::new(319, 199));
        assert_eq!(at(1760, 1040), Point::new(320, 200));
    }
}
