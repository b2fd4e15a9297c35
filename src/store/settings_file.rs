//! `settings.toml`, which people edit too: saving keeps their comments and keys.

use std::collections::BTreeMap;

use toml_edit::{Item, Table, TableLike};

use super::Store;
use crate::language::tr;
use crate::typed_toml::{LARGEST_BYTES, TypedToml, Value};

pub(crate) const NAME: &str = "settings.toml";

impl Store {
    /// Every value in the file, by its dotted key in lower case.
    pub(crate) fn read_settings(&mut self) -> BTreeMap<String, Value> {
        let file = TypedToml::parse(&self.settings_bytes());
        if let Some(first) = file.wrong_lines.first() {
            let skipped = match file.wrong_lines.len() {
                1 => "That line is skipped".to_owned(),
                count => format!("{count} such lines are skipped"),
            };
            self.warnings.push(format!("{}, {first}. {skipped}.", self.describe(NAME)));
        }
        file.values().into_iter().collect()
    }

    pub(crate) fn describe_settings(&self) -> String {
        self.describe(NAME)
    }

    /// Changes one key in the file as it is now, which another console or an editor may have saved.
    pub(crate) fn write_setting(&mut self, key: &str, value: &Value) {
        let _lock = self.lock();
        let old = self.settings_bytes();
        let TypedToml { mut document, wrong_lines, .. } = TypedToml::parse(&old);
        let displaced = put(document.as_table_mut(), key, value);
        if displaced || !wrong_lines.is_empty() {
            let aside = self.aside_name(NAME);
            if self.write_surely(&aside, old) {
                self.warnings.push(tr!(
                    "The settings with their mistakes are kept as {file}.",
                    file = self.describe(&aside)
                ));
            } else {
                self.untouchable.insert(NAME.to_owned());
            }
        }
        self.write(NAME, document.to_string().into_bytes());
    }

    fn settings_bytes(&mut self) -> Vec<u8> {
        let bytes = self.read(NAME).unwrap_or_default();
        if bytes.len() <= LARGEST_BYTES {
            return bytes;
        }
        self.leave_untouched(NAME, &tr!("it is larger than {size} MB", size = LARGEST_BYTES >> 20));
        Vec::new()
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
    use proptest::prelude::*;

    use super::super::tests::in_memory;
    use super::*;

    fn text(store: &mut Store, name: &str) -> String {
        String::from_utf8(store.read(name).unwrap()).unwrap()
    }

    #[test]
    fn saving_keeps_comments_and_unknown_keys() {
        let (_, mut store) = in_memory();
        store.write(NAME, "# mine\n[effects]\nfade_speed = 5 # slow?\nwobble = 3\n".into());
        store.write_setting("effects.fade_speed", &Value::Number(70));
        store.write_setting("keys.muncher.up", &Value::Text("w".into()));
        let expected = "# mine\n[effects]\nfade_speed = 70 # slow?\nwobble = 3\n\n[keys.muncher]\nup = \"w\"\n";
        assert_eq!(text(&mut store, NAME), expected);
    }

    #[test]
    fn a_line_that_is_no_toml_is_named_and_costs_nothing_else() {
        let (_, mut store) = in_memory();
        let broken = "[audio]\nvolume = = 3\nmute = true\n";
        store.write(NAME, broken.into());
        assert_eq!(
            store.read_settings(),
            BTreeMap::from([("audio.mute".into(), Value::Flag(true))])
        );
        assert!(store.take_warnings()[0].contains("settings.toml, line 2: "));
        store.write_setting("audio.volume", &Value::Number(9));
        assert_eq!(store.read_settings().len(), 2);
        assert_eq!(text(&mut store, "settings.toml.damaged"), broken);
    }

    #[test]
    fn a_file_past_the_limit_is_refused_and_left_as_it_is() {
        let (memory, mut store) = in_memory();
        store.write(NAME, vec![b'#'; LARGEST_BYTES + 1]);
        store.write_setting("audio.volume", &Value::Number(9));
        assert!(store.take_warnings()[0].contains("it is larger than 1 MB"));
        assert_eq!(crate::services::Storage::read(&memory, NAME).unwrap().len(), LARGEST_BYTES + 1);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_setting_can_be_saved_over_any_file(file in r#"(\[{0,2}[aAb.]{1,3}\]{0,2}( = [\[{"1é]{1,3}[\]}"]?)?\n){0,6}"#) {
            let (_, mut store) = in_memory();
            store.write(NAME, file.into_bytes());
            store.write_setting("a.b", &Value::Number(4));
            prop_assert_eq!(store.read_settings().remove("a.b"), Some(Value::Number(4)));
        }
    }
}
