//! What a drop or the clipboard brings. Each offers the same thing in several forms.

use std::path::PathBuf;

use super::os::clipboard;
use crate::services::{Pasted, path_text};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Brought {
    File(PathBuf),
    Contents(Pasted),
}

pub(super) trait Forms {
    /// The first of the files.
    fn file(&self) -> Option<PathBuf>;

    /// In any format that a file could have.
    fn picture(&self) -> Option<Vec<u8>>;

    fn text(&self) -> Option<String>;

    /// A browser gives a picture's address as its text, and a spreadsheet gives a picture of a text.
    fn best(&self) -> Option<Brought> {
        if let Some(path) = self.file() {
            return Some(Brought::File(path));
        }
        let text = self.text().filter(|text| !text.trim().is_empty());
        let is_address = |text: &String| {
            ["http:", "https:", "data:", "blob:"].iter().any(|scheme| text.starts_with(scheme))
        };
        let picture = text.as_ref().is_none_or(is_address).then(|| self.picture()).flatten();
        let picture = picture.map(|bytes| Pasted::File { name: "Pasted".to_owned(), bytes });
        picture.or(text.map(Pasted::Text)).map(Brought::Contents)
    }
}

pub(crate) fn copy(text: &str) -> bool {
    clipboard::write(text)
}

pub(crate) fn paste() -> Pasted {
    match clipboard::read() {
        Some(Brought::File(path)) => Pasted::Text(path_text(&path)),
        Some(Brought::Contents(contents)) => contents,
        None => Pasted::Text(String::new()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A picture, with perhaps a file and a text.
    struct Offered(Option<&'static str>, Option<&'static str>);

    impl Forms for Offered {
        fn file(&self) -> Option<PathBuf> {
            self.0.map(PathBuf::from)
        }

        fn picture(&self) -> Option<Vec<u8>> {
            Some(vec![1])
        }

        fn text(&self) -> Option<String> {
            self.1.map(str::to_owned)
        }
    }

    #[test]
    fn a_file_comes_before_text_and_text_before_a_picture_unless_it_is_an_address() {
        assert_eq!(Offered(Some("/a"), Some("a")).best(), Some(Brought::File("/a".into())));
        let text = Pasted::Text("a".to_owned());
        assert_eq!(Offered(None, Some("a")).best(), Some(Brought::Contents(text)));
        for text in [None, Some(" "), Some("https://example.org/cat.jpg")] {
            let best = Offered(None, text).best();
            assert!(matches!(best, Some(Brought::Contents(Pasted::File { .. }))), "{text:?}");
        }
    }
}
