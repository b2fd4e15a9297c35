//! Typed settings. Each is declared once, as a constant with its key, range and default.

use std::ops::RangeInclusive;

use strum::{VariantArray, VariantNames};

use crate::typed_toml::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Remembered in `settings.toml`.
    Stored,
    /// Remembered, and decides which game is dealt: a run that sets it does not resume.
    Deal,
    /// Like `Deal`, but only ever given on the command line.
    OneRun,
}

/// A value that the player can choose, in `settings.toml` or with `--set`.
///
/// Its key is the cartridge's id and a name, like `"snake.speed"`. List it in
/// [`Cartridge::SETTINGS`](super::Cartridge::SETTINGS).
#[derive(Clone, Copy, Debug)]
pub struct Setting<T> {
    key: &'static str,
    default: T,
    range: (i64, i64),
    scope: Scope,
    /// A number out of range takes the nearest end, not the default.
    corrected: bool,
    /// Gives the typed value, or says what was expected.
    read: fn(&Value, (i64, i64)) -> Result<T, String>,
    write: fn(T) -> Value,
}

impl Setting<bool> {
    /// A setting that is on or off.
    pub const fn flag(key: &'static str, default: bool) -> Self {
        let read = |value: &Value, _| match value.to_string().trim().to_lowercase().as_str() {
            "true" | "on" | "yes" | "1" => Ok(true),
            "false" | "off" | "no" | "0" => Ok(false),
            _ => Err("true or false".to_owned()),
        };
        Self::new(key, default, read, Value::Flag)
    }
}

impl Setting<String> {
    /// Any text, empty by default.
    pub const fn text(key: &'static str) -> Self {
        Self::new(key, String::new(), |value, _| Ok(value.to_string()), Value::Text)
    }
}

impl<T: TryFrom<i64> + Into<i64>> Setting<T> {
    /// A whole number within `range`.
    pub const fn number(key: &'static str, range: RangeInclusive<i64>, default: T) -> Self {
        let read = |value: &Value, (least, most)| {
            let number = value.number().filter(|number| (least..=most).contains(number));
            number
                .and_then(|number| T::try_from(number).ok())
                .ok_or_else(|| format!("a number from {least} to {most}"))
        };
        let mut setting = Self::new(key, default, read, |number| Value::Number(number.into()));
        setting.range = (*range.start(), *range.end());
        setting
    }
}

impl<T: Copy + PartialEq + VariantArray + VariantNames> Setting<T> {
    /// One variant of an enum, written by its name.
    pub(crate) const fn choice(key: &'static str, default: T) -> Self {
        let read = |value: &Value, _| {
            let name = value.to_string();
            let chosen =
                named_variants().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
            chosen
                .map(|(variant, _)| variant)
                .ok_or_else(|| format!("one of {}", <T as VariantNames>::VARIANTS.join(", ")))
        };
        let write = |chosen: T| {
            let name = named_variants::<T>()
                .find(|(variant, _)| *variant == chosen)
                .map_or("", |(_, name)| name);
            Value::Text(name.to_owned())
        };
        Self::new(key, default, read, write)
    }
}

fn named_variants<T: Copy + VariantArray + VariantNames>() -> impl Iterator<Item = (T, &'static str)>
{
    <T as VariantArray>::VARIANTS.iter().copied().zip(<T as VariantNames>::VARIANTS.iter().copied())
}

impl<T> Setting<T> {
    const fn new(
        key: &'static str,
        default: T,
        read: fn(&Value, (i64, i64)) -> Result<T, String>,
        write: fn(T) -> Value,
    ) -> Self {
        Self { key, default, range: (0, 0), scope: Scope::Stored, corrected: false, read, write }
    }

    pub(crate) const fn scoped(mut self, scope: Scope) -> Self {
        self.scope = scope;
        self
    }

    /// A number out of range takes the nearest end of it, and the player is told.
    pub(crate) const fn corrected(mut self) -> Self {
        self.corrected = true;
        self
    }

    pub(crate) const fn name(&self) -> &'static str {
        self.key
    }

    pub(crate) const fn range(&self) -> RangeInclusive<i64> {
        self.range.0..=self.range.1
    }

    pub(super) fn write(&self, value: T) -> Value {
        (self.write)(value)
    }
}

impl<T: Clone> Setting<T> {
    pub(crate) fn default(&self) -> T {
        self.default.clone()
    }

    pub(crate) fn parse(&self, typed: &str) -> Result<T, String> {
        (self.read)(&Value::Text(typed.to_owned()), self.range)
    }

    pub(super) fn read(&self, value: Option<&Value>) -> T {
        value
            .and_then(|value| (self.read)(value, self.range).ok())
            .unwrap_or_else(|| self.default())
    }
}

/// What is wrong with a value.
pub struct Fault {
    pub(crate) expected: String,
    /// The value to use instead, where the setting has a better one than its default.
    pub(crate) correction: Option<Value>,
}

/// A [`Setting`] of any type, for the list of a cartridge's settings.
pub trait AnySetting {
    #[doc(hidden)]
    fn key(&self) -> String;
    #[doc(hidden)]
    fn scope(&self) -> Scope;
    #[doc(hidden)]
    fn check(&self, value: &Value) -> Result<(), Fault>;
}

impl<T> AnySetting for Setting<T> {
    fn key(&self) -> String {
        self.key.to_owned()
    }

    fn scope(&self) -> Scope {
        self.scope
    }

    fn check(&self, value: &Value) -> Result<(), Fault> {
        let Err(expected) = (self.read)(value, self.range) else { return Ok(()) };
        let nearest =
            value.number().map(|number| Value::Number(number.clamp(self.range.0, self.range.1)));
        Err(Fault { expected, correction: nearest.filter(|_| self.corrected) })
    }
}
