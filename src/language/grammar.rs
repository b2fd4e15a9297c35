//! Numbers, lists and shortcuts, as the player's language writes them.

use super::{Language, tr};

/// Like `1,002,003`.
pub(crate) fn grouped(number: impl TryInto<u64>) -> String {
    let number: u64 = number.try_into().unwrap_or(0);
    match number / 1000 {
        0 => number.to_string(),
        thousands => tr!(
            "a number's groups of three digits" => "{thousands},{units}",
            thousands = grouped(thousands),
            units = format!("{:03}", number % 1000),
        ),
    }
}

/// Like `12.5`, with so many digits after the point.
pub(crate) fn decimal(number: f64, digits: usize) -> String {
    let written = format!("{number:.digits$}");
    match written.split_once('.') {
        Some((whole, fraction)) => tr!("a decimal number" => "{whole}.{fraction}", whole, fraction),
        None => written,
    }
}

/// Like `a, b and c`.
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            tr!("the end of a list" => "{first} and {last}", first = first.join(", "), last)
        }
        _ => items.concat(),
    }
}

/// Like `Ja (Y)`: a translated label, with its key if only the English starts with that.
pub(crate) fn keyed(label: &str, key: char) -> String {
    let starts = |text: &str| text.starts_with(|first: char| first.eq_ignore_ascii_case(&key));
    let english = Language::spoken()
        .find(|catalogue| catalogue.sources_of(label).find(|(_, english)| starts(english)));
    if starts(label) || english.is_none() {
        return label.to_owned();
    }
    let words = label.trim_end_matches("...");
    format!("{words} ({}){}", key.to_ascii_uppercase(), &label[words.len()..])
}
