//! The pages of help that the code leads to.

crate::ui::topics! {
    HOW_TO_PLAY = "How to Play",
    KEYS_AND_BUTTONS = "Keys and Buttons",
    SETTINGS = "Settings",
    HELP_MENU = "Help Menu",
}
