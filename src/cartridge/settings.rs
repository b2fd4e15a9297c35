//! The values of all settings in this run, and the settings that belong to no one cartridge.

use std::collections::BTreeMap;

use super::{AnySetting, Context, Scope, Setting};
use crate::store::{Store, Value};

pub(crate) const FADE_SPEED: Setting<u16> = Setting::number("effects.fade_speed", 0..=32767, 1000);
pub(crate) const SCROLL_SPEED: Setting<u8> = Setting::number("effects.scroll_speed", 0..=255, 3);
pub(crate) const SCROLLING: Setting<bool> = Setting::flag("effects.scrolling", true);
/// The name last entered in a score table.
pub(crate) const PLAYER_NAME: Setting<String> = Setting::text("player.name");
/// Where the file requester was last.
pub(crate) const LAST_FOLDER: Setting<String> = Setting::text("files.folder");

pub(crate) const SHARED: &[&dyn AnySetting] =
    &[&FADE_SPEED, &SCROLL_SPEED, &SCROLLING, &PLAYER_NAME, &LAST_FOLDER];

#[derive(Default)]
pub(crate) struct Settings {
    stored: BTreeMap<String, Value>,
    /// From the command line, for this run only.
    given: BTreeMap<String, Value>,
    /// The keys on the command line that decide which game is dealt.
    given_deals: Vec<String>,
    warnings: Vec<String>,
}

impl Settings {
    /// Reads the file. A bad value is named in a warning, and that key alone takes its default.
    pub(crate) fn read(store: &mut Store, known: &[&dyn AnySetting]) -> Self {
        let mut written = store.read_settings();
        let mut settings = Self::default();
        for setting in known.iter().filter(|setting| setting.scope() != Scope::OneRun) {
            let key = setting.key();
            let Some(value) = written.remove(&key) else { continue };
            match settings.checked(*setting, value) {
                Ok(value) => drop(settings.stored.insert(key, value)),
                Err(fault) => settings
                    .warnings
                    .push(format!("{}: {fault}. Using the default.", store.describe_settings())),
            }
        }
        settings
    }

    /// Sets a value for this run only.
    pub(crate) fn give(&mut self, setting: &dyn AnySetting, text: &str) -> Result<(), String> {
        let value = self.checked(setting, Value::Text(text.to_owned()))?;
        self.given.insert(setting.key(), value);
        if setting.scope() != Scope::Stored {
            self.given_deals.push(setting.key());
        }
        Ok(())
    }

    fn checked(&mut self, setting: &dyn AnySetting, value: Value) -> Result<Value, String> {
        let Err(fault) = setting.check(&value) else { return Ok(value) };
        let complaint = format!("{} must be {}, not `{value}`", setting.key(), fault.expected);
        let Some(correction) = fault.correction else { return Err(complaint) };
        self.warnings.push(format!("{complaint}. Corrected to {correction}."));
        Ok(correction)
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

    pub(super) fn value(&self, key: &str) -> Option<&Value> {
        self.given.get(key).or_else(|| self.stored.get(key))
    }
}

impl Context {
    pub(crate) fn get<T: Clone>(&self, setting: &Setting<T>) -> T {
        self.settings.get(setting)
    }

    /// Whether the value in force came from the command line.
    pub(crate) fn is_given<T>(&self, setting: &Setting<T>) -> bool {
        self.settings.given.contains_key(setting.name())
    }

    /// Changes a setting and saves it. A value from the command line is not saved by setting it again.
    pub(crate) fn set<T: Clone>(&mut self, setting: &Setting<T>, value: T) {
        let value = setting.write(value);
        if !self.is_given(setting) || setting.write(self.get(setting)) != value {
            self.put(setting, value);
        }
    }

    pub(crate) fn toggle(&mut self, setting: &Setting<bool>) {
        self.set(setting, !self.get(setting));
    }

    pub(super) fn put(&mut self, setting: &dyn AnySetting, value: Value) {
        let key = setting.key();
        self.settings.given.remove(&key);
        if setting.scope() != Scope::OneRun && self.settings.stored.get(&key) != Some(&value) {
            self.store.write_setting(&key, &value);
        }
        self.settings.stored.insert(key, value);
    }
}
