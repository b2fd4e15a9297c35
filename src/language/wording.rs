//! Words that are kept, and put into the player's language only when they are shown.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

/// A fixed line. Make one with [`phrase`](super::phrase).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub(super) context: &'static str,
    pub(crate) english: &'static str,
}

impl Phrase {
    pub(crate) const fn new(context: &'static str, english: &'static str) -> Self {
        Self { context, english }
    }

    pub(crate) fn text(self) -> &'static str {
        super::line(self.context, self.english)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text())
    }
}

/// A sentence with its figures, which follows a change of language. Scripts see it in English.
#[derive(Clone)]
pub(crate) struct Wording(Arc<dyn Fn() -> String + Send + Sync>);

impl Wording {
    pub(crate) fn new(word: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(word))
    }

    pub(crate) fn text(&self) -> String {
        self.0()
    }
}

impl From<Phrase> for Wording {
    fn from(phrase: Phrase) -> Self {
        Self::new(move || phrase.to_string())
    }
}

/// What has just been said. It follows a change of language only if it is one whole line.
impl From<&str> for Wording {
    fn from(said: &str) -> Self {
        let (said, language) = (said.to_owned(), super::Language::spoken());
        Self::new(move || language.retell(&said).to_owned())
    }
}

impl Serialize for Wording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        super::in_english(|| self.text()).serialize(serializer)
    }
}
