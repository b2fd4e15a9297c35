//! A picture cut into bricks.

use super::alike::{self, Mark};
use super::layout;
use super::pictures::{self, Picture};
use super::rules::{Brick, Size};
use crate::cartridge::Context;
use crate::geometry::{Grid, Rect};
use crate::picture::Indexed;
use crate::ui::Image;
use crate::video::Rgb;

pub(super) struct Bricks {
    pub(super) size: Size,
    pub(super) grid: Grid,
    /// Where the picture lies on the screen.
    pub(super) area: Rect,
    pub(super) whole: Image,
    /// The same, with an edge round every brick.
    pub(super) bevelled: Image,
    /// For the bricks that have a twin.
    pub(super) marks: Vec<Mark>,
}

impl Bricks {
    pub(super) fn cut(picture: &Picture, size: Size, ctx: &Context) -> Self {
        let photo = &picture.photo;
        let grid = layout::grid(photo.width as i32, photo.height as i32, size);
        let (width, height) = (grid.cell_width * size.columns, grid.cell_height * size.rows);
        let trimmed = picture.indexed(ctx).cropped(width as u32, height as u32);
        Self {
            size,
            grid,
            area: Rect::new(grid.x, grid.y, width, height),
            whole: Image::new(&trimmed),
            marks: alike::marks(photo, &trimmed, pictures::fixed_colours(ctx), size),
            bevelled: Image::new(&bevel(trimmed, grid)),
        }
    }

    /// The part of either image that `brick` shows.
    pub(super) fn source(&self, brick: Brick) -> Rect {
        self.grid.rect(self.size.home(brick)).offset(-self.area.x, -self.area.y)
    }
}

/// Lights and shades the edges in the picture's own colours, so that they hide little of it.
fn bevel(mut picture: Indexed, grid: Grid) -> Indexed {
    let lit = nearest_to(&picture.colours, |level| level / 2 + 128);
    let shaded = nearest_to(&picture.colours, |level| level / 5);
    let places = Rect::new(0, 0, picture.width as i32, picture.height as i32).points();
    for (at, pixel) in places.zip(&mut picture.pixels) {
        let (x, y) = (at.x % grid.cell_width, at.y % grid.cell_height);
        if x == grid.cell_width - 1 || y == grid.cell_height - 1 {
            *pixel = shaded[usize::from(*pixel)];
        } else if x == 0 || y == 0 {
            *pixel = lit[usize::from(*pixel)];
        }
    }
    picture
}

/// For each colour, the index of the one that is most like it after `change`.
fn nearest_to(colours: &[Rgb], change: fn(u8) -> u8) -> Vec<u8> {
    let nearest = |wanted: Rgb| {
        let distance = |colour: Rgb| -> u32 {
            colour.into_iter().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (0..)
            .zip(colours)
            .min_by_key(|&(_, &colour)| distance(colour))
            .map_or(0, |(index, _)| index)
    };
    colours.iter().map(|colour| nearest(colour.map(change))).collect()
}
