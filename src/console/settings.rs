//! The settings of the display and the sound.

use super::setup::resolve;
use super::{Console, keys, watch};
use crate::cartridge::settings::SHARED;
use crate::cartridge::{AnySetting, Entry, Setting};
use crate::plain_text::excerpt;
use crate::video::{Filter, Scaling};

pub(crate) const FULLSCREEN: Setting<bool> = Setting::flag("display.fullscreen", false);
pub(super) const SCALING: Setting<Scaling> = Setting::choice("display.scaling", Scaling::Whole);
pub(super) const FILTER: Setting<Filter> = Setting::choice("display.filter", Filter::Off);
/// A palette's name or file. Empty means each ROM's own.
pub(crate) const PALETTE: Setting<String> = Setting::text("display.palette");
/// A language's code. Empty means the system's.
pub(super) const LANGUAGE: Setting<String> = Setting::text("display.language");
pub(super) const VOLUME: Setting<u8> = Setting::number("audio.volume", 0..=100, 80);
pub(crate) const MUTE: Setting<bool> = Setting::flag("audio.mute", false);

const ALL: &[&dyn AnySetting] =
    &[&FULLSCREEN, &SCALING, &FILTER, &PALETTE, &LANGUAGE, &VOLUME, &MUTE];

/// The settings and keys of the console, and of these cartridges.
pub(super) fn known<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<&'a dyn AnySetting> {
    let mut known: Vec<&dyn AnySetting> = entries.flat_map(Entry::settings).collect();
    known.extend(SHARED.iter().chain(ALL));
    known.extend(keys::ALL.iter().chain(watch::KEYS).map(|action| action as &dyn AnySetting));
    known
}

impl Console {
    /// Sets a value for the rest of this run, as [`Setup::set`](crate::Setup::set) does at its
    /// start. With `None` the player's own value holds again.
    ///
    /// # Errors
    /// What is wrong with the key or the value.
    pub fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), String> {
        let library = self.library.clone();
        let setting = resolve(key, None, &known(library.built_in.iter()))?;
        let is_palette = key.eq_ignore_ascii_case(PALETTE.name());
        let is_language = key.eq_ignore_ascii_case(LANGUAGE.name());
        match value {
            Some(code) if is_language && !self.has_language(code) => {
                return Err(format!("there is no language {}", excerpt(code)));
            }
            Some(name) if is_palette && !self.palettes.has(name) => {
                return Err(format!("there is no palette {}", excerpt(name)));
            }
            Some(value) => self.ctx.settings.give(setting, value)?,
            None => self.ctx.settings.take_back(setting),
        }
        if is_palette {
            self.guarded(Self::apply_palette);
        } else if is_language {
            self.guarded(Self::apply_language);
        }
        Ok(())
    }
}
