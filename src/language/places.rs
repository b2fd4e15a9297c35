//! The named places in a line, like `{name}`.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};

/// Each stretch of plain text, with the name of the place that follows it.
fn pieces(line: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    line.split_inclusive('}').map(|piece| {
        let place = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
        place.map_or((piece, None), |(text, name)| (text, Some(name)))
    })
}

pub(super) fn names(line: &str) -> BTreeSet<&str> {
    pieces(line).filter_map(|(_, name)| name).collect()
}

/// A value is never searched for places of its own, so players' text stays as it is.
pub(crate) fn filled(line: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut sentence = String::new();
    for (text, place) in pieces(line) {
        sentence.push_str(text);
        if let Some((_, value)) = values.iter().find(|(name, _)| Some(*name) == place) {
            write!(sentence, "{value}").ok();
        }
    }
    sentence
}
