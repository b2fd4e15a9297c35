//! The player's choices of how the frame is enlarged onto a display.

use strum::{VariantArray, VariantNames};

/// How the player wants the picture shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Display {
    /// Whether it should cover the monitor.
    pub fullscreen: bool,
    /// Its size and shape.
    pub scaling: Scaling,
    /// Its look.
    pub filter: Filter,
    /// Whether the system's pointer should show over it. Some games draw their own, and in
    /// full-screen one that lies idle is in the way.
    pub pointer: bool,
}

/// How large the picture is made, and in what shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[non_exhaustive]
pub enum Scaling {
    /// Square pixels at the largest whole multiple that fits.
    #[default]
    #[strum(serialize = "whole")]
    Whole,
    /// Square pixels, as large as they fit.
    #[strum(serialize = "fill")]
    Fill,
    /// Tall pixels, as a CGA monitor showed them.
    #[strum(serialize = "4:3")]
    Tv,
}

/// The look of an enlarged picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Filter {
    /// Plain pixels.
    #[default]
    Off,
    /// A dark gap under each row of pixels.
    Scanlines,
    /// Soft beams behind a phosphor mask, with a glow around what is bright.
    Crt,
}
