//! The player's choices of how the frame is enlarged onto a display.

use strum::{VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
pub(crate) enum Scaling {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Filter {
    #[default]
    Off,
    /// A dark gap under each row of pixels.
    Scanlines,
    /// Soft beams behind a phosphor mask, with a glow around what is bright.
    Crt,
}
