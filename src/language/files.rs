//! Languages' codes, and the files that are named after them.

use include_dir::{Dir, include_dir};

/// In the console's folder and in a ROM alike.
pub(crate) const FOLDER: &str = "languages";
pub(crate) const ENGLISH: &str = "en";
const LONGEST_CODE: usize = 20;

static BUILT_IN: Dir = include_dir!("$OUT_DIR/languages");

pub(crate) fn built_in_codes() -> impl Iterator<Item = String> {
    BUILT_IN.files().filter_map(|file| code_of_file(file.path().to_str()?))
}

pub(crate) fn built_in(code: &str) -> Option<&'static [u8]> {
    BUILT_IN.get_file(format!("{code}.po")).map(|file| file.contents())
}

/// `pt_BR.po` is `pt-br`.
pub(crate) fn code_of_file(name: &str) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;
    code(stem).filter(|_| extension.eq_ignore_ascii_case("po"))
}

/// The codes that serve a locale, the closest first: for `de_AT.UTF-8`, `de-at` and `de`.
pub(crate) fn codes_for(locale: &str) -> Vec<String> {
    let Some(code) = locale.trim().split(['.', '@']).next().and_then(code) else {
        return Vec::new();
    };
    if code == "c" || code == "posix" {
        return vec![ENGLISH.to_owned()];
    }
    let wider = code.rmatch_indices('-').map(|(end, _)| code[..end].to_owned());
    [code.clone()].into_iter().chain(wider).collect()
}

fn code(name: &str) -> Option<String> {
    let code = name.to_ascii_lowercase().replace('_', "-");
    let is_plain = code.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    (is_plain && (1..=LONGEST_CODE).contains(&code.len())).then_some(code)
}
