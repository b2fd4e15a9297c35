//! The languages on offer, and changing to one.

use super::Console;
use super::settings::LANGUAGE;
use crate::cartridge::speech::{known_codes, players_files};
use crate::cartridge::{Context, Offer, Rom};
use crate::language::{
    Catalogue, ENGLISH, FOLDER, LARGEST_BYTES, Turn, code_of_file, codes_for, tr,
};
use crate::plain_text::{self, excerpt};

/// A PO file that the player has brought.
pub(super) struct LanguageFile {
    code: String,
    contents: Vec<u8>,
}

impl LanguageFile {
    /// None for something else. The error is the cause alone.
    pub(super) fn of(offer: &Offer) -> Result<Option<Self>, String> {
        let has_entries =
            plain_text::decode(&offer.bytes).lines().any(|line| line.starts_with("msgid \""));
        if !has_entries && !offer.has_extension("po") {
            return Ok(None);
        } else if offer.bytes.is_empty() {
            return Err(tr!("it is empty, or larger than {size} MB", size = LARGEST_BYTES >> 20));
        }
        let catalogue = Catalogue::read(&offer.bytes);
        if let Some(fault) = catalogue.fault().filter(|_| catalogue.is_empty()) {
            return Err(fault);
        }
        let code = codes_for(&catalogue.locale).into_iter().next();
        let code = code.or_else(|| code_of_file(&offer.name()));
        let code = code.ok_or(tr!("its header names no language"))?;
        Ok(Some(Self { code, contents: offer.bytes.clone() }))
    }

    /// Adds it to the player's own, and chooses it. Another file for that language is set aside.
    pub(super) fn install(self, ctx: &mut Context) {
        let store = &mut ctx.store;
        for (_, name) in players_files(store).iter().filter(|(code, _)| *code == self.code) {
            if let Some(old) = store.read(name).filter(|old| *old != self.contents) {
                store.write(&format!("{name}.{:08x}.old", crc32fast::hash(&old)), old);
            }
            store.remove(name);
        }
        store.write(&format!("{FOLDER}/{}.po", self.code), self.contents);
        ctx.set(&LANGUAGE, self.code);
    }
}

fn is_on_offer(locale: &str, rom: &Rom, ctx: &Context) -> bool {
    let (codes, known) = (codes_for(locale), known_codes(&ctx.store));
    locale.is_empty()
        || codes.iter().any(|code| known.contains(code))
        || rom.translation(&codes).is_some()
}

/// A language that is not there is an error on the command line, and else a warning.
pub(super) fn check_chosen(rom: &Rom, ctx: &mut Context) -> Result<(), String> {
    let chosen = ctx.get(&LANGUAGE);
    if is_on_offer(&chosen, rom, ctx) {
        return Ok(());
    }
    let (known, chosen) = (known_codes(&ctx.store).join(", "), excerpt(&chosen));
    let fault = format!("{} must be one of {known}, or empty, not `{chosen}`", LANGUAGE.name());
    if ctx.settings.is_given(&LANGUAGE) {
        return Err(fault);
    }
    ctx.warn(format!("{}: {fault}. Using English.", ctx.store.describe_settings()));
    Ok(())
}

impl Console {
    /// The code of the language that the console is speaking, like `de`.
    pub fn language(&self) -> &str {
        &self.ctx.speech.code
    }

    /// One of the host's own lines in that language, if a catalogue has it.
    pub fn translate<'a>(&self, english: &'a str) -> &'a str {
        self.ctx.translate(english)
    }

    /// Whatever makes words for the screen does so during a turn.
    pub(super) fn take_turn(&self) -> Turn {
        self.ctx.speech.language.clone().take_turn()
    }

    pub(super) fn has_language(&self, locale: &str) -> bool {
        is_on_offer(locale, self.ctx.rom(), &self.ctx)
    }

    /// Each value of the setting, with its name in that language.
    pub(super) fn languages_on_offer(&mut self) -> Vec<(String, String)> {
        let mut offers = vec![(String::new(), tr!("language" => "Automatic").to_owned())];
        for code in known_codes(&self.ctx.store) {
            let files = self.ctx.catalogues_of(&code);
            files.iter().for_each(|(file, catalogue)| self.ctx.warn_of_fault(file, catalogue));
            let name = files.iter().find_map(|(_, catalogue)| catalogue.name());
            let name = name.unwrap_or(if code == ENGLISH { "English" } else { &code }).to_owned();
            offers.push((code, name));
        }
        offers
    }

    pub(super) fn apply_language(&mut self) {
        self.ctx.choose_language(&self.ctx.get(&LANGUAGE));
        self.windows.modals.refresh(&mut self.ctx);
        self.apply_palette();
    }
}
