//! The settings of the display and the sound.

use super::{keys, watch};
use crate::cartridge::settings::SHARED;
use crate::cartridge::{AnySetting, Entry, Setting};
use crate::video::{Filter, Scaling};

pub(crate) const FULLSCREEN: Setting<bool> = Setting::flag("display.fullscreen", false);
pub(super) const SCALING: Setting<Scaling> = Setting::choice("display.scaling", Scaling::Whole);
pub(super) const FILTER: Setting<Filter> = Setting::choice("display.filter", Filter::Off);
/// A palette's name or file. Empty means each ROM's own.
pub(crate) const PALETTE: Setting<String> = Setting::text("display.palette");
pub(super) const VOLUME: Setting<u8> = Setting::number("audio.volume", 0..=100, 80);
pub(crate) const MUTE: Setting<bool> = Setting::flag("audio.mute", false);

const ALL: &[&dyn AnySetting] = &[&FULLSCREEN, &SCALING, &FILTER, &PALETTE, &VOLUME, &MUTE];

/// The settings and keys of the console, and of these cartridges.
pub(super) fn known<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<&'a dyn AnySetting> {
    let mut known: Vec<&dyn AnySetting> = entries.flat_map(Entry::settings).collect();
    known.extend(SHARED.iter().chain(ALL));
    known.extend(keys::ALL.iter().chain(watch::KEYS).map(|action| action as &dyn AnySetting));
    known
}
