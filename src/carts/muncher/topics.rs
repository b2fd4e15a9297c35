//! The pages of help that the code leads to.

crate::ui::topics! {
    THE_EDITOR = "The Editor",
}
