//! Something that the player has brought, on its way to whatever can use it.

use std::path::{Path, PathBuf};

use crate::language::{Phrase, phrase};
use crate::plain_text;
use crate::services::{Files, file_name};

/// Boards, palettes and score exports are far smaller.
const LARGEST_TEXT_BYTES: usize = 1 << 20;
const PASTED_TEXT: Phrase = phrase!("the {name} of what cannot be opened" => "the pasted text");

/// A file, a folder or pasted text.
#[derive(Clone)]
pub struct Offer {
    /// None for pasted text.
    pub(crate) path: Option<PathBuf>,
    /// All of it, if it is small enough to be a text, and else nothing.
    pub(crate) bytes: Vec<u8>,
    /// It was named on the command line, and so changes no cartridge's settings.
    pub(crate) is_argument: bool,
    /// It is a link's, and the console keeps any game that it displaces.
    pub(crate) is_link: bool,
}

impl Offer {
    pub(crate) fn of_file(path: &Path, files: &(dyn Files + 'static)) -> Self {
        let is_small = files.info(path).is_ok_and(|info| info.bytes <= LARGEST_TEXT_BYTES as u64);
        let bytes = if is_small { files.head(path, LARGEST_TEXT_BYTES) } else { Vec::new() };
        Self { path: Some(path.to_owned()), bytes, is_argument: false, is_link: false }
    }

    pub(crate) fn of_text(text: String) -> Self {
        let bytes = if text.len() <= LARGEST_TEXT_BYTES { text.into_bytes() } else { Vec::new() };
        Self { path: None, bytes, is_argument: false, is_link: false }
    }

    /// What to call it in a sentence.
    pub(crate) fn name(&self) -> String {
        let name = self.path.as_deref().map_or(PASTED_TEXT.to_string(), file_name);
        plain_text::excerpt(&name)
    }

    pub(crate) fn has_extension(&self, wanted: &str) -> bool {
        let extension = self.path.as_deref().and_then(Path::extension);
        extension.is_some_and(|own| own.eq_ignore_ascii_case(wanted))
    }
}
