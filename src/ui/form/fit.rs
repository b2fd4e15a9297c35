//! The ways in which a form gives way to long words.

use crate::ui::Theme;
use crate::video::Font;

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) theme: Theme,
    /// Between controls that stand side by side.
    pub(super) gap: i32,
    pub(super) text_width: i32,
    /// The controls of different rows stand in columns.
    pub(super) is_aligned: bool,
    /// What has no room in its row starts another.
    pub(super) breaks_rows: bool,
}

impl Fit {
    /// From the handsomest to the tightest, for contents of at most `widest`.
    pub(super) fn in_turn(theme: Theme, widest: i32) -> [Self; 9] {
        let text_width = if theme.body == Font::Big { 272 } else { 232 };
        let roomy = Self { theme, gap: 7, text_width, is_aligned: true, breaks_rows: false };
        let tight = Self { gap: 4, text_width: widest, ..roomy };
        let in_fonts = |heading, body| Self { theme: Theme { heading, body, ..theme }, ..tight };
        let (small, tiny) = (in_fonts(Font::Small, Font::Small), in_fonts(Font::Tiny, Font::Tiny));
        [
            roomy,
            tight,
            in_fonts(Font::Bold, theme.body),
            in_fonts(Font::Bold, Font::Small),
            small,
            Self { is_aligned: false, ..small },
            Self { is_aligned: false, breaks_rows: true, ..small },
            Self { is_aligned: false, breaks_rows: true, ..in_fonts(Font::Tiny, Font::Small) },
            Self { is_aligned: false, breaks_rows: true, ..tiny },
        ]
    }
}
