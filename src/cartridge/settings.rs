//! The values of all settings in this run, and the settings that belong to no one cartridge.

use std::collections::BTreeMap;

use super::action::Action;
use super::setting::{AnySetting, Scope, Setting};
use crate::input::Chord;
use crate::plain_text::excerpt;
use crate::store::Store;
use crate::typed_toml::Value;

pub(crate) const FADE_SPEED: Setting<u16> = Setting::number("effects.fade_speed", 0..=32767, 1000);
pub(crate) const SCROLL_SPEED: Setting<u8> = Setting::number("effects.scroll_speed", 0..=255, 3);
pub(crate) const SCROLLING: Setting<bool> = Setting::flag("effects.scrolling", true);
/// The name last entered in a score table.
pub(crate) const PLAYER_NAME: Setting<String> = Setting::text("player.name");
/// Where the file requester was last.
pub(crate) const LAST_FOLDER: Setting<String> = Setting::text("files.folder");
/// The requester lists every file, and not just those that might be opened.
pub(crate) const ALL_FILES: Setting<bool> = Setting::flag("files.all", false);
pub(crate) const BY_DATE: Setting<bool> = Setting::flag("files.by_date", false);
pub(crate) const THUMBNAILS: Setting<bool> = Setting::flag("files.thumbnails", false);

pub(crate) const SHARED: &[&dyn AnySetting] = &[
    &FADE_SPEED,
    &SCROLL_SPEED,
    &SCROLLING,
    &PLAYER_NAME,
    &LAST_FOLDER,
    &ALL_FILES,
    &BY_DATE,
    &THUMBNAILS,
];

#[derive(Clone, Default)]
pub(crate) struct Settings {
    /// What the file says of settings that nothing has declared yet.
    unchecked: BTreeMap<String, Value>,
    stored: BTreeMap<String, Value>,
    /// From the command line, for this run only.
    given: BTreeMap<String, Value>,
    /// The keys on the command line that decide which game is dealt.
    given_deals: Vec<String>,
    /// The host's own defaults.
    preferred: BTreeMap<String, Value>,
    warnings: Vec<String>,
    /// Counts changes.
    pub(crate) revision: u64,
}

impl Settings {
    pub(crate) fn read(store: &mut Store) -> Self {
        Self { unchecked: store.read_settings(), ..Self::default() }
    }

    /// Takes the file's values of these settings. A bad one is named, and takes its default.
    pub(crate) fn admit(&mut self, known: &[&dyn AnySetting], store: &Store) {
        for setting in known.iter().filter(|setting| setting.scope() != Scope::OneRun) {
            let key = setting.key();
            let Some(value) = self.unchecked.remove(&key.to_lowercase()) else { continue };
            match self.checked(*setting, value) {
                Ok(value) => _ = self.stored.insert(key, value),
                Err(fault) => {
                    let file = store.describe_settings();
                    self.warnings.push(format!("{file}: {fault}. Using the default."));
                }
            }
        }
    }

    /// Sets a value for this run only.
    pub(crate) fn give(&mut self, setting: &dyn AnySetting, text: &str) -> Result<(), String> {
        let value = self.checked(setting, Value::Text(text.to_owned()))?;
        self.given.insert(setting.key(), value);
        if setting.scope() != Scope::Stored {
            self.given_deals.push(setting.key());
        }
        self.revision += 1;
        Ok(())
    }

    /// Takes back what [`Settings::give`] gave.
    pub(crate) fn take_back(&mut self, setting: &dyn AnySetting) {
        self.given.remove(&setting.key());
        self.revision += 1;
    }

    /// Sets the value that holds until the player has chosen one.
    pub(crate) fn prefer(&mut self, setting: &dyn AnySetting, text: &str) -> Result<(), String> {
        let value = self.checked(setting, Value::Text(text.to_owned()))?;
        self.preferred.insert(setting.key(), value);
        Ok(())
    }

    /// Notes what has come into the file since it was read, for [`Settings::admit`].
    pub(crate) fn read_again(&mut self, store: &mut Store) {
        self.unchecked = store.read_settings();
        self.revision += 1;
    }

    fn checked(&mut self, setting: &dyn AnySetting, value: Value) -> Result<Value, String> {
        let Err(fault) = setting.check(&value) else { return Ok(value) };
        let written = excerpt(&value.to_string());
        let complaint = format!("{} must be {}, not `{written}`", setting.key(), fault.expected);
        let Some(correction) = fault.correction else { return Err(complaint) };
        self.warnings.push(format!("{complaint}. Corrected to {correction}."));
        Ok(correction)
    }

    /// Whether the value in force came from the command line.
    pub(crate) fn is_given<T>(&self, setting: &Setting<T>) -> bool {
        self.given.contains_key(setting.name())
    }

    /// Whether the command line has set up a game of its own with any of `settings`.
    pub(crate) fn sets_up_a_game(&self, settings: &[&dyn AnySetting]) -> bool {
        settings.iter().any(|setting| self.given_deals.contains(&setting.key()))
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn get<T: Clone>(&self, setting: &Setting<T>) -> T {
        setting.read(self.value(setting.name()))
    }

    /// The value that is remembered, whatever the command line says.
    pub(crate) fn get_stored<T: Clone>(&self, setting: &Setting<T>) -> T {
        setting.read(self.stored.get(setting.name()))
    }

    /// A value from the command line is not saved by setting it again.
    pub(super) fn set<T: Clone>(&mut self, setting: &Setting<T>, value: T, store: &mut Store) {
        // What the file says is out of date, even if it has not been admitted yet.
        self.unchecked.remove(setting.name());
        let value = setting.write(value);
        if !self.is_given(setting) || setting.write(self.get(setting)) != value {
            self.put(setting, value, store);
        }
    }

    pub(crate) fn keys(&self, action: Action) -> Vec<Chord> {
        let chosen =
            self.value(&action.key()).and_then(|value| action.chosen_keys(&value.to_string()));
        chosen.unwrap_or_else(|| action.default_keys())
    }

    pub(crate) fn remap(&mut self, action: Action, keys: &[Chord], store: &mut Store) {
        if self.keys(action) != keys {
            self.put(&action, Value::Text(action.setting_for(keys)), store);
        }
    }

    /// The values in force of those of `settings` that have one.
    pub(crate) fn values_of(&self, settings: &[&dyn AnySetting]) -> BTreeMap<String, Value> {
        let keys = settings.iter().map(|setting| setting.key());
        keys.filter_map(|key| self.value(&key).cloned().map(|value| (key, value))).collect()
    }

    /// Settings with these values and no others, as a replay had them.
    pub(crate) fn of_values(stored: BTreeMap<String, Value>) -> Self {
        Self { stored, ..Self::default() }
    }

    fn value(&self, key: &str) -> Option<&Value> {
        self.given.get(key).or_else(|| self.stored.get(key)).or_else(|| self.preferred.get(key))
    }

    fn put(&mut self, setting: &dyn AnySetting, value: Value, store: &mut Store) {
        let key = setting.key();
        self.given.remove(&key);
        if setting.scope() != Scope::OneRun && self.stored.get(&key) != Some(&value) {
            store.write_setting(&key, &value);
        }
        self.stored.insert(key, value);
        self.revision += 1;
    }
}
