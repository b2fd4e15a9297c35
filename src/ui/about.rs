//! The About box.

use super::Window;
use super::common_topics;
use super::{Form, Role, Theme};
use crate::cartridge::Context;
use crate::geometry::Rect;
use crate::language::{Wording, tr, translated};
use crate::video::Frame;

impl Form<()> {
    /// Shows the ROM's label, and credits the original's author.
    pub(crate) fn about(theme: &'static Theme, ctx: &Context) -> Self {
        let manifest = &ctx.rom().manifest;
        let (machine, year, author) =
            (manifest.machine.clone(), manifest.year, manifest.author.clone());
        let credit = Wording::new(move || {
            let year = year.map(|year| format!(", {year}")).unwrap_or_default();
            credit(&format!("{}{year}", translated(&machine)), author.as_deref())
        });
        let label = ctx.sheet("label").ok();
        let picture = move |_: &Self, frame: &mut Frame, area: Rect| {
            let Some(label) = &label else { return };
            frame.outline(
                area.centred(label.bounds().width + 2, label.bounds().height + 2),
                theme.ink,
            );
            frame.sprite_centred(label.whole(), area);
        };
        let game = manifest.title.clone();
        let form = Self::titled(theme, Wording::new(move || tr!("About {game}", game)))
            .named(Window::About)
            .explained_by(common_topics::ABOUT);
        form.canvas((), 232, 48, picture).worded(credit).button((), tr!("OK"), Role::Default)
    }
}

fn credit(machine_and_year: &str, author: Option<&str>) -> String {
    let original = match author {
        Some(author) => {
            tr!("The original: {machine_and_year}, by {author}.", machine_and_year, author)
        }
        None => tr!(
            "The original: {machine_and_year}, by an author whom its manual does not name.",
            machine_and_year
        ),
    };
    let ours = tr!(
        "This is an independent re-creation, with new art, sounds and words. \
         It is part of mode4 {version}.",
        version = env!("CARGO_PKG_VERSION"),
    );
    format!("{original}\n\n{ours}")
}
