//! The core's own lines, which the front end shows in its menus and over the picture.

use std::collections::BTreeSet;
use std::ffi::CStr;
use std::sync::{Mutex, PoisonError};

use mode4::Phrasebook;

use crate::front_end::c_string;

/// Marks a line for `languages/template.pot`: `phrase!("Palette")`, or `phrase!("note" => "Up")`.
macro_rules! phrase {
    ($english:literal) => {
        $crate::words::phrase!("" => $english)
    };
    ($context:literal => $english:literal) => {
        $crate::words::Phrase { context: $context, english: $english }
    };
}

pub(crate) use phrase;

#[derive(Clone, Copy)]
pub(crate) struct Phrase {
    pub(crate) context: &'static str,
    pub(crate) english: &'static str,
}

impl Phrase {
    pub(crate) fn text(self, phrasebook: &Phrasebook) -> &'static str {
        phrasebook.line(self.context, self.english)
    }
}

/// For a string that the front end holds on to. Each is kept once.
pub(crate) fn lasting(text: &str) -> &'static CStr {
    static KEPT: Mutex<BTreeSet<&CStr>> = Mutex::new(BTreeSet::new());
    let (mut kept, text) = (KEPT.lock().unwrap_or_else(PoisonError::into_inner), c_string(text));
    if let Some(known) = kept.get(text.as_c_str()) {
        return known;
    }
    let text = Box::leak(text.into_boxed_c_str());
    kept.insert(text);
    text
}
