//! The 320x200 indexed frame, and everything that draws on it or colours it.

mod colour;
mod display;
pub(crate) mod enlarge;
mod font;
mod frame;
mod glyphs;
mod labels;
mod palette;
mod screen;
mod sheet;
mod text;
mod transition;

pub use self::frame::Frame;
pub use self::frame::{TextEntry, Typing};
pub use colour::{Bank, Colour};
pub use display::{Display, Filter, Scaling};
pub use enlarge::Enlarger;
pub use font::Font;
pub(crate) use frame::line_points;
pub(crate) use palette::{CGA, Folding, Palette, Rgb};
pub use screen::Screen;
pub(crate) use screen::indexed_png;
pub use sheet::{Sheet, Sprite};
pub use transition::Roll;
pub(crate) use transition::Transition;

use crate::geometry::Rect;

/// The frame's width in pixels.
pub const WIDTH: i32 = 320;
/// The frame's height in pixels.
pub const HEIGHT: i32 = 200;
pub(crate) const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);
