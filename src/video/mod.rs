//! The 320x200 indexed frame, and everything that draws on it or colours it.

mod display;
mod palette;
mod screen;

pub(crate) use display::{Filter, Scaling};
pub(crate) use palette::{CGA, Folding, Palette, Rgb};
pub(crate) use screen::Screen;

/// The frame's width in pixels.
pub const WIDTH: i32 = 320;
/// The frame's height in pixels.
pub const HEIGHT: i32 = 200;
