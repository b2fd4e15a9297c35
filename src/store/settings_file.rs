//! `settings.toml`, which people edit too: saving keeps their comments and keys.

use std::collections::BTreeMap;
use std::fmt;

use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::Store;
use crate::plain_text;

pub(super) const NAME: &str = "settings.toml";
/// A file with more wrong lines than this is no settings file at all.
const MOST_WRONG_LINES: usize = 50;

/// A setting as it is written, before it is checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Flag(bool),
    Number(i64),
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

impl From<&toml_edit::Value> for Value {
    fn from(value: &toml_edit::Value) -> Self {
        match value {
            toml_edit::Value::Boolean(flag) => Self::Flag(*flag.value()),
            toml_edit::Value::Integer(number) => Self::Number(*number.value()),
            toml_edit::Value::String(text) => Self::Text(text.value().clone()),
            toml_edit::Value::Float(number) => Self::Text(number.value().to_string()),
            toml_edit::Value::Array(items) => Self::Text(
                items.iter().map(|item| Self::from(item).to_string()).collect::<Vec<_>>().join(" "),
            ),
            other => Self::Text(other.to_string().trim().to_owned()),
        }
    }
}

impl Store {
    /// Every value in the file, by its dotted key in lower case.
    pub(crate) fn read_settings(&mut self) -> BTreeMap<String, Value> {
        let (document, wrong_lines) = parse(&self.read(NAME).unwrap_or_default());
        if let Some(first) = wrong_lines.first() {
            let skipped = match wrong_lines.len() {
                1 => "That line is skipped".to_owned(),
                count => format!("{count} such lines are skipped"),
            };
            self.warnings.push(format!("{}, {first}. {skipped}.", self.describe(NAME)));
        }
        let mut values = BTreeMap::new();
        flatten(document.as_table(), "", &mut values);
        values
    }

    pub(crate) fn describe_settings(&self) -> String {
        self.describe(NAME)
    }

    /// Changes one key in the file as it is now, which another console or an editor may have saved.
    pub(crate) fn write_setting(&mut self, key: &str, value: &Value) {
        let _lock = self.lock();
        let old = self.read(NAME).unwrap_or_default();
        let (mut document, wrong_lines) = parse(&old);
        let displaced = put(document.as_table_mut(), key, value);
        if displaced || !wrong_lines.is_empty() {
            let aside = self.aside_name(NAME);
            if self.write(&aside, old) {
                self.warnings.push(format!(
                    "The settings with their mistakes are kept as {}.",
                    self.describe(&aside)
                ));
            } else {
                self.untouchable.insert(NAME.to_owned());
            }
        }
        self.write(NAME, document.to_string().into_bytes());
    }
}

/// Reads all that can be read, turning each line that is no TOML into a comment and describing it.
fn parse(bytes: &[u8]) -> (DocumentMut, Vec<String>) {
    let mut text = plain_text::decode(bytes);
    let mut wrong_lines = Vec::new();
    while wrong_lines.len() < MOST_WRONG_LINES {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return (document, wrong_lines),
            Err(error) => error,
        };
        let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let mut starts = text[..at].rmatch_indices('\n').map(|(newline, _)| newline + 1).chain([0]);
        // An unclosed bracket is only noticed further down, past any blank lines and comments.
        let is_code = |&start: &usize| {
            !matches!(text[start..].trim_start_matches(' ').chars().next(), None | Some('#' | '\n'))
        };
        let start = starts.find(is_code).unwrap_or(0);
        let line = start..text[start..].find('\n').map_or(text.len(), |length| start + length);
        let mended = plain_text::typewritten(&text[line.clone()]);
        if mended != text[line.clone()] {
            text.replace_range(line, &mended);
            continue;
        }
        wrong_lines.push(format!(
            "line {}: {}",
            text[..start].matches('\n').count() + 1,
            error.message().trim()
        ));
        text.insert_str(start, "# ");
    }
    (DocumentMut::new(), wrong_lines)
}

fn flatten(table: &dyn TableLike, prefix: &str, values: &mut BTreeMap<String, Value>) {
    for (name, item) in table.iter() {
        let key = format!("{prefix}{}", name.to_lowercase());
        if let Some(table) = item.as_table_like() {
            flatten(table, &format!("{key}."), values);
        } else if let Some(value) = item.as_value() {
            values.insert(key, value.into());
        }
    }
}

/// Sets a dotted key, and returns whether something of another shape had to make way.
fn put(table: &mut dyn TableLike, key: &str, value: &Value) -> bool {
    let (name, rest) = key.split_once('.').map_or((key, None), |(name, rest)| (name, Some(rest)));
    let as_written = table
        .iter()
        .map(|(written, _)| written)
        .filter(|written| written.eq_ignore_ascii_case(name))
        .last();
    let as_written = as_written.unwrap_or(name).to_owned();
    let item = table.entry(&as_written).or_insert(Item::None);
    let Some(rest) = rest else {
        let displaced = !item.is_none() && !item.is_value();
        let mut new: toml_edit::Value = match value {
            Value::Flag(flag) => (*flag).into(),
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.into(),
        };
        if let Some(old) = item.as_value() {
            *new.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(new);
        return displaced;
    };
    if let Some(inner) = item.as_table_like_mut() {
        return put(inner, rest, value);
    }
    let mut inner = Table::new();
    inner.set_implicit(true);
    put(&mut inner, rest, value);
    !std::mem::replace(item, Item::Table(inner)).is_none()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::prelude::*;

    use super::super::tests::scratch;
    use super::*;

    #[test]
    fn saving_keeps_comments_and_unknown_keys() {
        let (folder, mut store) = scratch();
        let path = folder.path().join(NAME);
        fs::write(&path, "# mine\n[effects]\nfade_speed = 5 # slow?\nwobble = 3\n").unwrap();
        store.write_setting("effects.fade_speed", &Value::Number(70));
        store.write_setting("keys.muncher.up", &Value::Text("w".into()));
        let expected = "# mine\n[effects]\nfade_speed = 70 # slow?\nwobble = 3\n\n[keys.muncher]\nup = \"w\"\n";
        assert_eq!(fs::read_to_string(path).unwrap(), expected);
    }

    #[test]
    fn a_line_that_is_no_toml_is_named_and_costs_nothing_else() {
        let (folder, mut store) = scratch();
        let broken = "[audio]\nvolume = = 3\nmute = true\n";
        fs::write(folder.path().join(NAME), broken).unwrap();
        assert_eq!(
            store.read_settings(),
            BTreeMap::from([("audio.mute".into(), Value::Flag(true))])
        );
        assert!(store.take_warnings()[0].contains("settings.toml, line 2: "));
        store.write_setting("audio.volume", &Value::Number(9));
        assert_eq!(store.read_settings().len(), 2);
        assert_eq!(
            fs::read_to_string(folder.path().join("settings.toml.damaged")).unwrap(),
            broken
        );
    }

    #[test]
    fn a_line_pasted_from_a_page_just_works() {
        let (document, wrong_lines) = parse("a\u{A0}= “b”\nc = '“d”'\n".as_bytes());
        assert_eq!((document.to_string(), wrong_lines), ("a = \"b\"\nc = '“d”'\n".into(), vec![]));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_setting_can_be_saved_over_any_file(file in r#"(\[{0,2}[aAb.]{1,3}\]{0,2}( = [\[{"1é]{1,3}[\]}"]?)?\n){0,6}"#) {
            let mut store = Store::default();
            store.write(NAME, file.into_bytes());
            let mut document = parse(&store.read(NAME).unwrap()).0;
            put(document.as_table_mut(), "a.b", &Value::Number(4));
            store.write(NAME, document.to_string().into_bytes());
            prop_assert_eq!(store.read_settings().remove("a.b"), Some(Value::Number(4)));
        }
    }
}
