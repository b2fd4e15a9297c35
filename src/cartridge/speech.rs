//! Which language a console speaks: from the setting or the system, to the files that serve it.

use super::Context;
use crate::language::{self, Catalogue, ENGLISH, FOLDER, Language, codes_for};
use crate::store::Store;

#[derive(Clone, Default)]
pub(crate) struct Speech {
    pub(crate) of_system: Vec<String>,
    /// The player's wishes in order, as far as the first that the console can meet.
    pub(crate) wanted: Vec<String>,
    /// The one that it meets.
    pub(crate) code: String,
    pub(crate) language: Language,
}

/// The code of each of the player's own languages, and the name that it is stored under.
pub(crate) fn players_files(store: &Store) -> Vec<(String, String)> {
    let entry = |name: String| Some((language::code_of_file(&name)?, format!("{FOLDER}/{name}")));
    store.list(FOLDER).into_iter().filter_map(entry).collect()
}

/// English first.
pub(crate) fn known_codes(store: &Store) -> Vec<String> {
    let own = players_files(store).into_iter().map(|(code, _)| code);
    let mut codes = Vec::from_iter(language::built_in_codes().chain(own));
    codes.retain(|code| code != ENGLISH);
    codes.sort();
    codes.dedup();
    codes.insert(0, ENGLISH.to_owned());
    codes
}

impl Context {
    /// Speaks the language of a locale like `de`, or the system's if that is empty.
    pub(crate) fn choose_language(&mut self, chosen: &str) {
        let mut locales = vec![chosen.to_owned()];
        if chosen.is_empty() {
            locales.clone_from(&self.speech.of_system);
        }
        let known = known_codes(&self.store);
        let mut wanted = Vec::new();
        let mut served = Vec::new();
        for locale in locales.iter().map(String::as_str).chain([ENGLISH]) {
            served = codes_for(locale);
            wanted.extend(served.clone());
            served.retain(|code| known.contains(code));
            if !served.is_empty() {
                break;
            }
        }
        let files = Vec::from_iter(served.iter().flat_map(|code| self.catalogues_of(code)));
        self.speech.language = Language::new(files.iter().map(|(_, lines)| *lines).collect());
        self.speech.code = served.swap_remove(0);
        self.speech.wanted = wanted;
        self.speak_for_rom();
        files.iter().for_each(|(file, catalogue)| self.warn_of_fault(file, catalogue));
    }

    /// The player's own file for a language, and then the built-in one, each with its name.
    pub(crate) fn catalogues_of(&mut self, code: &str) -> Vec<(String, &'static Catalogue)> {
        let mut found = Vec::new();
        for (_, name) in players_files(&self.store).iter().filter(|(other, _)| other == code) {
            let file = self.store.read(name);
            found.extend(file.map(|file| (self.store.describe(name), Catalogue::kept(&file))));
        }
        found.extend(language::built_in(code).map(|file| (code.to_owned(), Catalogue::kept(file))));
        found
    }

    /// Puts the present ROM's own lines first, and those of the ROM before out of use.
    pub(crate) fn speak_for_rom(&mut self) {
        let rom = self.session.rom.clone();
        let own = rom.translation(&self.speech.wanted);
        self.speech.language = self.speech.language.under(own.map(|(_, catalogue)| catalogue));
        self.speech.language.clone().take_over();
        if let Some((path, catalogue)) = own {
            self.warn_of_fault(&format!("{}/{path}", rom.name), catalogue);
        }
    }

    pub(crate) fn warn_of_fault(&mut self, file: &str, catalogue: &Catalogue) {
        if let Some(fault) = catalogue.fault() {
            self.warn(format!("{file}, {fault}."));
        }
    }
}
