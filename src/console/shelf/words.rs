//! What is written of a cartridge, in the player's language.

use crate::cartridge::Context;
use crate::language::translated;
use crate::library::Listing;

pub(super) struct Words {
    pub(super) title: String,
    /// Its machine and year, in capitals.
    pub(super) origin: String,
    pub(super) blurb: String,
}

impl Words {
    pub(super) fn of(rom: &Listing, ctx: &Context) -> Self {
        let own = rom.translation(&*ctx.platform.files, &ctx.speech.wanted);
        let word = |english: &str| {
            let line = own.as_ref().and_then(|catalogue| catalogue.line("", english));
            line.unwrap_or_else(|| translated(english)).to_owned()
        };
        let manifest = &rom.manifest;
        let year = manifest.year.map(|year| format!(" {year}")).unwrap_or_default();
        let origin = word(&manifest.machine).to_uppercase() + &year;
        Self { title: word(&manifest.title), origin, blurb: word(&manifest.blurb) }
    }
}
