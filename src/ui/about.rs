//! The About box.

use super::Window;
use super::common_topics;
use super::{Form, Role, Theme};
use crate::cartridge::Context;
use crate::geometry::Rect;
use crate::video::Frame;

impl Form<()> {
    /// Shows the ROM's label, and credits the original's author.
    pub(crate) fn about(theme: &'static Theme, ctx: &Context) -> Self {
        let manifest = &ctx.rom().manifest;
        let by = manifest
            .author
            .as_ref()
            .map_or(", by an author whom its manual does not name".to_owned(), |author| {
                format!(", by {author}")
            });
        let year = manifest.year.map(|year| format!(", {year}")).unwrap_or_default();
        let credit = format!(
            "The original: {}{year}{by}.\n\nThis is an independent re-creation, with new art, sounds and \
             words. It is part of mode4 {}.",
            manifest.machine,
            env!("CARGO_PKG_VERSION"),
        );
        let label = ctx.sheet("label").ok();
        let picture = move |_: &Self, frame: &mut Frame, area: Rect| {
            let Some(label) = &label else { return };
            frame.outline(
                area.centred(label.bounds().width + 2, label.bounds().height + 2),
                theme.ink,
            );
            frame.sprite_centred(label.whole(), area);
        };
        let form = Self::new(theme, &format!("About {}", manifest.title))
            .named(Window::About)
            .explained_by(common_topics::ABOUT);
        form.canvas((), 232, 48, picture).text(&credit).button((), "OK", Role::Default)
    }
}
