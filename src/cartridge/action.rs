//! Things that keys do, declared by name so that players can choose other keys.

use super::setting::{AnySetting, Fault, Scope};
use crate::input::{Chord, PadButton};
use crate::typed_toml::Value;

/// Among keys, says that the action has no button on the pad.
const NO_BUTTON: &str = "pad-none";

/// Something that a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub(super) name: &'static str,
    pub(crate) label: &'static str,
    keys: &'static str,
    pub(super) repeats: bool,
}

impl Action {
    /// `name` is its key under `[keys]` in the settings, like `"snake.up"`; `label` is shown to the
    /// player; `keys` are its default keys as scripts name them, like `"up kp8"`.
    ///
    /// A gamepad's buttons are named like `pad-north`, and `pad-none` asks for none. Otherwise an
    /// action on an arrow, Enter, Space, Z, X or Esc gets the button that players expect.
    pub const fn new(name: &'static str, label: &'static str, keys: &'static str) -> Self {
        Self { name, label, keys, repeats: false }
    }

    /// Happens again and again while its key is held.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(crate) fn default_keys(&self) -> Vec<Chord> {
        let mut keys: Vec<Chord> =
            self.keys.split_whitespace().filter_map(|name| name.parse().ok()).collect();
        if !names_buttons(self.keys) {
            let mut plain = keys.iter().filter(|key| !key.modifiers.is_shortcut());
            let usual = plain.find_map(|key| PadButton::usual_for(key.key));
            keys.extend(usual.map(Chord::of_any_pad));
        }
        keys
    }

    /// The keys that a setting gives it. One that names no button leaves the pad as it was.
    pub(super) fn chosen_keys(&self, setting: &str) -> Option<Vec<Chord>> {
        let mut keys = chords(setting).ok()?;
        if !names_buttons(setting) {
            keys.extend(self.default_keys().into_iter().filter(|key| key.is_on_a_pad()));
        }
        Some(keys)
    }

    /// The setting that gives it `keys`.
    pub(super) fn setting_for(&self, keys: &[Chord]) -> String {
        let (buttons, keys): (Vec<Chord>, _) = keys.iter().partition(|key| key.is_on_a_pad());
        let mut names: Vec<String> = keys.iter().map(Chord::to_string).collect();
        if self.chosen_keys("").as_ref() != Some(&buttons) {
            names.extend(buttons.iter().map(Chord::to_string));
            names.extend(buttons.is_empty().then(|| NO_BUTTON.to_owned()));
        }
        names.join(" ")
    }

    /// Names the first of its default keys that is misspelt.
    pub(crate) fn check_keys(&self) -> Result<(), String> {
        chords(self.keys).map(drop).map_err(|why| format!("keys.{}: {why}", self.name))
    }
}

fn chords(text: &str) -> Result<Vec<Chord>, String> {
    text.split_whitespace()
        .filter(|name| !name.eq_ignore_ascii_case(NO_BUTTON))
        .map(str::parse)
        .collect()
}

fn names_buttons(text: &str) -> bool {
    text.split_whitespace()
        .any(|name| name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("pad")))
}

impl AnySetting for Action {
    fn key(&self) -> String {
        format!("keys.{}", self.name)
    }

    fn scope(&self) -> Scope {
        Scope::Stored
    }

    fn check(&self, value: &Value) -> Result<(), Fault> {
        let expected =
            "keys like a, enter, f1, kp4, ctrl+z or pad-south, with spaces between".to_owned();
        chords(&value.to_string()).map(drop).map_err(|_| Fault { expected, correction: None })
    }
}
