//! Joining letters and accents, as far as the fonts have letters for them.

/// Each combining accent, the letters that take it, and what they become.
const ACCENTS: [(char, &str, &str); 14] = [
    ('\u{300}', "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
    ('\u{301}', "ACEILNORSUYZaceilnorsuyz", "ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź"),
    ('\u{302}', "ACEGHIJOSUWYaceghijosuwy", "ÂĈÊĜĤÎĴÔŜÛŴŶâĉêĝĥîĵôŝûŵŷ"),
    ('\u{303}', "AINOUainou", "ÃĨÑÕŨãĩñõũ"),
    ('\u{304}', "AEIOUaeiou", "ĀĒĪŌŪāēīōū"),
    ('\u{306}', "AEGIOUaegiou", "ĂĔĞĬŎŬăĕğĭŏŭ"),
    ('\u{307}', "CEGIZcegz", "ĊĖĠİŻċėġż"),
    ('\u{308}', "AEIOUYaeiouy", "ÄËÏÖÜŸäëïöüÿ"),
    ('\u{30A}', "AUau", "ÅŮåů"),
    ('\u{30B}', "OUou", "ŐŰőű"),
    ('\u{30C}', "CDELNRSTZcdelnrstz", "ČĎĚĽŇŘŠŤŽčďěľňřšťž"),
    ('\u{326}', "STst", "ȘȚșț"),
    ('\u{327}', "CGKLNRSTcgklnrst", "ÇĢĶĻŅŖŞŢçģķļņŗşţ"),
    ('\u{328}', "AEIUaeiu", "ĄĘĮŲąęįų"),
];

pub(crate) fn accented(letter: char, accent: char) -> Option<char> {
    if accent.is_ascii() {
        return None;
    }
    let (_, plain, marked) = ACCENTS.iter().find(|(own, ..)| *own == accent)?;
    marked.chars().nth(plain.find(letter)?)
}

/// Like `char_indices`, but a letter and a combining accent, as in macOS's file names, are one.
pub(crate) fn composed(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut characters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, letter) = characters.next()?;
        let joined = characters.peek().and_then(|&(_, accent)| accented(letter, accent));
        if joined.is_some() {
            characters.next();
        }
        Some((start, joined.unwrap_or(letter)))
    })
}
