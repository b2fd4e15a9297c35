//! The pages of help that the code leads to.

crate::ui::topics! {
    PREFERENCES = "Preferences",
    BACKGROUNDS = "Backgrounds",
    RAYS = "Rays",
}
