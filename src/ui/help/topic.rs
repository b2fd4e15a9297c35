//! The names by which code leads to pages of help.

/// A page of the ROM's `help.md`, or else of the console's. Declare one with [`topics`], so that a
/// test finds it misspelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic(pub(crate) &'static str);

/// Declares a constant for each title, and `ALL` for the tests.
macro_rules! topics {
    ($($name:ident = $title:literal,)*) => {
        $(pub(crate) const $name: $crate::ui::Topic = $crate::ui::Topic($title);)*

        #[cfg(test)]
        pub(crate) const ALL: &[$crate::ui::Topic] = &[$($name),*];
    };
}
pub(crate) use topics;

/// The pages that every cartridge has.
pub(crate) mod common {
    topics! {
        INDEX = "Index",
        USING_HELP = "Using Help",
        ABOUT = "About",
        GAME_MENU = "Game Menu",
        UNDO = "Undo and Restart",
        CODES = "Game Codes",
        HINTS = "Hints",
        SCORES = "High Scores",
        REPLAYS = "Replays",
    }
}
