//! The picture on a cartridge's case.

use crate::video::{Frame, Palette, Rgb, Sheet, Sprite};

pub(crate) const LABEL_SIZE: (i32, i32) = (80, 44);

pub(crate) struct Label {
    sheet: Sheet,
    /// None for one in the palette's colours.
    colours: Option<Vec<Rgb>>,
}

impl Label {
    pub(crate) fn in_own_colours(sheet: Sheet, colours: Vec<Rgb>) -> Self {
        Self { sheet, colours: Some(colours) }
    }

    /// Own colours take one of the frame's banks.
    pub(crate) fn sprite(&self, frame: &mut Frame, palette: &Palette) -> Sprite<'_> {
        match &self.colours {
            Some(own) => self.sheet.whole().in_bank(frame.load_bank(&palette.in_place_of(own))),
            None => self.sheet.whole(),
        }
    }
}

impl From<Sheet> for Label {
    fn from(sheet: Sheet) -> Self {
        Self { sheet, colours: None }
    }
}
