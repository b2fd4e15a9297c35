//! Bricks that cannot be told apart, as in a clear sky, and the faint numbers that tell them.

use super::rules::{Brick, Size};
use crate::geometry::{Grid, Point, Rect};
use crate::picture::{Indexed, Photo};
use crate::video::Rgb;

/// Bricks are compared in squares of about this side.
const PATCH_PIXELS: i32 = 6;
/// Two are alike if no square of theirs differs by more levels than this.
const FAINTEST_DIFFERENCE: i32 = 14;
/// The same through the grain of a palette's colours.
const FAINTEST_DITHERED_DIFFERENCE: i32 = 24;
/// With no more colours than this, a picture shows its lightness alone.
const SMALL_PALETTE: usize = 4;
/// How much lighter or darker than its ground a number should be, and must be.
const WANTED_CONTRAST: i32 = 60;
const LEAST_CONTRAST: i32 = 35;

type Levels = [i32; 3];

/// How a brick's faint number is drawn, in the picture's own colours.
pub(super) struct Mark {
    pub(super) brick: Brick,
    /// The colour nearest to the brick's. The number lies on a patch of it, clear of the dithering.
    pub(super) ground: u8,
    /// None if the picture has no colour that would show.
    pub(super) ink: Option<u8>,
    pub(super) is_dark: bool,
}

/// A mark for each brick that has a twin. `shown` is the `photo` in the `fixed` colours or its own,
/// trimmed to whole bricks. The photo is what is compared, since no two ditherings are the same.
pub(super) fn marks(
    photo: &Photo,
    shown: &Indexed,
    fixed: Option<&[Rgb]>,
    size: Size,
) -> Vec<Mark> {
    let (cell_width, cell_height) =
        (shown.width as i32 / size.columns, shown.height as i32 / size.rows);
    let area = |brick| Grid { x: 0, y: 0, cell_width, cell_height }.rect(size.home(brick));
    let (left, top) = ((photo.width - shown.width) / 2, (photo.height - shown.height) / 2);
    let in_photo = |x, y| photo.pixels[((top + y) * photo.width + left + x) as usize];
    let on_screen = |x, y| shown.colours[usize::from(shown.pixels[(y * shown.width + x) as usize])];
    let are_near = |(&own, &other): (&Levels, &Levels)| match fixed.map(<[Rgb]>::len) {
        None => distance(own, other) <= FAINTEST_DIFFERENCE,
        Some(..=SMALL_PALETTE) => {
            (lightness(own) - lightness(other)).abs() <= FAINTEST_DITHERED_DIFFERENCE
        }
        Some(_) => distance(own, other) <= FAINTEST_DITHERED_DIFFERENCE,
    };

    let bricks = 1..size.cells() as Brick;
    let looks = Vec::from_iter(bricks.clone().map(|brick| patches(area(brick), &in_photo)));
    let has_twin = |own: &[Levels]| {
        looks.iter().filter(|&other| own.iter().zip(other).all(are_near)).count() > 1
    };
    let twins = bricks.zip(&looks).filter(|(_, look)| has_twin(look));
    twins.map(|(brick, _)| mark(brick, mean(area(brick), &on_screen), &shown.colours)).collect()
}

fn patches(brick: Rect, pixel: &impl Fn(u32, u32) -> Rgb) -> Vec<Levels> {
    let (across, down) =
        ((brick.width / PATCH_PIXELS).max(1), (brick.height / PATCH_PIXELS).max(1));
    let corner = |x, y| brick.corner().offset(brick.width * x / across, brick.height * y / down);
    let patch = |Point { x, y }| {
        let extent = corner(x + 1, y + 1) - corner(x, y);
        mean(Rect::at(corner(x, y), extent.x, extent.y), pixel)
    };
    Rect::new(0, 0, across, down).points().map(patch).collect()
}

fn mean(area: Rect, pixel: &impl Fn(u32, u32) -> Rgb) -> Levels {
    let mut sum = [0; 3];
    for at in area.points() {
        let [red, green, blue] = pixel(at.x as u32, at.y as u32);
        sum = [sum[0] + i32::from(red), sum[1] + i32::from(green), sum[2] + i32::from(blue)];
    }
    sum.map(|sum| sum / (area.width * area.height).max(1))
}

fn distance(own: Levels, other: Levels) -> i32 {
    (0..3).map(|part| (own[part] - other[part]).abs()).max().unwrap_or(0)
}

fn lightness([red, green, blue]: Levels) -> i32 {
    (3 * red + 6 * green + blue) / 10
}

fn mark(brick: Brick, look: Levels, colours: &[Rgb]) -> Mark {
    let colours = (0..).zip(colours.iter().map(|colour| colour.map(i32::from)));
    let nearest = colours.clone().min_by_key(|&(_, colour)| distance(colour, look));
    let (ground, levels) = nearest.unwrap_or_default();
    let contrast = |colour| (lightness(colour) - lightness(levels)).abs();
    let inks = colours.filter(|&(_, colour)| contrast(colour) >= LEAST_CONTRAST);
    let ink = inks.min_by_key(|&(_, colour)| {
        (contrast(colour) - WANTED_CONTRAST).abs() + distance(colour, levels)
    });
    Mark { brick, ground, ink: ink.map(|(ink, _)| ink), is_dark: lightness(levels) < 128 }
}
