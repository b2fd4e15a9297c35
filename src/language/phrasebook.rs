//! The built-in languages, for a host that has words to say and no console.

use super::{Catalogue, Language, built_in, codes_for};

/// The lines of one of the built-in languages.
pub struct Phrasebook(Language);

impl Phrasebook {
    /// For a locale like `de-AT`. One that no built-in language serves gives English.
    pub fn new(locale: &str) -> Self {
        let codes = codes_for(locale);
        let files = codes.iter().filter_map(|code| built_in(code));
        Self(Language::new(files.map(Catalogue::kept).collect()))
    }

    /// The context tells two meanings apart, and is mostly empty.
    pub fn line<'a>(&self, context: &str, english: &'a str) -> &'a str {
        self.0.line(context, english)
    }

    /// Has what `work` calls, such as [`shrink_picture`](crate::shrink_picture), speak it.
    pub fn speaking<R>(&self, work: impl FnOnce() -> R) -> R {
        let _turn = self.0.clone().take_turn();
        work()
    }
}
