//! The pages of help that the code leads to.

crate::ui::topics! {
    FRAMING = "Framing",
    PICTURES = "Pictures",
    SETTINGS = "Settings",
}
