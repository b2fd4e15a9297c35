//! The 320x200 indexed frame, and everything that draws on it or colours it.

mod colour;
mod display;
mod font;
mod frame;
mod labels;
mod palette;
mod screen;
mod sheet;
mod text;
mod transition;

pub(crate) use colour::Bank;
pub use colour::Colour;
pub(crate) use display::{Filter, Scaling};
pub use font::Font;
pub use frame::Frame;
pub(crate) use frame::line_points;
pub(crate) use palette::{CGA, Folding, Palette, Rgb};
pub(crate) use screen::{Screen, indexed_png};
pub use sheet::{Sheet, Sprite};
pub(crate) use transition::{Roll, Transition};

use crate::geometry::Rect;

/// The frame's width in pixels.
pub const WIDTH: i32 = 320;
/// The frame's height in pixels.
pub const HEIGHT: i32 = 200;
pub(crate) const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);
