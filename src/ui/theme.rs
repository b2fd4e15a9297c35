//! The fonts and colours of each home machine.

use crate::video::{Bank, Colour, Font};

/// Which machine's shapes the widgets take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Console,
    Dos,
    Mac,
    Os2,
    Amiga,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub(super) look: Look,
    /// For titles, menus and buttons.
    pub(crate) heading: Font,
    pub(crate) body: Font,
    pub(crate) ink: Colour,
    /// Ink for what cannot be chosen now.
    pub(crate) dim: Colour,
    /// The ground of windows.
    pub(crate) face: Colour,
    /// The ground of fields, lists and pages.
    pub(crate) paper: Colour,
    pub(crate) light: Colour,
    pub(crate) shadow: Colour,
    /// The ground of whatever is selected.
    pub(crate) accent: Colour,
    pub(crate) on_accent: Colour,
    pub(crate) link: Colour,
    pub(crate) alert: Colour,
}

const fn console(colour: Colour) -> Colour {
    colour.in_bank(Bank::CONSOLE)
}

impl Theme {
    /// For the console's own menus, over any cartridge.
    pub(crate) const CONSOLE: &Self = &Self {
        look: Look::Console,
        heading: Font::Bold,
        body: Font::Small,
        ink: console(Colour::WHITE),
        dim: console(Colour::LIGHT_BLUE),
        face: console(Colour::BLUE),
        paper: console(Colour::BLACK),
        light: console(Colour::LIGHT_BLUE),
        shadow: console(Colour::BLACK),
        accent: console(Colour::LIGHT_CYAN),
        on_accent: console(Colour::BLACK),
        link: console(Colour::YELLOW),
        alert: console(Colour::YELLOW),
    };

    pub(crate) const DOS: &Self = &Self {
        look: Look::Dos,
        heading: Font::Big,
        body: Font::Big,
        ink: Colour::WHITE,
        dim: Colour::DARK_GREY,
        face: Colour::BLACK,
        paper: Colour::BLACK,
        light: Colour::LIGHT_CYAN,
        shadow: Colour::BLACK,
        accent: Colour::LIGHT_CYAN,
        on_accent: Colour::BLACK,
        link: Colour::LIGHT_CYAN,
        alert: Colour::LIGHT_MAGENTA,
    };

    /// System 7.
    pub(crate) const MAC: &Self = &Self {
        look: Look::Mac,
        heading: Font::Bold,
        body: Font::Small,
        ink: Colour::BLACK,
        dim: Colour::DARK_GREY,
        face: Colour::WHITE,
        paper: Colour::WHITE,
        light: Colour::WHITE,
        shadow: Colour::DARK_GREY,
        accent: Colour::BLACK,
        on_accent: Colour::WHITE,
        link: Colour::BLUE,
        alert: Colour::RED,
    };

    pub(crate) const OS2: &Self =
        &Self { look: Look::Os2, face: Colour::LIGHT_GREY, accent: Colour::BLUE, ..*Self::MAC };

    /// Workbench 3.
    pub(crate) const AMIGA: &Self = &Self {
        look: Look::Amiga,
        shadow: Colour::BLACK,
        accent: Colour::LIGHT_BLUE,
        ..*Self::OS2
    };
}
