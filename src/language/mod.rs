//! The player's language. Code is written in English, and [`tr`] puts a line into the language
//! that this thread is speaking.
//!
//! A console speaks its player's language while it is at work. All else, such as the command line,
//! finds English.

mod catalogue;
mod files;
mod grammar;
mod macros;
mod phrasebook;
mod places;
mod plural;
mod wording;

use std::cell::RefCell;
use std::sync::Arc;

pub(crate) use self::catalogue::{Catalogue, LARGEST_BYTES};
pub(crate) use self::files::{ENGLISH, FOLDER, built_in, built_in_codes, code_of_file, codes_for};
pub(crate) use self::grammar::{decimal, grouped, keyed, listed};
pub(crate) use self::macros::{phrase, tr};
pub use self::phrasebook::Phrasebook;
pub(crate) use self::places::filled;
pub(crate) use self::wording::{Phrase, Wording};

/// Catalogues, of which the first that has a line gives it. With none it is English.
#[derive(Clone, Default)]
pub(crate) struct Language {
    of_rom: Option<&'static Catalogue>,
    of_console: Arc<[&'static Catalogue]>,
}

thread_local! {
    /// None outside a turn, where all is English.
    static SPOKEN: RefCell<Option<Language>> = const { RefCell::new(None) };
}

impl Language {
    pub(crate) fn new(catalogues: Vec<&'static Catalogue>) -> Self {
        Self { of_rom: None, of_console: catalogues.into() }
    }

    /// The one that this thread is speaking.
    pub(crate) fn spoken() -> Self {
        SPOKEN.with_borrow(Option::clone).unwrap_or_default()
    }

    /// The same language, with a ROM's own lines first.
    pub(crate) fn under(&self, of_rom: Option<&'static Catalogue>) -> Self {
        Self { of_rom, ..self.clone() }
    }

    /// Has this thread speak it until the turn is dropped.
    pub(crate) fn take_turn(self) -> Turn {
        Turn { before: SPOKEN.replace(Some(self)) }
    }

    /// Has this thread speak it for the rest of the present turn, if it is in one.
    pub(crate) fn take_over(self) {
        if SPOKEN.with_borrow(Option::is_some) {
            SPOKEN.set(Some(self));
        }
    }

    fn find<T>(&self, look: impl Fn(&'static Catalogue) -> Option<T>) -> Option<T> {
        self.of_rom.iter().chain(&*self.of_console).copied().find_map(look)
    }

    pub(crate) fn line<'a>(&self, context: &str, english: &'a str) -> &'a str {
        self.find(|catalogue| catalogue.line(context, english)).unwrap_or(english)
    }

    /// Says in the language now spoken what was said in this one, if that was one whole line.
    pub(crate) fn retell<'a>(&self, said: &'a str) -> &'a str {
        let source = self.find(|catalogue| catalogue.sources_of(said).next());
        match source {
            Some((context, english)) => line(context, english),
            None => {
                Self::spoken().find(|catalogue| catalogue.line_in_any_context(said)).unwrap_or(said)
            }
        }
    }
}

#[must_use]
pub(crate) struct Turn {
    before: Option<Language>,
}

impl Drop for Turn {
    fn drop(&mut self) {
        SPOKEN.set(self.before.take());
    }
}

pub(crate) fn in_english<R>(work: impl FnOnce() -> R) -> R {
    let _turn = Turn { before: SPOKEN.take() };
    work()
}

/// For English that comes as data, such as a key's label or a ROM's title.
pub(crate) fn translated(english: &str) -> &str {
    line("", english)
}

/// For work that makes words for the screen, but whose error is a host's or the command line's.
/// If it fails in another language it is done again, so it must be safe to repeat.
pub(crate) fn failing_in_english<T, E>(mut work: impl FnMut() -> Result<T, E>) -> Result<T, E> {
    match work() {
        Err(_) if Language::spoken().find(Some).is_some() => in_english(work),
        outcome => outcome,
    }
}

/// A line of the present ROM's own. The console's lines may mean something else by the same words.
#[cfg(feature = "webassembly")]
pub(crate) fn roms_line(english: &str, count: Option<u64>) -> Option<&'static str> {
    let catalogue = Language::spoken().of_rom?;
    let form = count.and_then(|count| catalogue.form("", english, count));
    form.or_else(|| catalogue.line("", english))
}

pub(crate) fn line<'a>(context: &str, english: &'a str) -> &'a str {
    SPOKEN.with_borrow(|spoken| {
        spoken.as_ref().map_or(english, |language| language.line(context, english))
    })
}

/// The form of a line that goes with `count`.
pub(crate) fn form(context: &str, [one, many]: [&'static str; 2], count: u64) -> &'static str {
    let look = |catalogue: &'static Catalogue| catalogue.form(context, one, count);
    let found = SPOKEN.with_borrow(|spoken| spoken.as_ref()?.find(look));
    found.unwrap_or(if count == 1 { one } else { many })
}

#[cfg(test)]
mod tests;
