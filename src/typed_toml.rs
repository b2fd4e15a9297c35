//! TOML as people type it: the one reader for settings and manifests.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, TableLike};

use crate::plain_text;

/// No larger file is read.
pub(crate) const LARGEST_BYTES: usize = 1 << 20;
/// A file with more wrong lines than this is no TOML at all.
const MOST_WRONG_LINES: usize = 50;

/// A value as it is written, before it is checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Flag(bool),
    Number(i64),
    Text(String),
}

impl Value {
    /// The number, in quotes or not.
    pub(crate) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            Self::Flag(_) => None,
        }
    }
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

/// All that can be read of a file. A line that is no TOML has become a comment.
pub(crate) struct TypedToml {
    pub(crate) document: DocumentMut,
    /// Each like `line 3: ...`.
    pub(crate) wrong_lines: Vec<String>,
    lines: Vec<Line>,
}

struct Line {
    /// In the file as it was typed.
    number: usize,
    text: String,
}

impl TypedToml {
    pub(crate) fn parse(bytes: &[u8]) -> Self {
        let text = plain_text::decode(bytes);
        let lines = (1..).zip(text.lines());
        let lines = lines.map(|(number, text)| Line { number, text: text.to_owned() }).collect();
        let mut file = Self { document: DocumentMut::new(), wrong_lines: Vec::new(), lines };
        match text.parse() {
            Ok(document) => file.document = document,
            Err(_) => file.mend(),
        }
        file
    }

    /// Every value, by its dotted key in lower case, in the order of the file.
    pub(crate) fn values(&self) -> Vec<(String, Value)> {
        let mut values = Vec::new();
        flatten(self.document.as_table(), "", &mut values);
        values
    }

    /// The line on which the last part of a dotted key is set.
    pub(crate) fn line_of(&self, key: &str) -> usize {
        let name = key.rsplit('.').next().unwrap_or(key);
        let sets_it = |line: &&Line| {
            line.text.split_once('=').is_some_and(|(key, _)| key.to_lowercase().contains(name))
        };
        self.lines.iter().find(sets_it).map_or(1, |line| line.number)
    }

    fn mend(&mut self) {
        for line in &mut self.lines {
            let typewritten = plain_text::typewritten(&line.text);
            if typewritten != line.text && !is_toml(&line.text) {
                line.text = typewritten;
            }
        }
        self.join_repeated_tables();
        while self.wrong_lines.len() < MOST_WRONG_LINES {
            let text: String = self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
            match text.parse::<DocumentMut>() {
                Ok(document) => return self.document = document,
                Err(error) => {
                    let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
                    self.comment_out(text[..at].matches('\n').count(), error.message());
                }
            }
        }
    }

    fn comment_out(&mut self, noticed_at: usize, why: &str) {
        // An unclosed bracket is only noticed further down, past any blank lines and comments.
        let is_code =
            |line: &&mut Line| !matches!(line.text.trim_start().chars().next(), None | Some('#'));
        let line = self.lines.iter_mut().take(noticed_at + 1).rfind(is_code);
        let number = line.map_or(noticed_at + 1, |line| {
            line.text.insert_str(0, "# ");
            line.number
        });
        self.wrong_lines.push(format!("line {number}: {}", why.trim()));
    }

    /// Moves the lines of a table that is given again to the end of its first part.
    fn join_repeated_tables(&mut self) {
        let mut tables: Vec<Vec<Line>> = vec![Vec::new()];
        let (mut places, mut place) = (BTreeMap::new(), 0);
        for mut line in std::mem::take(&mut self.lines) {
            if let Some(name) = table_name(&line.text) {
                place = *places.entry(name).or_insert(tables.len());
                if place == tables.len() {
                    tables.push(Vec::new());
                } else {
                    line.text.drain(..line.text.find('#').unwrap_or(line.text.len()));
                }
            }
            tables[place].push(line);
        }
        self.lines = tables.into_iter().flatten().collect();
    }
}

fn is_toml(text: &str) -> bool {
    text.parse::<DocumentMut>().is_ok()
}

/// The name in a line like `[keys.muncher]`.
fn table_name(line: &str) -> Option<String> {
    let (name, _) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    (!name.starts_with('[') && is_toml(line)).then(|| name.replace([' ', '\t', '"', '\''], ""))
}

fn flatten(table: &dyn TableLike, prefix: &str, values: &mut Vec<(String, Value)>) {
    for (name, item) in table.iter() {
        let key = format!("{prefix}{}", name.to_lowercase());
        if let Some(table) = item.as_table_like() {
            flatten(table, &format!("{key}."), values);
        } else if let Some(value) = item.as_value() {
            values.push((key, value.into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (String, Vec<String>) {
        let file = TypedToml::parse(text.as_bytes());
        (file.document.to_string(), file.wrong_lines)
    }

    #[test]
    fn a_line_pasted_from_a_page_just_works() {
        assert_eq!(read("a\u{A0}= “b”\nc = '“d”'\n"), ("a = \"b\"\nc = '“d”'\n".into(), vec![]));
    }

    #[test]
    fn thousands_of_pasted_lines_are_all_mended() {
        let text: String = (0..3000).map(|number| format!("key{number} = “x”\n")).collect();
        let file = TypedToml::parse(text.as_bytes());
        assert_eq!((file.values().len(), file.wrong_lines.len()), (3000, 0));
    }

    #[test]
    fn a_table_given_twice_is_one_table_and_a_wrong_line_keeps_its_number() {
        let (text, wrong_lines) = read("[a]\nx = 1\n[b]\ny = = 2\n[ a ] # more\nz = 3\n");
        assert_eq!(text, "[a]\nx = 1\n# more\nz = 3\n[b]\n# y = = 2\n");
        assert!(wrong_lines.len() == 1 && wrong_lines[0].starts_with("line 4: "));
    }
}
