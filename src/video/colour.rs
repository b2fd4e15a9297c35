//! Colour indices.

/// One of the CGA's 16 colours. What reaches the screen is up to the player's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub(super) u8);

#[expect(missing_docs, reason = "the names say it all")]
impl Colour {
    pub const BLACK: Self = Self(0);
    pub const BLUE: Self = Self(1);
    pub const GREEN: Self = Self(2);
    pub const CYAN: Self = Self(3);
    pub const RED: Self = Self(4);
    pub const MAGENTA: Self = Self(5);
    pub const BROWN: Self = Self(6);
    pub const LIGHT_GREY: Self = Self(7);
    pub const DARK_GREY: Self = Self(8);
    pub const LIGHT_BLUE: Self = Self(9);
    pub const LIGHT_GREEN: Self = Self(10);
    pub const LIGHT_CYAN: Self = Self(11);
    pub const LIGHT_RED: Self = Self(12);
    pub const LIGHT_MAGENTA: Self = Self(13);
    pub const YELLOW: Self = Self(14);
    pub const WHITE: Self = Self(15);
}

impl Colour {
    /// The colour with this CGA index, from 0 to 15.
    pub const fn nth(index: u8) -> Self {
        Self(index % 16)
    }

    /// The colour with the same index among those that were loaded as `bank`.
    pub const fn in_bank(self, bank: Bank) -> Self {
        Self(bank.0 * 16 + self.0 % 16)
    }
}

/// Sixteen indices with colours of their own, so that a picture and the menus over it keep theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bank(pub(super) u8);

impl Bank {
    /// The palette, folded as the running ROM says.
    pub(crate) const CARTRIDGE: Self = Self(0);
    /// The palette, folded so that the console's own menus are readable over any cartridge.
    pub(crate) const CONSOLE: Self = Self(7);
    /// A scroll shows two screens at once, and their colours must fit in a byte together.
    pub(super) const COUNT: usize = 8;
}
