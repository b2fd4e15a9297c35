//! A finished picture, as a window or a file receives it.

use super::{HEIGHT, Rgb, WIDTH};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Screen {
    /// 320x200 indices into `colours`, row by row.
    pub(crate) pixels: Vec<u8>,
    /// At most 256, and enough for every index in `pixels`.
    pub(crate) colours: Vec<Rgb>,
}

impl Screen {
    pub(crate) fn filled(colour: Rgb) -> Self {
        Self { pixels: vec![0; (WIDTH * HEIGHT) as usize], colours: vec![colour] }
    }
}
