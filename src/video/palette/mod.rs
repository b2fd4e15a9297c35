//! The colours that the frame's indices stand for.

mod file;
mod roles;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

pub(crate) type Rgb = [u8; 3];

/// The colours that art is drawn in, in index order.
pub(crate) const CGA: [Rgb; 16] = [
    [0x00, 0x00, 0x00],
    [0x00, 0x00, 0xAA],
    [0x00, 0xAA, 0x00],
    [0x00, 0xAA, 0xAA],
    [0xAA, 0x00, 0x00],
    [0xAA, 0x00, 0xAA],
    [0xAA, 0x55, 0x00],
    [0xAA, 0xAA, 0xAA],
    [0x55, 0x55, 0x55],
    [0x55, 0x55, 0xFF],
    [0x55, 0xFF, 0x55],
    [0x55, 0xFF, 0xFF],
    [0xFF, 0x55, 0x55],
    [0xFF, 0x55, 0xFF],
    [0xFF, 0xFF, 0x55],
    [0xFF, 0xFF, 0xFF],
];

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/palettes");

/// How a ROM's 16 indices fold onto a smaller palette, whose colours count from the darkest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Folding {
    pub(crate) four: [u8; 16],
    pub(crate) two: [u8; 16],
    /// In place of `four`, for palettes that it does not suit.
    pub(crate) by_name: BTreeMap<String, [u8; 16]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub(crate) name: String,
    /// Two or four from dark to light, or sixteen in the order of [`CGA`].
    colours: Vec<Rgb>,
}

impl Default for Palette {
    fn default() -> Self {
        Self { name: "cga16".to_owned(), colours: CGA.to_vec() }
    }
}

impl Palette {
    /// The palettes that ship, in the order that F8 shows them. The first is `cga16`.
    pub(crate) fn built_in() -> Vec<Self> {
        let names = [
            "cga16",
            "cga0",
            "cga0-high",
            "cga1",
            "cga1-high",
            "cga5",
            "cga5-high",
            "green",
            "amber",
            "colour-blind",
        ];
        let read = |name| Self::parse(name, FILES.get_file(format!("{name}.hex"))?.contents()).ok();
        names.into_iter().filter_map(read).collect()
    }

    /// Reads a palette file of any format and order. The error gives the cause; the caller adds the file's name.
    pub(crate) fn parse(name: &str, bytes: &[u8]) -> Result<Self, String> {
        Ok(Self { name: name.to_owned(), colours: roles::arrange(file::colours(bytes)?)? })
    }

    pub(crate) fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    pub(crate) fn is_cga16(&self) -> bool {
        self.colours == CGA
    }

    /// A game's own colours, unless this is a palette of two or four. Then they are spread over it
    /// from dark to light.
    pub(crate) fn in_place_of(&self, own: &[Rgb]) -> Vec<Rgb> {
        if self.colours.len() == CGA.len() {
            return own.to_vec();
        }
        let mut ladder = own.to_vec();
        roles::sort(&mut ladder);
        ladder.dedup();
        let (top, own_top) = (self.colours.len() - 1, ladder.len().max(2) - 1);
        let replaced = |colour: &Rgb| {
            let rung = ladder.iter().position(|other| other == colour).unwrap_or(0);
            self.colours[(2 * rung * top + own_top) / (2 * own_top)]
        };
        own.iter().map(replaced).collect()
    }

    /// The colour that each of a ROM's 16 indices takes.
    pub(crate) fn inks(&self, folding: &Folding) -> [Rgb; 16] {
        let four = folding.by_name.get(&self.name).unwrap_or(&folding.four);
        std::array::from_fn(|index| {
            let folded = match self.colours.len() {
                2 => folding.two[index].into(),
                4 => four[index].into(),
                _ => index,
            };
            self.colours[folded.min(self.colours.len() - 1)]
        })
    }
}
