//! Keys and buttons as scripts, settings and menus name them.

use std::fmt;
use std::str::FromStr;

use super::{Key, KeyPress, Modifiers, PADS, PadButton};
use crate::language::{Phrase, in_english, phrase, tr};

/// In a chord, the number that stands for every pad.
const ANY_PAD: u8 = u8::MAX;

/// Each key's name in scripts, and its label on the screen.
const NAMED_KEYS: [(Key, &str, Phrase); 15] = [
    (Key::Enter, "enter", phrase!("key" => "Enter")),
    (Key::Escape, "escape", phrase!("key" => "Esc")),
    (Key::Space, "space", phrase!("key" => "Space")),
    (Key::Tab, "tab", phrase!("key" => "Tab")),
    (Key::Backspace, "backspace", phrase!("key" => "Backspace")),
    (Key::Delete, "delete", phrase!("key" => "Del")),
    (Key::Insert, "insert", phrase!("key" => "Ins")),
    (Key::Home, "home", phrase!("key" => "Home")),
    (Key::End, "end", phrase!("key" => "End")),
    (Key::PageUp, "pageup", phrase!("key" => "PgUp")),
    (Key::PageDown, "pagedown", phrase!("key" => "PgDn")),
    (Key::Left, "left", phrase!("key" => "Left")),
    (Key::Right, "right", phrase!("key" => "Right")),
    (Key::Up, "up", phrase!("key" => "Up")),
    (Key::Down, "down", phrase!("key" => "Down")),
];

/// A key with its modifiers, written like `ctrl+z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(crate) key: Key,
    pub(crate) modifiers: Modifiers,
}

impl Chord {
    pub(crate) fn of_any_pad(button: PadButton) -> Self {
        Self { key: Key::Pad(ANY_PAD, button), modifiers: Modifiers::default() }
    }

    pub(crate) fn is_on_every_pad(self) -> bool {
        matches!(self.key, Key::Pad(ANY_PAD, _))
    }

    pub(crate) fn is_on_a_pad(self) -> bool {
        matches!(self.key, Key::Pad(..))
    }

    /// The press that a US keyboard would send.
    pub(crate) fn press(self) -> KeyPress {
        let character = match self.key {
            Key::Pad(pad, button) => return KeyPress::of_pad(pad, button),
            Key::Char(letter) if self.modifiers.shift => Some(letter.to_ascii_uppercase()),
            Key::Char(character) => Some(character),
            Key::Keypad(digit) => char::from_digit(digit.into(), 10),
            Key::Space => Some(' '),
            _ => None,
        };
        KeyPress::new(self.key, character, self.modifiers)
    }

    /// Whether `pressed` counts as this chord. Command is as good as Ctrl, and a capital as a letter.
    pub(crate) fn accepts(self, pressed: Self) -> bool {
        if let (Key::Pad(ANY_PAD, wanted), Key::Pad(_, button)) = (self.key, pressed.key) {
            return wanted == button;
        }
        let plain = |Modifiers { shift, ctrl, alt, logo }| (shift, ctrl || logo, alt);
        let (wanted, held) = (plain(self.modifiers), plain(pressed.modifiers));
        let is_capital = matches!(self.key, Key::Char(_))
            && !self.modifiers.is_shortcut()
            && held == (true, false, false);
        self.key == pressed.key && (wanted == held || is_capital)
    }

    /// The chord as a menu shows it: `Ctrl+Z`.
    pub(crate) fn label(self) -> String {
        let Modifiers { shift, ctrl, alt, logo } = self.modifiers;
        let held = [
            (ctrl, tr!("key" => "Ctrl")),
            (alt, tr!("key" => "Alt")),
            (logo, tr!("key" => "Super")),
            (shift, tr!("key" => "Shift")),
        ];
        let prefix: String =
            held.iter().filter(|(down, _)| *down).map(|(_, name)| format!("{name}+")).collect();
        match self.key {
            Key::Char(character) => format!("{prefix}{}", character.to_ascii_uppercase()),
            Key::Keypad(digit) => prefix + &tr!("key of the keypad" => "Kp{digit}", digit),
            Key::Function(number) => format!("{prefix}F{number}"),
            Key::Pad(ANY_PAD, button) => button.label().to_owned(),
            Key::Pad(pad, button) => format!("{} {}", button.label(), pad + 1),
            key => {
                let named = NAMED_KEYS.iter().find(|(named, ..)| *named == key);
                prefix + named.map_or("?", |(.., label)| label.text())
            }
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = in_english(|| match self.key {
            Key::Pad(ANY_PAD, button) => format!("pad-{}", button.label()),
            Key::Pad(pad, button) => format!("pad{}-{}", pad + 1, button.label()),
            _ => self.label(),
        });
        out.write_str(&name.to_lowercase())
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let (modifiers, name) = Modifiers::split(&lower);
        match key_named(name).or_else(|| button_named(&lower)) {
            Some(key) => Ok(Self { key, modifiers }),
            None => Err(format!(
                "`{}` is no key; keys look like a, 1, enter, pageup, f1, kp4, ctrl+z or pad-south",
                crate::plain_text::excerpt(text)
            )),
        }
    }
}

fn key_named(name: &str) -> Option<Key> {
    let mut characters = name.chars();
    if let (Some(only), None) = (characters.next(), characters.next()) {
        return Some(Key::Char(only));
    }
    let numbered = |prefix| name.strip_prefix(prefix)?.parse::<u8>().ok();
    let named = NAMED_KEYS
        .iter()
        .find(|(_, script, label)| name == *script || name.eq_ignore_ascii_case(label.english));
    (named.map(|&(key, ..)| key))
        .or(numbered("kp").filter(|digit| *digit <= 9).map(Key::Keypad))
        .or(numbered("f").filter(|number| (1..=24).contains(number)).map(Key::Function))
}

/// Reads `pad-south`, which is on every pad, or `pad2-south`.
fn button_named(name: &str) -> Option<Key> {
    let (number, button) = name.strip_prefix("pad")?.split_once('-')?;
    let pad = match number {
        "" => ANY_PAD,
        _ => number.parse::<u8>().ok()?.checked_sub(1).filter(|&pad| usize::from(pad) < PADS)?,
    };
    Some(Key::Pad(pad, button.parse().ok()?))
}
