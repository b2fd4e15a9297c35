//! Things that keys do, declared by name so that players can choose other keys.

use super::setting::Fault;
use super::{AnySetting, Context, Scope};
use crate::geometry::Direction;
use crate::input::{Chord, Event};
use crate::store::Value;

/// Something that a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    name: &'static str,
    pub(crate) label: &'static str,
    keys: &'static str,
    repeats: bool,
}

impl Action {
    /// `name` is its key under `[keys]` in the settings, like `"snake.up"`; `label` is shown to the
    /// player; `keys` are its default keys as scripts name them, like `"up kp8"`.
    pub const fn new(name: &'static str, label: &'static str, keys: &'static str) -> Self {
        Self { name, label, keys, repeats: false }
    }

    /// Happens again and again while its key is held.
    pub(crate) const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(crate) fn default_keys(&self) -> Vec<Chord> {
        chords(self.keys).unwrap_or_default()
    }
}

fn chords(text: &str) -> Result<Vec<Chord>, String> {
    text.split_whitespace().map(str::parse).collect()
}

impl AnySetting for Action {
    fn key(&self) -> String {
        format!("keys.{}", self.name)
    }

    fn scope(&self) -> Scope {
        Scope::Stored
    }

    fn check(&self, value: &Value) -> Result<(), Fault> {
        let expected = "keys like a, enter, f1, kp4 or ctrl+z, with spaces between".to_owned();
        chords(&value.to_string()).map(drop).map_err(|_| Fault { expected, correction: None })
    }
}

impl Context {
    /// Whether `event` is a press of one of the action's keys.
    pub fn pressed(&self, action: Action, event: Event) -> bool {
        let Event::KeyDown(press) = event else { return false };
        (action.repeats || !press.repeat)
            && self.keys(action).iter().any(|key| key.accepts(press.chord()))
    }

    /// The way that `event` points, given the actions for up, right, down and left.
    pub(crate) fn direction(&self, actions: [Action; 4], event: Event) -> Option<Direction> {
        let mut ways = Direction::ALL.into_iter().zip(actions);
        ways.find(|&(_, action)| self.pressed(action, event)).map(|(way, _)| way)
    }

    /// Whether one of the action's keys is down now.
    pub fn held(&self, action: Action) -> bool {
        self.held_keys
            .iter()
            .any(|press| self.keys(action).iter().any(|key| key.accepts(press.chord())))
    }

    pub(crate) fn keys(&self, action: Action) -> Vec<Chord> {
        let chosen =
            self.settings.value(&action.key()).and_then(|value| chords(&value.to_string()).ok());
        chosen.unwrap_or_else(|| action.default_keys())
    }

    /// The action's first key, as a menu shows it.
    pub(crate) fn key_label(&self, action: Action) -> String {
        self.keys(action).first().map(|key| key.label()).unwrap_or_default()
    }

    pub(crate) fn remap(&mut self, action: Action, keys: &[Chord]) {
        if self.keys(action) != keys {
            let names: Vec<String> = keys.iter().map(Chord::to_string).collect();
            self.put(&action, Value::Text(names.join(" ")));
        }
    }
}
